from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from abilitybench.editing.admin.base import EditorAdmin, english_only
from abilitybench.editing.forms.media import MediaForm
from abilitybench.editing.stimuli import media_stimulus
from abilitybench.translations.store import tidy
from references.fields import column, english_of
from tests_app.models import Bank, Media


def _locking_bank(media: Media | None) -> Bank | None:
    if media is None:
        return None
    return Bank.objects.published().filter(Q(items__media=media) | Q(items__options__media=media)).first()


@admin.register(Media)
class MediaAdmin(EditorAdmin):
    form = MediaForm
    change_form_template = "editing/media_form.html"
    list_display = ("name", "thumbnail", "alt", "origin")
    list_filter = ("extension",)
    search_fields = ("name", column("alt"), "origin")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Media]:
        return english_only(Media.objects.all())

    @admin.display(description="File")
    def thumbnail(self, media: Media) -> str:
        if media.kind != "picture":
            return media.kind.capitalize()
        return format_html(
            '<img class="thumbnail" src="{}" alt="" loading="lazy">', media_stimulus(media.content).source
        )

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        takes_file = obj is None or (self.has_change_permission(request, obj) and not _locking_bank(obj))
        return [*(["file"] if takes_file else []), "alt", "origin", "name"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["alt"] if _locking_bank(obj) else []

    def why_kept(self, row: Media) -> str:
        bank = _locking_bank(row)
        return f"The published {bank} shows this file, and so it is locked with its alternative text." if bank else ""

    def why_refused(self, request: HttpRequest, row: Media) -> str:
        """A form that was opened before the file was published still has the fields that are now locked."""
        alt = english_of(row)
        return self.why_kept(row) if request.FILES or tidy(request.POST.get("alt", alt)) != tidy(alt) else ""

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if media := kwargs.get("obj"):
            context |= {"stimulus": media_stimulus(media.content), "locking_bank": _locking_bank(media)}
        return super().render_change_form(request, context, *args, **kwargs)
