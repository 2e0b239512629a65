from django.apps import AppConfig


class CatalogueConfig(AppConfig):
    name = "abilitybench.catalogue"
