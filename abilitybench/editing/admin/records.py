from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from abilitybench.editing.admin.base import RecordAdmin
from tests_app.models import BlindCheck, Waiver


@admin.register(Waiver)
class WaiverAdmin(RecordAdmin):
    """A waiver is made from the message that it answers. Deleting it brings the message back."""

    list_display = ("sentence", "rule", "context", "reason", "author", "made_on")
    list_filter = ("rule",)
    search_fields = ("sentence", "context", "reason", "author")


@admin.register(BlindCheck)
class BlindCheckAdmin(RecordAdmin):
    list_display = ("bank", "rounds")
    list_select_related = ("bank__task",)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("tests_app.delete_bank") and obj is not None and not obj.bank.is_published
