"""Finds the file that a cell names: among those that came with the spreadsheet, or those on the site."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from django.core.exceptions import ValidationError

from abilitybench.catalogue.spreadsheets.rows import Row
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
    data: bytes

    def save(self) -> None:
        sha256, extension = media_files.store(self.data)
        fields = {"key": self.content.key, "name": self.name, "alt": self.content.alt, "origin": self.origin}
        Media.objects.create(sha256=sha256, extension=extension, **fields)


def base_name(name: str) -> str:
    return PurePosixPath(name.replace("\\", "/")).name


class MediaShelf:
    def __init__(self, find_file: FileFinder, origin: str) -> None:
        self.find_file = find_file
        self.origin = origin
        self.new: list[NewMedia] = []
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

    def _add(self, row: Row, column: str, data: bytes, alt: str) -> MediaContent | None:
        sha256, extension = media_files.sha256_of(data), media_files.extension_of(data)
        candidates = [*(new.content for new in self.new), *self._known.values()]
        if same := next((media for media in candidates if media.sha256 == sha256 and alt in ("", media.alt)), None):
            return same
        origin = row["origin"] or self.origin
        if not alt:
            row.fault(column.removesuffix("media") + "alt", f"the new file “{row[column]}” needs alternative text")
        elif not origin:
            row.fault("origin", f"the new file “{row[column]}” needs a statement of its origin and rights")
        else:
            self.new.append(
                NewMedia(MediaContent(new_key(), sha256, extension, alt), base_name(row[column])[:200], origin, data)
            )
            return self.new[-1].content
        return None

    def resolve(self, row: Row, column: str) -> MediaContent | None:
        name, alt = row[column], row[column.removesuffix("media") + "alt"]
        if not name:
            return None
        try:
            if (data := self.find_file(name)) is not None:
                return self._add(row, column, data, alt)
            found = self._on_site(name)
            if len(found) == 1 and alt not in ("", found[0].alt):
                # Other items may show the file under its present text, so this one gets a row of its own.
                return self._add_retold(row, column, found[0], alt)
        except ValidationError as error:
            row.fault(column, f"“{name}”: {error.messages[0].rstrip('.')}")
            return None
        if len(found) != 1:
            keys = ", ".join(media.key for media in found)
            several = f"several files on the site are called “{name}”. Give one of their keys instead: {keys}"
            row.fault(
                column, several if found else f"no file called “{name}” came with the spreadsheet or is on the site"
            )
        return found[0] if len(found) == 1 else None

    def _add_retold(self, row: Row, column: str, media: MediaContent, alt: str) -> MediaContent | None:
        row.cells["origin"] = row["origin"] or self.details[media.key][1]
        return self._add(row, column, media_files.path_of(media.sha256, media.extension).read_bytes(), alt)
