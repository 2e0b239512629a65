"""The contract that every check keeps. A check without good and bad samples fails here."""

from pathlib import Path

import pytest

from abilitybench.translations.checks.registry import ALL_CHECKS, REFUSING
from tests.support.checks import BY_ID, messages, option, small_lexicons, string  # noqa: F401

pytestmark = pytest.mark.usefixtures("small_lexicons")

CHASE = "The circle chases the small square through the garden."
LONG = "The circle chases the square through the garden, and then hides behind the big stone."
FEELINGS = {"It is sad.": "Es ist traurig.", "It is calm.": "Es ist ruhig."}
SHAPES = {"The square": "Das Quadrat"}
GERMAN = (("circle", ("kreis",)), ("square", ("quadrat",)), ("star", ("stern",)), ("red", ("rot",)))


def markdown(english, text, language="de"):
    return string(english, text, language, markdown=True)


def shape(english, text, **fields):
    return option(english, text, SHAPES, **{"glossary": GERMAN, **fields})


GOOD = {
    "placeholders": [string("{a} of {b}", "{b}: {a}")],
    "identical-options": [option("It is shy.", "Es ist scheu.", FEELINGS)],
    "markup": [
        markdown("*See* [this](https://a.example).\n\n- a\n- b", "[Dies](https://a.example) *sehen*.\n\n* a\n* b"),
        markdown("One\nline", "Eine Zeile"),
        string("p < 0.05 and n > 3", "p < 0,05 und n > 3"),
        string("Day one", "1. Tag"),
    ],
    "numbers": [
        string("150 ms", "۱۵۰ میلی‌ثانیه", "fa"),
        string("0.05", "٠٫٠٥", "ar"),
        string("1,000.5 and 0.125", "1.000,50 und 0,125"),
        string("10,000", "10\u202f000", "fr"),
        string("100,000", "১,০০,০০০", "bn"),
        string("Four options each", "1問に4つ", "ja"),
        string("2 shapes", "شكلان", "ar"),
        string("10–20, see {source:a2000}", "10-20"),
    ],
    "script": [
        string("Save as CSV in AbilityBench", "AbilityBenchでCSV保存、ボール", "ja"),
        string("See {source:abell}", "См. {source:abell}", "ru"),
        string("The value α", "Der Wert α"),
        string("Uzbek", "oʻzbek", "uz"),
    ],
    "mixed-scripts": [string("in Django", "Djangoдо", "ky"), string("CSV file", "CSV-файл", "ru")],
    "english": [
        string("Start", "Start"),
        string("{value} ms", "{value} ms", "ru"),
        string("AbilityBench", "AbilityBench", "ja"),
        string("Not the Reading the Mind in the Eyes Test", "Nicht der Reading the Mind in the Eyes Test"),
    ],
    "glossary": [
        shape("The red circle", "Des ROTEN Kreises"),
        shape("The circles start eating.", "Die Kreise essen Brot."),
        shape("It helps the square.", "Der Kreis hilft dem Quadrat.", question="What does the circle do?"),
        shape("The square", "المُرَبَّع", language="ar", glossary=(("square", ("مربع",)),)),
        shape("The teal square", "青緑", language="ja", glossary=(("teal", ("青緑",)), ("blue", ("青",)))),
        shape("Green", "Xanh", language="vi", glossary=(("blue", ("xanh",)), ("green", ("xanh",)))),
    ],
    "former-text": [shape("The circle", "Der Kreis")],
    "option-length": [
        option("It is shy.", "Es ist schüchtern.", FEELINGS),
        option("It is afraid of all the others.", "Es hat Angst vor all den anderen Formen im Garten.", FEELINGS),
    ],
    "language": [
        string(LONG, "Der Kreis jagt das Quadrat durch den Garten und versteckt sich dann hinter dem großen Stein."),
        string(LONG, "這個圓形在花園裡追著正方形跑，然後躲到一塊很大的石頭後面。", "zh-hant"),
    ],
    "spelling": [string("Raven's {count}", "Der Kreis jagt Raven, {count}, CSV, круг")],
    "native-words": [string(CHASE, "Der Kreis jagt das winzige Quadrat durch den Garten.")],
}
# Each with a part of the message that it must bring.
BAD = {
    "placeholders": [(string("{count}", "{Anzahl}"), "lacks {count}")],
    "identical-options": [(option("It is shy.", "es ist ruhig", FEELINGS), "both read")],
    "markup": [
        (markdown("[a](https://a.example)", "[a] (https://a.example)"), "links"),
        (markdown("[a](https://a.example)", "[a](https://b.example)"), "b.example"),
        (markdown("A **b** c", "これは**「b」**です", "ja"), "bold"),
        (markdown("*a*", "a"), "emphasised"),
        (markdown("a\n\nb", "a\nb"), "paragraphs"),
        (markdown("- a\n- b", "- a b"), "list items"),
        (markdown("a b", "a<br>b"), "“<br>”"),
        (string("a b", "a&nbsp;b"), "“&nbsp;”"),
        (string("Stop", "**Halt**"), "“**Halt**”"),
    ],
    "numbers": [
        (string("150 ms", "۱۰۵ میلی‌ثانیه", "fa"), "“۱۰۵”"),
        (string("1,000 trials", "1,000 Versuche"), "another value"),
        (string("Press 1", "Drücke 2"), "another value"),
        (string("Below −3", "Unter 3"), "another value"),
        (string("Under 150 ms", "Zu schnell"), "lacks the number “150”"),
        (string("Four options", "5つ", "ja"), "has the number “5”"),
    ],
    "script": [
        (string("The circle", "Круг"), "“Круг”"),
        (string("The circle", "まる", "zh-hans"), "“まる”"),
        (string("The red circle", "Krasnyj krug", "ru"), "Latin letters"),
    ],
    "mixed-scripts": [
        (string("Enter a name", "Внесeте", "mk"), "“e” in it is Latin"),
        (string("Red", "Rοt"), "“ο” in it is Greek"),
    ],
    "english": [
        (string("Try again", "Try again!"), "same as the English"),
        (string("Start", "Start", "ja"), "same as the English"),
        (option("Sad", "Sad", FEELINGS), "same as the English"),
        (string(f"Look. {CHASE}", f"見て{CHASE}", "ja"), "The circle chases"),
    ],
    "glossary": [
        (shape("The circle", "Das Quadrat"), "lacks the word for “circle” (“kreis”) and has the word for “square”"),
        (shape("The red circle", "Der Kreis"), "“red”"),
        (shape("It hides.", "Das Quadrat flieht."), "has the word for “square”"),
    ],
    "former-text": [(shape("The circle", "Das Quadrat", taken_from="The square"), "“The square”")],
    "option-length": [
        (option("It is shy.", "Es ist ganz außerordentlich schüchtern.", FEELINGS), "longer"),
        (option("It is shy.", "Scheu", FEELINGS), "shorter"),
    ],
    "language": [
        (
            string(LONG, "De cirkel jaagt het vierkant door de tuin en verstopt zich dan achter de grote steen."),
            "Dutch",
        ),
        (string(LONG, "这个圆形在花园里追着正方形跑，然后躲到一块很大的石头后面。", "zh-hant"), "Simplified"),
    ],
    # A full dictionary knows “Haus”, so this also shows that the small one is in use.
    "spelling": [(string(CHASE, "Der Kries jagt das Haus."), "“Kries”, “Haus”")],
    "native-words": [(string(CHASE, "Der Hund läuft schnell nach Hause zurück."), "6 of 7 words")],
}


