"""What the admin needs to show an item as a visitor would see it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from abilitybench.publishing.assets import media_path
from tests_app import banks
from tests_app.contents import ItemContent, MediaContent
from tests_app.engines.clip import clip_problems
from tests_app.models import Bank


@dataclass(frozen=True)
class Stimulus:
    # "clip", a kind of media, or "" for none.
    kind: str = ""
    # A clip's JSON, or a file's address.
    source: str = ""
    alt: str = ""


def media_stimulus(media: MediaContent | None, root: str = "/") -> Stimulus:
    return Stimulus(media.kind, root + media_path(media), media.alt) if media else Stimulus()


def item_stimulus(item: ItemContent, root: str = "/") -> Stimulus:
    clip = item.data.get("clip") if isinstance(item.data, dict) else None
    if clip is not None and not clip_problems(clip):
        return Stimulus("clip", json.dumps(clip, separators=(",", ":")))
    return media_stimulus(item.media, root)


@dataclass(frozen=True)
class Card:
    pk: int
    item: ItemContent
    # For files that are not on the site yet.
    unsaved: Mapping[MediaContent, Stimulus] = field(default_factory=dict)

    def _of(self, media: MediaContent | None) -> Stimulus | None:
        return self.unsaved.get(media) if media else None

    @property
    def stimulus(self) -> Stimulus:
        return self._of(self.item.media) or item_stimulus(self.item)

    @property
    def options(self) -> list[tuple[str, Stimulus, bool]]:
        return [(o.text, self._of(o.media) or media_stimulus(o.media), o.is_correct) for o in self.item.options]


def item_cards(bank: Bank) -> list[Card]:
    pks = dict(bank.items.values_list("key", "pk"))
    return [Card(pks[item.key], item) for item in banks.read_bank(bank) if item.key in pks]
