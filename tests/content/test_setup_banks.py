import shutil

import pytest

from tests.support.content import make_bank, text_item
from tests_app.models import Bank, Item, Task

pytestmark = pytest.mark.django_db
FIRST = (1, True, ["i1", "i2"])


def quiz_banks():
    banks = Bank.objects.filter(task__key="quiz")
    return [(bank.version, bank.is_published, [item.key for item in bank.items.all()]) for bank in banks]


@pytest.fixture
def quiz(release):
    release.setup()
    return Task.objects.get(key="quiz")


def test_a_new_shipped_version_is_published_with_the_translations_that_it_shares(release, quiz):
    item = Item.objects.get(bank__task=quiz, key="i1")
    item.prompt_de = "Frage 1?"
    item.save()
    release.bank(2, [1, 3])
    release.setup()
    assert quiz_banks() == [FIRST, (2, True, ["i1", "i3"])]
    assert [item.prompt_de for item in quiz.banks.last().items.all()] == ["Frage 1?", None]


def test_a_new_shipped_version_waits_as_a_draft_behind_one_published_here(release, quiz):
    make_bank(quiz, [text_item(8)])
    release.bank(2, [3])
    for _ in range(2):
        assert "draft version 3: version 2 was made here and stays the published one" in release.setup()
        assert quiz_banks() == [FIRST, (2, True, ["i8"]), (3, False, ["i3"])]


def test_a_local_draft_keeps_its_number_beside_a_new_shipped_version(release, quiz):
    make_bank(quiz, [text_item(8)], publish=False)
    release.bank(2, [3])
    for _ in range(2):
        release.setup()
        assert quiz_banks() == [FIRST, (2, False, ["i8"]), (3, True, ["i3"])]


def test_a_bank_made_here_with_the_same_items_is_the_shipped_bank(release, quiz):
    make_bank(quiz, [text_item(3)])
    release.bank(2, [3])
    assert "nothing new" in release.setup()
    assert len(quiz_banks()) == 2


def test_a_shipped_version_may_go_back_to_earlier_items(release, quiz):
    release.bank(2, [3])
    release.bank(3, [1, 2])
    release.setup()
    assert quiz_banks() == [FIRST, (2, True, ["i3"]), (3, True, ["i1", "i2"])]


def test_a_version_that_is_no_longer_shipped_is_not_taken_for_a_local_one(release, quiz):
    shutil.rmtree(release.content / "tasks/quiz/banks/1")
    release.bank(2, [3])
    release.setup()
    assert quiz_banks() == [FIRST, (2, True, ["i3"])]


def test_other_items_shipped_under_a_published_number_become_a_new_version(release, quiz):
    release.bank(1, [3])
    for _ in range(2):
        release.setup()
        assert quiz_banks() == [FIRST, (2, True, ["i3"])]


def test_an_untouched_shipped_draft_follows_the_release_until_it_is_published(release, quiz):
    for numbers, published in (([3], False), ([4], False), ([4], True)):
        release.bank(2, numbers, published)
        release.setup()
        assert quiz_banks() == [FIRST, (2, published, [f"i{numbers[0]}"])]


def test_a_shipped_draft_that_was_deleted_here_does_not_come_back(release, quiz):
    release.bank(2, [3], published=False)
    release.setup()
    quiz.banks.drafts().delete()
    assert "bank quiz/2 was changed or deleted here" in release.setup()
    assert quiz_banks() == [FIRST]


@pytest.mark.parametrize("edit", [{"prompt_en": "Ours?"}, {"note": "Ours."}])
def test_a_shipped_draft_that_was_edited_here_is_never_replaced(release, quiz, edit):
    release.bank(2, [3], published=False)
    release.setup()
    Item.objects.filter(bank__task=quiz, key="i3").update(**edit)
    release.bank(2, [4], published=False)
    release.setup()
    assert quiz_banks() == [FIRST, (2, False, ["i3"]), (3, False, ["i4"])]
