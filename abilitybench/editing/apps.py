from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class EditingConfig(AppConfig):
    name = "abilitybench.editing"


class EditingAdminConfig(admin_apps.AdminConfig):
    default_site = "abilitybench.editing.site.EditingSite"
