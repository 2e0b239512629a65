"""What a change would do to the translations, worked out by comparing the site before and after it."""

from collections import defaultdict
from dataclasses import dataclass

from abilitybench.editing.differences import Runs, marked_words
from abilitybench.languages import ENGLISH, LANGUAGES, TRANSLATED
from abilitybench.publishing.plan import Page, Plan, Subject
from abilitybench.publishing.snapshot import Snapshot
from abilitybench.translations import store
from abilitybench.translations.placeholders import BRACED
from abilitybench.translations.status import Translation
from abilitybench.translations.strings import String


@dataclass(frozen=True)
class Rewording:
    old: String
    new: String
    # Those that were current and no longer are.
    translations: dict[str, Translation]

    @property
    def can_keep(self) -> bool:
        """Translations with other placeholders than the new English would break the page."""
        return set(BRACED.findall(self.old.english)) == set(BRACED.findall(self.new.english))

    @property
    def marked(self) -> tuple[Runs, Runs]:
        return marked_words(self.old.english, self.new.english)

    def keeping(self) -> list[store.Change]:
        found = self.translations.items() if self.can_keep else ()
        return [store.Change(*self.new.pair, code, old.text, old.status, old.comment) for code, old in found]


def subject_name(subject: Subject) -> str:
    if subject.task is None:
        return f"The {subject.kind} page"
    return subject.task.title + (" (method page)" if subject.kind == "method" else "")


def lost_pages(before: Snapshot, after: Snapshot) -> dict[str, list[str]]:
    """By page, the names of the languages that would lose it."""
    plan, lost = Plan(after), defaultdict(list)
    for page in Plan(before).pages:
        subject = plan.subjects.get(page.subject.path)
        if subject and page.language != ENGLISH and not plan.exists(Page(subject, page.language)):
            lost[subject_name(subject)].append(LANGUAGES[page.language].english_name)
    return {name: sorted(languages) for name, languages in lost.items()}


def rewordings(before: Snapshot, after: Snapshot) -> list[Rewording]:
    old_strings = {(string.kind, string.pk): string for string in before.texts.strings}
    found = []
    for new in after.texts.strings:
        old = old_strings.get((new.kind, new.pk))
        if old and old.english != new.english:
            translations = {
                code: translation
                for code in TRANSLATED
                if (translation := before.texts.memory.translation(old, code)).is_current
                and not after.texts.memory.translation(new, code).is_current
            }
            found += [Rewording(old, new, translations)] if translations else []
    return found
