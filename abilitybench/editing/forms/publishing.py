from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from abilitybench.editing.forms.banks import NOTE_HELP, ORIGINALITY_HELP
from abilitybench.editing.forms.base import statement
from tests_app.models import Bank, Task


class PublishForm(forms.Form):
    # Of the draft as it was when the screen was shown.
    fingerprint = forms.CharField(widget=forms.HiddenInput, required=False)
    originality = statement("Statement of originality", ORIGINALITY_HELP)
    note = statement("What this version changes", NOTE_HELP)
    unlisted = forms.BooleanField(
        label="Keep it unlisted", required=False, help_text="It works at its address, but no other page links to it."
    )
    accept_loss = forms.BooleanField(label="Publish although these languages lose the pages")

    def __init__(self, data: Any, task: Task, draft: Bank | None, fingerprint: str, loses_pages: bool) -> None:
        initial = {"fingerprint": fingerprint, "unlisted": task.status == Task.Status.UNLISTED}
        super().__init__(
            data, initial=initial | ({"originality": draft.originality, "note": draft.note} if draft else {})
        )
        wanted = {"originality": draft, "note": draft and task.banks.published().exists(), "accept_loss": loses_pages}
        for name in (name for name, is_wanted in wanted.items() if not is_wanted):
            del self.fields[name]

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("fingerprint", "") != self.initial["fingerprint"]:
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["fingerprint"] = self.initial["fingerprint"]
            raise ValidationError("The items have changed since you opened this screen. Look them over, then publish.")
        return self.cleaned_data


class WaiverForm(forms.Form):
    reason = statement("Why this wording is right here", "Kept on record with your name.", rows=3)
