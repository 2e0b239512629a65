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
            name="TranslationRecord",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "language",
                    models.CharField(choices=abilitybench.translations.models.language_choices, max_length=20),
                ),
                ("text", models.TextField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("machine", "Machine-translated"),
                            ("translated", "Translated"),
                            ("reviewed", "Reviewed"),
                        ],
                        max_length=20,
                    ),
                ),
                ("comment", models.TextField(blank=True, verbose_name="translator's comment")),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "wording",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="records", to="translations.wording"
                    ),
                ),
            ],
            options={
                "verbose_name": "translation",
                "constraints": [models.UniqueConstraint(fields=("wording", "language"), name="translation_once")],
            },
        ),
    ]
