from datetime import date
from types import SimpleNamespace

import pytest
from django.db import connection
from django.utils import translation

from tests.support.content import make_bank, make_media, make_task, png, text_item
from tests.support.database import refused, sql
from tests_app import banks
from tests_app.contents import OptionContent, fingerprint
from tests_app.models import Bank, Item, Media, Option, Task

pytestmark = pytest.mark.django_db


@pytest.fixture
def rows():
    media, option_media, spare = (make_media(png(shade)) for shade in (1, 2, 3))
    options = (OptionContent("a", "Yes", True), OptionContent("b", media=option_media.content))
    task = make_task(items=[text_item(1, media=media.content), text_item(2, options=options)])
    bank, draft = task.banks.get(), make_bank(task, [text_item(9)], publish=False)
    item, draft_item = bank.items.first(), draft.items.get()
    draft_item.options.filter(key="o0").update(key="spare")
    return SimpleNamespace(
        task=task,
        bank=bank,
        item=item,
        option=item.options.first(),
        media=media,
        option_media=option_media,
        spare=spare,
        draft=draft,
        draft_item=draft_item,
        draft_option=draft_item.options.first(),
    )


def just(row):
    return type(row).objects.filter(pk=row.pk)


def by_save(row, field, value):
    setattr(row, field, value)
    row.save()


def by_named_save(row, field, value):
    setattr(row, field, value)
    row.save(update_fields=[field])


def by_update(row, field, value):
    just(row).update(**{field: value})


def by_bulk_update(row, field, value):
    setattr(row, field, value)
    type(row).objects.bulk_update([row], [field])


def by_sql(row, field, value):
    field = row._meta.get_field(field)
    value = field.get_db_prep_save(value, connection)
    sql(f'UPDATE {row._meta.db_table} SET "{field.column}" = %s WHERE id = %s', value, row.pk)


ROUTES = [by_save, by_named_save, by_update, by_bulk_update, by_sql]


def locked_values(rows):
    return {
        "task": {"engine": "other", "key": "other"},
        "bank": {"version": 7, "fingerprint": "0" * 64, "published_on": date(2001, 1, 1), "originality": "Copied."},
        "item": {"prompt": "New?", "prompt_en": "New?", "position": 7, "key": "new", "part": "practice"}
        | {"data": {"a": 1}, "media_id": None, "bank_id": rows.draft.pk},
        "option": {"text": "New", "text_en": "New", "is_correct": False, "position": 7, "key": "new"}
        | {"data": {"a": 1}, "media_id": rows.spare.pk, "item_id": rows.draft_item.pk},
        "media": {"sha256": "0" * 64, "extension": "gif", "alt": "New", "alt_en": "New", "key": "new"},
        "option_media": {"sha256": "0" * 64},
        "draft_item": {"bank_id": rows.bank.pk},
        "draft_option": {"item_id": rows.item.pk},
    }


@pytest.mark.parametrize("route", ROUTES)
def test_nothing_in_a_published_bank_changes_and_no_row_moves_in_or_out(rows, route):
    attempts = [(name, *change) for name, values in locked_values(rows).items() for change in values.items()]
    for name, field, value in attempts:
        with refused():
            route(just(getattr(rows, name)).get(), field, value)
    assert len(attempts) == 30
    assert fingerprint(banks.read_bank(rows.bank)) == rows.bank.fingerprint


@pytest.mark.parametrize("route", ROUTES)
def test_a_draft_an_unused_file_and_a_tests_settings_stay_editable(rows, route):
    route(rows.draft_option, "text_en", "New")
    route(rows.spare, "alt_en", "New")
    route(rows.task, "slug", "new")
    assert just(rows.draft_option).get().text_en == just(rows.spare).get().alt_en == "New"
    assert just(rows.task).get().slug == "new"


@pytest.mark.parametrize("route", ROUTES)
def test_a_published_files_name_and_origin_can_be_corrected(rows, route):
    for media in (rows.media, rows.option_media):
        route(just(media).get(), "name", "better.png")
        route(just(media).get(), "origin", "Drawn by someone else.")
        assert just(media).values_list("name", "origin").get() == ("better.png", "Drawn by someone else.")
    assert fingerprint(banks.read_bank(rows.bank)) == rows.bank.fingerprint


def test_a_correction_cannot_carry_a_locked_column_along(rows):
    with refused():
        just(rows.media).update(name="better.png", alt_en="New")


def test_a_bank_cannot_be_unpublished(rows):
    with refused():
        just(rows.bank).update(published_on=None, fingerprint="")


