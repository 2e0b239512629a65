"""The publication rules, which the admin, `check_content` and `freeze` share."""

from abilitybench.publishing.rules import completeness, integrity
from abilitybench.publishing.rules.base import Problem, Rule
from abilitybench.publishing.rules.tokens import Tokens
from abilitybench.publishing.snapshot import Snapshot

RULES: tuple[Rule, ...] = (
    integrity.LockInstalled(),
    integrity.Fingerprints(),
    integrity.MediaIntact(),
    integrity.TranslationsIntact(),
    completeness.Settings(),
    completeness.Sections(),
    completeness.Items(),
    completeness.LeadReferenced(),
    completeness.Provenance(),
    Tokens(),
)


def all_problems(snapshot: Snapshot) -> list[Problem]:
    return [problem for rule in RULES for problem in rule.problems(snapshot)]


def blocking_problems(snapshot: Snapshot) -> list[Problem]:
    return [problem for rule in RULES if rule.blocks for problem in rule.problems(snapshot)]
