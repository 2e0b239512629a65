"""Keeps the records true when a translated row is saved through the ORM, by the admin or by anyone's code."""

from typing import Any

from django.db import models
from django.db.models.signals import post_save, pre_save

from abilitybench.languages import TRANSLATED
from abilitybench.translations import store
from abilitybench.translations.status import Memory
from abilitybench.translations.strings import KINDS, Kind, String, read_kind

KIND_OF = {kind.model: kind for kind in KINDS}
BEFORE = "_string_before_save"


def _read(kind: Kind, pk: int | None) -> String | None:
    return next(read_kind(kind, TRANSLATED, pk=pk), None) if pk else None


def remember(sender: type[models.Model], instance: models.Model, **kwargs: Any) -> None:
    setattr(instance, BEFORE, _read(KIND_OF[sender], instance.pk))


def reconcile(sender: type[models.Model], instance: models.Model, **kwargs: Any) -> None:
    kind = KIND_OF[sender]
    old, new = instance.__dict__.pop(BEFORE), _read(kind, instance.pk)
    reworded = not old or not new or old.pair != new.pair
    if old and reworded:
        store.record_columns([old])
    if not new:
        return
    before = old.texts if old else {}
    memory = Memory(TRANSLATED, [new.context]) if new.texts != before else None
    changes = [
        store.Change(
            *new.pair, language, new.texts.get(language, ""), comment=memory.translation(new, language).comment
        )
        for language in TRANSLATED
        if memory
        and new.texts.get(language) != before.get(language)
        # A text that is already on record was copied, or comes from an instance loaded earlier. It keeps
        # its status, and stays out of date if it was made for other English.
        and all(r.text != new.texts.get(language) for r in memory.records(new.context, language).values())
    ]
    if changes:
        twins = read_kind(kind, TRANSLATED, **dict(zip(kind.identity, new.identity, strict=True)))
        store.save(changes, list(twins))
    if reworded:
        store.recall([new])


def connect() -> None:
    for model in KIND_OF:
        pre_save.connect(remember, sender=model)
        post_save.connect(reconcile, sender=model)
