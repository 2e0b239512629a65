"""Checks the shape and colour words of questions and options, which is how a swap shows."""

import re
import unicodedata
from collections.abc import Iterator

from abilitybench.translations.checks.base import Check, Glossary, Subject
from abilitybench.translations.checks.words import quoted

# Hebrew and Arabic vowel marks and the kashida, which a writer may put in or leave out.
OPTIONAL_MARKS = re.compile("[\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u0652]")


def _fold(text: str) -> str:
    # Turkish has a dotted capital I and a dotless small one, which casefold does not pair up.
    folded = unicodedata.normalize("NFKC", text).replace("İ", "i").replace("ı", "i").casefold()
    return OPTIONAL_MARKS.sub("", folded)


def _terms_in(english: str, glossary: Glossary) -> set[str]:
    return {term for term, _ in glossary if re.search(rf"\b{re.escape(term)}(e?s)?\b", english, re.IGNORECASE)}


def _item_terms(subject: Subject) -> set[str]:
    return _terms_in("\n".join([subject.english, *(text for _, text in subject.passage.options)]), subject.glossary)


def _meanings(text: str, glossary: Glossary) -> list[set[str]]:
    """For each stem in the text, the terms that it can stand for. A stem inside a longer one does not count."""
    stems = [(_fold(stem), term) for term, found in glossary for stem in found if _fold(stem)]
    pattern = "|".join(re.escape(stem) for stem, _ in sorted(stems, key=lambda pair: -len(pair[0])))
    return [{term for stem, term in stems if stem == found} for found in re.findall(pattern, _fold(text))]


class GlossaryWords(Check):
    """A question or option names the shapes and colours that its English does, and no others."""

    id = "glossary"
    name = "Shape and colour words"

    def obstacle(self, subject: Subject) -> str:
        if not subject.glossary:
            return f"{subject.language.english_name} has no glossary"
        in_item = subject.passage.bank_id is not None or subject.passage.options
        return "" if in_item and _item_terms(subject) else "no translated question or option uses a glossary word"

    def faults(self, subject: Subject) -> Iterator[str]:
        wanted, meanings = _terms_in(subject.english, subject.glossary), _meanings(subject.text, subject.glossary)
        lost = wanted.difference(*meanings)
        # “It” may have to be spelled out as the shape that the question names.
        allowed = wanted if lost else wanted | _terms_in(subject.passage.question, subject.glossary)
        added = {term for terms in meanings if not terms & allowed for term in terms}
        if not lost:
            # A stem turns up inside other words, as “rot” in “Brot”, so only the item's own terms count.
            added &= _item_terms(subject)
        stems = quoted(stem for term, found in subject.glossary if term in lost for stem in found)
        faults = [f"lacks the word for {quoted(sorted(lost))} ({stems})"] if lost else []
        faults += [f"has the word for {quoted(sorted(added))}, which the English does not"] if added else []
        if faults:
            yield f"the translation {' and '.join(faults)}; check that it belongs to “{subject.english}”"
