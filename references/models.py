"""Where every printed figure comes from, and the figures that cannot be printed."""

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Lower
from django.db.models.lookups import In

from references.citations import Work
from references.fields import TranslatedText, Trimmed, english_of, is_blank, new_key, validate_key
from references.translated import TranslatedModel
from references.validators import NON_ANSWERS, validate_author_list, validate_names_somebody, validate_not_blank

KEY_HELP = "Permanent. Copy and translations refer to it."


def _says_nothing(field: str) -> Q:
    return Q(In(Lower(Trimmed(field)), list(NON_ANSWERS)))


class Source(models.Model):
    key = models.CharField(max_length=60, unique=True, validators=[validate_key], help_text=KEY_HELP)
    authors = models.TextField(
        validators=[validate_names_somebody, validate_author_list],
        help_text="With semicolons: “Heider, F.; Simmel, M.”. A shortened list ends in “; et al.”",
    )
    year = models.PositiveSmallIntegerField(validators=[MinValueValidator(1500), MaxValueValidator(2200)])
    title = models.TextField(validators=[validate_not_blank])
    container = models.CharField("journal or book", max_length=300, blank=True)
    volume = models.CharField(max_length=40, blank=True)
    issue = models.CharField(max_length=40, blank=True)
    pages = models.CharField(max_length=40, blank=True)
    publisher = models.CharField(max_length=200, blank=True)
    doi = models.CharField(
        "DOI",
        max_length=200,
        blank=True,
        validators=[RegexValidator(r"\A10\.\d{4,9}/\S+\Z", "A DOI looks like 10.2307/1416950.")],
    )
    url = models.URLField("address", max_length=500, blank=True)
    language = models.CharField(max_length=20, default="en", help_text="Of the title. Citations are never translated.")

    class Meta:
        ordering = ["key"]
        constraints = [
            models.CheckConstraint(
                name="source_has_author_year_and_title",
                condition=~_says_nothing("authors") & ~_says_nothing("title") & Q(year__gte=1500),
                violation_error_message="A source needs an author, a year and a title.",
            )
        ]

    def __str__(self) -> str:
        return f"{self.work.short}: {self.title}"

    @property
    def work(self) -> Work:
        return Work(**{name: getattr(self, name) for name in Work.field_names()})


class Figure(TranslatedModel):
    """A value or a range that a page may print beside a score."""

    class BasisKind(models.TextChoices):
        CONSTRUCTION = "construction", "True by construction"
        CRITERION = "criterion", "A published criterion"

    key = models.CharField(max_length=60, unique=True, default=new_key, validators=[validate_key], help_text=KEY_HELP)
    value = models.FloatField(null=True, blank=True, help_text="Give a value, a range, or both.")
    low = models.FloatField("range from", null=True, blank=True)
    high = models.FloatField("range to", null=True, blank=True)
    source = models.ForeignKey(Source, models.PROTECT, null=True, blank=True, related_name="figures")
    basis_kind = models.CharField("kind of basis", max_length=20, choices=BasisKind, blank=True)
    basis = TranslatedText(blank=True, help_text="Instead of a source: why the figure is true.")

    class Meta:
        ordering = ["key"]
        constraints = [
            models.CheckConstraint(
                name="figure_has_source_or_basis",
                condition=(Q(source__isnull=False, basis_kind="") & is_blank("basis_en"))
                | (
                    Q(source__isnull=True, basis_kind__in=["construction", "criterion"])
                    & ~_says_nothing("basis_en")
                    & ~is_blank("basis")
                ),
                violation_error_message="A figure needs either a source, or a stated basis and its kind.",
            ),
            models.CheckConstraint(
                name="figure_has_value_or_range",
                condition=Q(value__isnull=False, low__isnull=True, high__isnull=True)
                | Q(low__isnull=False, high__isnull=False, low__lt=F("high")),
                violation_error_message="A figure needs a value, or a range from a lower to a higher number.",
            ),
        ]

    def __str__(self) -> str:
        return self.key

    def clean(self) -> None:
        """The constraints say the same, but cannot point to a field."""
        basis, faults = english_of(self).strip(), {}
        if self.source_id and (basis or self.basis_kind):
            faults["basis"] = "A figure has a source or a basis, not both. Clear the source, or the basis and its kind."
        elif not self.source_id and not basis:
            faults["source"] = "A figure needs a source, or else a stated basis. With neither, record a gap instead."
        elif basis and not self.basis_kind:
            faults["basis_kind"] = "Say which kind of basis this is."
        elif basis:
            try:
                validate_names_somebody(basis)
            except ValidationError as error:
                faults["basis"] = error.messages[0]
        if (self.low is None) != (self.high is None):
            faults["low"] = "A range needs both of its ends."
        elif self.low is not None and self.high is not None and self.low >= self.high:
            faults["low"] = "A range goes from a lower number to a higher one."
        elif self.value is None and self.low is None:
            faults["value"] = "Give a value, a range, or both."
        if faults:
            raise ValidationError(faults)


class FigureText(TranslatedModel):
    class Key(models.TextChoices):
        LABEL = "label", "What the figure is"
        UNIT = "unit", "Unit"
        POPULATION = "population", "Who was measured"
        COLLECTION = "collection", "How it was collected"

    figure = models.ForeignKey(Figure, models.CASCADE, related_name="texts")
    key = models.CharField(max_length=20, choices=Key)
    text = TranslatedText()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["figure", "key"], name="figure_text_once")]

    def __str__(self) -> str:
        return self.get_key_display()


class Gap(TranslatedModel):
    """A figure that was wanted and cannot be printed."""

    key = models.CharField(max_length=60, unique=True, default=new_key, validators=[validate_key], help_text=KEY_HELP)
    reason = TranslatedText(help_text="Why no figure can be printed.")

    class Meta:
        ordering = ["key"]
        constraints = [
            models.CheckConstraint(
                name="gap_has_reason",
                condition=~is_blank("reason_en"),
                violation_error_message="A gap needs its reason.",
            )
        ]

    def __str__(self) -> str:
        return self.key


class GapText(TranslatedModel):
    class Key(models.TextChoices):
        WANTED = "wanted", "What is missing"
        INSTEAD = "instead", "What the page does instead"

    gap = models.ForeignKey(Gap, models.CASCADE, related_name="texts")
    key = models.CharField(max_length=20, choices=Key)
    text = TranslatedText()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["gap", "key"], name="gap_text_once")]

    def __str__(self) -> str:
        return self.get_key_display()
