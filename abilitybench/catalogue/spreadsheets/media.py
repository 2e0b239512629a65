"""Finds the file that a cell names: among those that came with the spreadsheet, or those on the site."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from itertools import count
from pathlib import PurePosixPath

from django.core.exceptions import ValidationError

from abilitybench.catalogue.spreadsheets.rows import Row
from abilitybench.translations.store import tidy
from references.fields import new_key
from tests_app import banks, media_files
from tests_app.contents import MediaContent
from tests_app.models import Media

# From the name in a cell to the bytes of the file that came with the spreadsheet, if one did.
FileFinder = Callable[[str], bytes | None]


@dataclass(frozen=True)
class NewMedia:
    content: MediaContent
    name: str
    origin: str
    # One or the other: a new file, or the row whose file this one describes in other words.
    data: bytes | None
    copy_of: MediaContent | None = None

    def save(self) -> None:
        if self.data is not None:
            media_files.store(self.data)
        Media.objects.create(name=self.name, origin=self.origin, **asdict(self.content))


def base_name(name: str) -> str:
    return PurePosixPath(name.replace("\\", "/")).name


class MediaShelf:
    def __init__(self, find_file: FileFinder, origin: str, shown: Iterable[MediaContent] = ()) -> None:
        self.find_file = find_file
        self.origin = origin
        self.new: list[NewMedia] = []
        # By row number.
        self.warnings: dict[int, str] = {}
        self._shown = set(shown)
        self._known = banks.read_media()
        self._by_name = defaultdict(list)
        # By key: the name, and the statement of origin.
        self.details: dict[str, tuple[str, str]] = {}
        for pk, name, rights in Media.objects.values_list("pk", "name", "origin"):
            self.details[self._known[pk].key] = (name, rights)
            self._by_name[name.casefold()].append(self._known[pk])

    def _on_site(self, name: str) -> list[MediaContent]:
        by_key = [media for media in self._known.values() if media.key == name]
        return by_key or self._by_name.get(name.casefold()) or self._by_name.get(base_name(name).casefold(), [])

    def cell_for(self, media: MediaContent) -> str:
        """What an export writes: the name, unless another file has it too."""
        name = self.details[media.key][0]
        return name if self._on_site(name) == [media] else media.key

    def _free_name(self, name: str) -> str:
        taken = {*self._by_name, *(new.name.casefold() for new in self.new)}
        path = PurePosixPath(name)
        stem = re.sub(r" \(\d+\)$", "", path.stem)[:180]
        names = (f"{stem} ({number}){path.suffix[:10]}" for number in count(2))
        return next(name for name in names if name.casefold() not in taken)

    def _add(self, row: Row, column: str, data: bytes, alt: str) -> MediaContent | None:
        origin = row["origin"] or self.origin
        if not alt:
            row.fault(column.removesuffix("media") + "alt", f"the new file “{row[column]}” needs alternative text")
        elif not origin:
            row.fault("origin", f"the new file “{row[column]}” needs a statement of its origin and rights")
        else:
            content = MediaContent(new_key(), media_files.sha256_of(data), media_files.extension_of(data), alt)
            return self._keep(NewMedia(content, base_name(row[column])[:200], origin, data))
        return None

    def _keep(self, new: NewMedia) -> MediaContent:
        self.new.append(new)
        self.details[new.content.key] = (new.name, new.origin)
        return new.content

    def _copy(self, media: MediaContent, alt: str) -> MediaContent:
        """Other items may show the file under its present text, so the new text starts in a row of its own."""
        name, origin = self.details[media.key]
        return self._keep(NewMedia(replace(media, key=new_key(), alt=alt), self._free_name(name), origin, None, media))

    def _with_content(self, sha256: str, name: str) -> list[MediaContent]:
        """Every row that holds this file: first those that the bank shows, then those with this name."""
        rows, named = [*self._known.values(), *(new.content for new in self.new)], self._on_site(name)
        twins = (media for media in rows if media.sha256 == sha256)
        return sorted(twins, key=lambda media: (media not in self._shown, media not in named))

    def _described(self, row: Row, column: str, twins: list[MediaContent], alt: str) -> MediaContent:
        media = next((it for it in twins if alt in ("", tidy(it.alt))), None) or self._copy(twins[0], alt)
        name, origin = self.details[media.key]
        if column == "media" and row["origin"] not in ("", tidy(origin)):
            self.warnings[row.number] = (
                f"“{name}” has a statement of origin already, which stays. Correct it under Media files."
            )
        return media

    def resolve(self, row: Row, column: str) -> MediaContent | None:
        name, alt = row[column], row[column.removesuffix("media") + "alt"]
        if not name:
            return None
        try:
            if (data := self.find_file(name)) is not None:
                twins = self._with_content(media_files.sha256_of(data), name)
                return self._described(row, column, twins, alt) if twins else self._add(row, column, data, alt)
        except ValidationError as error:
            row.fault(column, f"“{name}”: {error.messages[0].rstrip('.')}")
            return None
        found = self._on_site(name)
        if len(found) == 1:
            return self._described(row, column, self._with_content(found[0].sha256, name), alt)
        keys = ", ".join(media.key for media in found)
        several = f"several files on the site are called “{name}”. Give one of their keys instead: {keys}"
        row.fault(column, several if found else f"no file called “{name}” came with the spreadsheet or is on the site")
        return None
