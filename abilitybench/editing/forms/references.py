from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from abilitybench.editing.forms.base import EditorForm, TextRowsForm, line, paragraphs, statement
from references.bibliography.library import Library, bare_doi
from references.bibliography.records import Unreadable
from references.bibliography.typed_authors import as_typed, read_authors
from references.citations import Work
from references.fields import validate_key
from references.models import Figure, FigureText, Gap, GapText, Source
from references.validators import validate_names_somebody, validate_not_blank


def _key_field(example: str) -> forms.Field:
    help_text = f"A short permanent name, such as {example}. Tokens in copy and translations refer to it."
    return forms.CharField(label="Key", max_length=60, validators=[validate_key], help_text=help_text)


class SourceForm(EditorForm):
    key = forms.CharField(
        label="Key",
        max_length=60,
        required=False,
        validators=[validate_key],
        help_text="Permanent. Leave it empty to get one such as heider-1944.",
    )
    authors = line(
        "Authors",
        "Family names and initials: “Heider, F.; Simmel, M.” or “Heider, F., & Simmel, M.”. A shortened list ends in "
        "“et al.” Put a group's name in braces: “{Name of the Group}”.",
        required=True,
    )
    title = paragraphs("Title", required=True, rows=2)
    doi = line("DOI")
    url = forms.URLField(
        label="Address", required=False, assume_scheme="https", help_text="Printed if there is no DOI."
    )

    class Meta:
        model = Source
        fields = Work.field_names()

    def prepare(self) -> None:
        self.initial["authors"] = as_typed(self.instance.authors)

    def clean_authors(self) -> str:
        if "authors" not in self.changed_data:
            return str(self.instance.authors)
        validate_names_somebody(self.cleaned_data["authors"])
        try:
            return read_authors(self.cleaned_data["authors"])
        except Unreadable as error:
            raise ValidationError(str(error)) from None

    def clean_doi(self) -> str:
        return bare_doi(self.cleaned_data["doi"]) or self.cleaned_data["doi"]

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if not self.errors:
            work = Work(**{name: data.get(name, "") for name in Work.field_names()})
            library = Library(Source.objects.exclude(pk=self.instance.pk))
            if twin := library.twin_of(work):
                raise ValidationError(f"This source is here already, under the key {twin}.")
            if not self.instance.pk and not work.key:
                data["key"] = library.free_key(work)
        return data


class FigureForm(TextRowsForm):
    text_keys = tuple(FigureText.Key.values)
    key = _key_field("adult-reading-rate")
    label = line("What it is", "Such as “Median score”.", required=True)
    unit = line(
        "Unit", "Such as “ms” or “right answers”. To place the number yourself, write “{value}%”.", required=True
    )
    population = line("Who was measured", "Such as “54 university students”. Needed with a source.")
    collection = line("How it was collected", "Such as “on a lab computer, with other items”. Needed with a source.")
    basis = paragraphs("Basis", "Instead of a source: why the figure is true.", rows=2)

    class Meta:
        model = Figure
        fields = ("key", "value", "low", "high", "source", "basis_kind", "basis")

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        for name in ("population", "collection") if data.get("source") else ():
            try:
                validate_not_blank(data.get(name, ""))
            except ValidationError:
                self.add_error(name, "A reader needs this to judge whether the figure applies to them.")
        return data


class GapForm(TextRowsForm):
    text_keys = tuple(GapText.Key.values)
    key = _key_field("picture-test-range")
    wanted = line("What is missing", "Such as “How other people score on these pictures”.", required=True)
    reason = statement("Why no figure can be printed", rows=3)
    instead = paragraphs("What the page does instead", required=True, rows=2)

    class Meta:
        model = Gap
        fields = ("key", "reason")
