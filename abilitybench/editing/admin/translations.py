"""The translators' lists. Each shows a person their own languages and no others."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from abilitybench.editing.access import own_languages
from abilitybench.editing.admin.base import ModelAdmin, RecordAdmin
from abilitybench.editing.translating.undoing import may_undo
from abilitybench.editing.views.base import TRANSLATE
from abilitybench.languages import LANGUAGES
from abilitybench.translations.models import Dismissal, GlossaryTerm, Revision, Status, TranslationRecord

ENTRIES_SHOWN = 3000


@admin.register(TranslationRecord)
class TranslationsEntry(RecordAdmin):
    """Puts the coverage table in the admin's menus. Translations are edited side by side, or through PO files."""

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(TRANSLATE) or super().has_view_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[TranslationRecord]:
        return TranslationRecord.objects.none()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:coverage")


class OwnLanguages(ModelAdmin):
    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(language__in=own_languages(request))


@admin.register(GlossaryTerm)
class GlossaryTermAdmin(OwnLanguages):
    list_display = ("english", "language", "stems")
    list_filter = (("language", admin.AllValuesFieldListFilter),)
    search_fields = ("english", "stems")

    def formfield_for_choice_field(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        own = own_languages(request)
        kwargs["choices"] = [pair for pair in db_field.choices if pair[0] in own]
        return super().formfield_for_choice_field(db_field, request, **kwargs)


@admin.register(Dismissal)
class DismissalAdmin(OwnLanguages, RecordAdmin):
    """Deleting one brings its warning back."""

    list_display = ("context", "language", "check_id", "reason", "author")
    list_filter = (("language", admin.AllValuesFieldListFilter), "check_id")
    search_fields = ("context", "reason")


@admin.register(Revision)
class RevisionAdmin(RecordAdmin):
    change_form_template = "editing/translating/revision.html"
    list_display = ("__str__", "made_at", "author", "language_names", "size", "is_undone")
    search_fields = ("author", "source")
    fields = ("made_at", "author", "source", "size", "undone_by")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Revision]:
        in_own = Q(pk__in=[])
        for code in own_languages(request):
            in_own |= Q(languages__contains=f" {code} ")
        return Revision.objects.filter(in_own)

    @admin.display(description="Languages")
    def language_names(self, revision: Revision) -> str:
        codes = revision.languages.split()
        return (
            ", ".join(LANGUAGES[code].english_name for code in codes) if len(codes) < 5 else f"{len(codes)} languages"
        )

    @admin.display(description="Undone")
    def is_undone(self, revision: Revision) -> str:
        return f"By no. {revision.undone_by_id}" if revision.undone_by_id else ""

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Conflicts with old files are told from this record."""
        return False

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        revision = kwargs["obj"]
        entries = revision.entries.filter(language__in=own_languages(request)).select_related("wording").order_by("pk")
        context |= {
            "title": str(revision),
            "subtitle": None,
            "may_undo": not revision.undone_by_id and may_undo(request, revision),
            "entries": [
                (entry, LANGUAGES[entry.language], Status(entry.before[1]).label, Status(entry.after[1]).label)
                for entry in entries[:ENTRIES_SHOWN]
            ],
        }
        return super().render_change_form(request, context, *args, **kwargs)
