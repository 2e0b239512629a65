import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import abilitybench.translations.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="CheckResult",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "language",
                    models.CharField(choices=abilitybench.translations.models.language_choices, max_length=20),
                ),
                ("check_id", models.CharField(max_length=40, verbose_name="check")),
                (
                    "outcome",
                    models.CharField(
                        choices=[("passed", "Passed"), ("flagged", "Flagged"), ("not_available", "Not available")],
                        max_length=20,
                    ),
                ),
                ("flagged", models.PositiveIntegerField(default=0)),
                ("detail", models.CharField(blank=True, max_length=300)),
                ("digest", models.CharField(editable=False, max_length=64)),
            ],
            options={
                "ordering": ["language", "check_id"],
                "constraints": [models.UniqueConstraint(fields=("language", "check_id"), name="check_result_once")],
            },
        ),
        migrations.CreateModel(
            name="Dismissal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "language",
                    models.CharField(choices=abilitybench.translations.models.language_choices, max_length=20),
                ),
                ("context", models.CharField(max_length=255, verbose_name="string")),
                ("check_id", models.CharField(max_length=40, verbose_name="check")),
                ("digest", models.CharField(editable=False, max_length=64)),
                ("reason", models.TextField()),
                ("author", models.CharField(max_length=150, verbose_name="dismissed by")),
            ],
            options={
                "verbose_name": "dismissed warning",
                "constraints": [
                    models.UniqueConstraint(fields=("language", "context", "check_id", "digest"), name="dismissal_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="GlossaryTerm",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "language",
                    models.CharField(choices=abilitybench.translations.models.language_choices, max_length=20),
                ),
                ("english", models.CharField(max_length=40, verbose_name="English word")),
                (
                    "stems",
                    models.CharField(
                        help_text="The part that all forms of the word share. Separate several by commas: син, голуб.",
                        max_length=300,
                    ),
                ),
            ],
            options={
                "ordering": ["language", "english"],
                "constraints": [models.UniqueConstraint(fields=("language", "english"), name="glossary_term_once")],
            },
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("made_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
                ("author", models.CharField(max_length=150)),
                ("source", models.CharField(max_length=300, verbose_name="from")),
                ("languages", models.TextField()),
                ("size", models.PositiveIntegerField(verbose_name="strings")),
                (
                    "undone_by",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="undoes",
                        to="translations.revision",
                    ),
                ),
            ],
            options={
                "verbose_name": "import or edit",
                "verbose_name_plural": "imports and edits",
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Wording",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("context", models.CharField(max_length=255)),
                ("english", models.TextField()),
                ("digest", models.CharField(editable=False, max_length=64)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("context", "digest"), name="wording_once")],
            },
        ),
        migrations.CreateModel(
            name="RevisionEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("language", models.CharField(max_length=20)),
                ("before", models.JSONField()),
                ("after", models.JSONField()),
                (
                    "revision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="translations.revision"
                    ),
                ),
                (
                    "wording",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="translations.wording"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "language",
                    models.CharField(choices=abilitybench.translations.models.language_choices, max_length=20),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("user", "language"), name="assignment_once")],
            },
        ),
        migrations.CreateModel(
            name="TranslationRecord",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "language",
                    models.CharField(choices=abilitybench.translations.models.language_choices, max_length=20),
                ),
                ("text", models.TextField(blank=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("missing", "Missing"),
                            ("out_of_date", "Out of date"),
                            ("machine", "Machine-translated"),
                            ("translated", "Translated"),
                            ("reviewed", "Reviewed"),
                        ],
                        max_length=20,
                    ),
                ),
                ("comment", models.TextField(blank=True, verbose_name="translator's comment")),
                (
                    "wording",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="records", to="translations.wording"
                    ),
                ),
            ],
            options={
                "verbose_name": "translation",
                "permissions": [("translate", "Can translate their languages"), ("review", "Can approve translations")],
                "constraints": [models.UniqueConstraint(fields=("wording", "language"), name="translation_once")],
            },
        ),
    ]
