"""What every editing form shares: tidy text, a check for another person's edit, and a readable history."""

import json
from typing import TYPE_CHECKING, Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from abilitybench.editing.history import last_author
from abilitybench.translations.store import tidy

SEEN = "seen"

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[Any]
else:
    ModelForm = forms.ModelForm


class TidyText(forms.CharField):
    """Browsers post CRLF. Counted as a change, it would put every translation of an untouched text out of date."""

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return not self.disabled and tidy(str(initial or "")) != self.to_python(data)


def line(label: str, help_text: str = "", required: bool = False) -> TidyText:
    return TidyText(label=label, help_text=help_text, required=required, widget=forms.TextInput({"class": "wide"}))


def paragraphs(label: str, help_text: str = "", required: bool = False, rows: int = 3) -> TidyText:
    widget = forms.Textarea({"class": "wide", "rows": rows})
    return TidyText(label=label, help_text=help_text, required=required, widget=widget)


def _excerpt(value: str, other: str) -> str:
    """Begins shortly before the first difference, which in a long text may be far from its start."""
    same = next((place for place, pair in enumerate(zip(value, other, strict=False)) if pair[0] != pair[1]), None)
    start = max(0, (min(len(value), len(other)) if same is None else same) - 40)
    return ("…" if start else "") + Truncator(" ".join(value[start:].split())).chars(200)


class EditorForm(ModelForm):
    """Carries the values that the editor was shown, so that a save can tell whose change is whose."""

    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    # The editor turned back from a question about the save, and wants the form as they left it.
    held_back = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.prepare()
        self.conflicts: list[str] = []
        stored = self._stored()
        self.initial[SEEN] = json.dumps(stored) if self.instance.pk else ""
        if self.is_bound and self.instance.pk:
            self._merge(stored)

    def prepare(self) -> None:
        """Sets the choices and the initial values of the fields that are not the model's own."""

    def save_rows(self) -> None:
        """Writes those fields, once the instance itself is saved."""

    def _save_m2m(self) -> None:
        super()._save_m2m()  # type: ignore[misc]
        self.save_rows()

    def _stored(self) -> dict[str, Any]:
        names = [name for name, field in self.fields.items() if name != SEEN and not isinstance(field, forms.FileField)]
        stored: dict[str, Any] = json.loads(json.dumps({name: self[name].initial for name in names}, default=str))
        return stored

    def _merge(self, stored: dict[str, Any]) -> None:
        """Where only the other person changed a field, the form takes their value. Nothing of either is lost."""
        try:
            seen = dict(json.loads(self.data.get(SEEN) or "{}"))
        except (ValueError, TypeError):
            seen = {}
        theirs = [name for name in stored if name in seen and seen[name] != stored[name]]
        if not theirs:
            return
        data = self.data = self.data.copy()  # type: ignore[attr-defined]
        data[SEEN] = self.initial[SEEN]
        for name in theirs:
            field, value = self.fields[name], stored[name]
            if field.has_changed(seen[name], self[name].data):
                self.conflicts.append(f"You both changed “{self[name].label}”. Theirs reads: {self.show(name, value)}")
                continue
            self.conflicts.append(f"They changed “{self[name].label}”, and the form now shows their version.")
            prepared = field.prepare_value(value)
            data.setlist(
                name,
                [str(entry) for entry in (prepared if isinstance(prepared, list) else [prepared]) if entry is not None],
            )

    def clean(self) -> dict[str, Any]:
        super().clean()
        if self.conflicts:
            who = last_author(self.instance) or "Someone else"
            opening = f"{who} saved this while you were editing, so nothing was saved. Check the form, then save again."
            raise ValidationError([opening, *self.conflicts])
        if self.held_back:
            raise ValidationError("Nothing is saved yet. Your changes are still in the form.")
        return self.cleaned_data

    def show(self, name: str, value: Any) -> str:
        """A field's value in the words that the form uses for it."""
        field = self.fields[name]
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(field, forms.ChoiceField):
            labels = {str(key): str(label) for key, label in field.choices}  # type: ignore[union-attr, misc]
            chosen = value if isinstance(value, list) else [value]
            keys = (str(getattr(entry, "pk", entry)) for entry in chosen if entry not in (None, ""))
            return ", ".join(labels.get(key, key) for key in keys)
        return "" if value is None else str(value)

    @property
    def edited(self) -> list[str]:
        return [name for name in self.changed_data if name != SEEN]

    def describe_changes(self) -> str:
        changes = []
        for name in self.edited:
            old, new = self.show(name, self[name].initial), self.show(name, self.cleaned_data.get(name))
            if old != new and not self[name].is_hidden:
                changes.append(f"{self[name].label}: “{_excerpt(old, new)}” → “{_excerpt(new, old)}”.")
        return "\n".join(changes)


class TextRowsForm(EditorForm):
    """For a model whose further texts are rows of their own: each is edited as one more field."""

    text_keys: tuple[str, ...] = ()

    def prepare(self) -> None:
        if self.instance.pk:
            self.initial.update(dict(self.instance.texts.values_list("key", "text")))

    def save_rows(self) -> None:
        for key in self.text_keys:
            if key in self.edited and (text := self.cleaned_data[key]):
                row = self.instance.texts.filter(key=key).first() or self.instance.texts.model(key=key)
                setattr(row, self.instance.texts.field.name, self.instance)
                row.text = text
                row.save()
            elif key in self.edited:
                self.instance.texts.filter(key=key).delete()
