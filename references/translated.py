from collections.abc import Collection, Iterable
from typing import Any, Self

from django.db import models
from django.utils import translation
from modeltranslation.utils import get_language

from abilitybench.languages import ENGLISH
from references.fields import column, translated_fields


class TranslatedModel(models.Model):
    """Saves only the languages that were changed on this instance.

    A plain save writes all hundred columns, and so undoes whatever was imported since the row was read.
    """

    _stored: dict[str, Any]

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        named = options.get("update_fields")
        base = translated_fields(type(self))[0]
        if named is None and self.pk and hasattr(self, "_stored") and not options.get("force_insert"):
            options["update_fields"] = [
                field.name
                for field in self._meta.concrete_fields
                if not field.primary_key and field.attname in self.__dict__ and not self._is_untouched(field.name)
            ]
        elif named is not None:
            names = {column(base, get_language()) if name == base else name for name in named}
            options["update_fields"] = names | {base} if column(base) in names else names
        # modeltranslation copies the base column, which holds the English, into the active language's.
        with translation.override(ENGLISH):
            super().save(**options)
        self._note_stored(options.get("update_fields"))

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any], **more: Any) -> Self:
        instance = super().from_db(db, field_names, values, **more)
        instance._stored = dict(zip(field_names, values, strict=True))
        return instance

    def refresh_from_db(
        self, using: str | None = None, fields: Iterable[str] | None = None, *more: Any, **options: Any
    ) -> None:
        super().refresh_from_db(using, fields, *more, **options)
        self._note_stored(fields)

    def _note_stored(self, names: Iterable[str] | None) -> None:
        current = {name: self.__dict__[name] for name in names or self.__dict__ if name in self.__dict__}
        current.pop("_stored", None)
        self._stored = getattr(self, "_stored", {}) | current

    def _is_untouched(self, name: str) -> bool:
        if name in translated_fields(type(self)):
            name = column(name)
        is_language = hasattr(self._meta.get_field(name), "translated_field")
        return is_language and name in self._stored and self._stored[name] == self.__dict__.get(name)
