import pytest
from django.core.management import CommandError

from tests.support.content import text_item
from tests_app.contents import fingerprint
from tests_app.models import InterfaceText, Task

pytestmark = pytest.mark.django_db
TASK, BANK, DRAFT = "tasks/quiz/task.yaml", "tasks/quiz/banks/1/bank.yaml", "tasks/quiz/banks/2/bank.yaml"
EXTRA = "interface/extra.yaml"


def refusal(release):
    with pytest.raises(CommandError) as raised:
        release.setup()
    assert not Task.objects.filter(key="quiz").exists()
    assert not InterfaceText.objects.filter(key__startswith="extra.").exists()
    return str(raised.value)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("catalogue.yaml", b"format: 999\nnews: 1", "is in format 999, and this AbilityBench reads up to 1. Upgrade"),
        ("catalogue.yaml", b"", "lacks 'format'"),
        (EXTRA, b"a: One\nb: Two\na: Three", ":3: the key 'a' is repeated"),
        (EXTRA, b"a: One\nb: [", "extra.yaml:3: "),
        (EXTRA, b"a: caf\xe9", "is not UTF-8"),
        (EXTRA, b"a: No", "extra.a must be text (put it in quotes), not False"),
        (EXTRA, b"- a", "must be a mapping"),
        (EXTRA, b"a: 2026-02-30", "impossible date"),
        (EXTRA, b"a: !!python/name:os.getcwd", ":1: could not determine a constructor"),
        (DRAFT, b"items: [{key: a}, {key: a}]", "uses the key “a” twice"),
        (DRAFT, b"items: [{key: a, options: [{key: b}, {key: b}]}]", "uses the key “b” twice"),
        (DRAFT, b"items: [{key: a, media: nothing}]", "“nothing”, which media.yaml does not list"),
        (DRAFT, b"items: [{key: a, data: {on: 1, at: 2}}]", ":1: the key on must be text (put it in quotes)"),
        (DRAFT, b"items: [{key: a, data: {day: 2026-01-01}}]", "only text, numbers"),
        (DRAFT, b"items: [{key: a, data: {size: .nan}}]", "only text, numbers"),
        (DRAFT, b"items: [{key: a, data: &loop {again: *loop}}]", "only text, numbers"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault_and_nothing_is_loaded(release, name, data, message):
    path = release.content / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)
    said = refusal(release)
    assert str(path) in said
    assert message in said


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"minuts": 2}, "task.yaml does not follow the content format.\n  task has the unknown key 'minuts'"),
        ({"engine": "oracle"}, "task.engine must be one of"),
        ({"parameters": {"speed": 9}}, "task.yaml does not follow the content format.\n  parameters.speed must be"),
        ({"illustration": "nothing"}, "The test quiz names the illustration “nothing”, which is not in the catalogue"),
    ],
)
def test_a_faulty_test_is_refused(release, change, message):
    with release.edit(TASK) as task:
        task.update(change)
    assert message in refusal(release)


@pytest.mark.parametrize(
    ("name", "message"), [("catalogue.yaml", "has no catalogue.yaml"), (BANK, f"{BANK} is missing")]
)
def test_a_missing_file_is_named(release, name, message):
    (release.content / name).unlink()
    assert message in refusal(release)


def test_a_media_file_must_be_there_and_be_media(release):
    with release.edit("media/media.yaml") as media:
        media["extra"] = {"file": "extra.png", "origin": "Ours."}
    assert "extra.png is missing" in refusal(release)
    (release.content / "media/extra.png").write_text("words")
    assert "extra.png: The content is no picture" in refusal(release)


@pytest.mark.parametrize("name", ["two", "0", "01", "99999999999"])
def test_a_banks_folder_must_be_named_by_a_version(release, name):
    (release.content / BANK).parent.rename(release.content / "tasks/quiz/banks" / name)
    assert f"{name} must be named by the bank's version" in refusal(release)


def test_a_published_bank_whose_file_was_changed_is_refused(release):
    with release.edit(BANK) as bank:
        bank["items"][0]["prompt"] = "Reworded?"
    said = refusal(release)
    assert f"{BANK} is published, but its items do not have its fingerprint" in said
    assert "put the change in a new version" in said


def test_a_bank_that_cannot_be_published_undoes_the_whole_load(release):
    with release.edit(BANK) as bank:
        bank["items"][0]["options"][0]["correct"] = False
        bank["fingerprint"] = fingerprint([text_item(1, key_position=None), text_item(2)])
    assert "Item 1 (i1) has no option marked as the key" in refusal(release)
