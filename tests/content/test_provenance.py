import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.db.models import ProtectedError
from django.utils import translation

from references.models import Figure, Gap, Source
from tests.support.content import make_task
from tests.support.database import refused, sql

pytestmark = pytest.mark.django_db
PROVENANCE = "figure_has_source_or_basis"


@pytest.fixture
def source():
    return Source.objects.create(key="doe-2000", authors="Doe, J.", year=2000, title="A study")


@pytest.fixture
def sourced(source):
    return Figure.objects.create(value=1, source=source)


@pytest.fixture
def reasoned():
    return Figure.objects.create(value=1, basis_kind="construction", basis="It is built so.")


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"basis_kind": "construction"},
        {"basis_kind": "construction", "basis": " \t\n\xa0"},
        {"basis_kind": "construction", "basis_de": "Nur deutsch"},
        {"basis_kind": "hunch", "basis": "It feels right."},
        {"basis": "Of no kind."},
    ],
)
def test_a_figure_without_source_or_basis_cannot_be_made(fields):
    with refused(PROVENANCE):
        Figure.objects.create(value=1, **fields)
    with refused(PROVENANCE):
        Figure.objects.bulk_create([Figure(value=1, **fields)])


def test_a_figure_cannot_be_inserted_bare_in_sql():
    with refused(PROVENANCE):
        sql("INSERT INTO references_figure (key, value, basis_kind, basis) VALUES ('bare', 1, '', '')")


@pytest.mark.parametrize(
    ("kind", "field", "value"),
    [
        ("sourced", "source_id", None),
        ("sourced", "basis_kind", "criterion"),
        ("reasoned", "basis", ""),
        ("reasoned", "basis_en", None),
        ("reasoned", "basis_en", " "),
        ("reasoned", "basis_kind", ""),
    ],
)
def test_a_figure_cannot_lose_its_provenance_by_any_route(request, kind, field, value):
    figure = request.getfixturevalue(kind)
    setattr(figure, field, value)
    with refused(PROVENANCE):
        figure.save()
    with refused(PROVENANCE):
        Figure.objects.bulk_update([figure], [field])
    with refused(PROVENANCE):
        Figure.objects.filter(pk=figure.pk).update(**{field: value})
    with refused(PROVENANCE):
        sql(f"UPDATE references_figure SET {field} = %s WHERE id = %s", value, figure.pk)


def test_a_figure_can_be_saved_while_a_language_that_lacks_its_basis_is_active(reasoned):
    with translation.override("de"):
        reasoned.value = 2
        reasoned.save()
    assert Figure.objects.filter(pk=reasoned.pk, value=2, basis_en="It is built so.", basis_de=None).exists()


def test_a_source_whose_authors_run_together_is_not_valid(source):
    source.authors = "Doe, J., & Roe, K."
    with pytest.raises(ValidationError, match="is not one author"):
        source.full_clean()


def test_a_source_in_use_cannot_be_deleted(sourced, source):
    with pytest.raises(ProtectedError):
        source.delete()
    with refused("(?i)foreign key"):
        sql("DELETE FROM references_source WHERE id = %s", source.pk)
        connection.check_constraints()


@pytest.mark.parametrize("change", [{"authors": " "}, {"title": ""}, {"year": 0}])
def test_a_source_cannot_lose_its_author_year_or_title(source, change):
    with refused("source_has_author_year_and_title"):
        Source.objects.filter(pk=source.pk).update(**change)


@pytest.mark.parametrize("numbers", [{}, {"low": 1}, {"value": 1, "high": 2}, {"low": 2, "high": 1}])
def test_a_figure_needs_a_value_or_a_whole_range(source, numbers):
    with refused("figure_has_value_or_range"):
        Figure.objects.create(source=source, **numbers)


def test_a_gap_needs_its_reason():
    with refused("gap_has_reason"):
        Gap.objects.create(reason=" ")


def test_a_reference_is_a_figure_or_a_gap_and_never_both_or_neither(sourced):
    references = make_task().references
    for links in ({}, {"figure": sourced, "gap": Gap.objects.create(reason="Unstudied.")}):
        with refused("reference_is_figure_or_gap"):
            references.create(measure="total", **links)
