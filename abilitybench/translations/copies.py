"""Finds the texts that are left over in a file which began as a copy of another language's."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from abilitybench.translations.loading import Offer
from abilitybench.translations.models import RevisionEntry, TranslationRecord

# Two languages often share a word, but seldom several texts of this many characters.
LONG = 40
SEVERAL = 3

Holders = dict[tuple[str, str], set[str]]


def _holders(wanted: Collection[tuple[str, str]]) -> Holders:
    """The languages that have, or once had, each (context, text)."""
    now = TranslationRecord.objects.values_list("wording__context", "text", "language").iterator()
    past = RevisionEntry.objects.values_list("wording__context", "before", "language").iterator()
    holders: Holders = defaultdict(set)
    for context, text, language in chain(now, ((context, before[0], code) for context, before, code in past)):
        if (context, text) in wanted:
            holders[context, text].add(language)
    return holders


def _is_evidence(shared: Sequence[Offer], stamped: int) -> bool:
    most_stamps = 2 * sum(bool(offer.stamp) for offer in shared) > stamped
    return most_stamps or sum(len(offer.text) >= LONG and offer.text != offer.english for offer in shared) >= SEVERAL


def _copies_in_file(offers: Sequence[Offer], holders: Holders) -> Iterator[tuple[Offer, str]]:
    new = [offer for offer in offers if offer.language not in holders[offer.context, offer.text]]
    shared = defaultdict(list)
    for offer in new:
        for language in sorted(holders[offer.context, offer.text]):
            shared[language].append(offer)
    source = max(shared, key=lambda language: len(shared[language]), default="")
    if source and _is_evidence(shared[source], stamped=sum(bool(offer.stamp) for offer in offers)):
        # A stamp shows that the text came with the export, even if the site has forgotten it since.
        yield from ((offer, source) for offer in new if offer.stamp or source in holders[offer.context, offer.text])


def find_copies(offers: Sequence[Offer]) -> dict[Offer, str]:
    """Each with the language that it came from. A text that was typed over a stamped one is never a copy."""
    unedited = [offer for offer in offers if offer.text and (not offer.stamp or offer.stamp.matches(offer.text))]
    if not unedited:
        return {}
    holders = _holders({(offer.context, offer.text) for offer in unedited})
    by_file = defaultdict(list)
    for offer in unedited:
        by_file[offer.file].append(offer)
    return {offer: source for in_file in by_file.values() for offer, source in _copies_in_file(in_file, holders)}
