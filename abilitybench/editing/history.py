"""Writes who changed what into the admin's history."""

from django.contrib.admin.models import CHANGE, LogEntry
from django.db import models
from django.http import HttpRequest

from tests_app.models import Bank


def note(request: HttpRequest, row: models.Model, message: str, action: int = CHANGE) -> None:
    """What happens to a bank shows in its test's history too."""
    assert request.user.pk is not None
    LogEntry.objects.log_actions(request.user.pk, [row], action, message)
    if isinstance(row, Bank):
        note(request, row.task, f"Version {row.version}: {message}")


def last_author(row: models.Model) -> str | None:
    entries = LogEntry.objects.filter(
        content_type__app_label=row._meta.app_label, content_type__model=row._meta.model_name, object_id=str(row.pk)
    )
    return entries.order_by("-pk").values_list("user__username", flat=True).first()
