import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.db.models.lookups
from django.db import migrations, models

import references.fields
import references.validators
from references.migrations._columns import translated


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Gap",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        default=references.fields.new_key,
                        help_text="Permanent. Copy and translations refer to it.",
                        max_length=60,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9][a-z0-9-]{0,59}\\Z", "Use lower-case letters, digits and hyphens."
                            )
                        ],
                    ),
                ),
                *translated("reason"),
            ],
            options={
                "ordering": ["key"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Exact(references.fields.Trimmed("reason_en"), ""), _negated=True
                        ),
                        name="gap_has_reason",
                        violation_error_message="A gap needs its reason.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Source",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        help_text="Permanent. Copy and translations refer to it.",
                        max_length=60,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9][a-z0-9-]{0,59}\\Z", "Use lower-case letters, digits and hyphens."
                            )
                        ],
                    ),
                ),
                (
                    "authors",
                    models.TextField(
                        help_text="With semicolons: “Heider, F.; Simmel, M.”. A shortened list ends in “; et al.”",
                        validators=[
                            references.validators.validate_names_somebody,
                            references.validators.validate_author_list,
                        ],
                    ),
                ),
                (
                    "year",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1500),
                            django.core.validators.MaxValueValidator(2200),
                        ]
                    ),
                ),
                ("title", models.TextField(validators=[references.validators.validate_not_blank])),
                ("container", models.CharField(blank=True, max_length=300, verbose_name="journal or book")),
                ("volume", models.CharField(blank=True, max_length=40)),
                ("issue", models.CharField(blank=True, max_length=40)),
                ("pages", models.CharField(blank=True, max_length=40)),
                ("publisher", models.CharField(blank=True, max_length=200)),
                (
                    "doi",
                    models.CharField(
                        blank=True,
                        max_length=200,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A10\\.\\d{4,9}/\\S+\\Z", "A DOI looks like 10.2307/1416950."
                            )
                        ],
                        verbose_name="DOI",
                    ),
                ),
                ("url", models.URLField(blank=True, max_length=500, verbose_name="address")),
                (
                    "language",
                    models.CharField(
                        default="en", help_text="Of the title. Citations are never translated.", max_length=20
                    ),
                ),
            ],
            options={
                "ordering": ["key"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                django.db.models.lookups.In(
                                    django.db.models.functions.text.Lower(references.fields.Trimmed("authors")),
                                    [
                                        "",
                                        "-",
                                        "?",
                                        "n/a",
                                        "na",
                                        "none",
                                        "unknown",
                                        "tbd",
                                        "todo",
                                        "studies show",
                                        "research suggests",
                                    ],
                                ),
                                _negated=True,
                            ),
                            models.Q(
                                django.db.models.lookups.In(
                                    django.db.models.functions.text.Lower(references.fields.Trimmed("title")),
                                    [
                                        "",
                                        "-",
                                        "?",
                                        "n/a",
                                        "na",
                                        "none",
                                        "unknown",
                                        "tbd",
                                        "todo",
                                        "studies show",
                                        "research suggests",
                                    ],
                                ),
                                _negated=True,
                            ),
                            ("year__gte", 1500),
                        ),
                        name="source_has_author_year_and_title",
                        violation_error_message="A source needs an author, a year and a title.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Figure",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        default=references.fields.new_key,
                        help_text="Permanent. Copy and translations refer to it.",
                        max_length=60,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9][a-z0-9-]{0,59}\\Z", "Use lower-case letters, digits and hyphens."
                            )
                        ],
                    ),
                ),
                ("value", models.FloatField(blank=True, help_text="Give a value, a range, or both.", null=True)),
                ("low", models.FloatField(blank=True, null=True, verbose_name="range from")),
                ("high", models.FloatField(blank=True, null=True, verbose_name="range to")),
                (
                    "basis_kind",
                    models.CharField(
                        blank=True,
                        choices=[("construction", "True by construction"), ("criterion", "A published criterion")],
                        max_length=20,
                        verbose_name="kind of basis",
                    ),
                ),
                *translated("basis", blank=True),
                (
                    "source",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="figures",
                        to="references.source",
                    ),
                ),
            ],
            options={
                "ordering": ["key"],
            },
        ),
        migrations.CreateModel(
            name="FigureText",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        choices=[
                            ("label", "What the figure is"),
                            ("unit", "Unit"),
                            ("population", "Who was measured"),
                            ("collection", "How it was collected"),
                        ],
                        max_length=20,
                    ),
                ),
                *translated("text"),
                (
                    "figure",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="texts", to="references.figure"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("figure", "key"), name="figure_text_once")],
            },
        ),
        migrations.CreateModel(
            name="GapText",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        choices=[("wanted", "What is missing"), ("instead", "What the page does instead")],
                        max_length=20,
                    ),
                ),
                *translated("text"),
                (
                    "gap",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="texts", to="references.gap"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("gap", "key"), name="gap_text_once")],
            },
        ),
        migrations.AddConstraint(
            model_name="figure",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("basis_kind", ""),
                        ("source__isnull", False),
                        django.db.models.lookups.Exact(references.fields.Trimmed("basis_en"), ""),
                    ),
                    models.Q(
                        ("basis_kind__in", ["construction", "criterion"]),
                        ("source__isnull", True),
                        models.Q(
                            django.db.models.lookups.In(
                                django.db.models.functions.text.Lower(references.fields.Trimmed("basis_en")),
                                [
                                    "",
                                    "-",
                                    "?",
                                    "n/a",
                                    "na",
                                    "none",
                                    "unknown",
                                    "tbd",
                                    "todo",
                                    "studies show",
                                    "research suggests",
                                ],
                            ),
                            _negated=True,
                        ),
                        models.Q(django.db.models.lookups.Exact(references.fields.Trimmed("basis"), ""), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="figure_has_source_or_basis",
                violation_error_message="A figure needs either a source, or a stated basis and its kind.",
            ),
        ),
        migrations.AddConstraint(
            model_name="figure",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("high__isnull", True), ("low__isnull", True), ("value__isnull", False)),
                    models.Q(("high__isnull", False), ("low__isnull", False), ("low__lt", models.F("high"))),
                    _connector="OR",
                ),
                name="figure_has_value_or_range",
                violation_error_message="A figure needs a value, or a range from a lower to a higher number.",
            ),
        ),
    ]
