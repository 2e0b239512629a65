from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Publication",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("made_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
                ("author", models.CharField(max_length=150)),
                ("changes", models.JSONField()),
                ("pages", models.PositiveIntegerField()),
                ("digests", models.JSONField()),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
    ]
