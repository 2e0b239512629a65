from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from abilitybench.catalogue.archive import opened, write_catalogue
from abilitybench.catalogue.loader import restore
from abilitybench.catalogue.reader import read_bundle
from abilitybench.catalogue.writer import export_files
from abilitybench.errors import Refusal
from tests_app.models import Task

pytestmark = pytest.mark.usefixtures("media_root")
GERMAN = "locale/de/LC_MESSAGES/content.po"
BANK = "tasks/social-shapes/banks/1/bank.yaml"


def load(path, files=None):
    if files:
        write_catalogue(path, files)
    with opened(path) as folder:
        return restore(read_bundle(folder))


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        ("catalogue.yaml", lambda data: b"format: 2\nnovelty: true\n", "is in format 2, .* Upgrade it"),
        ("catalogue.yaml", None, "it has no catalogue.yaml"),
        (GERMAN, None, f"{GERMAN} is missing"),
        ("references/gaps.yaml", lambda data: b"", "references/gaps.yaml is empty"),
        (GERMAN, lambda data: data + b'\nmsgid "cut', r"content\.po:\d+"),
        (BANK, lambda data: data.replace(b"\n- ", b"\n# ", 1), "do not have its fingerprint"),
        ("references/sources.yaml", lambda data: data + b"x: [", r"sources\.yaml:\d+"),
        ("shipped.json", lambda data: data[:50], "shipped.json is damaged"),
    ],
)
def test_a_damaged_or_newer_backup_is_refused_by_name_and_changes_nothing(tmp_path, name, damage, cause):
    before = export_files()
    files = {other: data for other, data in before.items() if other != name}
    with pytest.raises(Refusal, match=cause):
        load(tmp_path / "backup.zip", files | ({name: damage(before[name])} if damage else {}))
    assert export_files() == before


def test_a_zip_that_was_cut_off_is_refused(tmp_path):
    write_catalogue(path := tmp_path / "backup.zip", export_files())
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(Refusal, match="nor a readable zip"):
        load(path)


def test_a_catalogue_with_only_a_few_rows_adds_them_and_removes_nothing(tmp_path):
    source = b"bun-2031: {authors: 'Bun, A.', year: 2031, title: Crumbs}"
    before = export_files()
    report = load(tmp_path / "few.zip", {"catalogue.yaml": b"format: 1", "references/sources.yaml": source})
    assert report.added == ["source bun-2031"]
    assert [name for name, data in export_files().items() if data != before[name]] == ["references/sources.yaml"]


def test_an_edit_made_here_survives_an_import_and_is_reported(tmp_path):
    files = export_files()
    Task.objects.filter(slug="social-shapes").update(minutes=77)
    assert "was changed here" in " ".join(load(tmp_path / "backup", files).kept)
    assert Task.objects.get(slug="social-shapes").minutes == 77


def test_an_export_never_replaces_a_folder_of_other_files(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(CommandError, match="holds files that no export wrote"):
        call_command("content_export", tmp_path, stdout=StringIO())
