from dataclasses import replace

import pytest

from references.citations import Work

WORK = Work("key", "Doe, J.", 2000, "A study")


@pytest.mark.parametrize(
    ("authors", "short", "opening"),
    [
        ("Doe, J.", "Doe", "Doe, J."),
        ("Doe, J.; Roe, R.;", "Doe & Roe", "Doe, J., & Roe, R."),
        ("Doe, J.; Roe, R.; Poe, E.", "Doe et al.", "Doe, J., Roe, R., & Poe, E."),
        ("Doe, J.; et al.", "Doe et al.", "Doe, J., et al."),
        ("World Health Organization", "World Health Organization", "World Health Organization"),
    ],
)
def test_authors_are_listed_in_full_and_shortened_in_running_text(authors, short, opening):
    work = replace(WORK, authors=authors)
    assert (work.short, work.text) == (f"{short} (2000)", f"{opening} (2000). A study.")


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"title": "Why?"}, "Why?"),
        ({"container": "Mind"}, "A study. Mind."),
        ({"container": "Mind", "volume": "5", "issue": "2", "pages": "1-9"}, "A study. Mind, 5(2), 1–9."),
        ({"container": "Mind", "pages": "1--9"}, "A study. Mind, 1–9."),
        ({"container": "J. Exp. Psychol."}, "A study. J. Exp. Psychol."),
        ({"pages": "7", "publisher": "Acme Inc."}, "A study. 7. Acme Inc."),
        ({"doi": "10.1000/a<b>#c", "url": "https://example.org/"}, "A study. https://doi.org/10.1000/a%3Cb%3E%23c"),
        ({"url": "https://example.org/"}, "A study. https://example.org/"),
    ],
)
def test_a_citation_holds_the_fields_that_the_source_has_and_no_stray_marks(fields, ending):
    assert replace(WORK, **fields).text == f"Doe, J. (2000). {ending}"


def test_markup_in_a_source_stays_text():
    work = replace(WORK, title="<b>", container="A & B", url='https://example.org/"x')
    assert work.html == (
        'Doe, J. (2000). &lt;b&gt;. <i>A &amp; B</i>. <a href="https://example.org/&quot;x" rel="noreferrer">'
        "https://example.org/&quot;x</a>"
    )


def test_only_a_web_address_becomes_a_link():
    assert "href" not in replace(WORK, url="javascript:alert(1)").html
