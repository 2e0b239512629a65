import codecs
from pathlib import Path

import django
import polib
import pytest

from abilitybench.errors import Refusal
from abilitybench.translations.loading import offers_in
from abilitybench.translations.po.decoding import PoFault
from abilitybench.translations.po.files import Document, find_documents, read_documents
from abilitybench.translations.po.parser import parse

PLURAL = 'msgid "a"\nmsgid_plural "as"\n'


def po(body, charset="UTF-8"):
    """The body starts on line 4."""
    return f'msgid ""\nmsgstr "Language: de\\nContent-Type: text/plain; charset={charset}\\n"\n\n{body}\n'


def texts(data):
    return [entry.text for entry in parse(data).entries]


def fault_of(data):
    with pytest.raises(PoFault) as raised:
        parse(data)
    return raised.value


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ('"a" "b"', "ab"),
        ('""\n"a"\n  "b"', "ab"),
        ('\n"a"', "a"),
        ('"a" # a comment', "a"),
        (r'"\x41\101\303\251"', "AAé"),
        (r'"\"\\n\n\t"', '"\\n\n\t'),
        ('"a\u2028b\x85c"', "a\u2028b\x85c"),
    ],
)
def test_valid_strings_are_read_as_gettext_reads_them(written, text):
    assert texts(po(f'msgid "x"\nmsgstr {written}').encode()) == [text]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ('msgid "a"\nmsgstr "hello', 5, "closing quote is missing"),
        ('msgid "a"\nmsgstr "hello\\"', 5, "closing quote is missing"),
        ('msgid "a"\nmsgstr hello"', 5, "opening quote is missing"),
        ('msgid "a\u2028"\nmsgstr ""\nhello"', 6, "opening quote is missing"),
        ('msgid "a"\nmsgstr "say "hi" now"', 5, "text after the closing quote"),
        ('msgid "a"\nmsgstr', 5, "opening quote is missing"),
        ('msgid "a"\nmsgstr "\\u00e9"', 5, "\\u is not an escape"),
        ('msgid "a"\nmsgstr "\\q"', 5, "\\q is not an escape"),
        ('msgid "a"\nmsgstr "\\351"', 5, "is not UTF-8"),
        ('msgid "a"\nmsgstr "\\0"', 5, "NUL"),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "a"\nmsgstr "c"', 7, "repeats the one on line 4"),
        ('msgid "a"', 4, "ends before this entry's msgstr"),
        ('msgid "a"\n\n# next\nmsgid "b"\nmsgstr "c"', 4, "has no msgstr"),
        ('msgid "a"\nmsgid "b"\nmsgstr "c"', 5, "found msgid where msgstr"),
        (f'{PLURAL}msgstr[0] "b"\nmsgstr[2] "c"', 7, "where msgstr[1] should come"),
        ("<<<<<<< HEAD", 4, "not PO syntax"),
    ],
)
def test_a_fault_is_refused_on_its_line(body, line, cause, ending):
    fault = fault_of(po(body).replace("\n", ending).encode())
    assert fault.line == line
    assert cause in fault.cause


@pytest.mark.parametrize("data", [b"", b"\n# only a comment\n", codecs.BOM_UTF8])
def test_an_empty_file_is_refused(data):
    assert "no entries" in fault_of(data).cause


@pytest.mark.parametrize(
    ("declared", "encoding", "text"),
    [
        ("UTF-8", "utf-8-sig", "Größe"),
        ("UTF-8", "utf-16", "Größe"),
        ("UTF-8", "utf-16-be", "Größe"),
        ("UTF-8", "utf-16-le", "Größe"),
        ("UTF-8", "utf-32", "Größe"),
        ("ISO-8859-1", "latin-1", "Größe"),
        ("ISO-8859-1", "utf-8", "Größe"),
        ("CHARSET", "utf-8", "Größe"),
        ("Shift_JIS", "shift_jis", "表示"),
    ],
)
def test_a_file_is_read_in_the_encoding_that_it_was_saved_in(declared, encoding, text):
    assert texts(po(f'msgid "a"\nmsgstr "{text}"', declared).encode(encoding)) == [text]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("declared", ["UTF-8", "CHARSET"])
def test_latin_1_bytes_that_are_not_declared_are_refused_on_their_line(declared, ending):
    fault = fault_of(po('msgid "a"\nmsgstr "Größe"', declared).replace("\n", ending).encode("latin-1"))
    assert (fault.line, fault.cause) == (5, "these bytes are not valid UTF-8. Save the file as UTF-8")


@pytest.mark.parametrize("declared", ["klingon", "base64", "undefined"])
def test_an_unknown_charset_is_named(declared):
    assert f"“{declared}”" in fault_of(po('msgid "a"\nmsgstr "ö"', declared).encode("latin-1")).cause


def test_comments_belong_to_their_entry_and_obsolete_entries_are_left_out():
    body = (
        '#, obsolete-flag\n#~| msgid "older"\n#~ msgid "gone"\n#~ msgstr "weg"\n\n'
        '# Mine\n#. Note\n#,fuzzy, other\n#| msgid "be"\n#| "fore"\nmsgctxt "one"\nmsgid "a"\nmsgstr "b"\n'
        'msgctxt "two"\nmsgid "a"\nmsgstr "c"'
    )
    first, second = parse(po(body).encode()).entries
    assert (first.comments, first.notes, first.flags) == (["Mine"], ["Note"], ["fuzzy", "other"])
    assert first.previous == {"msgid": "before"}
    assert (second.context, second.text, second.flags, second.text_line) == ("two", "c", [], 19)


@pytest.mark.parametrize("forms", ['msgstr[0] "b"', 'msgstr[0] "b"\nmsgstr[1] ""', 'msgstr[0] "b"\nmsgstr[1] "c"'])
def test_no_string_has_plurals_so_a_plural_entry_offers_nothing(forms):
    data = po(f'{PLURAL}{forms}\nmsgid "x"\nmsgstr "y"').encode()
    assert [offer.text for offer in offers_in(read_documents([Document("de.po", data)]))] == ["y"]


def test_a_file_without_a_header_takes_its_language_from_its_path_or_is_refused():
    data = b'msgid "a"\nmsgstr "b"'
    assert read_documents([Document("pt_BR/LC_MESSAGES/content.po", data)])[0].language == "pt-br"
    with pytest.raises(Refusal, match=r"content\.po:1: neither the header"):
        read_documents([Document("content.po", data)])


def test_a_missing_path_is_not_taken_for_content(tmp_path):
    with pytest.raises(Refusal, match="does not exist"):
        find_documents([tmp_path / "de.po"])


def test_djangos_own_catalogs_are_read_without_a_false_alarm():
    paths = sorted(Path(django.__file__).parent.glob("conf/locale/*/LC_MESSAGES/django.po"))
    assert len(paths) > 90
    for path in paths:
        assert texts(path.read_bytes()) == [it.msgstr for it in polib.pofile(str(path)) if not it.obsolete], path
