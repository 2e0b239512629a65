"""Warnings on translations, less those that somebody has dismissed."""

from collections.abc import Iterable

from abilitybench.translations.checks.base import Check, Subject
from abilitybench.translations.checks.registry import CHECKS, Finding, run_checks
from abilitybench.translations.models import Dismissal
from tests_app.contents import digest


def identity(finding: Finding) -> tuple[str, str, str, str]:
    """What a dismissal is matched by. A change to the English or to the translation brings the warning back."""
    subject = finding.subject
    return subject.language.code, subject.passage.context, finding.check.id, digest([subject.english, subject.text])


def open_findings(subjects: Iterable[Subject], checks: Iterable[Check] = CHECKS) -> list[Finding]:
    checks = tuple(checks)
    found = {(identity(f), f.message): f for subject in subjects for f in run_checks(subject, checks)}
    rows = Dismissal.objects.filter(language__in={finding.subject.language.code for finding in found.values()})
    dismissed = set(rows.values_list("language", "context", "check_id", "digest"))
    return [finding for (key, _), finding in found.items() if finding.check.refuses or key not in dismissed]


def dismiss(finding: Finding, reason: str, author: str) -> None:
    key = dict(zip(("language", "context", "check_id", "digest"), identity(finding), strict=True))
    Dismissal.objects.get_or_create(**key, defaults={"reason": reason, "author": author})
