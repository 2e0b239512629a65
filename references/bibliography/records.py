"""One entry of a bibliography, in whichever format it came."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from references.names import AND_OTHERS, PARTICLES, SUFFIX


@dataclass
class Record:
    # Where it stands in the file, for messages.
    place: str
    # By the names of Source's fields.
    fields: dict[str, str] = field(default_factory=dict)
    # Why the entry could not be read, if it could not.
    fault: str = ""


MOST_GIVEN_NAMES = 5
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Unreadable(ValueError):
    """An entry that could only be guessed at, which would risk a wrong citation."""


def plain(text: object) -> str:
    """Databases leave HTML, control characters and line breaks in their titles."""
    tags = r"</?(?:i|b|u|em|strong|su[bp]|scp?|span|inf|italic|bold|(?:mml|jats):\w+)(?:\s[^<>]*)?>|\x1b\[[\d;]*m"
    # Only with their semicolons, or "Brain&notes" would hold a "¬". Crossref escapes some twice.
    text = re.sub(r"&(?:amp;)?(#?\w+;)", lambda entity: html.unescape(f"&{entity[1]}"), str(text))
    words = re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", re.sub(tags, "", text)).split()
    return unicodedata.normalize("NFC", " ".join(words))


def _initials(word: str, in_capitals: bool) -> str:
    if word in PARTICLES:
        return word
    # PubMed and Google Scholar run initials together, as in "DS". But "ANN" is a name if the family is in capitals too.
    is_name = in_capitals and len(word) > 2 and re.search("[AEIOUY]", word)
    if word.isupper() and word.isalpha() and len(word) <= 4 and not is_name:
        return " ".join(f"{letter}." for letter in word)
    return "-".join(f"{letter.upper()}." for letter in re.findall(r"(?:^|[-‐])\W*(\w)", word))


def person(family: str, given: str = "", suffix: str = "") -> str:
    family, given, suffix = plain(family), plain(given), plain(suffix)
    # A nickname in brackets gives no initial.
    words = re.sub(r"\.\s*(?=[-‐])|\(.*?\)", "", given).replace(".", " ").replace(",", " ").split()
    if len(words) > 1 and SUFFIX.fullmatch(words[-1]) and not suffix:
        suffix = given.split()[-1]
        words.pop()
    is_list = len(words) > MOST_GIVEN_NAMES or {"and", "&"} & {*words} or ";" in given or re.match(r"\w\. ", family)
    if (words and is_list) or (suffix and not SUFFIX.fullmatch(suffix)):
        name = ", ".join(filter(None, [family, given, suffix]))
        raise Unreadable(f"“{name[:60]}” is not one person's name. Give each author separately, as “Family, Given”")
    initials = " ".join(filter(None, (_initials(word, family.isupper()) for word in words)))
    return ", ".join(filter(None, [family.replace(";", ","), initials, suffix]))


def vancouver_person(name: str) -> str | None:
    """From "Family GH", as medical journals print it."""
    found = re.fullmatch(rf"([^,{{}}]*[a-z][^,{{}}]*?) ((?:[A-Z]\.?-?){{1,3}})(?: ({SUFFIX.pattern}))?", name)
    return person(found[1], found[2], found[3] or "") if found and not SUFFIX.fullmatch(found[2]) else None


def listed_person(name: str) -> str:
    """From "Family, Given". A name with no comma is an organisation, and stays whole; EndNote ends one with a comma."""
    if name.endswith(","):
        return name.rstrip(", ").replace(",,", ",").replace(";", ",")
    if "," not in name and name.count(" ") == 1 and (short := vancouver_person(name)):
        return short
    return person(*name.split(",", 2))


def authors(names: Iterable[str], editors: Iterable[str] = ()) -> str:
    """Editors stand in for missing authors, and are marked as such."""
    listed = [AND_OTHERS if name.lower() in ("others", "et al", AND_OTHERS) else name for name in names if name]
    if listed or not (edited := [name for name in editors if name]):
        return "; ".join(listed)
    last = max((at for at, name in enumerate(edited) if name.lower() not in ("others", "et al", AND_OTHERS)), default=0)
    edited[last] += " (Eds.)" if len(edited) > 1 else " (Ed.)"
    return authors(edited)


def full_title(title: str, subtitle: str = "") -> str:
    if title and subtitle and subtitle.casefold() not in title.casefold():
        title = f"{title}{'' if title[-1] in ':?!.' else ':'} {subtitle}"
    return re.sub(r"(?<=[a-z0-9)]{2})\.$", "", title)


def with_edition(fields: dict[str, str], edition: str) -> dict[str, str]:
    """After the book's name. A source has no field for it, and another edition may hold other figures."""
    name = "container" if fields["container"] else "title"
    edition = re.sub(r"(?i)\s*\b(?:edition|edn?)\b\.?$", "", edition)
    if edition.lower() in ORDINALS:
        edition = str(ORDINALS.index(edition.lower()) + 1)
    if edition.isdecimal():
        edition += "th" if edition[-2:-1] == "1" else {"1": "st", "2": "nd", "3": "rd"}.get(edition[-1], "th")
    return fields | {name: f"{fields[name]} ({edition} ed.)"} if fields[name] and edition not in ("", "1st") else fields


def record_at(place: str, read: Callable[..., dict[str, str]], *entry: object) -> Record:
    try:
        return Record(place, read(*entry))
    except Unreadable as error:
        return Record(place, fault=str(error))


def year_in(*dates: object) -> str:
    years = (re.search(r"(?<!\d)(?:1[5-9]|2[01])\d\d", str(date or "")) for date in dates)
    return next((year[0] for year in years if year), "")
