"""What the checks need from the database besides the texts, read once for all strings."""

import re
from collections import defaultdict
from collections.abc import Sequence

from abilitybench.translations.checks.base import Glossary, Subject
from abilitybench.translations.models import GlossaryTerm, RevisionEntry
from abilitybench.translations.texts import Texts


def read_glossaries(languages: Sequence[str]) -> dict[str, Glossary]:
    terms = defaultdict(list)
    for term in GlossaryTerm.objects.filter(language__in=languages):
        # A translator types the comma of their own keyboard.
        if stems := tuple(stem.strip() for stem in re.split("[,،、，፣]", term.stems) if stem.strip()):
            terms[term.language].append((term.english.strip(), stems))
    return {language: tuple(found) for language, found in terms.items()}


class FirstHolders:
    """Which option of an item had a text first. Putting a text back where it began is therefore no fault."""

    def __init__(self, languages: Sequence[str], texts: Texts) -> None:
        self._texts = texts
        self._replaced: dict[tuple[tuple[str, str], str, str], int] = {}
        entries = RevisionEntry.objects.filter(language__in=languages, wording__context__contains="/option/")
        rows = entries.order_by("pk").values_list("pk", "wording__context", "wording__english", "language", "before")
        for pk, context, english, language, before in rows:
            self._replaced.setdefault(((context, english), language, before[0]), pk)

    def taken_from(self, subject: Subject) -> str:
        """The English of the other option that had the subject's text first, if one did."""
        if not subject.passage.is_option:
            return ""
        language, options = subject.language.code, subject.passage.options
        past = [(pk, pair) for pair in options if (pk := self._replaced.get((pair, language, subject.text)))]
        present = [pair for pair in options if self._texts.of_pair(pair, language).text == subject.text]
        holders = [pair for _, pair in sorted(past)] or present
        return holders[0][1] if holders and holders[0][1] != subject.english else ""
