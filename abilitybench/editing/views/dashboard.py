"""What an editor needs to know on signing in."""

from typing import Any

from django.http import HttpRequest

from abilitybench.editing import problems
from abilitybench.editing.unpublished import since_last_freeze
from abilitybench.editing.views.base import SEE_TESTS
from abilitybench.publishing.rules.registry import all_problems, draft_problems
from abilitybench.publishing.snapshot import take_snapshot


def overview(request: HttpRequest) -> dict[str, Any] | None:
    if not request.user.has_perm(SEE_TESTS):
        return None
    snapshot = take_snapshot(languages=())
    live = all_problems(snapshot)
    in_drafts = [problem.place.task for problem in draft_problems(snapshot, live) if problem.rule.blocks]
    return {
        "drafts": [(task, in_drafts.count(task.pk)) for task in snapshot.content.tasks if task.has_draft],
        "blocked": problems.shown((problem for problem in live if problem.rule.blocks), request.path),
        **since_last_freeze(snapshot),
    }
