from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase

from abilitybench.editing.access import visible_languages
from abilitybench.editing.translating.coverage import SEE_TRANSLATIONS, trail
from abilitybench.editing.views.base import TRANSLATE, needs, screen
from abilitybench.languages import LANGUAGES
from abilitybench.translations.texts import Texts


@needs(TRANSLATE, SEE_TRANSLATIONS)
def check_results(request: HttpRequest, language: str) -> HttpResponseBase:
    from abilitybench.translations.checks.results import current_results

    if language not in visible_languages(request):
        raise PermissionDenied
    title = f"Checks on {LANGUAGES[language].english_name}"
    return screen(
        request, "translating/checks", title, trail=trail(), results=current_results(language, Texts([language]))
    )
