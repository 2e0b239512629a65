"""What cannot stand for an author, a title or a basis."""

import re

from django.core.exceptions import ValidationError

from references.names import AND_OTHERS, is_one_author, split_names

# The database's own constraints refuse these too.
NON_ANSWERS = ("", "-", "?", "n/a", "na", "none", "unknown", "tbd", "todo", "studies show", "research suggests")
EVASION = re.compile(
    r"(?:n\W?a|none|nil|null|unknown|not (?:applicable|available|known)|no (?:source|author|basis)|tb[acd]|to ?do"
    r"|various(?: \w+)?|(?:many |several |some )?(?:studies|research|experts|scientists)|et al|(?:the )?internet"
    r"|google|common (?:knowledge|sense)|well.known|obvious|x+)",
    re.IGNORECASE,
)
APPEAL = re.compile(
    r"(?:\w+ )?(?:studies|research|science|experts|scientists|everyone|everybody) (?:ha(?:ve|s) )?"
    r"(?:show[sn]?|suggests?|says?|agrees?|knows?|proves?|found)\b",
    re.IGNORECASE,
)


def validate_not_blank(text: str) -> None:
    words = re.sub(r"^\W+|\W+$", "", text)
    if not words or EVASION.fullmatch(words) or APPEAL.fullmatch(words):
        raise ValidationError(
            f"“{text}” names nothing that a reader could check. With no source, record a gap instead."
        )


def validate_names_somebody(text: str) -> None:
    """Stricter than the test for a title, since a real paper may well be called “Research shows …”."""
    validate_not_blank(text)
    if appeal := APPEAL.match(text.strip()):
        raise ValidationError(f"“{appeal[0]}” is an appeal to nobody. Name the source, or record a gap instead.")


def validate_author_list(authors: str) -> None:
    names = split_names(authors)
    for name in names[:-1] if names[1:] and names[-1] == AND_OTHERS else names:
        if not is_one_author(name):
            raise ValidationError(
                f"“{name[:60]}” is not one author. Write “Heider, F.; Simmel, M.”, and end a shortened list in "
                f"“; {AND_OTHERS}”"
            )
