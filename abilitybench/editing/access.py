"""Which languages a person may see and translate."""

from django.http import HttpRequest

from abilitybench.languages import TRANSLATED
from abilitybench.translations.models import Assignment


def own_languages(request: HttpRequest) -> list[str]:
    """Those that they may change."""
    user = request.user
    if getattr(user, "is_superuser", False):
        return list(TRANSLATED)
    if not user.has_perm("translations.translate"):
        return []
    assigned = set(Assignment.objects.filter(user=user.pk).values_list("language", flat=True))
    return [code for code in TRANSLATED if code in assigned]


def visible_languages(request: HttpRequest) -> list[str]:
    """Editors look at every language, and change none."""
    return list(TRANSLATED) if request.user.has_perm("translations.view_translationrecord") else own_languages(request)
