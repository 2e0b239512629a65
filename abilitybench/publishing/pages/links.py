"""Links between pages. They are relative, so the export works in any folder of any host."""

from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from abilitybench.languages import ENGLISH, LANGUAGES
from abilitybench.publishing.plan import Page, Plan, Subject


class Link(NamedTuple):
    href: str
    # Whether the page is in English because the reader's language lacks it.
    falls_back: bool


def root_of(address: str) -> str:
    return "../" * address.count("/") or "./"


class Links:
    """A hundred links a page would be most of a freeze's work, so each list is built once for all languages."""

    def __init__(self, plan: Plan, base_url: str) -> None:
        self.plan = plan
        self.base_url = base_url
        self._menus: dict[tuple[Subject, str], str] = {}
        self._alternates: dict[Subject, SafeString] = {}

    def to(self, path: str, language: str, root: str) -> Link:
        page = self.plan.nearest(path, language)
        return Link(root + page.address, page.language != language)

    def language_items(self, page: Page, root: str) -> SafeString:
        """The same page in each of its languages, under the language's own name."""
        subject = page.subject
        if (subject, root) not in self._menus:
            languages = sorted(
                map(LANGUAGES.__getitem__, self.plan.languages[subject]), key=lambda it: it.native_name.casefold()
            )
            self._menus[subject, root] = format_html_join(
                "",
                '<li><a href="{}{}/{}" lang="{}" hreflang="{}" dir="{}">{}</a></li>',
                ((root, it.code, subject.path, it.tag, it.tag, it.direction, it.native_name) for it in languages),
            )
        current = f' hreflang="{LANGUAGES[page.language].tag}"'
        return mark_safe(self._menus[subject, root].replace(current, f'{current} aria-current="page"'))

    def canonical(self, page: Page) -> str:
        return self.base_url and self.base_url + page.address

    def alternates(self, subject: Subject) -> SafeString:
        if subject not in self._alternates:
            pairs = [(LANGUAGES[code].tag, code) for code in self.plan.languages[subject]] + [("x-default", ENGLISH)]
            self._alternates[subject] = mark_safe(
                "\n".join(
                    format_html(
                        '<link rel="alternate" hreflang="{}" href="{}">', tag, self.canonical(Page(subject, code))
                    )
                    for tag, code in pairs
                    if self.base_url
                )
            )
        return self._alternates[subject]
