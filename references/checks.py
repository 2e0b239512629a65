from typing import Any

from django.apps import apps
from django.core import checks

from references.fields import translated_fields


def check_one_translated_field(**kwargs: Any) -> list[checks.CheckMessage]:
    """PostgreSQL's row size runs out at four translated fields, and only once most languages are filled."""
    return [
        checks.Error(
            f"{model.__name__} has more than one translated field.",
            hint="Keep further texts in rows of their own, as TaskText does.",
            obj=model,
            id="references.E001",
        )
        for model in apps.get_models()
        if len(translated_fields(model)) > 1
    ]
