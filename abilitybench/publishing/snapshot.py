"""The content and all its translations at one moment. Nothing after this step reads the database."""

from collections.abc import Sequence
from dataclasses import dataclass

from abilitybench.languages import ENGLISH, TRANSLATED
from abilitybench.translations.outline import Outline
from abilitybench.translations.texts import Texts
from tests_app import lock
from tests_app.reading import Content, TaskContent, one_moment, read_content


@dataclass(frozen=True)
class Snapshot:
    content: Content
    outline: Outline
    texts: Texts
    # English first.
    languages: tuple[str, ...]
    faulty_triggers: list[str]

    @property
    def tasks(self) -> list[TaskContent]:
        """The tests that visitors get."""
        return [task for task in self.content.tasks if task.is_exported]

    def printed_groups(self) -> dict[str, None]:
        """The groups of strings that some page prints, as an ordered set."""
        of_tests = (group for task in self.tasks for group in self.outline.method_groups(task))
        return dict.fromkeys([*self.outline.sources_groups(), *self.outline.principles_groups(), *of_tests])


def take_snapshot(languages: Sequence[str] = TRANSLATED) -> Snapshot:
    with one_moment():
        content = read_content()
        return Snapshot(content, Outline(content), Texts(languages), (ENGLISH, *languages), lock.faulty_triggers())
