"""Small checks for the shape of JSON and YAML data, with messages that name the place of each fault."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from typing import Any

# A check takes a value and the name of its place, and yields one sentence for each fault.
Check = Callable[[Any, str], Iterable[str]]


def is_number(value: object) -> bool:
    if isinstance(value, bool):
        return False
    return isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))


def rule(holds: Callable[[Any], object], wanted: str) -> Check:
    def check(value: Any, place: str) -> Iterator[str]:
        if not holds(value):
            yield f"{place} must be {wanted}, not {value!r:.60}"

    return check


def number(low: float, high: float) -> Check:
    return rule(lambda value: is_number(value) and low <= value <= high, f"a number from {low} to {high}")


def whole(low: int, high: int) -> Check:
    return rule(lambda value: type(value) is int and low <= value <= high, f"a whole number from {low} to {high}")


def one_of(choices: Iterable[str]) -> Check:
    allowed = tuple(choices)
    return rule(lambda value: value in allowed, f"one of {', '.join(allowed)}")


def matching(pattern: str, wanted: str) -> Check:
    return rule(lambda value: isinstance(value, str) and re.fullmatch(pattern, value), wanted)


TEXT = rule(lambda value: isinstance(value, str), "text (put it in quotes)")
BOOLEAN = rule(lambda value: isinstance(value, bool), "true or false")
DATE = rule(lambda value: type(value) is date, "a date such as 2026-01-31")
MAPPING = rule(lambda value: isinstance(value, dict), "a mapping")


def list_of(each: Check, least: int = 0, most: int = 100_000) -> Check:
    def check(value: Any, place: str) -> Iterator[str]:
        if not isinstance(value, list):
            yield f"{place} must be a list, not {value!r:.60}"
        elif len(value) < least:
            yield f"{place} must have at least {least} entries, not {len(value)}"
        elif len(value) > most:
            yield f"{place} must have at most {most} entries, not {len(value)}"
        else:
            for position, entry in enumerate(value, start=1):
                yield from each(entry, f"{place}[{position}]")

    return check


def mapping_of(key: Check, each: Check) -> Check:
    def check(value: Any, place: str) -> Iterator[str]:
        yield from MAPPING(value, place)
        for name, entry in value.items() if isinstance(value, dict) else ():
            yield from key(name, f"a key in {place}")
            yield from each(entry, f"{place}.{name}")

    return check


def record(required: Mapping[str, Check], optional: Mapping[str, Check] | None = None) -> Check:
    """A mapping with these keys and no others, so that a misspelt key is never ignored."""
    known = {**required, **(optional or {})}

    def check(value: Any, place: str) -> Iterator[str]:
        if not isinstance(value, dict):
            yield from MAPPING(value, place)
            return
        for name in required:
            if name not in value:
                yield f"{place} lacks {name!r}"
        for name, entry in value.items():
            if name in known:
                yield from known[name](entry, f"{place}.{name}")
            else:
                yield f"{place} has the unknown key {name!r} (known: {', '.join(known) or 'none'})"

    return check


def variant(tag: str, kinds: Mapping[str, Check]) -> Check:
    """A mapping whose `tag` says which check applies to the rest of it."""

    def check(value: Any, place: str) -> Iterable[str]:
        if not isinstance(value, dict):
            return MAPPING(value, place)
        rest = {name: entry for name, entry in value.items() if name != tag}
        return list(one_of(kinds)(value.get(tag), f"{place}.{tag}")) or kinds[value[tag]](rest, place)

    return check
