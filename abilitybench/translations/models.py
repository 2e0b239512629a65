"""What is known about each translation. The text that visitors get lives in the content rows' own columns."""

from django.conf import settings
from django.db import models

from abilitybench.languages import LANGUAGES, TRANSLATED


class Status(models.TextChoices):
    MISSING = "missing", "Missing"
    OUT_OF_DATE = "out_of_date", "Out of date"
    MACHINE = "machine", "Machine-translated"
    TRANSLATED = "translated", "Translated"
    REVIEWED = "reviewed", "Reviewed"


# The other two are never stored: they follow from comparing the records with the content.
CURRENT = (Status.MACHINE, Status.TRANSLATED, Status.REVIEWED)


def language_choices() -> list[tuple[str, str]]:
    return sorted(((code, LANGUAGES[code].english_name) for code in TRANSLATED), key=lambda pair: pair[1])


class Wording(models.Model):
    """The pair that a translation belongs to: a string's msgctxt, and its English at the time."""

    context = models.CharField(max_length=255)
    english = models.TextField()
    # PostgreSQL cannot index a long text.
    digest = models.CharField(max_length=64, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["context", "digest"], name="wording_once")]

    def __str__(self) -> str:
        return self.context


class TranslationRecord(models.Model):
    """One language's text for one wording. It outlives a change of the English, so no work is lost."""

    wording = models.ForeignKey(Wording, models.CASCADE, related_name="records")
    language = models.CharField(max_length=20, choices=language_choices)
    text = models.TextField()
    status = models.CharField(max_length=20, choices=[(status.value, status.label) for status in CURRENT])
    comment = models.TextField("translator's comment", blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        verbose_name = "translation"
        constraints = [models.UniqueConstraint(fields=["wording", "language"], name="translation_once")]

    def __str__(self) -> str:
        return f"{self.wording} ({self.language})"
