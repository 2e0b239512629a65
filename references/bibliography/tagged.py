"""RIS, and PubMed's MEDLINE format, which looks like it and often arrives under its name."""

import re
from collections import defaultdict
from collections.abc import Iterator

from references.bibliography.records import Record, authors, listed_person, person, plain, year_in

LINE = re.compile(r"([A-Z][A-Z0-9]{1,3}) {0,2}-(?: (.*))?")
Tags = dict[str, list[str]]


def _entries(text: str, opening_tag: str) -> Iterator[tuple[str, Tags]]:
    tags: Tags | None = None
    place = last = ""
    for number, line in enumerate(text.split("\n"), start=1):
        tagged = LINE.fullmatch(line.rstrip())
        if tagged and tagged[1] == opening_tag:
            if tags:
                yield place, tags
            place, tags = f"line {number}", defaultdict(list)
        if tags is not None and tagged:
            last = tagged[1]
            tags[last].append(tagged[2] or "")
        elif tags is not None and line.strip():
            tags[last][-1] += f" {line.strip()}"
    if tags:
        yield place, tags


def _all(tags: Tags, *names: str) -> list[str]:
    return next(
        (values for name in names if (values := [plain(value) for value in tags.get(name, []) if value.strip()])), []
    )


def _first(tags: Tags, *names: str) -> str:
    return next(iter(_all(tags, *names)), "")


def read_ris(text: str) -> Iterator[Record]:
    for place, tags in _entries(text, "TY"):
        fields = {
            "authors": authors(map(listed_person, _all(tags, "AU", "A1", "ED", "A2"))),
            "year": year_in(*(_first(tags, name) for name in ("PY", "Y1", "DA"))),
            "title": _first(tags, "TI", "T1", "CT", "BT"),
            "container": _first(tags, "T2", "JF", "JO", "JA", "J2"),
            "volume": _first(tags, "VL"),
            "issue": _first(tags, "IS"),
            "pages": "-".join(dict.fromkeys(filter(None, [_first(tags, "SP", "C7"), _first(tags, "EP")]))),
            "publisher": _first(tags, "PB"),
            "doi": _first(tags, "DO"),
            "url": _first(tags, "UR"),
        }
        # Without its end mark the entry may have been cut off, and would be a wrong citation.
        yield Record(place, fields, "" if "ER" in tags else "the entry is cut off before its ER line")


def read_medline(text: str) -> Iterator[Record]:
    for place, tags in _entries(text, "PMID"):
        identifiers = [value.rpartition(" ") for value in tags["LID"] + tags["AID"]]
        short_names = [person(*name.rsplit(" ", 1)) for name in _all(tags, "AU")]
        fields = {
            "authors": authors([*map(listed_person, _all(tags, "FAU"))] or short_names or _all(tags, "CN")),
            "year": year_in(_first(tags, "DP")),
            "title": _first(tags, "TI", "BTI"),
            "container": _first(tags, "JT", "TA"),
            "volume": _first(tags, "VI"),
            "issue": _first(tags, "IP"),
            "pages": _first(tags, "PG"),
            "doi": next((value for value, _, kind in identifiers if kind == "[doi]"), ""),
        }
        yield Record(place, fields)
