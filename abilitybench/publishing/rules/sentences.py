"""Splits English prose into sentences, and tells a claim from its denial."""

import html
import re
import unicodedata
from functools import lru_cache

BLOCK_BREAK = re.compile(r"\n\s*(?:\n|(?:[-*+]|\d+[.)])\s)")
# A token after the full stop still belongs to the sentence before it.
SENTENCE_BREAK = re.compile(r"(?<=[.!?])(?<!\bal\.)(?<!\be\.g\.)(?<!\bi\.e\.)\s+(?=[\"(“]?[A-Z0-9]|\{\w+:[^}]*\} \w)")
SUBJECT = r"(?:you|your|it|this|these|they|we|that|studies|research|experts|scientists)"
CLAUSE_BREAK = re.compile(
    r"[;:!?—–(]| - |\b(?:but|however|yet|although|though|because|while|instead(?! of))\b"
    rf"|(?:,|\band|\bso) (?={SUBJECT}\b)",
    re.IGNORECASE,
)
NEGATOR = (
    r"\b(?:cannot|not(?! only| just| surprising)|never|no(?! doubt| wonder)|none|nothing|neither|nor|without|\w+n't)\b"
)
TELLING = (
    r"\b(?:mean|say|tell|show|prove|suggest|imply|indicate|establish|determine|decide|confirm|conclude|claim|hint|know"
    r"|reveal|judge|evidence|proof|sign|follow)\w*\b"
)
CLINICIAN = r"(?:professional|clinician|doctor|\w+ologist|psychiatrist|specialist|optometrist|orthoptist|therapist)s?"
DENIES_STATEMENT = re.compile(
    rf"(?:{NEGATOR}|\b(?:wrong|a mistake)(?= to))(?: [\w,]+){{0,4}} {TELLING}(?: [\w,]+){{0,5}} $"
    rf"|(?:{NEGATOR}|\b{CLINICIAN}\b).*\b(?:whether(?: or not)?|if) $"
    # A condition asserts nothing, but "find out if you have …" is a promise.
    r"|^\s*(?:(?:even )?if|whether(?: or not)?) $"
    r"|\bif you (?:think|suspect|believe|wonder|worry|know|are (?:worried|concerned))(?: that| if| whether)? $",
    re.IGNORECASE,
)
DENIES_PHRASE = re.compile(
    rf"(?:{NEGATOR}|\brather than\b|\binstead of\b|\bunlike\b|\bfalse\b)(?: [\w,'-]+){{0,8}} $"
    # What a clinician or an examination can do is no claim about this page.
    rf"|(?:\bonly|^\s*)\s*an? (?:\w+ ){{0,3}}(?:{CLINICIAN}|examination|(?:clinical|full) assessment)"
    r" (?:can|could|may|will)\b"
    rf"|\bonly an? (?:\w+ ){{0,3}}{CLINICIAN}\b",
    re.IGNORECASE,
)
# In "if you did not finish, a sign of …", the "not" belongs to the condition.
CONDITION = re.compile(r"^\s*(?:if|when|unless|people who|those who|anyone who)\b[^,]*,", re.IGNORECASE)


def _plain(text: str) -> str:
    """As it will read: without Markdown's marks, entities, invisible characters and curly apostrophes."""
    text = unicodedata.normalize("NFKC", html.unescape(text)).replace("’", "'")
    text = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", text)
    return "".join(c for c in text if c not in "*_`\\" and unicodedata.category(c) != "Cf")


@lru_cache(maxsize=4096)
def sentences(text: str) -> tuple[str, ...]:
    blocks = (" ".join(_plain(block).split()).removeprefix("- ") for block in BLOCK_BREAK.split(text))
    return tuple(sentence for block in blocks for sentence in SENTENCE_BREAK.split(block) if sentence)


def is_denied(sentence: str, start: int) -> bool:
    """Whether the words from `start` on are governed by a denial in their own clause.

    A statement ("you have …") is denied only by a verb of telling: "does not mean that you have …".
    """
    breaks = [found.end() for found in CLAUSE_BREAK.finditer(sentence) if found.end() <= start]
    before = CONDITION.sub("", sentence[max(breaks, default=0) : start]).replace("“", "").replace('"', "")
    is_statement = re.match(r"(?:you|your)\b", sentence[start:], re.IGNORECASE)
    return bool((DENIES_STATEMENT if is_statement else DENIES_PHRASE).search(before))
