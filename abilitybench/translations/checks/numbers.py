"""Checks that a translation states the numbers that its English does."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.words import prose, quoted, vocabulary

NUMBER = re.compile(r"(?:(?<![^\s(])[-−])?\d+(?:[.,٫]\d+|[ \xa0\u202f\u2009'’٬]\d{3}(?!\d))*")
# Japanese, for one, writes “4つ” where English writes “four”.
SPELLED = {
    word: Decimal(value)
    for value, names in {
        0: "zero",
        3: "three third",
        4: "four fourth quarter",
        5: "five fifth",
        6: "six sixth",
        7: "seven seventh",
        8: "eight eighth",
        9: "nine ninth",
        10: "ten tenth tens",
        11: "eleven",
        12: "twelve dozen noon midnight",
        13: "thirteen",
        14: "fourteen",
        15: "fifteen",
        16: "sixteen",
        17: "seventeen",
        18: "eighteen",
        19: "nineteen",
        20: "twenty",
        30: "thirty",
        40: "forty",
        50: "fifty",
        60: "sixty",
        70: "seventy",
        80: "eighty",
        90: "ninety",
        100: "hundred",
        1000: "thousand",
    }.items()
    for word in names.split()
}
# Grammar brings these in and takes them out: “each” becomes “1つ”, and Arabic has a dual.
GRAMMATICAL = {Decimal(1), Decimal(2)}


def _values(written: str, decimal: str) -> list[Decimal]:
    plain = "".join(str(unicodedata.decimal(c, c)) for c in written).replace("−", "-").replace("٫", decimal)
    plain = re.sub(r"[^\d.,-]", "", plain)
    group, point = re.escape("," if decimal == "." else "."), re.escape(decimal)
    # India groups in twos above the thousands.
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}({group}\d{{2,3}})*{group}\d{{3}}({point}\d+)?", plain):
        plain = re.sub(group, "", plain)
    parts = re.split("[.,]", plain)
    # More than two parts make a date or a list.
    return [Decimal(".".join(parts))] if len(parts) <= 2 else [Decimal(part) for part in parts]


def _numbers(text: str, decimal: str) -> dict[Decimal, str]:
    return {value: written for written in NUMBER.findall(prose(text)) for value in _values(written, decimal)}


class Numbers(Check):
    """The numbers have the values of the English ones, in any script's digits."""

    id = "numbers"
    name = "Numbers"

    def faults(self, subject: Subject) -> Iterator[str]:
        wanted, found = _numbers(subject.english, "."), _numbers(subject.text, subject.language.decimal)
        if wanted.keys() == found.keys():
            return
        spelled = {SPELLED[word] for word in vocabulary(subject.english) if word in SPELLED}
        lost, added = wanted.keys() - found.keys(), found.keys() - wanted.keys() - spelled
        lacks, has = quoted(wanted[value] for value in sorted(lost)), quoted(found[value] for value in sorted(added))
        if lost and added:
            yield f"the English has the number {lacks}, but the translation has {has}, which is another value"
        elif lost - GRAMMATICAL:
            yield f"the translation lacks the number {lacks}"
        elif added - GRAMMATICAL:
            yield f"the translation has the number {has}, which the English does not"
