from typing import Any

from django import forms

from abilitybench.editing.forms.base import EditorForm, paragraphs
from tests_app.models import Bank, Item

NOTE_HELP = "Say what changed, and whether scores can be compared with those of the version before."
ORIGINALITY_HELP = "Who made these items, and that they were made for this site. It is needed for publishing."


class BankForm(EditorForm):
    note = paragraphs("What this version changes", NOTE_HELP, rows=2)
    originality = paragraphs("Statement of originality", ORIGINALITY_HELP, rows=2)
    order = forms.CharField(label="Order of the items", widget=forms.HiddenInput, required=False)

    class Meta:
        model = Bank
        fields = ("note", "originality")

    def prepare(self) -> None:
        self.initial["order"] = " ".join(self.instance.items.values_list("key", flat=True))

    def save_rows(self) -> None:
        if "order" not in self.edited:
            return
        places = {key: place for place, key in enumerate(self.cleaned_data["order"].split())}
        stored: Any = self.instance.items.values_list("pk", "key", "position")
        for position, (pk, _, old) in enumerate(
            sorted(stored, key=lambda row: places.get(row[1], len(places))), start=1
        ):
            if position != old:
                Item.objects.filter(pk=pk).update(position=position)

    def describe_changes(self) -> str:
        reordered = ["Reordered the items."] if "order" in self.edited else []
        return "\n".join(filter(None, [super().describe_changes(), *reordered]))
