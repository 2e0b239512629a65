"""Builds modeltranslation's columns in a loop, which keeps the migrations short enough to read."""

from typing import Any

from django.db import models

# Frozen on purpose: a migration must not change when the language table does. A new language is a new
# migration that adds its column to each translated table.
LANGUAGES = (
    "en zh-hans hi es ar fr bn pt-br ru id ur de ja mr vi te ha tr pa sw fil ta fa ko th jv it gu am kn "
    "zh-hant pl uk ml or my ms uz sd ne si km ro nl az ps yo ig om su so zu el hu cs sv he kk sr bg da fi "
    "nb sk hr ca af lt sl lv et sq hy ka mk be bs mn lo tg ky tk ku ckb as mai ceb ht mg rw xh sn ug tt "
    "gl eu is ga cy mt "
)


def translated(name: str, **options: Any) -> list[tuple[str, "models.Field[Any, Any]"]]:
    suffixes = ["ind" if code == "id" else code.replace("-", "_") for code in LANGUAGES.split()]
    return [
        (name, models.TextField(**options)),
        *((f"{name}_{suffix}", models.TextField(null=True, **options)) for suffix in suffixes),
    ]
