"""One entry of a bibliography, in whichever format it came."""

import html
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from references.citations import AND_OTHERS


@dataclass
class Record:
    # Where it stands in the file, for messages.
    place: str
    # By the names of Source's fields.
    fields: dict[str, str] = field(default_factory=dict)
    # Why the entry could not be read, if it could not.
    fault: str = ""


def plain(text: object) -> str:
    """Databases leave HTML and line breaks in their titles."""
    without_tags = re.sub(r"</?(?:i|b|em|strong|su[bp]|scp|span|inf|italic)\b[^>]*>", "", str(text))
    return unicodedata.normalize("NFC", " ".join(html.unescape(without_tags).split()))


def _initials(given: str) -> str:
    # PubMed and Google Scholar run initials together, as in "DS".
    words = [
        part
        for word in given.replace(".", ". ").split()
        for part in (word if word.isupper() and word.isalpha() and len(word) < 4 else [word])
    ]
    return " ".join("-".join(f"{part[0].upper()}." for part in word.split("-") if part) for word in words).replace(
        " -", "-"
    )


def person(family: str, given: str = "") -> str:
    family, given = (
        plain(family).replace(";", ","),
        plain(given).replace(". -", ".-").replace(".-", "-").replace(",", " "),
    )
    return f"{family}, {_initials(given)}" if given.strip() else family


def listed_person(name: str) -> str:
    """From "Family, Given". A name with no comma is an organisation, and stays whole."""
    family, _, rest = name.partition(",")
    given, _, suffix = rest.partition(",")
    return person(family, given) + (f", {plain(suffix)}" if suffix.strip() else "")


def authors(names: Iterable[str]) -> str:
    return "; ".join(AND_OTHERS if name.lower() in ("others", "et al", AND_OTHERS) else name for name in names if name)


def year_in(*dates: object) -> str:
    years = (re.search(r"(?<!\d)(?:1[5-9]|2[01])\d\d", str(date or "")) for date in dates)
    return next((year[0] for year in years if year), "")
