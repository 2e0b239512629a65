"""Splits text into words, in any script."""

import unicodedata
from collections.abc import Iterable

import regex

from abilitybench.languages import Language
from abilitybench.translations.placeholders import BRACED

# Placeholders, the targets of links, addresses, tags and entities.
NOT_PROSE = regex.compile(rf"{BRACED.pattern}|(?<=\])\([^()\s]*\)|https?://[!-~]+|</?[a-zA-Z][^<>]*>|&#?\w+;")
# Vowel signs and joiners belong to their word. So does an apostrophe between letters.
WORD = regex.compile(r"\p{L}[\p{L}\p{M}\u200c\u200d]*(?:['’]\p{L}[\p{L}\p{M}]*)*")
COMPOSITE_SCRIPTS = {"Jpan": ("Han", "Hira", "Kana"), "Kore": ("Hang", "Han"), "Hans": ("Han",), "Hant": ("Han",)}
UNSPACED_SCRIPTS = ("Hans", "Hant", "Jpan", "Khmr", "Laoo", "Mymr", "Thai")
MOST_QUOTED = 8


def prose(text: str) -> str:
    return NOT_PROSE.sub(" ", unicodedata.normalize("NFC", text))


def words(text: str) -> list[str]:
    return WORD.findall(prose(text))


def vocabulary(english: str) -> set[str]:
    """A translation may keep any of these as a name. “Raven's” gives “raven” too."""
    found = {word.casefold().replace("’", "'") for word in words(english)}
    return found | {word.partition("'")[0] for word in found}


def script_class(language: Language) -> str:
    """The language's letters, to go between the brackets of a pattern."""
    return "".join(rf"\p{{scx={script}}}" for script in COMPOSITE_SCRIPTS.get(language.script, (language.script,)))


def quoted(parts: Iterable[str]) -> str:
    unique = list(dict.fromkeys(parts))
    rest = f" and {len(unique) - MOST_QUOTED} more" if len(unique) > MOST_QUOTED else ""
    return ", ".join(f"“{part}”" for part in unique[:MOST_QUOTED]) + rest
