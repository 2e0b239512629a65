"""The publication rules' problems, as the admin shows them: with a link to the field, and a way to waive."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from abilitybench.publishing.rules.base import Place, Problem


class Shown(NamedTuple):
    place: str
    message: str
    sentence: str
    blocks: bool
    mend_url: str
    waive_url: str


def _mend_url(place: Place) -> str:
    if not place.model:
        return ""
    if place.item:
        url = reverse("admin:item_by_key", args=[place.pk, place.item])
    else:
        url = reverse(f"admin:{place.model.replace('.', '_')}_change", args=[place.pk])
    return f"{url}#id_{place.field}" if place.field else url


def shown(problems: Iterable[Problem], back_to: str) -> list[Shown]:
    rows = []
    for problem in sorted(problems, key=lambda problem: not problem.rule.blocks):
        waiver = {"rule": problem.rule.id, "context": problem.context, "sentence": problem.sentence, "next": back_to}
        waive_url = f"{reverse('admin:waive')}?{urlencode(waiver)}" if problem.sentence else ""
        message = problem.message[:1].upper() + problem.message[1:]
        rows.append(
            Shown(
                problem.place.label, message, problem.sentence, problem.rule.blocks, _mend_url(problem.place), waive_url
            )
        )
    return rows
