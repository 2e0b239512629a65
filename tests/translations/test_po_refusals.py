import zipfile

import polib
import pytest

from abilitybench.translations import store
from abilitybench.translations.models import Revision
from abilitybench.translations.po import files
from abilitybench.translations.po.parser import TEXT_LIMIT
from tests.support.content import make_task
from tests.translations.desk import PROGRESS, START, on_site, refusal

pytestmark = pytest.mark.django_db
GOOD = 'msgstr "{number} sur {total}"'
AGAIN = f'msgctxt "{PROGRESS}"\nmsgid "{{number}} of {{total}}"\nmsgstr "Encore"'


@pytest.mark.parametrize(
    ("bad", "lines_on", "cause"),
    [
        (GOOD[:-1], 0, "closing quote"),
        ('msgstr "{number} "sur" {total}"', 0, "after the closing quote"),
        (f"{GOOD}\n\n{AGAIN}", 2, "repeats"),
        ('msgstr "{nombre} sur {total}"', 0, "{number}"),
        (GOOD + f'\n"{"x" * 100}"' * (TEXT_LIMIT // 100), 0, "longer than the limit"),
    ],
    ids=["open quote", "inner quote", "duplicate", "placeholder", "endless text"],
)
def test_a_fault_in_the_last_file_is_named_by_line_and_stops_every_file(desk, bad, lines_on, cause):
    first, last = desk.export().edit(START, "Los"), desk.export("fr").edit(PROGRESS, "{number} sur {total}")
    line = last.line_of(GOOD) + lines_on
    message = refusal("po_import", first.path, last.replace(GOOD, bad).path)
    assert f"{last.path}:{line}: " in message
    assert cause in message


@pytest.mark.parametrize(("folder", "cause"), [("fr", "the path says French"), ("pt_PT", "“pt_PT” is not one")])
def test_a_header_and_a_path_that_disagree_are_refused(desk, folder, cause):
    root = desk.export("pt-br").edit(START, "Iniciar").path.parents[2]
    (root / "pt_BR").rename(root / folder)
    message = refusal("po_import", root)
    assert f"{folder}/LC_MESSAGES/content.po:2: " in message
    assert cause in message


def test_a_plain_folder_that_names_another_language_is_refused_too(desk, tmp_path):
    (tmp_path / "fr").mkdir()
    misplaced = desk.export().edit(START, "Los").path.rename(tmp_path / "fr/content.po")
    assert "the path says French" in refusal("po_import", misplaced)


def test_two_options_translated_alike_are_refused(desk):
    make_task("quiz")
    file = desk.export("fr").edit("task/quiz/item/i1/option/o1", "Pareil").edit("task/quiz/item/i1/option/o2", "Pareil")
    assert f"{file.path}:{file.line_of('Pareil')}: " in refusal("po_import", file.path)


def test_two_files_that_translate_one_string_differently_are_both_named(desk):
    paths = [desk.export().edit(START, text).path for text in ("Los", "Auf")]
    message = refusal("po_import", *paths)
    assert [path for path in paths if f"{path}:" not in message] == []


def test_another_projects_catalog_is_refused(tmp_path):
    (tmp_path / "de.po").write_text('msgid "Start"\nmsgstr "Los"\n')
    assert "none of its entries" in refusal("po_import", tmp_path)


def test_a_failure_while_writing_leaves_nothing_behind(desk, monkeypatch):
    def fail(*arguments):
        raise OSError("The disk is full")

    file = desk.export().edit(START, "Los")
    monkeypatch.setattr(store, "_write_columns", fail)
    assert "disk is full" in refusal("po_import", file.path)


def test_a_dry_run_shows_each_change_and_makes_none(desk):
    put_there = on_site(START)
    report = desk.export().edit(START, "Los").send("--dry-run")
    assert f"site: {put_there.text!r}\n    file: 'Los'" in report
    assert (on_site(START), Revision.objects.count()) == (put_there, 0)


@pytest.mark.parametrize(("name", "limit"), [("de.po", files.FILE_LIMIT), ("all.zip", files.ZIP_LIMIT)])
def test_a_file_over_its_limit_is_refused_unread(tmp_path, name, limit):
    with (tmp_path / name).open("wb") as file:
        file.truncate(limit + 1)
    megabytes = limit // files.MEGABYTE
    assert f"{name} holds {megabytes + 1} MB. The limit is {megabytes} MB" in refusal("po_import", tmp_path / name)


@pytest.mark.parametrize(
    ("count", "megabytes", "cause"),
    [(1, 3, "0.po holds 3 MB"), (3, 2, "all.zip holds 6 MB"), (2001, 0, "2001 files"), (0, 0, "no .po file")],
)
def test_a_zip_is_refused_by_what_it_would_unpack_to(tmp_path, monkeypatch, count, megabytes, cause):
    monkeypatch.setattr(files, "FILE_LIMIT", 2 * files.MEGABYTE)
    monkeypatch.setattr(files, "ZIP_LIMIT", 5 * files.MEGABYTE)
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(count):
            archive.writestr(f"{number}.po", b"\n" * megabytes * files.MEGABYTE)
    assert cause in refusal("po_import", tmp_path / "all.zip")


@pytest.mark.parametrize("data", [b"PK\3\4 cut short", b'msgid "Start"\nmsgstr "Los"\n'])
def test_what_is_only_called_a_zip_is_refused(tmp_path, data):
    (tmp_path / "de.zip").write_bytes(data)
    assert "cannot be unpacked" in refusal("po_import", tmp_path / "de.zip")


@pytest.mark.parametrize("sent", ["work/de.mo", "work", "work.zip", "renamed.po"])
def test_a_compiled_file_is_refused_with_what_to_send_instead(desk, tmp_path, sent):
    data = polib.pofile(str(desk.export().edit(START, "Los").path)).to_binary()
    (tmp_path / "work").mkdir()
    for name in ("work/de.mo", "renamed.po"):
        (tmp_path / name).write_bytes(data)
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        archive.writestr("de.mo", data)
    assert "Send the .po file" in refusal("po_import", tmp_path / sent)
