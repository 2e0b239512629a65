"""Keeps a source or a figure from being deleted while a token in some text cites it."""

from typing import Any

from django.db import models
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from references.fields import column
from references.models import Figure, Source
from tests_app.models import InterfaceText, TaskText


def texts_citing(row: models.Model) -> list[str]:
    cites = {f"{column('text')}__contains": f"{{{row._meta.model_name}:{getattr(row, 'key', '')}}}"}
    copy = TaskText.objects.filter(**cites).values_list("task__slug", "key")
    return [*(", ".join(pair) for pair in copy), *InterfaceText.objects.filter(**cites).values_list("key", flat=True)]


@receiver(pre_delete, sender=Source)
@receiver(pre_delete, sender=Figure)
def refuse_if_cited(instance: models.Model, **kwargs: Any) -> None:
    if texts := texts_citing(instance):
        raise models.ProtectedError(f"{instance} is cited in: {'; '.join(texts)}.", set())
