from django.apps import AppConfig


class TranslationsConfig(AppConfig):
    name = "abilitybench.translations"

    def ready(self) -> None:
        from abilitybench.translations import signals

        signals.connect()
