from typing import cast

from django.contrib import admin
from django.urls import path
from django.views.generic import RedirectView

from abilitybench.editing.site import EditingSite
from abilitybench.editing.urls import PREVIEWS

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="admin:index")),
    path("admin/", admin.site.urls),
    *cast(EditingSite, admin.site).for_staff(PREVIEWS),
]
