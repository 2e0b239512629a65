"""Adds a bibliography's entries as sources, leaving out those that are here already or are not whole."""

import re
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.db import transaction

from references.bibliography.library import Library, bare_doi
from references.bibliography.records import Record
from references.models import Source
from references.text_files import decode_text

SIZE_LIMIT = 10 * 1024 * 1024
NUMBER_LIMIT = 40


@dataclass
class Outcome:
    added: list[Source] = field(default_factory=list)
    # Each as a sentence that names the entry's place.
    duplicates: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise ValidationError(f"The file is too large. The limit is {SIZE_LIMIT // 1024**2} MB.")


def read_records(data: bytes) -> list[Record]:
    """The format is told from the content, since file names often lie."""
    # Imported here because the LaTeX tables are slow to load, and every command would pay for them.
    from references.bibliography import bibtex, csl, tagged

    check_size(len(data))
    text = decode_text(data)
    # Text that was pasted from a chat or a web page may come in a Markdown fence.
    text = re.sub(r"(?m)^```\w*$", "", text)
    if text.lstrip()[:1] in ("[", "{"):
        records = list(csl.read_csl(text))
    else:
        # A paste may hold several formats, and each reader passes over the others' entries.
        records = [*tagged.read_ris(text), *tagged.read_medline(text)]
        if not records or re.search(r"(?m)^\s*@\w+\s*\{", text):
            records += bibtex.read_bibtex(text)
    if not records:
        raise ValidationError("No entry was found. The formats are BibTeX, RIS, CSL-JSON and PubMed's own.")
    return records


def _source(record: Record) -> Source:
    fields = dict(record.fields)
    lacking = [name.removesuffix("s") for name in ("authors", "year", "title") if not fields.get(name)]
    if record.fault or lacking:
        raise ValidationError(record.fault or f"it has no {' and no '.join(lacking)}")
    # Preprints often have their address in place of pages.
    misplaced = re.search(r"https?://\S+", fields.get("pages", ""))
    url = fields.get("url") or (misplaced[0] if misplaced else "")
    for name in ("volume", "issue", "pages"):
        # Such as the author's address, which Embase leaves under the issue.
        if len(fields.get(name, "")) > NUMBER_LIMIT or "://" in fields.get(name, ""):
            fields[name] = ""
    fields["doi"] = bare_doi(fields.get("doi", "")) or bare_doi(url)
    # With a DOI, the address is mostly a database's own, behind its sign-in.
    fields["url"] = url if not fields["doi"] and re.fullmatch(r"https?://\S{4,490}", url) else ""
    fields["pages"] = re.sub(r"\s*[-–—]+\s*", "-", fields.get("pages", ""))
    if fields.get("container") and (fields.get("volume") or fields["doi"]):
        fields["publisher"] = ""
    return Source(year=int(fields.pop("year")), **fields)


@transaction.atomic
def import_sources(records: list[Record]) -> Outcome:
    library, outcome = Library(Source.objects.all()), Outcome()
    for record in records:
        name = record.place.capitalize() + (f", “{title[:60]}”" if (title := record.fields.get("title")) else "")
        try:
            source = _source(record)
            source.clean_fields(exclude=["key"])
        except ValidationError as error:
            named = getattr(error, "error_dict", None) and [
                f"{key}: {text[0]}" for key, text in error.message_dict.items()
            ]
            outcome.refused.append(f"{name}: {'; '.join(named or error.messages).rstrip('.')}.")
            continue
        if twin := library.twin_of(source.work):
            outcome.duplicates.append(f"{name} is here already as {twin}.")
            continue
        source.key = library.free_key(source.work)
        library.add(source.work)
        outcome.added.append(source)
    Source.objects.bulk_create(outcome.added)
    return outcome
