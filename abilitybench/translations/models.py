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


# Whether a string is out of date is never stored: it follows from comparing the records with the content.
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
    # Empty if the record holds only a comment.
    text = models.TextField(blank=True)
    status = models.CharField(max_length=20, choices=Status)
    comment = models.TextField("translator's comment", blank=True)

    class Meta:
        verbose_name = "translation"
        permissions = [("translate", "Can translate their languages"), ("review", "Can approve translations")]
        constraints = [models.UniqueConstraint(fields=["wording", "language"], name="translation_once")]

    def __str__(self) -> str:
        return f"{self.wording} ({self.language})"


class Assignment(models.Model):
    """A language that a person may translate or review."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="assignments")
    language = models.CharField(max_length=20, choices=language_choices)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "language"], name="assignment_once")]

    def __str__(self) -> str:
        return self.get_language_display()


class Revision(models.Model):
    """One import, or one save in the admin, with all that is needed to undo it."""

    made_at = models.DateTimeField("when", auto_now_add=True)
    # A name rather than a link, since the record must outlive the account, and a command has none.
    author = models.CharField(max_length=150)
    source = models.CharField("from", max_length=300)
    # Codes between spaces, such as " de fr ", so that a list can be filtered without a join.
    languages = models.TextField()
    size = models.PositiveIntegerField("strings")
    undone_by = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="undoes")

    class Meta:
        ordering = ["-pk"]
        verbose_name = "import or edit"
        verbose_name_plural = "imports and edits"

    def __str__(self) -> str:
        return f"No. {self.pk}: {self.source}"


class RevisionEntry(models.Model):
    """`before` and `after` are each a text, a status and a comment."""

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="entries")
    wording = models.ForeignKey(Wording, models.CASCADE, related_name="+")
    language = models.CharField(max_length=20)
    before = models.JSONField()
    after = models.JSONField()

    def __str__(self) -> str:
        return f"{self.wording} ({self.language})"


class GlossaryTerm(models.Model):
    """How a language writes a shape or colour word, by which swapped options are found."""

    language = models.CharField(max_length=20, choices=language_choices)
    english = models.CharField("English word", max_length=40)
    stems = models.CharField(
        max_length=300, help_text="The part that all forms of the word share. Separate several by commas: син, голуб."
    )

    class Meta:
        ordering = ["language", "english"]
        constraints = [models.UniqueConstraint(fields=["language", "english"], name="glossary_term_once")]

    def __str__(self) -> str:
        return f"{self.english} ({self.language})"


class Dismissal(models.Model):
    """A warning that somebody looked at and found harmless. It lapses when either text changes."""

    language = models.CharField(max_length=20, choices=language_choices)
    context = models.CharField("string", max_length=255)
    check_id = models.CharField("check", max_length=40)
    digest = models.CharField(max_length=64, editable=False)
    reason = models.TextField()
    author = models.CharField("dismissed by", max_length=150)

    class Meta:
        verbose_name = "dismissed warning"
        constraints = [
            models.UniqueConstraint(fields=["language", "context", "check_id", "digest"], name="dismissal_once")
        ]

    def __str__(self) -> str:
        return f"{self.check_id} in {self.context} ({self.language})"


class CheckResult(models.Model):
    """What a check found in a language. It holds only while the language's text has this digest."""

    class Outcome(models.TextChoices):
        PASSED = "passed", "Passed"
        FLAGGED = "flagged", "Flagged"
        NOT_AVAILABLE = "not_available", "Not available"

    language = models.CharField(max_length=20, choices=language_choices)
    check_id = models.CharField("check", max_length=40)
    outcome = models.CharField(max_length=20, choices=Outcome)
    flagged = models.PositiveIntegerField(default=0)
    detail = models.CharField(max_length=300, blank=True)
    digest = models.CharField(max_length=64, editable=False)

    class Meta:
        ordering = ["language", "check_id"]
        constraints = [models.UniqueConstraint(fields=["language", "check_id"], name="check_result_once")]

    def __str__(self) -> str:
        return f"{self.check_id} ({self.language})"
