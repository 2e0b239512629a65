from typing import Any

from abilitybench.command import PlainCommand
from abilitybench.errors import Refusal
from abilitybench.publishing.rules.registry import all_problems
from abilitybench.publishing.snapshot import take_snapshot


class Command(PlainCommand):
    help = "Lists everything that breaks a promise or blocks publication."

    def handle(self, *args: Any, **options: Any) -> None:
        if problems := all_problems(take_snapshot()):
            raise Refusal(f"Problems that block a freeze: {len(problems)}.", map(str, problems))
        self.stdout.write("Nothing blocks publication.")
