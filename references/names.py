"""How a source's authors are stored: between semicolons, each a person or a group, and perhaps "et al." last."""

import re

AND_OTHERS = "et al."
SUFFIX = re.compile(r"(?:Jr|Sr|Jnr|Snr|II|III|IV|2nd|3rd|4th)\.?")
PARTICLES = {"van", "von", "de", "der", "den", "del", "della", "di", "da", "das", "do", "dos", "du", "la", "le", "ter"}
EDITOR_MARK = r" \(Eds?\.\)"
_PARTICLE = "|".join(sorted(PARTICLES))
# "Heider, F.", "Bun, J.-P., Jr.", "Bun, L. van (Ed.)".
PERSON = re.compile(rf"([^,]+),(?:[ -]?\w\.| (?:{_PARTICLE})\b)+(?:, {SUFFIX.pattern})?(?:{EDITOR_MARK})?")
# What a list of people has, and the name of a group has not.
_PEOPLE = re.compile(r"(?:,|&|\band) \w\.(?!\w\. \w\w)|\w\w (?:[A-Z]\.? ?){1,3}(?:,| &)|\bet al\b|^\w+, \w+$")


def split_names(authors: str) -> list[str]:
    return [name.strip() for name in authors.split(";") if name.strip()]


def family_of(name: str) -> str:
    """A group is cited by its whole name, which may hold commas."""
    person = PERSON.fullmatch(name)
    return person[1] if person else re.sub(f"{EDITOR_MARK}$", "", name)


def is_one_author(name: str) -> bool:
    person = PERSON.fullmatch(name)
    return not _PEOPLE.search(person[1] if person else name)
