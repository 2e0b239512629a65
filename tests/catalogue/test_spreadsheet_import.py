import csv
from dataclasses import replace
from io import BytesIO, StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from openpyxl import load_workbook

from abilitybench.catalogue.spreadsheets.exporting import grid_of, to_csv, to_xlsx
from tests.catalogue.sheets import HEADER, ITEMS, ROWS, as_csv, faces
from tests.support.content import make_task, png, text_item, translate_all
from tests.support.sampler import add_sampler
from tests_app import banks
from tests_app.contents import OptionContent
from tests_app.models import Bank, Media, Option

pytestmark = pytest.mark.usefixtures("media_root")
TEXTS = ("=1+1", "+2", "-3", "@home", "'=quoted", "007", "1/2", "A", "e\u0301 ")
AWKWARD = text_item(
    1, prompt="Two\r\nlines\n", options=tuple(OptionContent(f"o{i}", t, i == 0) for i, t in enumerate(TEXTS))
)


@pytest.fixture
def run(tmp_path):
    def items_import(slug, data, *options):
        (tmp_path / "items").write_bytes(data)
        call_command("items_import", slug, tmp_path / "items", *options, stdout=(out := StringIO()))
        return out.getvalue()

    return items_import


def newest(slug):
    return Bank.objects.filter(task__slug=slug).last()


def items_of(slug):
    return banks.read_bank(newest(slug))


@pytest.mark.parametrize("write", [to_csv, to_xlsx])
def test_importing_an_export_changes_nothing_and_starts_no_version(run, write):
    add_sampler()
    make_task("awkward", [AWKWARD])
    before = list(Bank.objects.values()), Media.objects.count()
    for slug in ("social-shapes", "quiz", "clips", "videos", "pictures", "awkward"):
        items = items_of(slug)
        assert run(slug, write(grid_of(items)), "--replace").startswith(f"Items: {len(items)} unchanged.")
    assert (list(Bank.objects.values()), Media.objects.count()) == before


def test_text_that_looks_like_a_formula_is_exported_as_text():
    grid = grid_of([AWKWARD])
    assert list(csv.reader(StringIO(to_csv(grid).decode())))[1][2:6] == ["'=1+1", "'+2", "'-3", "'@home"]
    cell = load_workbook(BytesIO(to_xlsx(grid))).active["C2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_translations_follow_reordered_options_and_only_reworded_text_loses_its_own(run):
    make_task(items=[item := text_item(1)])
    translate_all(["de"])
    a, b, c, d = item.options
    run("quiz", to_csv(grid_of([replace(item, options=(c, replace(b, text="New"), a, d))])))
    assert list(Option.objects.filter(item__bank=newest("quiz")).values_list("key", "text_de", "is_correct")) == [
        ("o2", f"[de] {c.text}", False),
        ("o1", None, False),
        ("o0", f"[de] {a.text}", True),
        ("o3", f"[de] {d.text}", False),
    ]


def test_a_column_that_was_deleted_from_the_sheet_leaves_the_clips_in_place(run):
    items = items_of("social-shapes")
    grid = [row[:-1] for row in grid_of(items)]
    assert "data" not in grid[0]
    grid[1][1] = "Reworded?"
    run("social-shapes", to_csv(grid))
    assert items_of("social-shapes") == [replace(items[0], prompt="Reworded?"), *items[1:]]


def test_one_bad_row_or_a_dry_run_saves_nothing(run, tmp_path):
    make_task()
    (tmp_path / "new.png").write_bytes(png(9))
    grid = [[*HEADER, "media", "alt"], [*ROWS[0], "new.png", "A patch"]]
    before = Bank.objects.count(), Media.objects.count()
    with pytest.raises(CommandError, match=r"Row 3, column “media”: no file called “lost\.png”"):
        run("quiz", as_csv([*grid, [*ROWS[1], "lost.png", "Gone"]]), "--origin=Ours")
    assert "1 added" in run("quiz", as_csv(grid), "--origin=Ours", "--dry-run")
    assert (Bank.objects.count(), Media.objects.count()) == before
    run("quiz", as_csv(grid), "--origin=Ours")
    assert items_of("quiz")[-1].media.alt == "A patch"


def test_an_id_that_the_database_could_not_hold_is_named(run):
    make_task()
    with pytest.raises(CommandError, match="Row 2, column “id”"):
        run("quiz", as_csv([["id", *HEADER], ["x" * 61, *ROWS[0]]]))


def test_the_admin_saves_only_after_the_preview_is_confirmed(admin_client):
    make_task(items=[], publish=False)
    address = reverse("admin:import_items", args=[newest("quiz").pk])
    preview = admin_client.post(address, {"spreadsheet": SimpleUploadedFile("items.csv", as_csv([HEADER, *ROWS]))})
    assert "Tea; room" in preview.text
    assert items_of("quiz") == []
    admin_client.post(address, {name: preview.context[name] for name in ("token", "fingerprint")})
    assert faces(items_of("quiz")) == ITEMS


def test_a_draft_item_keeps_its_row_and_so_its_history_through_an_import(run):
    make_task(items=[item := text_item(1)], publish=False)
    [before] = newest("quiz").items.values_list("pk", flat=True)
    run("quiz", to_csv(grid_of([replace(item, prompt="Reworded?"), text_item(2)])))
    assert newest("quiz").items.get(prompt="Reworded?").pk == before
    assert newest("quiz").items.count() == 2
