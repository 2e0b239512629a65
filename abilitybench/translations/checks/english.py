"""Checks for text that was never translated."""

from collections.abc import Iterator

import regex

from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.words import prose

# Latin letters apart from all others, since Japanese puts no space beside an English word.
TOKEN = regex.compile(r"(?V1)\p{Latin}+|[\p{L}--\p{Latin}]+")
# So many words of the English in a row are no coincidence.
RUN = 5


def _runs(tokens: list[str]) -> list[tuple[str, ...]]:
    return [tuple(tokens[start : start + RUN]) for start in range(len(tokens) - RUN + 1)]


def _needs_translating(tokens: list[str], subject: Subject) -> bool:
    # Not abbreviations, units or names such as “AbilityBench”.
    ordinary = [token for token in tokens if len(token) > 2 and token[1:].islower()]
    # One word is often the same in a language that shares the alphabet: “Start”, “Test”.
    return len(ordinary) >= (2 if subject.language.script == "Latn" and not subject.passage.is_option else 1)


class LeftInEnglish(Check):
    """Neither the whole text nor a run of its words is still the English."""

    id = "english"
    name = "Text left in English"

    def faults(self, subject: Subject) -> Iterator[str]:
        english, text = TOKEN.findall(prose(subject.english)), TOKEN.findall(prose(subject.text))
        if " ".join(english).casefold() == " ".join(text).casefold():
            if _needs_translating(english, subject):
                yield "the translation is the same as the English"
            return
        # A run with several capitals is a title, which may stay.
        runs = {run for run in _runs(english) if sum(word.islower() for word in run) >= RUN - 1}
        if kept := next((run for run in _runs(text) if run in runs), None):
            yield f"part of the translation is still in English: “{' '.join(kept)}…”"
