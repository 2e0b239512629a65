import hashlib
from dataclasses import replace

import pytest
from django.core.exceptions import ValidationError
from django.db.models import F

from tests.support.content import make_bank, make_task, text_item
from tests_app import banks
from tests_app.contents import ItemContent, MediaContent, OptionContent, fingerprint
from tests_app.models import Option

PICTURE = MediaContent("picture", "ab", "png", "A dot")
YES, NO = OptionContent("y", "Sí", True), OptionContent("n", "No", media=PICTURE)
ITEM = ItemContent("one", "Well?", data={"b": 2.0, "a": [0.5]}, media=PICTURE, options=(YES, NO))


def test_the_fingerprint_of_a_fixed_bank_never_changes():
    spelled_out = (
        rb'[["one","scored","Well?",{"a":[0.5],"b":2},["ab","A dot"],'
        rb'[["y","S\u00ed",true,{},null],["n","No",false,{},["ab","A dot"]]]]]'
    )
    assert fingerprint([ITEM]) == hashlib.sha256(spelled_out).hexdigest()


@pytest.mark.parametrize(
    "change",
    [
        {"key": "two"},
        {"prompt": "Well? "},
        {"part": "practice"},
        {"data": {"b": 2, "a": [0.6]}},
        {"media": None},
        {"media": replace(PICTURE, sha256="cd")},
        {"media": replace(PICTURE, alt="A spot")},
        {"options": (NO, YES)},
        {"options": (YES,)},
        {"options": (replace(YES, key="z"), NO)},
        {"options": (replace(YES, text="Yes"), NO)},
        {"options": (replace(YES, is_correct=False), NO)},
        {"options": (replace(YES, data={"a": 1}), NO)},
        {"options": (YES, replace(NO, media=replace(PICTURE, sha256="cd")))},
    ],
)
def test_the_fingerprint_covers_all_that_a_visitor_meets_and_the_key(change):
    assert fingerprint([replace(ITEM, **change)]) != fingerprint([ITEM])


def test_the_fingerprint_covers_the_order_of_items():
    assert fingerprint([ITEM, text_item(2)]) != fingerprint([text_item(2), ITEM])


@pytest.mark.parametrize(
    "change", [{"note": "Why"}, {"data": {"a": (0.5,), "b": 2}}, {"media": replace(PICTURE, key="other")}]
)
def test_the_fingerprint_ignores_notes_media_keys_and_the_spelling_of_data(change):
    assert fingerprint([replace(ITEM, **change)]) == fingerprint([ITEM])


@pytest.mark.django_db
def test_the_fingerprint_ignores_primary_keys_position_numbers_and_translations():
    items = [text_item(1), text_item(2)]
    task = make_task(items=items)
    twin = make_bank(task, items, publish=False)
    Option.objects.filter(item__bank=twin).update(text_de="Neu", position=F("position") * 10)
    banks.publish(twin)
    assert [bank.fingerprint for bank in task.banks.all()] == [fingerprint(items)] * 2


@pytest.mark.django_db
def test_data_keeps_its_fingerprint_through_the_database():
    items = [text_item(1, data={"zz": [1.0, 0.1 + 0.2, 1e-7, -0.0, 1e22], "é": None, "b": {"y": True, "x": "1"}})]
    assert fingerprint(banks.read_bank(make_task(items=items, publish=False).banks.get())) == fingerprint(items)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("items", "fault"),
    [
        ([], "no scored items"),
        ([text_item(1, key_position=None)], "no option marked as the key"),
        ([text_item(1, prompt="")], "has no question"),
        ([text_item(1, options=(YES,))], "needs 2 to 10 options"),
        ([text_item(1, options=(YES, OptionContent("n", " SÍ")))], "2 times"),
        ([text_item(1, data={"clip": {}})], "faulty data: clip lacks 'seconds'"),
    ],
)
def test_a_faulty_bank_gets_no_fingerprint(items, fault):
    bank = make_task(items=items, publish=False).banks.get()
    with pytest.raises(ValidationError, match=fault):
        banks.publish(bank)
    assert bank.task.banks.get().fingerprint == ""
