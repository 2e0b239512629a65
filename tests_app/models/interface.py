from django.core.validators import RegexValidator
from django.db import models

from references.fields import TranslatedText
from references.translated import TranslatedModel

INTERFACE_KEY_PATTERN = r"[a-z][a-z0-9_]*\.[a-z][a-z0-9_]*"


class InterfaceText(TranslatedModel):
    """Words that belong to the site or to a kind of test rather than to one test: buttons, headings, essays."""

    key = models.CharField(
        max_length=100,
        unique=True,
        validators=[RegexValidator(rf"\A{INTERFACE_KEY_PATTERN}\Z", "A key looks like runner.start.")],
        help_text="The part before the dot is the group.",
    )
    text = TranslatedText(help_text="Keep any {placeholders}.")
    position = models.PositiveIntegerField(default=0, help_text="Reading order within the group.")
    note = models.TextField("note for translators", blank=True)
    critical = models.BooleanField(default=False, help_text="A disclaimer or a promise.")

    class Meta:
        ordering = ["key"]

    def __str__(self) -> str:
        return self.key
