import gettext
import re

import pytest
from django.utils.translation import get_language_bidi, get_language_info, override, to_locale

from abilitybench.languages import LANGUAGES, find_language
from references.fields import column


def test_the_table_has_a_hundred_distinct_languages_with_english_first():
    assert next(iter(LANGUAGES)) == "en"
    for name in ("code", "locale", "english_name", "native_name"):
        assert len({getattr(language, name) for language in LANGUAGES.values()}) == 100
    assert len({column("text", code) for code in LANGUAGES}) == 100


def test_django_agrees_with_the_table_on_each_locale_and_direction():
    for code, language in LANGUAGES.items():
        assert to_locale(code) == language.locale
        assert get_language_info(code)["code"] == code
        with override(code):
            assert get_language_bidi() == (language.direction == "rtl"), code


def test_exactly_the_languages_in_arabic_and_hebrew_script_run_right_to_left():
    right_to_left = {code for code, language in LANGUAGES.items() if language.direction == "rtl"}
    assert right_to_left == {"ar", "ur", "fa", "sd", "ps", "he", "ckb", "ug"}


def test_each_plural_rule_stays_within_its_number_of_forms():
    for language in LANGUAGES.values():
        count, rule = re.fullmatch(r"nplurals=(\d); plural=(.*);", language.plural_forms).groups()
        assert set(map(gettext.c2py(rule), range(200))) <= set(range(int(count))), language.code


def test_each_language_is_found_by_its_code_locale_and_tag():
    for language in LANGUAGES.values():
        assert {find_language(name) for name in (language.code, language.locale, language.tag)} == {language}


@pytest.mark.parametrize(
    ("spelling", "code"),
    [
        (" DE ", "de"),
        ("de_AT.UTF-8", "de"),
        ("es-419", "es"),
        ("pt", "pt-br"),
        ("no", "nb"),
        ("iw_IL", "he"),
        ("in", "id"),
        ("tl", "fil"),
        ("zh_CN", "zh-hans"),
        ("zh_TW", "zh-hant"),
        ("zh-Hant-HK", "zh-hant"),
        ("sr-Cyrl-RS", "sr"),
    ],
)
def test_other_spellings_find_their_language(spelling, code):
    assert find_language(spelling).code == code


@pytest.mark.parametrize("spelling", ["", "xx", "German", "pt_PT", "pa-PK", "sr-Latn", "sr@latin", "uz-Cyrl", "../de"])
def test_another_language_variety_or_script_is_not_found(spelling):
    assert find_language(spelling) is None


@pytest.mark.parametrize(
    ("code", "value", "text"),
    [("en", 100.0, "100"), ("en", 1e-7, "0.0000001"), ("de", -0.75, "−0,75"), ("fa", 125, "۱۲۵"), ("bn", 90, "৯০")],
)
def test_numbers_take_the_languages_digits_and_separator(code, value, text):
    assert LANGUAGES[code].number(value) == text
