"""The parts of a string that are filled in later: {count}, {source:key} and {figure:key}."""

import re

PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)\}")
TOKEN = re.compile(r"\{(source|figure):([^{}\s]*)\}")
# Anything in braces, so that a translated or mistyped name is seen as one.
BRACED = re.compile(r"\{[^{}]*\}|[{}]")


def tokens(text: str, kind: str) -> list[str]:
    """The keys of the sources, or of the figures, that a text embeds."""
    return [key for found, key in TOKEN.findall(text) if found == kind]
