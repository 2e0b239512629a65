from typing import Any

from abilitybench.command import PlainCommand
from abilitybench.errors import Refusal
from abilitybench.publishing.rules.registry import all_problems, draft_problems
from abilitybench.publishing.snapshot import take_snapshot


class Command(PlainCommand):
    help = "Lists everything that breaks a promise or blocks publication."

    def handle(self, *args: Any, **options: Any) -> None:
        snapshot = take_snapshot()
        problems = all_problems(snapshot)
        in_drafts = draft_problems(snapshot, problems)
        sections = {
            "These block a freeze": [problem for problem in problems if problem.rule.blocks],
            "These keep a draft from being published": [problem for problem in in_drafts if problem.rule.blocks],
            "Warnings": [problem for problem in problems + in_drafts if not problem.rule.blocks],
        }
        for heading, found in sections.items():
            if found:
                self.stdout.write("\n  ".join([f"{heading}:", *map(str, found)]))
        if count := sum(problem.rule.blocks for problem in problems + in_drafts):
            raise Refusal(f"Problems that block publication: {count}.")
        self.stdout.write("Nothing blocks publication.")
