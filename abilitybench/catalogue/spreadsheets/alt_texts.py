"""New alternative text goes into the file's own row, unless something else needs the old text."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from abilitybench.catalogue.spreadsheets.media import NewMedia
from tests_app.contents import ItemContent, MediaContent, media_of
from tests_app.models import Item, Media, Option, Task


def _used_elsewhere(present: Sequence[ItemContent]) -> set[str]:
    """The keys of the files that a published bank, another draft or a test's illustration shows."""
    shown = (media for item in present for media in (item.media, *(option.media for option in item.options)))
    ours = Counter(media.key for media in shown if media)
    uses = [
        *Item.objects.exclude(media=None).values_list("media__key", "bank__published_on"),
        *Option.objects.exclude(media=None).values_list("media__key", "item__bank__published_on"),
    ]
    illustrations = Task.objects.exclude(illustration=None).values_list("illustration__key", flat=True)
    locked = (key for key, published_on in uses if published_on)
    return {*(Counter(key for key, _ in uses) - ours), *locked, *illustrations}


def needless_copies(
    new: Iterable[NewMedia], present: Sequence[ItemContent], after: Sequence[ItemContent]
) -> dict[MediaContent, MediaContent]:
    """For each copy whose original nothing would show any more: the original, with the copy's text."""
    needed = _used_elsewhere(present) | {media.key for media in media_of(after)}
    found = {}
    for copy in new:
        if copy.copy_of and copy.copy_of.key not in needed:
            needed.add(copy.copy_of.key)
            found[copy.content] = replace(copy.copy_of, alt=copy.content.alt)
    return found


def with_media(item: ItemContent, instead: Mapping[MediaContent, MediaContent]) -> ItemContent:
    def chosen(media: MediaContent | None) -> MediaContent | None:
        return instead.get(media, media) if media else None

    options = tuple(replace(option, media=chosen(option.media)) for option in item.options)
    return replace(item, media=chosen(item.media), options=options)


def save_alt(media: MediaContent) -> None:
    row = Media.objects.get(key=media.key)
    row.alt = media.alt
    # Not an update(), which would leave the old text's translations passing for current.
    row.save(update_fields=["alt"])
