"""Checks that a translation is laid out as its English is."""

import re
from collections import Counter
from collections.abc import Iterator

from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.words import quoted
from abilitybench.translations.markdown import MARKDOWN

PARTS = {
    "paragraph_open": "paragraphs (with an empty line between them)",
    "bullet_list_open": "bulleted lists",
    "ordered_list_open": "numbered lists",
    "list_item_open": "list items",
    "blockquote_open": "quotations (lines that begin with >)",
    "link_open": "links, written [words](address)",
    "em_open": "*emphasised* phrases",
    "strong_open": "**bold** phrases",
    "code_inline": "`code` phrases",
}
TAG = re.compile(r"</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*)?/?>")
ENTITY = re.compile(r"&#?\w+;")
INLINE_MARKDOWN = re.compile(r"\*\*[^*]+\*\*|\[[^\[\]]+\]\([^()\s]+\)")


def _layout(text: str) -> tuple[Counter[str], set[str]]:
    """How many there are of each part, and where the links lead."""
    tokens = [token for block in MARKDOWN.parse(text) for token in (block, *(block.children or ())) if not token.hidden]
    addresses = {str(token.attrs["href"]) for token in tokens if token.type == "link_open"}
    return Counter(token.type for token in tokens), addresses


def _layout_faults(english: str, text: str) -> Iterator[str]:
    (wanted, addresses), (found, linked) = _layout(english), _layout(text)
    for part, label in PARTS.items():
        if wanted[part] != found[part]:
            yield f"the number of {label} is {wanted[part]} in the English, but {found[part]} in the translation"
    if strange := sorted(linked - addresses):
        yield f"a link leads to {quoted(strange)}, which no link in the English does; addresses stay as they are"


def _added(pattern: re.Pattern[str], subject: Subject) -> list[str]:
    return [] if pattern.search(subject.english) else pattern.findall(subject.text)


class Markup(Check):
    """Links, emphasis, lists and paragraphs match the English, and there is no stray HTML."""

    id = "markup"
    name = "Markup"

    def faults(self, subject: Subject) -> Iterator[str]:
        stray = _added(TAG, subject)
        if subject.passage.markdown:
            yield from _layout_faults(subject.english, subject.text)
        else:
            stray += _added(ENTITY, subject) + _added(INLINE_MARKDOWN, subject)
        if stray:
            yield f"visitors would see {quoted(stray)} exactly as typed, because such formatting does not work here"
