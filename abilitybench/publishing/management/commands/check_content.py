from pathlib import Path
from typing import Any

from django.conf import settings

from abilitybench.command import PlainCommand
from abilitybench.errors import Refusal
from abilitybench.publishing.manifest import manifest_path, read_manifest
from abilitybench.publishing.plan import Plan
from abilitybench.publishing.report import lost_pages, stale_strings
from abilitybench.publishing.rules.registry import all_problems, draft_problems
from abilitybench.publishing.snapshot import take_snapshot


class Command(PlainCommand):
    help = "Lists everything that breaks a promise or blocks publication."

    def handle(self, *args: Any, **options: Any) -> None:
        snapshot = take_snapshot()
        problems, plan = all_problems(snapshot), Plan(snapshot)
        in_drafts = draft_problems(snapshot, problems)
        lost = lost_pages(plan, read_manifest(manifest_path(Path(settings.EXPORT_ROOT))))
        blocking = {
            "These block a freeze": [str(problem) for problem in problems if problem.rule.blocks],
            "These would drop translated pages, so a freeze needs --allow-drop": list(stale_strings(plan, lost)),
            "These keep a draft from being published": [str(problem) for problem in in_drafts if problem.rule.blocks],
        }
        warnings = [str(problem) for problem in problems + in_drafts if not problem.rule.blocks]
        # An export in another folder may hold these pages, and would lose them.
        warnings += stale_strings(plan, [page for page in plan.nearly_done() if page not in lost])
        for heading, lines in (blocking | {"Warnings": warnings}).items():
            if lines:
                self.stdout.write("\n  ".join([f"{heading}:", *lines]))
        if count := sum(map(len, blocking.values())):
            raise Refusal(f"Problems that block publication: {count}.")
        self.stdout.write("Nothing blocks publication.")
