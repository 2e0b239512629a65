"""Every work here is made up."""

import json

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from references.bibliography.importing import import_sources, read_records
from references.models import Source

pytestmark = pytest.mark.django_db
BIBTEX = r"""@article{a, author = {M{\"u}ffin, Anna-Lena and Bo C. van Waffle}, year = 2031,
  title = {Toast \& {Jam}: 50% Done}, journal = {Imaginary Letters}, volume = {3}, number = {2}, pages = {10--19}}
"""
RIS = """TY  - JOUR
AU  - Müffin, Anna-Lena
AU  - van Waffle, BC
TI  - Toast & Jam:
  50% Done
T2  - Imaginary Letters
PY  - 2031///
VL  - 3
IS  - 2
SP  - 10
EP  - 19
ER  -
"""
MEDLINE = """PMID- 1
DP  - 2031 Apr
TI  - Toast & Jam: 50% Done.
FAU - Müffin, Anna-Lena
AU  - Müffin AL
FAU - van Waffle, Bo C
JT  - Imaginary Letters
VI  - 3
IP  - 2
PG  - 10-19
"""
CSL = json.dumps(
    {
        "author": [
            {"family": "Müffin", "given": "Anna-Lena"},
            {"family": "Waffle", "non-dropping-particle": "van", "given": "Bo C."},
        ],
        "title": ["Toast &amp; <i>Jam</i>\0"],
        "subtitle": ["50% Done"],
        "container-title": "Imaginary Letters",
        "created": {"date-parts": [[2040]]},
        "issued": {"date-parts": [[2031, 4]]},
        "volume": 3,
        "issue": "2",
        "page": "10-19",
    },
    ensure_ascii=False,
)
CITATION = "Müffin, A.-L., & van Waffle, B. C. (2031). Toast & Jam: 50% Done. Imaginary Letters, 3(2), 10–19."
SAMPLES = {"bibtex": BIBTEX, "ris": RIS, "medline": MEDLINE, "csl": CSL}


def load(text, encoding="utf-8"):
    return import_sources(read_records(text.encode(encoding)))


def cited(text, encoding="utf-8"):
    outcome = load(text, encoding)
    Source.objects.filter(key__in=[source.key for source in outcome.added]).delete()
    return [source.work.text for source in outcome.added] + outcome.refused


def book(fields):
    return f"@book{{b, title = {{Crumbs}}, year = {{2031}}, {fields}}}"


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_same_citation_however_it_was_saved_or_pasted(name):
    text = SAMPLES[name]
    found = [cited(text, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")]
    found += [cited(text.replace("\n", "\r\n")), cited(f"```\n{text}\n```")]
    assert found == [[CITATION]] * 6


@pytest.mark.parametrize("text", [BIBTEX.replace(" ", "\xa0"), RIS.replace(" ", "\xa0"), RIS.replace("  -", "  –")])
def test_a_word_processors_spaces_and_dashes_change_nothing(text):
    assert cited(text) == [CITATION]


def test_one_work_in_four_formats_is_added_once():
    assert [len(load(text).added) for text in SAMPLES.values()] == [1, 0, 0, 0]
    assert len(load(RIS + BIBTEX).duplicates) == 2


def test_a_doi_decides_whether_two_entries_are_one_work():
    assert load(book("author = {Bun, A}, doi = {10.5555/One}")).added
    assert load(book("author = {Other, B}, url = {https://doi.org/10.5555/one}")).duplicates
    assert [source.key for source in load(book("author = {Bun, A}, doi = {10.5555/two}")).added] == ["bun-2031-2"]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("Bun JD and Roll K", "Bun, J. D., & Roll, K."),
        ("Bun, Jr., Tom", "Bun, T., Jr."),
        ("Bun, Tom, Jr.", "Bun, T., Jr."),
        ("Bun, Tom J. Jr.", "Bun, T. J., Jr."),
        ("Tom Bun Jr.", "Bun, T., Jr."),
        ("Bun, Ludo van", "Bun, L. van"),
        ("BUN, ANN", "BUN, A."),
        ("Bun, Wei (Vera)", "Bun, W."),
        ("Bun, J.-P. and others", "Bun, J.-P., et al."),
        ("{Bread and Butter Board}", "Bread and Butter Board"),
    ],
)
def test_names_are_shortened_without_inventing_an_initial(written, printed):
    assert cited(book(f"author = {{{written}}}")) == [f"{printed} (2031). Crumbs."]


