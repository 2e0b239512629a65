import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import references.fields
import tests_app.copy
import tests_app.engines.registry
import tests_app.models.tasks
from references.migrations._columns import translated


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("references", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Bank",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("version", models.PositiveIntegerField(default=1)),
                (
                    "note",
                    models.TextField(
                        blank=True,
                        help_text="Say whether scores can be compared with those of the version before.",
                        verbose_name="what this version changes",
                    ),
                ),
                (
                    "originality",
                    models.TextField(
                        blank=True,
                        help_text="Who made these items, and that they were made for this site.",
                        verbose_name="statement of originality",
                    ),
                ),
                ("published_on", models.DateField(blank=True, editable=False, null=True)),
                ("fingerprint", models.CharField(blank=True, editable=False, max_length=64)),
            ],
            options={
                "ordering": ["task_id", "version"],
            },
        ),
        migrations.CreateModel(
            name="InterfaceText",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        help_text="The part before the dot is the group.",
                        max_length=100,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z][a-z0-9_]*\\.[a-z][a-z0-9_]*\\Z", "A key looks like runner.start."
                            )
                        ],
                    ),
                ),
                *translated("text"),
                ("position", models.PositiveIntegerField(default=0, help_text="Reading order within the group.")),
                ("note", models.TextField(blank=True, verbose_name="note for translators")),
                ("critical", models.BooleanField(default=False, help_text="A disclaimer or a promise.")),
            ],
            options={
                "ordering": ["key"],
            },
        ),
        migrations.CreateModel(
            name="Media",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        default=references.fields.new_key,
                        max_length=60,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9][a-z0-9-]{0,59}\\Z", "Use lower-case letters, digits and hyphens."
                            )
                        ],
                    ),
                ),
                ("name", models.CharField(help_text="For editors. Visitors never see a file's name.", max_length=200)),
                ("sha256", models.CharField(editable=False, max_length=64)),
                ("extension", models.CharField(editable=False, max_length=4)),
                *translated("alt", blank=True),
                (
                    "origin",
                    models.TextField(
                        help_text="Who made it, and why this site may publish it.", verbose_name="origin and rights"
                    ),
                ),
            ],
            options={
                "verbose_name": "media file",
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Waiver",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(default=references.fields.new_key, editable=False, max_length=60, unique=True),
                ),
                ("rule", models.CharField(max_length=40)),
                ("context", models.CharField(max_length=255, verbose_name="text")),
                ("sentence", models.TextField()),
                ("reason", models.TextField()),
                ("author", models.CharField(max_length=150, verbose_name="waived by")),
                ("made_on", models.DateField(default=tests_app.models.tasks.today, verbose_name="on")),
            ],
            options={
                "ordering": ["context", "rule"],
            },
        ),
        migrations.CreateModel(
            name="BlindCheck",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("fingerprint", models.CharField(max_length=64)),
                ("rounds", models.PositiveSmallIntegerField()),
                (
                    "answers",
                    models.JSONField(help_text="For each condition, a list of readers: item key to option key."),
                ),
                (
                    "bank",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="blind_check", to="tests_app.bank"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        default=references.fields.new_key,
                        editable=False,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9][a-z0-9-]{0,59}\\Z", "Use lower-case letters, digits and hyphens."
                            )
                        ],
                    ),
                ),
                ("part", models.CharField(default="scored", max_length=40)),
                ("position", models.PositiveIntegerField(default=0)),
                *translated("prompt", blank=True),
                ("data", models.JSONField(blank=True, default=dict)),
                (
                    "note",
                    models.TextField(
                        blank=True,
                        help_text="Why the key is right. Visitors and translators never see it.",
                        verbose_name="note for editors",
                    ),
                ),
                (
                    "bank",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="items", to="tests_app.bank"
                    ),
                ),
                (
                    "media",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="items",
                        to="tests_app.media",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "key"],
            },
        ),
        migrations.CreateModel(
            name="Option",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        default=references.fields.new_key,
                        editable=False,
                        max_length=60,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9][a-z0-9-]{0,59}\\Z", "Use lower-case letters, digits and hyphens."
                            )
                        ],
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0)),
                *translated("text", blank=True),
                ("is_correct", models.BooleanField(default=False, verbose_name="is the key")),
                ("data", models.JSONField(blank=True, default=dict)),
                (
                    "item",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="options", to="tests_app.item"
                    ),
                ),
                (
                    "media",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="options",
                        to="tests_app.media",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "key"],
            },
        ),
        migrations.CreateModel(
            name="Task",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "key",
                    models.CharField(
                        default=references.fields.new_key,
                        editable=False,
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
                    "slug",
                    models.CharField(
                        help_text="The last part of the test's address, as in /en/social-shapes/.",
                        max_length=60,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[a-z0-9][a-z0-9-]{0,59}\\Z", "Use lower-case letters, digits and hyphens."
                            )
                        ],
                        verbose_name="address",
                    ),
                ),
                (
                    "engine",
                    models.CharField(
                        choices=tests_app.engines.registry.engine_choices, max_length=40, verbose_name="kind of test"
                    ),
                ),
                ("parameters", models.JSONField(blank=True, default=dict)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("published", "Published"),
                            ("unlisted", "Unlisted"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="draft",
                        help_text="An unlisted test works at its address, but no other page links to it.",
                        max_length=20,
                    ),
                ),
                ("position", models.PositiveIntegerField(default=100, help_text="Lower comes first on the home page.")),
                (
                    "minutes",
                    models.PositiveSmallIntegerField(
                        default=5,
                        help_text="About how long a run takes.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(600),
                        ],
                    ),
                ),
                (
                    "changed_on",
                    models.DateField(default=tests_app.models.tasks.today, editable=False, verbose_name="last changed"),
                ),
                (
                    "illustration",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tasks",
                        to="tests_app.media",
                    ),
                ),
            ],
            options={
                "verbose_name": "test",
                "ordering": ["position", "slug"],
                "permissions": [("publish_task", "Can publish tests and the site")],
            },
        ),
        migrations.CreateModel(
            name="MeasureReference",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("measure", models.CharField(max_length=60)),
                ("position", models.PositiveSmallIntegerField(default=0)),
                (
                    "figure",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="uses",
                        to="references.figure",
                    ),
                ),
                (
                    "gap",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="uses",
                        to="references.gap",
                    ),
                ),
                (
                    "task",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="references", to="tests_app.task"
                    ),
                ),
            ],
            options={
                "verbose_name": "reference",
                "ordering": ["position"],
            },
        ),
        migrations.AddField(
            model_name="bank",
            name="task",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="banks",
                to="tests_app.task",
                verbose_name="test",
            ),
        ),
        migrations.CreateModel(
            name="TaskText",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(choices=tests_app.copy.slot_choices, max_length=40)),
                *translated("text"),
                (
                    "task",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="texts", to="tests_app.task"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.UniqueConstraint(fields=("bank", "key"), name="item_key_once"),
        ),
        migrations.AddConstraint(
            model_name="option",
            constraint=models.UniqueConstraint(fields=("item", "key"), name="option_key_once"),
        ),
        migrations.AddConstraint(
            model_name="measurereference",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("figure__isnull", False), ("gap__isnull", True)),
                    models.Q(("figure__isnull", True), ("gap__isnull", False)),
                    _connector="OR",
                ),
                name="reference_is_figure_or_gap",
                violation_error_message="Choose either a figure or a gap.",
            ),
        ),
        migrations.AddConstraint(
            model_name="measurereference",
            constraint=models.UniqueConstraint(fields=("task", "measure", "figure"), name="reference_figure_once"),
        ),
        migrations.AddConstraint(
            model_name="measurereference",
            constraint=models.UniqueConstraint(fields=("task", "measure", "gap"), name="reference_gap_once"),
        ),
        migrations.AddConstraint(
            model_name="bank",
            constraint=models.UniqueConstraint(fields=("task", "version"), name="bank_version_once"),
        ),
        migrations.AddConstraint(
            model_name="bank",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("fingerprint", ""), ("published_on__isnull", True)),
                    models.Q(("published_on__isnull", False), models.Q(("fingerprint", ""), _negated=True)),
                    _connector="OR",
                ),
                name="bank_published_with_fingerprint",
            ),
        ),
        migrations.AddConstraint(
            model_name="tasktext",
            constraint=models.UniqueConstraint(fields=("task", "key"), name="task_text_once"),
        ),
    ]
