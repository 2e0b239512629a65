from dataclasses import replace

import pytest
from django.core.exceptions import ValidationError

from references.bibliography.records import Unreadable
from references.bibliography.typed_authors import as_typed, read_authors
from references.citations import Work
from references.validators import validate_author_list

WORK = Work("key", "Doe, J.", 2000, "A study")


@pytest.mark.parametrize(
    ("authors", "short", "opening"),
    [
        ("Doe, J.", "Doe", "Doe, J."),
        ("Doe, J.; Roe, R.;", "Doe & Roe", "Doe, J., & Roe, R."),
        ("Doe, J.; Roe, R.; Poe, E.", "Doe et al.", "Doe, J., Roe, R., & Poe, E."),
        ("Doe, J.; et al.", "Doe et al.", "Doe, J., et al."),
        ("World Health Organization", "World Health Organization", "World Health Organization"),
        ("Doe, J.; Roe, R. A.; Poe, E.; et al.", "Doe et al.", "Doe, J., Roe, R. A., Poe, E., et al."),
        ("Bread, Butter and Jam Board", "Bread, Butter and Jam Board", "Bread, Butter and Jam Board"),
        ("Doe, J.-P., Jr.; Roe, L. van (Eds.)", "Doe & Roe", "Doe, J.-P., Jr., & Roe, L. van (Eds.)"),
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


TYPED = {
    "Doe, J.; Roe, K. A.": [
        "Doe, J., & Roe, K. A.",
        "Doe, J. & Roe, K.A.",
        "Doe, J., Roe, K. A.",
        "Doe, J and Roe, KA",
        "Doe J, Roe KA.",
        "Doe J., Roe K. A.",
        "J. Doe and K. A. Roe",
        "J. Doe, Kim A. Roe",
        "Doe, Jo; Roe, Kim Ann",
        "Doe, J.; & Roe, K. A.;",
    ],
    "Doe, J.; Roe, K. A.; Poe, E. P. H.; et al.": [
        "Doe, J., Roe, K. A., Poe, E. P. H., et al.",
        "Doe, J.; Roe, K. A.; Poe, E. P. H. et al",
        "Doe J, Roe KA, Poe EPH, et al.",
        "Doe, J., Roe, K. A., Poe, E. P. H., ... & Zoe, Z.",
        "Doe, J., Roe, K. A., Poe, E. P. H., . . . Zoe, Z.",
    ],
    "Doe, J.-P., Jr.; van der Roe, É.; O'Poe Díaz, E. (Eds.)": [
        "Doe, J.-P., Jr., van der Roe, É., & O'Poe Díaz, E. (Eds.)."
    ],
    "Doe, J. A.": ["Doe, Jo A.", "Doe JA"],
    "Doe Jr., J.; Roe, K.": ["Doe Jr., J., & Roe, K."],
    "Doe; et al.": ["Doe et al."],
    "Open Bread Collaboration": ["Open Bread Collaboration.", "{Open Bread Collaboration}"],
    "Doe, J.; Open Bread Collaboration": ["Doe, J., & Open Bread Collaboration"],
    "Doe, J.; Bread, Butter and Jam Board": ["Doe, J., & {Bread, Butter and Jam Board}"],
    "U.S. Bureau of Bread and Jam; OECD": ["{U.S. Bureau of Bread and Jam}; OECD"],
}


@pytest.mark.parametrize("stored", TYPED)
def test_authors_are_read_in_any_usual_style_and_read_back_unchanged(stored):
    assert {typed: read_authors(typed) for typed in TYPED[stored]} == dict.fromkeys(TYPED[stored], stored)
    assert read_authors(as_typed(stored)) == stored
    validate_author_list(stored)


@pytest.mark.parametrize(
    "typed",
    [
        "Doe, Roe",
        "Doe, Roe, Poe",
        "Doe & Roe",
        "Jo Doe",
        "Jo Doe, Kim Roe",
        "Doe, Jo, Roe, Kim",
        "Poe, E.; Jo Doe, Kim Roe",
        "Doe, J., Roe",
        "Doe, J. Roe, K.",
        "Doe, J., et al., Roe, K.",
        "Doe, J., & Roe, K. (2001)",
        "Open Bread Collaboration (2001)",
        "Bread, Butter and Jam Board",
        "Department of Bread, University of Jam",
        "OECD, WHO",
        "{Bread",
        "{}",
        "et al.",
    ],
)
def test_authors_that_could_only_be_guessed_at_are_refused(typed):
    with pytest.raises(Unreadable, match="family name and initials"):
        read_authors(typed)


@pytest.mark.parametrize(
    "authors",
    ["Doe, J., & Roe, K.", "Doe, J., et al.", "Doe, Roe", "Doe J, Roe K", "J. Doe and K. Roe", "Doe; et al.; Roe"],
)
def test_a_content_file_cannot_store_several_authors_as_one(authors):
    with pytest.raises(ValidationError, match="is not one author"):
        validate_author_list(authors)
