import pytest
from django.db import connection

from abilitybench.errors import Refusal
from abilitybench.publishing.freeze import freeze
from tests.support.content import make_bank, make_media, png, text_item, translate_all
from tests.support.database import sql
from tests.support.pages import files_of
from tests_app import lock, media_files
from tests_app.lock.triggers import SQLite
from tests_app.models import InterfaceText, Option

TRIGGER = "bank_lock_option_update"
TABLE = "tests_app_option"


def drop():
    sql(f"DROP TRIGGER {TRIGGER}" + (f" ON {TABLE}" if connection.vendor == "postgresql" else ""))


def fire_on(event):
    """Leaves what the trigger does, and changes when."""
    if connection.vendor == "postgresql":
        statement = f"CREATE TRIGGER {TRIGGER} BEFORE {event} ON {TABLE} FOR EACH ROW EXECUTE FUNCTION {TRIGGER}()"
    else:
        with connection.cursor() as cursor:
            statement = SQLite().installed(cursor)[TRIGGER].replace("BEFORE UPDATE", f"BEFORE {event}")
    drop()
    sql(statement)


def narrow():
    fire_on("UPDATE OF key")


def misdirect():
    fire_on("DELETE")


def empty():
    if connection.vendor == "postgresql":
        sql(f"CREATE OR REPLACE FUNCTION {TRIGGER}() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NEW; END'")
    else:
        drop()
        sql(f"CREATE TRIGGER {TRIGGER} BEFORE UPDATE ON {TABLE} BEGIN SELECT 1; END")


def switch_off():
    if connection.vendor == "postgresql":
        sql(f"ALTER TABLE {TABLE} DISABLE TRIGGER {TRIGGER}")
    else:
        drop()
        sql(f"CREATE TRIGGER {TRIGGER} BEFORE UPDATE ON {TABLE} WHEN 0 BEGIN SELECT RAISE(ABORT, 'Locked'); END")


def assert_refused(out, match):
    with pytest.raises(Refusal, match=match):
        freeze(out)
    assert files_of(out) == {}


@pytest.mark.parametrize("damage", [drop, narrow, misdirect, empty, switch_off])
def test_a_missing_or_altered_trigger_stops_the_freeze_until_the_lock_is_put_back(quiz, out, damage):
    damage()
    assert_refused(out, rf"missing or altered \({TRIGGER}\)")
    lock.install()
    assert freeze(out).pages


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("change", [{"text_en": "Reworded"}, {"is_correct": False}, {"position": 9}])
def test_a_bank_changed_behind_the_lock_stops_the_freeze_even_if_it_is_an_old_version(quiz, out, version, change):
    make_bank(quiz, [text_item(1)])
    connection.check_constraints()
    with lock.lifted():
        Option.objects.filter(item__bank__task=quiz, item__bank__version=version, key="o0").update(**change)
        connection.check_constraints()
    assert_refused(out, f"quiz, bank version {version}: it was published with the fingerprint")


def test_an_altered_or_missing_media_file_stops_the_freeze(quiz, out):
    media = make_media(png(1))
    make_bank(quiz, [text_item(1, media=media.content)])
    path = media_files.path_of(media.sha256, media.extension)
    path.write_bytes(png(2))
    assert_refused(out, "was altered")
    path.unlink()
    assert_refused(out, "is missing")


def test_a_translation_that_lost_its_placeholder_past_the_importer_stops_the_freeze(quiz, out):
    translate_all(["de"])
    InterfaceText.objects.filter(key="site.duration").update(text_de="Kurz")
    assert_refused(out, r"site.duration \(de\): the translation lacks \{minutes\}")
