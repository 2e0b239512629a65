"""CSL-JSON, with the liberties that Crossref takes."""

import json
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError

from references.bibliography.records import Record, authors, person, plain, year_in

FIELDS = {
    "title": "title",
    "container": "container-title",
    "volume": "volume",
    "issue": "issue",
    "pages": "page",
    "publisher": "publisher",
    "doi": "DOI",
    "url": "URL",
}
# Never "created" or "indexed", which say when a database learnt of the work.
DATES = ("issued", "published-print", "published-online", "published")


def _one(value: Any) -> str:
    if isinstance(value, list):
        value = value[0] if value else ""
    return plain(value) if isinstance(value, str | int) else ""


def _person(name: Any) -> str:
    if not isinstance(name, dict):
        return person(_one(name))
    family = " ".join(_one(name.get(part)) for part in ("non-dropping-particle", "family", "literal", "name"))
    return person(family, _one(name.get("given")))


def _record(entry: Any, place: str) -> Record:
    if not isinstance(entry, dict):
        return Record(place, fault="it is not a CSL entry")
    names = entry.get("author") or entry.get("editor")
    dates = [entry.get(name) for name in DATES]
    fields = {name: _one(entry.get(key)) for name, key in FIELDS.items()}
    fields["authors"] = authors(map(_person, names if isinstance(names, list) else []))
    fields["year"] = year_in(
        *(d.get("date-parts") or d.get("raw") or d.get("literal") if isinstance(d, dict) else d for d in dates)
    )
    return Record(place, fields)


def read_csl(text: str) -> Iterator[Record]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise ValidationError(f"Line {error.lineno}: the JSON is damaged ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise ValidationError("This JSON is not a bibliography.") from None
    for wrapper in ("message", "items", "references"):
        if isinstance(data, dict) and "title" not in data and wrapper in data:
            data = data[wrapper]
    for number, entry in enumerate(data if isinstance(data, list) else [data], start=1):
        yield _record(entry, f"entry {number}")
