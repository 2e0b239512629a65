from typing import Any

from django.contrib import admin
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.html import format_html

from abilitybench.editing.admin.base import EditorAdmin, PartAdmin, english_only
from abilitybench.editing.forms.references import FigureForm, GapForm, SourceForm
from references.fields import column
from references.models import Figure, FigureText, Gap, GapText, Source
from tests_app.citing import texts_citing


def _text(model: Any, owner: str, key: str) -> Subquery:
    return Subquery(model.objects.filter(**{owner: OuterRef("pk")}, key=key).values(column("text")))


class KeyedAdmin(EditorAdmin):
    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["key"] if obj else []

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, lacking, protected = super().get_deleted_objects(objs, request)
        cited_in = [f"The text: {text}" for row in objs for text in texts_citing(row)]
        return deleted, counts, lacking, [*protected, *cited_in]

    @admin.display(description="Token for copy")
    def token(self, row: Any) -> str:
        return format_html("<code>{{{}:{}}}</code>", self.opts.model_name, row.key)


@admin.register(Source)
class SourceAdmin(KeyedAdmin):
    form = SourceForm
    change_list_template = "editing/source_list.html"
    list_display = ("short", "title", "container", "token")
    list_filter = ("year",)
    search_fields = ("key", "authors", "title", "container", "doi")
    fields = (
        "authors",
        "year",
        "title",
        "container",
        ("volume", "issue", "pages"),
        "publisher",
        "doi",
        "url",
        "language",
        "key",
    )

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        work = form.instance.work
        # Shown at once, since the authors may have been read otherwise than they were meant.
        self.message_user(request, f"Pages will cite {work.short}, and print in full: {work.text}")

    @admin.display(description="Source", ordering="authors")
    def short(self, source: Source) -> str:
        return source.work.short


@admin.register(Figure)
class FigureAdmin(KeyedAdmin):
    form = FigureForm
    list_display = ("name", "amount", "provenance", "token")
    list_filter = ("basis_kind",)
    search_fields = ("key", f"texts__{column('text')}", "source__authors")
    fieldsets = (
        (None, {"fields": ("label", "key", "value", ("low", "high"), "unit")}),
        ("Either it comes from a source", {"fields": ("source", "population", "collection")}),
        ("Or it has a stated basis", {"fields": ("basis_kind", "basis")}),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Figure]:
        rows = english_only(Figure.objects.select_related("source"))
        return rows.annotate(
            english_label=_text(FigureText, "figure", "label"), english_unit=_text(FigureText, "figure", "unit")
        )

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"key": ["label"]}

    @admin.display(description="Figure", ordering="english_label")
    def name(self, figure: Any) -> str:
        return str(figure.english_label or figure.key)

    @admin.display(description="Value")
    def amount(self, figure: Any) -> str:
        value = [] if figure.value is None else [f"{figure.value:.10g}"]
        numbers = ", ".join(value + ([] if figure.low is None else [f"{figure.low:.10g} to {figure.high:.10g}"]))
        unit: str = figure.english_unit or ""
        return unit.replace("{value}", numbers) if "{value}" in unit else f"{numbers} {unit}"

    @admin.display(description="Source or basis")
    def provenance(self, figure: Figure) -> str:
        return figure.source.work.short if figure.source else figure.get_basis_kind_display()


@admin.register(Gap)
class GapAdmin(KeyedAdmin):
    form = GapForm
    list_display = ("name", "key", "reason")
    search_fields = ("key", column("reason"), f"texts__{column('text')}")
    fields = ("wanted", "key", "reason", "instead")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Gap]:
        return english_only(Gap.objects.all()).annotate(english_wanted=_text(GapText, "gap", "wanted"))

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {} if obj else {"key": ["wanted"]}

    @admin.display(description="What is missing", ordering="english_wanted")
    def name(self, gap: Any) -> str:
        return str(gap.english_wanted or gap.key)


@admin.register(FigureText)
class FigureTextAdmin(PartAdmin):
    owner = "figure"
    list_display = ("key", "text")


@admin.register(GapText)
class GapTextAdmin(PartAdmin):
    owner = "gap"
    list_display = ("key", "text")