@pytest.mark.parametrize("check_id", BY_ID)
def test_a_check_judges_its_good_samples_and_passes_them(check_id):
    assert GOOD[check_id]
    for subject in GOOD[check_id]:
        assert (BY_ID[check_id].obstacle(subject), messages(check_id, subject)) == ("", []), subject.text


@pytest.mark.parametrize("check_id", BY_ID)
def test_a_check_flags_its_bad_samples_and_says_why(check_id):
    assert BAD[check_id]
    for subject, expected in BAD[check_id]:
        assert expected in " ".join(messages(check_id, subject)), subject.text


@pytest.mark.parametrize("check_id", BY_ID)
def test_a_check_answers_in_clauses_whatever_the_text(check_id):
    texts = ["", "{", "\u200d\x00\x85", "١.٢.٣,,-", "[](<", "😀 ²½", "9" * 5000, "Wort " * 2000]
    found = [message for text in texts for message in messages(check_id, shape("The circle", text))]
    found += [message for subject, _ in BAD[check_id] for message in messages(check_id, subject)]
    assert found
    assert not [message for message in found if message.endswith(".")]


def test_every_check_has_its_own_id_and_name_one_line_of_description_and_a_row_in_the_docs():
    page = (Path(__file__).parents[2] / "docs" / "translation-checks.md").read_text()
    assert len(BY_ID) == len({check.name for check in ALL_CHECKS}) == len(ALL_CHECKS) == 13
    for check in ALL_CHECKS:
        assert len(check.__doc__.splitlines()) == 1
        assert f"| `{check.id}` | {check.name} |" in page


def test_only_placeholders_and_identical_options_refuse_a_text():
    assert [check.id for check in REFUSING] == ["placeholders", "identical-options"]
