"""Checks that look words up, in a dictionary or a word list."""

from collections.abc import Iterator
from math import comb

import regex

from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.lexicons import dictionary, word_list
from abilitybench.translations.checks.words import quoted, script_class, vocabulary, words

KASHIDA = "\u0640"
FEWEST_WORDS = 4
# Compounds and endings keep at least this share of a good text out of any list.
LEAST_UNKNOWN_SHARE = 0.05
# The table's baseline counts on the dictionary too, where the language has one.
LEAST_WITHOUT_ITS_DICTIONARY = 0.15
# A string is flagged if a good text would have so many unknown words less often than this.
CHANCE = 0.05
# Enough to judge by, and few enough for the binomial to stay within a float.
MOST_WORDS = 500


def _own_words(subject: Subject) -> list[str]:
    """Without abbreviations, names kept from the English, and words in another script."""
    names, own = vocabulary(subject.english), regex.compile(rf"[{script_class(subject.language)}\P{{L}}]+")
    found = dict.fromkeys(word.replace("’", "'").replace(KASHIDA, "") for word in words(subject.text))
    return [w for w in found if len(w) > 2 and not w.isupper() and own.fullmatch(w) and w.casefold() not in names]


def _chance_of(unknown: int, total: int, share: float) -> float:
    return sum(comb(total, n) * share**n * (1 - share) ** (total - n) for n in range(unknown, total + 1))


class Spelling(Check):
    """The language's hunspell dictionary accepts every word."""

    id = "spelling"
    name = "Spelling"

    def obstacle(self, subject: Subject) -> str:
        return dictionary(subject.language).obstacle or ("" if _own_words(subject) else "no string has a word to check")

    def faults(self, subject: Subject) -> Iterator[str]:
        knows = dictionary(subject.language).knows
        # A German noun loses its capital inside a hyphenated compound.
        if unknown := [word for word in _own_words(subject) if not knows(word) and not knows(word.capitalize())]:
            yield f"the dictionary does not know {quoted(unknown)}"


class NativeWords(Check):
    """No more words are missing from a list of native words than is usual for the language."""

    id = "native-words"
    name = "Native words"

    def obstacle(self, subject: Subject) -> str:
        if reason := word_list(subject.language).obstacle:
            return reason
        return "" if len(_own_words(subject)) >= FEWEST_WORDS else "no string has enough words to compare"

    def faults(self, subject: Subject) -> Iterator[str]:
        language, found = subject.language, _own_words(subject)[:MOST_WORDS]
        unknown = [
            word for word in found if not word_list(language).knows(word) and not dictionary(language).knows(word)
        ]
        lacks_dictionary = language.hunspell and dictionary(language).obstacle
        least = LEAST_WITHOUT_ITS_DICTIONARY if lacks_dictionary else LEAST_UNKNOWN_SHARE
        usual = max(least, 1 - int(language.known_words) / 100)
        if _chance_of(len(unknown), len(found), usual) < CHANCE:
            yield f"{len(unknown)} of {len(found)} words are not in the {language.english_name} list: {quoted(unknown)}"
