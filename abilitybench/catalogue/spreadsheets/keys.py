"""Reads the key cell, which may give a letter, a number or the option's own text."""

import re
from collections.abc import Sequence

from abilitybench.catalogue.spreadsheets.columns import option_index

NAMED = re.compile(r"(?:option|answer|choice)[ _]?([a-z]|\d\d?)")
BARE = re.compile(r"\(?([a-z]|\d\d?)(?:[.,]0+|[.)])?")


def _loosely(text: str) -> str:
    return " ".join(text.casefold().split())


def _label(text: str) -> str | None:
    found = BARE.fullmatch(_loosely(text))
    return found[1] if found else None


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
    if label and not by_text and BARE.fullmatch(loose):
        # "2.0" and "B." could be the options "2" and "B" as well.
        alike = [index for index, text in enumerate(options) if _label(text) == label[1]]
        by_text = alike if by_place else []
    return sorted({*by_text, *by_place})
