"""BibTeX and BibLaTeX."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names
from bibtexparser.model import Entry, ParsingFailedBlock
from pylatexenc.latex2text import LatexNodes2Text

from references.bibliography.records import Record, authors, person, plain, year_in

LATEX = LatexNodes2Text()
FIELDS = {
    "title": ("title",),
    "container": ("journal", "journaltitle", "booktitle"),
    "volume": ("volume",),
    "issue": ("number", "issue"),
    "pages": ("pages", "art_number", "eid"),
    "publisher": ("publisher", "school", "institution"),
}

# Both log what they cannot parse, and the import reports that itself.
for library in ("bibtexparser", "pylatexenc"):
    logging.getLogger(library).setLevel(logging.CRITICAL)


def _text(latex: str) -> str:
    # Exporters leave these bare, where LaTeX would swallow them or the rest of the line.
    return plain(LATEX.latex_to_text(re.sub(r"(?<!\\)([%&#])", r"\\\1", latex.replace("{\\&}amp;", "&"))))


def _person(name: str) -> str:
    parts = parse_single_name_into_parts(name, strict=False)
    suffix = f", {_text(' '.join(parts.jr))}" if parts.jr else ""
    return person(_text(" ".join(parts.von + parts.last)), _text(" ".join(parts.first))) + suffix


def _record(entry: Entry, place: str, is_raw: bool) -> Record:
    raw = {field.key.lower(): str(field.value) for field in reversed(entry.fields)}
    if is_raw:
        raw = {key: value[1:-1] if value[:1] in '{"' else value for key, value in raw.items()}
    fields = {name: _text(next((raw[key] for key in keys if raw.get(key)), "")) for name, keys in FIELDS.items()}
    names = split_multiple_persons_names(raw.get("author") or raw.get("editor") or "")
    fields |= {"authors": authors(map(_person, names)), "year": year_in(raw.get("year"), raw.get("date"))}
    # Addresses are not LaTeX, apart from the escapes that some exporters add.
    fields |= {name: re.sub(r"[\\{}]", "", raw.get(name, "")).strip() for name in ("doi", "url")}
    return Record(place, fields)


def read_bibtex(text: str) -> Iterator[Record]:
    for block in parse_string(text).blocks:
        place = f"line {(block.start_line or 0) + 1}"
        if isinstance(block, Entry):
            yield _record(block, place, is_raw=False)
        elif isinstance(block, ParsingFailedBlock):
            # A repeated field or key is no reason to lose the entry; Scopus repeats fields as a habit.
            entry: Any = block.ignore_error_block
            fault = "the entry is damaged: look for a missing brace or comma"
            yield _record(entry, place, is_raw=True) if isinstance(entry, Entry) else Record(place, fault=fault)
