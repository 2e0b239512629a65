"""What an editor needs to know on signing in."""

from typing import Any

from django.db.models import Sum
from django.http import HttpRequest

from abilitybench.editing import problems
from abilitybench.editing.views.base import SEE_TESTS
from abilitybench.publishing.models import Publication
from abilitybench.publishing.record import unpublished_changes
from abilitybench.publishing.rules.registry import all_problems, draft_problems
from abilitybench.publishing.snapshot import take_snapshot
from abilitybench.translations.models import Revision


def overview(request: HttpRequest) -> dict[str, Any] | None:
    if not request.user.has_perm(SEE_TESTS):
        return None
    snapshot, last = take_snapshot(languages=()), Publication.objects.first()
    live = all_problems(snapshot)
    in_drafts = [problem.place.task for problem in draft_problems(snapshot, live) if problem.rule.blocks]
    revisions = Revision.objects.filter(made_at__gt=last.made_at) if last else Revision.objects.all()
    return {
        "drafts": [(task, in_drafts.count(task.pk)) for task in snapshot.content.tasks if task.has_draft],
        "blocked": problems.shown((problem for problem in live if problem.rule.blocks), request.path),
        "changes": unpublished_changes(snapshot, last),
        "translations_changed": revisions.aggregate(total=Sum("size"))["total"],
        "last": last,
    }
