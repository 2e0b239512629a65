"""What an editor needs to know on signing in."""

from typing import Any

from django.http import HttpRequest

from abilitybench.editing import problems
from abilitybench.editing.unpublished import since_last_freeze
from abilitybench.editing.views.base import SEE_TESTS
from abilitybench.publishing.rules.registry import all_problems, task_problems
from abilitybench.publishing.snapshot import take_snapshot


def overview(request: HttpRequest) -> dict[str, Any] | None:
    if not request.user.has_perm(SEE_TESTS):
        return None
    snapshot = take_snapshot(languages=())
    live = all_problems(snapshot)
    drafts = [task for task in snapshot.content.tasks if task.has_draft]
    return {
        "drafts": [(task, sum(problem.rule.blocks for problem in task_problems(snapshot, task))) for task in drafts],
        "blocked": problems.shown((problem for problem in live if problem.rule.blocks), request.path),
        **since_last_freeze(snapshot),
    }