def test_nothing_can_be_added_to_a_published_bank(rows):
    with refused():
        rows.bank.items.create(prompt="More?")
    with refused():
        rows.item.options.create(text="More")
    with refused():
        Item.objects.bulk_create([Item(bank=rows.bank)])
    with refused():
        Option.objects.bulk_create([Option(item=rows.item)])


def test_a_bank_cannot_be_inserted_as_already_published(rows):
    with refused():
        Bank.objects.create(task=rows.task, version=9, published_on=date(2026, 1, 1), fingerprint="0" * 64)


@pytest.mark.parametrize("name", ["task", "bank", "item", "option"])
def test_a_locked_row_cannot_be_deleted_alone_or_by_cascade(rows, name):
    row = getattr(rows, name)
    with refused():
        just(row).delete()
    with refused():
        row.delete()


def test_a_locked_row_cannot_be_deleted_in_sql(rows):
    for row in (rows.task, rows.bank, rows.item, rows.option, rows.media, rows.option_media):
        with refused():
            sql(f"DELETE FROM {row._meta.db_table} WHERE id = %s", row.pk)


def test_a_draft_can_be_deleted(rows):
    rows.draft.delete()
    assert list(rows.task.banks.all()) == [rows.bank]


@pytest.mark.parametrize("model", [Task, Bank, Item, Option, Media])
def test_a_table_cannot_be_emptied(model, rows):
    table = model._meta.db_table
    with refused():
        sql(f"TRUNCATE {table} CASCADE" if connection.vendor == "postgresql" else f"DELETE FROM {table}")


def displace(locked, other, names):
    """Each database's statements that put `other` in the place of the row whose unique columns it takes."""
    table = locked._meta.db_table
    taken = {name: f'(SELECT "{name}" FROM {table} WHERE id = {locked.pk})' for name in names}
    columns = [field.column for field in other._meta.concrete_fields if field.column != "id" or "id" in names]
    fresh = {"key": "'fresh'", "slug": "'fresh'", "version": "99"}
    listed = ", ".join(f'"{name}"' for name in columns)
    values = ", ".join(taken.get(name) or fresh.get(name) or f'"{name}"' for name in columns)
    insert = f"INTO {table} ({listed}) SELECT {values} FROM {table} WHERE id = {other.pk}"
    if connection.vendor == "postgresql":
        changes = ", ".join(f'"{name}" = EXCLUDED."{name}"' for name in columns)
        return [f"INSERT {insert} ON CONFLICT ({', '.join(names)}) DO UPDATE SET {changes}"]
    changes = ", ".join(f'"{name}" = {value}' for name, value in taken.items())
    return [f"INSERT OR REPLACE {insert}", f"UPDATE OR REPLACE {table} SET {changes} WHERE id = {other.pk}"]


@pytest.mark.parametrize(
    ("locked", "other", "names"),
    [
        ("option", "draft_option", ["id"]),
        ("option", "draft_option", ["item_id", "key"]),
        ("item", "draft_item", ["id"]),
        ("item", "draft_item", ["bank_id", "key"]),
        ("bank", "draft", ["id"]),
        ("bank", "draft", ["task_id", "version"]),
        ("media", "spare", ["id"]),
        ("media", "spare", ["key"]),
        ("task", "empty_task", ["key"]),
        ("task", "empty_task", ["slug"]),
    ],
)
def test_no_row_can_replace_a_locked_one(rows, locked, other, names):
    rows.empty_task = Task.objects.create(slug="empty", engine="other")
    for statement in displace(getattr(rows, locked), getattr(rows, other), names):
        with refused():
            sql(statement)


@pytest.mark.parametrize("active", ["en", "de"])
@pytest.mark.parametrize("route", ROUTES)
def test_translations_of_a_published_bank_stay_editable(rows, route, active):
    for row, field in ((rows.item, "prompt_de"), (rows.option, "text_de"), (rows.media, "alt_de")):
        with translation.override(active):
            route(just(row).get(), field, "Neu")
        assert getattr(just(row).get(), field) == "Neu"
    assert fingerprint(banks.read_bank(rows.bank)) == rows.bank.fingerprint


@pytest.mark.parametrize("route", [by_save, by_named_save, by_update, by_bulk_update])
def test_with_german_active_the_plain_field_edits_the_german(rows, route):
    with translation.override("de"):
        route(rows.option, "text", "Neu")
    option = just(rows.option).get()
    assert (option.text_en, option.text_de) == ("Answer A to question 1", "Neu")


def test_a_bank_whose_english_was_updated_in_bulk_as_a_draft_can_still_be_translated(rows):
    just(rows.draft_option).update(text_en="Reworded")
    banks.publish(rows.draft)
    by_save(just(rows.draft_option).get(), "text_de", "Neu")
    assert just(rows.draft_option).get().text_de == "Neu"
