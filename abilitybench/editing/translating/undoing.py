from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from abilitybench.editing.access import own_languages
from abilitybench.editing.views.base import REVIEW, TRANSLATE, needs
from abilitybench.errors import Refusal
from abilitybench.translations import revisions
from abilitybench.translations.models import Revision

REASONS_SHOWN = 5


def may_undo(request: HttpRequest, revision: Revision) -> bool:
    """A translator undoes their own work, and a reviewer anyone's, in their own languages."""
    # An import's author may be followed by the name in the file's header.
    is_own = revision.author.partition(" (")[0] == request.user.get_username()
    in_own_languages = set(revision.languages.split()) <= set(own_languages(request))
    return in_own_languages and (is_own or request.user.has_perm(REVIEW))


@needs(TRANSLATE)
@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponseBase:
    if not may_undo(request, get_object_or_404(Revision, pk=pk)):
        raise PermissionDenied
    try:
        count, left = revisions.undo(pk, request.user.get_username())
    except Refusal as refusal:
        messages.error(request, str(refusal))
    else:
        messages.add_message(request, messages.SUCCESS if count else messages.WARNING, f"Strings put back: {count}.")
        if left:
            messages.warning(request, f"Strings left as they are: {len(left)}. {revisions.UNDO_ADVICE}")
        for reason in left[:REASONS_SHOWN]:
            messages.warning(request, f"Left {reason}.")
        if len(left) > REASONS_SHOWN:
            messages.warning(request, f"And {len(left) - REASONS_SHOWN} more.")
    return redirect("admin:translations_revision_change", pk)
