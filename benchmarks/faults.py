"""Ways to spoil a good translation. Each gives the spoiled text, or the same text where it does not apply."""

import re
from collections.abc import Callable
from random import Random

import regex

from abilitybench.translations.checks.base import Subject
from abilitybench.translations.placeholders import PLACEHOLDER

Fault = Callable[[Subject, Random], str]
LONG_WORD = regex.compile(r"(?<![{\w])\p{L}[\p{L}\p{M}]{4,}(?![}\w])")
LOOKALIKES = dict(zip("aeopcаеорсο", "аеорсaeopco", strict=True))


def _replace_one(pattern: str, text: str, random: Random, change: Callable[[str], str]) -> str:
    """Outside placeholders."""
    matches = [match for match in regex.finditer(rf"\{{[^{{}}]*\}}|({pattern})", text) if match[1]]
    if not matches:
        return text
    match = random.choice(matches)
    return text[: match.start()] + change(match[0]) + text[match.end() :]


def _transposed(word: str, random: Random) -> str:
    at = random.randrange(1, len(word) - 1)
    return word[:at] + word[at + 1] + word[at] + word[at + 2 :]


def lose_placeholder(subject: Subject, random: Random) -> str:
    return PLACEHOLDER.sub("", subject.text, count=1)


def lose_markup(subject: Subject, random: Random) -> str:
    if not subject.passage.markdown:
        return subject.text
    return _replace_one(r"\n\n|\*\*?|(?m:^- )|\]\(", subject.text, random, lambda mark: " ")


def add_html(subject: Subject, random: Random) -> str:
    return _replace_one(LONG_WORD.pattern, subject.text, random, "<b>{}</b>".format)


def change_digit(subject: Subject, random: Random) -> str:
    def other(digit: str) -> str:
        return chr(ord(digit) - int(digit) + (int(digit) + random.randrange(1, 10)) % 10)

    return _replace_one(r"\d", subject.text, random, other) if re.search(r"\d", subject.english) else subject.text


def lose_number(subject: Subject, random: Random) -> str:
    has_one = re.search(r"\d", subject.english)
    return _replace_one(r"\d+", subject.text, random, lambda number: "") if has_one else subject.text


def plant_lookalike(subject: Subject, random: Random) -> str:
    if subject.language.script not in ("Latn", "Cyrl", "Grek"):
        return subject.text
    return _replace_one(f"[{''.join(LOOKALIKES)}]", subject.text, random, LOOKALIKES.__getitem__)


def leave_in_english(subject: Subject, random: Random) -> str:
    return subject.english


def leave_last_sentence(subject: Subject, random: Random) -> str:
    english, text = (re.split(r"(?<=[.!?।])\s+|(?<=。)(?=.)", whole) for whole in (subject.english, subject.text))
    return " ".join([*text[:-1], english[-1]]) if len(english) > 1 and len(text) > 1 else subject.text


def mistype(subject: Subject, random: Random) -> str:
    return _replace_one(LONG_WORD.pattern, subject.text, random, lambda word: _transposed(word, random))


def garble(subject: Subject, random: Random) -> str:
    return LONG_WORD.sub(lambda match: _transposed(match[0], random), subject.text)


def copy_sibling(subject: Subject, random: Random) -> str:
    return random.choice(subject.siblings)[1] if subject.siblings else subject.text


def double_option(subject: Subject, random: Random) -> str:
    return f"{subject.text} {subject.text}" if subject.siblings else subject.text
