"""The sources that exist, by which a duplicate is known and a new key is chosen."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from urllib.parse import unquote

from django.utils.text import slugify

from references.citations import Work
from references.models import Source


def bare_doi(text: str) -> str:
    """From a DOI as it is pasted: behind doi: or https://doi.org/."""
    found = re.fullmatch(
        r"(?:doi:?\s*|(?:https?://)?(?:dx\.|www\.)?doi\.org/)?(10\.\d{4,9}/\S+)", unquote(text.strip()), re.IGNORECASE
    )
    return found[1].rstrip(".,") if found else ""


def _letters(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum())


def _family(work: Work) -> str:
    return work.authors.partition(";")[0].partition(",")[0]


def _likeness(work: Work) -> tuple[str, int, str]:
    """Formats differ in where they put a "van", and in whether they give the edition."""
    title = re.sub(r"[,.]? \(?\w+ (?:ed\.?|edition)\)?$", "", work.title)
    return _letters(_family(work).rpartition(" ")[2]), work.year, _letters(title)


class Library:
    def __init__(self, sources: Iterable[Source]) -> None:
        self._keys: set[str] = set()
        self._by_doi: dict[str, Work] = {}
        self._by_likeness: dict[tuple[str, int, str], Work] = {}
        for source in sources:
            self.add(source.work)

    def add(self, work: Work) -> None:
        self._keys.add(work.key)
        self._by_likeness[_likeness(work)] = work
        if work.doi:
            self._by_doi[work.doi.lower()] = work

    def twin_of(self, work: Work) -> str | None:
        """The key of the source with this DOI; or, unless their DOIs differ, this first author, year and title."""
        if twin := self._by_doi.get(work.doi.lower()):
            return twin.key
        twin = self._by_likeness.get(_likeness(work))
        return twin.key if twin and not (twin.doi and work.doi) else None

    def free_key(self, work: Work) -> str:
        stem = f"{slugify(_family(work)).replace('_', '-')[:40].strip('-') or 'source'}-{work.year}"
        keys = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(key for key in keys if key not in self._keys)
