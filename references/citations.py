"""Formats a source as a citation, from the fields that it has and no others."""

import re
from dataclasses import dataclass, fields
from urllib.parse import quote

from django.utils.html import format_html
from django.utils.safestring import SafeString

from references.names import AND_OTHERS, family_of, split_names


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


@dataclass(frozen=True)
class Work:
    key: str
    authors: str
    year: int
    title: str
    container: str = ""
    volume: str = ""
    issue: str = ""
    pages: str = ""
    publisher: str = ""
    doi: str = ""
    url: str = ""
    language: str = "en"

    @classmethod
    def field_names(cls) -> list[str]:
        return [field.name for field in fields(cls)]

    @property
    def names(self) -> list[str]:
        return split_names(self.authors)

    @property
    def short(self) -> str:
        """Heider & Simmel (1944)."""
        families = [family_of(name) for name in self.names]
        if len(families) > 2 or AND_OTHERS in families:
            return f"{families[0]} {AND_OTHERS} ({self.year})"
        return f"{' & '.join(families)} ({self.year})"

    @property
    def link(self) -> str:
        if self.doi:
            return f"https://doi.org/{quote(self.doi, safe='/():;')}"
        return self.url if self.url.startswith(("https://", "http://")) else ""

    def _opening(self) -> str:
        *first, last = self.names or [""]
        if first and last != AND_OTHERS:
            last = f"& {last}"
        return f"{', '.join([*first, last])} ({self.year}). {_sentence(self.title)}"

    def _after_container(self) -> str:
        number = self.volume + (f"({self.issue})" if self.issue else "")
        if not self.container:
            labelled = (("Vol.", self.volume), ("No.", self.issue))
            number = ", ".join(f"{label} {value}" for label, value in labelled if value)
        place = ", ".join(part for part in (number, re.sub("-+", "–", self.pages)) if part)
        if self.container:
            place = f", {place}." if place else _sentence(self.container).removeprefix(self.container)
        elif place:
            place = f"{place}."
        return f"{place} {_sentence(self.publisher)}" if self.publisher else place

    @property
    def text(self) -> str:
        return " ".join(f"{self._opening()} {self.container}{self._after_container()} {self.link}".split())

    @property
    def html(self) -> SafeString:
        container = format_html("<i>{}</i>", self.container) if self.container else ""
        label = f"doi:{self.doi}" if self.doi else self.url
        link = format_html(' <a href="{}" rel="noreferrer">{}</a>', self.link, label) if self.link else ""
        return format_html("{} {}{}{}", self._opening(), container, self._after_container(), link)
