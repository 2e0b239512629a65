from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from abilitybench.catalogue.spreadsheets import reading
from abilitybench.editing.forms.base import paragraphs
from abilitybench.editing.forms.media import FILE_HELP, ORIGIN_HELP
from abilitybench.editing.forms.widgets import FilesField, ManyFiles
from references.bibliography import importing as bibliography
from tests_app import media_files
from tests_app.media_files import MEGABYTE


def _within(limit: int) -> Any:
    def validate(upload: Any) -> None:
        if upload.size > limit:
            raise ValidationError(
                f"{upload.name} is {upload.size / MEGABYTE:.1f} MB. The limit is {limit // MEGABYTE} MB."
            )

    return validate


class ItemsUploadForm(forms.Form):
    spreadsheet = forms.FileField(
        help_text=f"CSV or XLSX, up to {reading.SIZE_LIMIT // MEGABYTE} MB.",
        validators=[_within(reading.SIZE_LIMIT)],
        widget=forms.FileInput({"data-limit": reading.SIZE_LIMIT}),
    )
    pictures = FilesField(
        label="Its pictures and videos",
        required=False,
        help_text=f"Choose all that the spreadsheet names and the site does not have yet. {FILE_HELP}",
        validators=[_within(media_files.SIZE_LIMIT)],
        widget=ManyFiles({"data-limit": media_files.SIZE_LIMIT}),
    )
    origin = paragraphs("Their origin and rights", f"{ORIGIN_HELP} A row's own “origin” comes first.", rows=2)
    replace = forms.BooleanField(
        label="Replace the draft's items",
        required=False,
        help_text="Removes the items that the spreadsheet does not have, and takes its order. Otherwise they stay, "
        "and new items are added at the end.",
    )


class SourcesUploadForm(forms.Form):
    file = forms.FileField(
        required=False,
        help_text=f"BibTeX, RIS, CSL-JSON or PubMed's format, up to {bibliography.SIZE_LIMIT // MEGABYTE} MB.",
        validators=[_within(bibliography.SIZE_LIMIT)],
        widget=forms.FileInput({"data-limit": bibliography.SIZE_LIMIT}),
    )
    text = paragraphs("Or paste entries", rows=10)

    def clean(self) -> dict[str, Any]:
        if not self.errors and not self.cleaned_data["file"] and not self.cleaned_data["text"]:
            raise ValidationError("Choose a file, or paste some entries.")
        return self.cleaned_data
