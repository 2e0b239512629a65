import os

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from tests.support.installation import ROOT, Installation

pytestmark = pytest.mark.django_db

MIGRATION = """
from django.db import migrations, models

class Migration(migrations.Migration):
    dependencies = {dependencies}
    operations = [
        migrations.AddField("option", "weight", models.IntegerField(default=1)),
        migrations.AddField("bank", "weight", models.IntegerField(default=1)),
    ]
"""
ATTEMPTS = """
from django.db import IntegrityError, connection
for change in ["option SET weight = 2", "bank SET weight = 2", "option SET is_correct = TRUE",
               "item SET prompt_en = 'New'", "option SET text_de = 'Neu'"]:
    try:
        connection.cursor().execute(f"UPDATE tests_app_{change}")
        print("allowed")
    except IntegrityError as error:
        print("locked" if "is locked" in str(error) else error)
"""


@pytest.fixture
def on_this_database(request, tmp_path):
    """An installation of its own, on the kind of database that the tests are running on."""
    if connection.vendor == "sqlite":
        yield request.getfixturevalue("installation")
        return
    with connection._nodb_cursor() as cursor:
        cursor.execute("CREATE DATABASE later_migration")
        installation = Installation(tmp_path / "home")
        server = os.environ["TEST_DATABASE_URL"].rpartition("/")[0]
        installation.env["DATABASE_URL"] = f"{server}/later_migration"
        try:
            installation.run("setup")
            yield installation
        finally:
            cursor.execute("DROP DATABASE later_migration")


def test_the_lock_survives_a_migration_that_rebuilds_tables_and_covers_the_new_fields(on_this_database, tmp_path):
    package = tmp_path / "later"
    package.mkdir()
    (package / "__init__.py").write_text(f"__path__.append({str(ROOT / 'tests_app' / 'migrations')!r})")
    leaves = MigrationLoader(None).graph.leaf_nodes("tests_app")
    (package / "9999_weights.py").write_text(MIGRATION.format(dependencies=leaves))
    (tmp_path / "later_settings.py").write_text(
        "from abilitybench.settings import *\nMIGRATION_MODULES = {'tests_app': 'later'}"
    )
    on_this_database.env |= {"PYTHONPATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "later_settings"}

    assert "9999_weights... OK" in on_this_database.run("migrate")
    assert on_this_database.python(ATTEMPTS).split() == ["locked", "locked", "locked", "locked", "allowed"]


def test_the_migrations_match_the_models(capsys):
    call_command("makemigrations", check_changes=True, dry_run=True)
    assert "No changes detected" in capsys.readouterr().out
