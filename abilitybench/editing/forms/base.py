"""What every editing form shares: tidy text, a check for another person's edit, and a readable history."""

import json
from typing import TYPE_CHECKING, Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import Truncator

from abilitybench.editing.history import last_author
from abilitybench.translations.store import tidy
from references.validators import validate_not_blank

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


def statement(label: str, help_text: str = "", rows: int = 2) -> TidyText:
    """A text for the record, where "n/a" will not do."""
    field = paragraphs(label, help_text, required=True, rows=rows)
    field.validators.append(_validate_statement)
    return field


def _validate_statement(text: str) -> None:
    try:
        validate_not_blank(text)
    except ValidationError:
        raise ValidationError("Write this out. It is kept on record.") from None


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
        stored = self.stored_values()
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

    def stored_values(self) -> dict[str, Any]:
        fields = self.fields.items()
        names = [
            name for name, it in fields if name != SEEN and not it.disabled and not isinstance(it, forms.FileField)
        ]
        values = {name: self[name].initial for name in names}
        stored: dict[str, Any] = json.loads(json.dumps(values, default=lambda it: getattr(it, "pk", None) or str(it)))
        return stored

    def merge_unit(self, name: str) -> tuple[str, tuple[str, ...]]:
        """The label and the names of the fields that only make sense together with this one."""
        return str(self[name].label), (name,)

    def show_unit(self, name: str, values: dict[str, Any]) -> str:
        return self.show(name, values[name])

    def _differs(self, names: tuple[str, ...], values: dict[str, Any]) -> bool:
        return any(self.fields[name].has_changed(values.get(name), self[name].data) for name in names)

    def _take(self, name: str, value: Any) -> None:
        prepared = self.fields[name].prepare_value(value)
        entries = prepared if isinstance(prepared, list) else [prepared]
        self.data.setlist(name, [str(entry) for entry in entries if entry is not None])  # type: ignore[attr-defined]

    def _merge(self, stored: dict[str, Any]) -> None:
        """Where only the other person changed a field, the form takes their value. Nothing of either is lost."""
        try:
            seen = dict(json.loads(self.data.get(SEEN) or "{}"))
        except (ValueError, TypeError):
            seen = {}
        theirs = {self.merge_unit(name): name for name in stored if name in seen and seen[name] != stored[name]}
        if not theirs:
            return
        data = self.data = self.data.copy()  # type: ignore[attr-defined]
        data[SEEN] = self.initial[SEEN]
        for (label, names), name in theirs.items():
            if not self._differs(names, stored):
                # The same change twice, as after a double click on Save.
                continue
            if self._differs(names, seen):
                self.conflicts.append(f"You both changed “{label}”. Theirs reads: {self.show_unit(name, stored)}")
                continue
            self.conflicts.append(f"They changed “{label}”, and the form now shows their version.")
            for each in names:
                self._take(each, stored[each])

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
