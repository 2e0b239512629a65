"""The comment in which an entry records what it was exported from."""

import hashlib
import re
from typing import NamedTuple

from abilitybench.translations.models import Status
from abilitybench.translations.po.parser import Entry
from abilitybench.translations.store import tidy

# An extracted comment, because msgmerge and msgcat drop flags that they do not know.
PATTERN = re.compile(rf"Exported as: ({'|'.join(Status.values)})(?: ([0-9a-f]{{10}}))?(?: /([0-9a-f]{{10}}))?")


def text_hash(text: str) -> str:
    """Blind to what an editing tool may change unasked: line ends, outer spaces, how accents are composed."""
    return hashlib.sha256(tidy(text).encode()).hexdigest()[:10] if text else ""


class Stamp(NamedTuple):
    status: str
    text_hash: str
    comment_hash: str = ""

    def __str__(self) -> str:
        parts = ["Exported as:", self.status, self.text_hash, self.comment_hash and f"/{self.comment_hash}"]
        return " ".join(filter(None, parts))

    def matches(self, text: str) -> bool:
        return text_hash(text) == self.text_hash


def stamp_of(entry: Entry) -> Stamp | None:
    # Joined, because tools wrap comments; the last, because an earlier comment may quote anything.
    found = PATTERN.findall(" ".join(entry.notes))
    return Stamp(*found[-1]) if found else None
