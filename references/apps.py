from django.apps import AppConfig
from django.core import checks

from references.checks import check_one_translated_field


class ReferencesConfig(AppConfig):
    name = "references"

    def ready(self) -> None:
        checks.register(check_one_translated_field, checks.Tags.models)
