"""Finds PO files among files, folders and zips, parses them, and settles each one's language."""

import lzma
import math
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath

from abilitybench.errors import Refusal
from abilitybench.languages import ENGLISH, Language, find_language
from abilitybench.translations.po.decoding import PoFault
from abilitybench.translations.po.parser import Catalog, Entry, parse

MEGABYTE = 1024 * 1024
FILE_LIMIT = 20 * MEGABYTE
# Of one zip, packed or unpacked.
ZIP_LIMIT = 200 * MEGABYTE
ZIP_FILE_COUNT_LIMIT = 2000
LOCALE = re.compile(r"[a-z]{2,3}([_-]\w+)*(@\w+)?")
# What tools put in Last-Translator for anybody.
NOBODY = ("full name", "automatically generated", "anonymous", "weblate")
# In either byte order.
MO_MAGIC = (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde")
SEND_THE_PO = "Send the .po file that it was made from"


@dataclass(frozen=True)
class Document:
    """A file's bytes, under the name that messages give it."""

    name: str
    data: bytes
    # The whole path, where `name` is relative: its folders may name the language.
    path: str = ""


@dataclass(frozen=True)
class PoFile:
    name: str
    language: str
    entries: list[Entry]
    translator: str = ""


def _check_limit(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(f"{name} holds {math.ceil(size / MEGABYTE)} MB. The limit is {limit // MEGABYTE} MB.")


def check_size(name: str, size: int) -> None:
    """Before the file is read."""
    _check_limit(name, size, ZIP_LIMIT if name.lower().endswith(".zip") else FILE_LIMIT)


def _is_po(name: str) -> bool:
    # macOS adds a "._" twin of every file to the zips that it makes.
    return name.lower().endswith(".po") and not PurePosixPath(name).name.startswith(".")


def _no_po_file(name: str, held: Iterable[str]) -> Refusal:
    has_mo = any(it.lower().endswith(".mo") for it in held)
    return Refusal(f"{name} holds no .po file." + (f" A .mo file is compiled. {SEND_THE_PO}." if has_mo else ""))


def _unzip(document: Document) -> Iterator[Document]:
    try:
        with zipfile.ZipFile(BytesIO(document.data)) as archive:
            members = [member for member in archive.infolist() if _is_po(member.filename)]
            if not members:
                raise _no_po_file(document.name, archive.namelist())
            if len(members) > ZIP_FILE_COUNT_LIMIT:
                raise Refusal(f"{document.name} holds {len(members)} files. The limit is {ZIP_FILE_COUNT_LIMIT}.")
            # The sizes come from the zip's index, and zipfile never unpacks more than the index says.
            _check_limit(document.name, sum(member.file_size for member in members), ZIP_LIMIT)
            for member in sorted(members, key=lambda member: member.filename):
                name = f"{document.name}/{member.filename}".replace("\\", "/")
                check_size(name, member.file_size)
                yield Document(name, archive.read(member))
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, RuntimeError, EOFError, OSError, ValueError) as error:
        raise Refusal(f"{document.name} cannot be unpacked: {error}") from None


def unpack(document: Document) -> list[Document]:
    is_zip = document.data.startswith(b"PK") or document.name.lower().endswith(".zip")
    return list(_unzip(document)) if is_zip else [document]


def find_documents(paths: Iterable[Path]) -> list[Document]:
    documents = []
    for path in paths:
        if not path.exists():
            raise Refusal(f"{path} does not exist.")
        files = sorted(it for it in path.rglob("*") if _is_po(it.name) and it.is_file()) if path.is_dir() else [path]
        if not files:
            raise _no_po_file(str(path), (it.name for it in path.rglob("*")))
        for file in files:
            check_size(file.as_posix(), file.stat().st_size)
            documents += unpack(Document(file.as_posix(), file.read_bytes(), file.absolute().as_posix()))
    return list({document.name: document for document in documents}.values())


def _path_language(name: str, header: Language | None) -> Language | None:
    """From de/LC_MESSAGES/x.po, de/content.po, de.po or content-de.po; with no header, also from de/x.po."""
    path = PurePosixPath(name)
    if path.parent.name == "LC_MESSAGES":
        return find_language(path.parent.parent.name)
    stem = path.stem
    named = find_language(stem) or (find_language(stem[8:]) if stem[:7] == "content" else None)
    # Around a file of any other name, a folder called "my" or "it" may have nothing to do with a language.
    return named or (None if header and stem != "content" else find_language(path.parent.name))


def _language(name: str, catalog: Catalog) -> str:
    declared = catalog.header.get("language", "")
    in_header = find_language(declared)
    if declared and not in_header:
        raise PoFault(catalog.header_line, f"the header's language “{declared}” is not one of this site's")
    folder = PurePosixPath(name).parent
    locale = folder.parent.name if folder.name == "LC_MESSAGES" else ""
    if LOCALE.fullmatch(locale) and not find_language(locale):
        raise PoFault(catalog.header_line, f"the path's language “{locale}” is not one of this site's")
    in_path = _path_language(name, in_header)
    if in_header and in_path and in_header != in_path:
        raise PoFault(
            catalog.header_line,
            f"the header says {in_header.english_name} ({declared}), but the path says {in_path.english_name}",
        )
    language = in_header or in_path
    if language is None:
        raise PoFault(catalog.header_line, "neither the header's Language nor the path names a language")
    if language.code == ENGLISH:
        raise PoFault(catalog.header_line, "English is the source language, and is edited in the admin")
    return language.code


def read_documents(documents: Iterable[Document]) -> list[PoFile]:
    """Reads them all, so that one refusal names every broken file."""
    files, faults = [], []
    for document in documents:
        if document.data.startswith(MO_MAGIC):
            faults.append(f"{document.name} is a compiled .mo file. {SEND_THE_PO}.")
            continue
        try:
            catalog = parse(document.data)
            translator = catalog.header.get("last-translator", "").partition("<")[0].strip()
            language = _language(document.path or document.name, catalog)
            files.append(
                PoFile(document.name, language, catalog.entries, "" if translator.lower() in NOBODY else translator)
            )
        except PoFault as fault:
            faults.append(f"{document.name}:{fault.line}: {fault.cause}.")
    if faults:
        raise Refusal("The translations were refused, and nothing was changed.", faults)
    return files
