from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator

from abilitybench.editing.admin.base import EditorAdmin, english_only
from abilitybench.editing.forms.interface import InterfaceTextForm
from references.fields import column, english_of
from tests_app.models import InterfaceText


class GroupFilter(admin.SimpleListFilter):
    title = "group"
    parameter_name = "group"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        groups = {key.partition(".")[0] for key in InterfaceText.objects.values_list("key", flat=True)}
        return [(group, group) for group in sorted(groups)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(key__startswith=f"{self.value()}.") if self.value() else queryset


@admin.register(InterfaceText)
class InterfaceTextAdmin(EditorAdmin):
    form = InterfaceTextForm
    list_display = ("key", "opening", "critical")
    list_filter = (GroupFilter, "critical")
    search_fields = ("key", column("text"))
    fields = ("key", "text", "note", "critical")

    def get_queryset(self, request: HttpRequest) -> QuerySet[InterfaceText]:
        return english_only(InterfaceText.objects.all())

    @admin.display(description="Text")
    def opening(self, row: InterfaceText) -> str:
        return Truncator(english_of(row)).chars(140)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["key"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Templates and scripts ask for these by name."""
        return False
