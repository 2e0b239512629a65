from django.core.exceptions import ValidationError

from abilitybench.editing.forms.base import EditorForm, paragraphs
from abilitybench.translations.placeholders import PLACEHOLDER
from tests_app.models import InterfaceText


class InterfaceTextForm(EditorForm):
    text = paragraphs("Text", "Keep any {placeholders}. Only texts whose key ends in _body are Markdown.", True, 6)
    note = paragraphs("Note for translators", rows=2)

    class Meta:
        model = InterfaceText
        fields = ("key", "text", "note", "critical")

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        wanted = set(PLACEHOLDER.findall(self.initial.get("text") or text))
        if set(PLACEHOLDER.findall(text)) != wanted:
            names = ", ".join(f"{{{name}}}" for name in sorted(wanted)) or "none"
            raise ValidationError(f"The page fills in exactly these placeholders: {names}.")
        return text
