"""Reads the key cell, which may give a letter, a number or the option's own text."""

import re
from collections.abc import Sequence

from abilitybench.catalogue.spreadsheets.columns import option_index

NAMED = re.compile(r"(?:option|answer|choice)[ _]?([a-z]|\d\d?)")
BARE = re.compile(r"\(?([a-z]|\d\d?)(?:[.,]0+|[.)])?")


def _loosely(text: str) -> str:
    return " ".join(text.casefold().split())


def readings(cell: str, options: Sequence[str]) -> list[int]:
    """Every option that the cell could mean. More than one is ambiguous."""
    loose = _loosely(cell)
    # The column's own name is the way out of any ambiguity.
    if re.fullmatch(r"option_[a-z]", cell) and option_index(cell[-1]) < len(options):
        return [option_index(cell[-1])]
    by_text = [index for index, text in enumerate(options) if text == cell]
    by_text = by_text or [index for index, text in enumerate(options) if _loosely(text) == loose]
    label = NAMED.fullmatch(loose) or BARE.fullmatch(loose)
    by_place = [option_index(label[1])] if label and 0 <= option_index(label[1]) < len(options) else []
    return sorted({*by_text, *by_place})
