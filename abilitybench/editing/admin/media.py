from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from abilitybench.editing.admin.base import EditorAdmin, english_only
from abilitybench.editing.forms.media import MediaForm
from abilitybench.editing.stimuli import media_stimulus
from references.fields import column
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
        return [*(["file"] if obj is None or self.has_change_permission(request, obj) else []), "alt", "origin", "name"]

    def why_locked(self, row: Media) -> str:
        bank = _locking_bank(row)
        return f"The published {bank} shows this file, and so it is locked." if bank else ""

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        if media := kwargs.get("obj"):
            context |= {"stimulus": media_stimulus(media.content), "locking_bank": _locking_bank(media)}
        return super().render_change_form(request, context, *args, **kwargs)
