"""A spreadsheet that is imported over items that exist."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from abilitybench.catalogue.spreadsheets.exporting import grid_of, to_csv
from abilitybench.catalogue.spreadsheets.importing import apply_import, plan_import
from abilitybench.catalogue.versions import new_version
from abilitybench.editing.differences import differences
from abilitybench.translations.texts import Texts
from tests.catalogue.sheets import as_csv
from tests.editing.support import held, url, words
from tests.support.content import make_media, make_task, png, text_item, translate_all
from tests_app import banks
from tests_app.contents import OptionContent
from tests_app.models import Media

pytestmark = pytest.mark.usefixtures("media_root")
HEADER = ["question", "media", "alt", "option_a", "option_b", "key"]
DOTS = ["How many?", "dots.png", "Dots", "Two", "Three", "A"]
CAPITAL = ["Capital of Peru?", "", "", "Lima", "Quito", "A"]
FILES = {"dots.png": png(1), "more.png": png(2)}


def load(bank, rows, files=FILES, header=HEADER, **options):
    plan = plan_import(as_csv([header, *rows]), "choice", banks.read_bank(bank), files.get, "Ours", **options)
    apply_import(plan, bank)
    assert banks.read_bank(bank) == plan.items
    return plan


def retold(alt):
    return [*DOTS[:2], alt, *DOTS[3:]]


def pictures():
    return dict(Media.objects.filter(extension="png").values_list("name", "alt_en"))


@pytest.fixture
def bank():
    bank = make_task(items=[], publish=False).banks.get()
    load(bank, [DOTS, CAPITAL])
    return bank


def test_a_row_with_no_id_changes_the_item_that_looks_the_same(bank):
    plan = load(bank, [[*CAPITAL[:3], "Quito", "Lima", "A"], DOTS])
    assert (plan.summary, len(plan.items)) == ("Items: 1 changed, 1 unchanged.", 2)


@pytest.mark.parametrize(
    ("row", "number", "shared"),
    [
        (["How many dots?", "dots.png", "Dots", "2", "3", "A"], 1, "picture"),
        (["Peru's capital?", *CAPITAL[1:]], 2, "options"),
        (["capital of Peru", "", "", "Lima", "Bogotá", "A"], 2, "question"),
    ],
)
def test_a_reworded_row_with_no_id_is_added_with_a_warning_that_gives_the_id(bank, row, number, shared):
    plan = load(bank, [row])
    ((place, warning),) = plan.warnings
    assert (place, plan.summary) == (2, "Items: 1 added. Warnings: 1.")
    assert f"item {number} has the same {shared}." in warning
    assert f"write {plan.items[number - 1].key} in" in warning


def test_a_stock_question_or_an_item_that_is_replaced_gives_no_warning(bank):
    assert load(bank, [[DOTS[0], "more.png", *DOTS[2:]]]).warnings == []
    assert load(bank, [[question, *CAPITAL[1:]] for question in ("Further south?", "Higher?")]).warnings == []
    assert load(bank, [["How many dots?", *DOTS[1:]]], replace_all=True).warnings == []


@pytest.mark.parametrize("files", [FILES, {}], ids=["sent again", "on the site"])
def test_new_alternative_text_changes_a_drafts_file_in_place_and_dates_its_translation(bank, files):
    translate_all(["de"])
    plan = load(bank, [retold("Black dots")], files)
    assert plan.summary == "Items: 1 changed. New alternative texts: 1."
    assert pictures() == {"dots.png": "Black dots"}
    assert not Texts(["de"]).of_pair((f"media/{plan.items[0].media.key}/alt", "Black dots"), "de").is_current


@pytest.mark.parametrize("files", [FILES, {}], ids=["sent again", "on the site"])
def test_a_published_file_gets_one_copy_with_a_name_of_its_own(bank, files):
    banks.publish(bank)
    draft = new_version(bank)
    assert load(draft, [retold("Blak dots")], files).summary == "Items: 1 changed. New alternative texts: 1."
    load(draft, [retold("Black dots")], files)
    assert load(draft, [retold("")], files).summary == "Items: 1 unchanged."
    assert pictures() == {"dots.png": "Dots", "dots (2).png": "Black dots"}
    assert differences(banks.read_bank(bank), banks.read_bank(draft)) == [
        ("Item 1", "Alternative text changed", "Dots", "Black dots", True)
    ]


@pytest.mark.parametrize("user", ["another item", "another draft", "an illustration"])
def test_whatever_else_shows_the_file_keeps_its_text(bank, user):
    media = Media.objects.get(name="dots.png")
    if user == "another item":
        banks.add_items(bank, [text_item(3, media=media.content)])
    elif user == "another draft":
        make_task("other", [text_item(1, media=media.content)], publish=False)
    else:
        media.tasks.add(bank.task)
    load(bank, [retold("Black dots")])
    assert pictures() == {"dots.png": "Dots", "dots (2).png": "Black dots"}


def test_one_new_file_under_two_texts_is_one_new_file(bank):
    plan = load(bank, [[f"{alt}?", "more.png", alt, "Yes", "No", "A"] for alt in ("Stars", "Rings")])
    assert plan.summary == "Items: 2 added. New files: 1. New alternative texts: 1."
    assert pictures() == {"dots.png": "Dots", "more.png": "Stars", "more (2).png": "Rings"}


def test_a_picture_option_keeps_its_identity_when_it_is_moved_and_described_anew():
    a, b = (OptionContent(f"o{n}", "", n == 1, media=make_media(png(n), name=f"{n}.png").content) for n in (1, 2))
    old = text_item(1, options=(a, b))
    bank = make_task(items=[old], publish=False).banks.get()
    moved = tuple(replace(it, media=replace(it.media, alt=f"Patch {it.key}")) for it in (b, a))
    plan = plan_import(to_csv(grid_of([replace(old, options=moved)])), "choice", [old], {}.get)
    apply_import(plan, bank)
    assert banks.read_bank(bank)[0].options == moved
    found = [it.what for it in differences([old], plan.items)]
    assert found == ["Option's alternative text changed"] * 2 + ["Options reordered"]


def test_another_origin_for_a_file_on_the_site_is_not_passed_over_in_silence(bank):
    ((_, warning),) = load(bank, [[*DOTS, "Theirs"]], header=[*HEADER, "origin"]).warnings
    assert "Correct it under Media files" in warning


def test_the_preview_says_which_item_a_row_changes_and_how(bank, admin_client):
    address, sheet = url("import_items", bank.pk), as_csv([HEADER, retold("Black dots"), ["Peru?", *CAPITAL[1:]]])
    preview = admin_client.post(address, {"spreadsheet": SimpleUploadedFile("items.csv", sheet)})
    for text in ("Row 2: item 1, changed", "Alternative text changed: Dots Black dots", "item 2 has the same options"):
        assert text in words(preview)
    assert "New files" not in words(preview)
    admin_client.post(address, held(preview))
    assert pictures() == {"dots.png": "Black dots"}