@pytest.mark.parametrize("names", ["Al Bun, Bo Roll, Cy Loaf", "A. Bun, B. Roll", "Bun, A.; Roll, B.", "Bun, A & Roll"])
def test_authors_that_run_together_are_refused_rather_than_cited_as_one(names):
    (message,) = cited(book(f"author = {{{names}}}"))
    assert message.startswith("Line 1: ")
    assert "is not one person's name" in message


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ("edition = {Second}, publisher = {Oven}", "Crumbs (2nd ed.). Oven."),
        ("subtitle = {A Life}", "Crumbs: A Life."),
        ("series = {Loaves}, number = {57}, pages = {350}", "Crumbs."),
        ("volume = {2}", "Crumbs. Vol. 2."),
        ('publisher = "Oven" # { Press}', "Crumbs. Oven Press."),
        ("subtitle = {From $5 to $6}", "Crumbs: From $5 to $6."),
        (r"howpublished = {\url{https://example.org/a_b}}", "Crumbs. https://example.org/a_b"),
    ],
)
def test_a_book_is_cited_with_what_identifies_it(fields, ending):
    assert cited(book(f"author = {{Bun, A}}, {fields}")) == [f"Bun, A. (2031). {ending}"]


def test_editors_are_not_passed_off_as_authors_and_a_chapter_takes_its_book():
    text = """@string{oven = "Oven Press"}
    @incollection{c, author = {Loaf, C}, title = {Crust}, pages = {1--2}, edition = 2, crossref = {b}}"""
    assert cited(text + book("editor = {Bun, A and Roll, B}, publisher = OVEN")) == [
        "Loaf, C. (2031). Crust. Crumbs (2nd ed.), 1–2. Oven Press.",
        "Bun, A., & Roll, B. (Eds.) (2031). Crumbs. Oven Press.",
    ]


def test_a_books_series_and_length_are_not_cited_as_a_journal_and_a_page():
    lines = ["TY  - BOOK", "AU  - Bun, A", "TI  - Crumbs", "T2  - Loaves", "VL  - 9", "SP  - 350", "ET  - 3"]
    assert cited("\n".join([*lines, "PY  - 2031", "PB  - Oven", "ER  - "])) == [
        "Bun, A. (2031). Crumbs (3rd ed.). Oven."
    ]


def test_an_address_in_place_of_pages_becomes_the_link():
    text = "@article{p, author={Bun, A}, title={Dough}, year=2031, pages={Preprint at https://doi.org/10.5555/dough}}"
    assert cited(text) == ["Bun, A. (2031). Dough. https://doi.org/10.5555/dough"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RIS.removesuffix("ER  -\n"), "cut off"),
        (BIBTEX[:-9], "damaged"),
        (BIBTEX.replace("Letters},", "Letters}"), "damaged"),
        (BIBTEX.replace("2031", "{in press}"), "it has no year"),
        (book("author = {n/a}"), "names nothing"),
    ],
)
def test_an_entry_that_is_not_whole_is_left_out_with_its_line(text, cause):
    outcome = load(text)
    assert not outcome.added
    assert [message.startswith("Line 1") and cause in message for message in outcome.refused] == [True]


@pytest.mark.parametrize(("text", "cause"), [("", "No entry"), ("Bun (2031)", "No entry"), (CSL[:-5], "is damaged")])
def test_a_file_that_is_no_bibliography_is_refused(text, cause):
    with pytest.raises(ValidationError, match=cause):
        load(text)


def test_pasted_entries_are_added_in_the_admin(admin_client):
    admin_client.post(reverse("admin:import_sources"), {"text": RIS})
    assert Source.objects.get(key="muffin-2031").work.text == CITATION
