"""Checks on the letters that a translation is written in."""

from collections.abc import Iterator

import regex

from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.words import prose, quoted, script_class, vocabulary, words

LATIN = regex.compile(r"\p{Latin}+")
LOOKALIKES = {name: regex.compile(rf"\p{{{name}}}+") for name in ("Latin", "Cyrillic", "Greek")}
# Fewer Latin letters than this are an abbreviation or a unit.
FEWEST_LATIN = 8


class OwnScript(Check):
    """The text is in the language's own script, apart from names kept from the English."""

    id = "script"
    name = "Script"

    def faults(self, subject: Subject) -> Iterator[str]:
        own, text, name = script_class(subject.language), prose(subject.text), subject.language.english_name
        runs = regex.findall(rf"(?V1)[[\p{{L}}\p{{M}}]--[{own}\p{{Latin}}\p{{Common}}\p{{Inherited}}]]+", text)
        if foreign := [run for run in runs if run not in subject.english]:
            yield f"{name} is not written with the letters in {quoted(foreign)}"
        if subject.language.script != "Latn" and (latin := LATIN.findall(text)):
            english = subject.english.casefold()
            count = sum(len(run) for run in latin if len(run) < 3 or run.casefold() not in english)
            if count >= FEWEST_LATIN and count > len(regex.findall(f"[{own}]", text)):
                yield f"most of the translation is in Latin letters, not in those of {name}"


class MixedScripts(Check):
    """No word mixes Latin, Cyrillic and Greek letters, which look alike."""

    id = "mixed-scripts"
    name = "Mixed-script words"

    def faults(self, subject: Subject) -> Iterator[str]:
        if sum(bool(pattern.search(subject.text)) for pattern in LOOKALIKES.values()) < 2:
            return
        names = vocabulary(subject.english)
        for word in dict.fromkeys(words(subject.text)):
            runs = {script: found for script, pattern in LOOKALIKES.items() if (found := pattern.findall(word))}
            # A name from the English may take a native ending.
            is_name = any(len(run) > 2 and run.casefold() in names for run in runs.get("Latin", ()))
            if len(runs) > 1 and not is_name and word.casefold() not in names:
                odd = min(runs, key=lambda script: len("".join(runs[script])))
                yield f"“{word}” mixes alphabets: {quoted(runs[odd])} in it is {odd}; type the word again"
