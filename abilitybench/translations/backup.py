"""Every translation on record as PO files, including those made for English that has since changed."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

from abilitybench.languages import TRANSLATED
from abilitybench.translations import store
from abilitybench.translations.outline import Passage
from abilitybench.translations.po.writer import po_path, write_po
from abilitybench.translations.status import Translation
from abilitybench.translations.texts import Texts


def all_catalogs() -> Iterator[tuple[PurePosixPath, bytes]]:
    texts = Texts(TRANSLATED)
    entries: dict[str, dict[store.Pair, Translation]] = defaultdict(dict)
    for context, language, english, record in texts.memory:
        # A translation that was cleared straight from its column must not come back with the restore.
        if (
            (context, english) not in texts.by_pair
            or not record.text
            or texts.of_pair((context, english), language).text
        ):
            entries[language][context, english] = Translation(*record)
    for change in store.unrecorded(texts.strings, texts.memory):
        entries[change.language][change.pair] = Translation(change.text, change.status, change.comment)
    for language, translations in sorted(entries.items()):
        in_order = sorted(translations.items(), key=lambda entry: entry[0][0])
        yield po_path(language), write_po(language, ((Passage(*pair, where=""), found) for pair, found in in_order))
