from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from abilitybench.editing import history
from abilitybench.editing.forms.publishing import WaiverForm
from abilitybench.editing.views.base import needs, screen
from abilitybench.publishing.rules.registry import all_problems
from abilitybench.publishing.snapshot import take_snapshot
from tests_app.models import Waiver


@needs("tests_app.add_waiver")
def waive(request: HttpRequest) -> HttpResponseBase:
    """Only a problem that exists can be waived, so no waiver can be written ahead of its sentence."""
    back_to = request.GET.get("next", "")
    if not back_to.startswith("/") or not url_has_allowed_host_and_scheme(back_to, allowed_hosts=None):
        back_to = reverse("admin:index")
    wanted = {name: request.GET.get(name) for name in ("rule", "context", "sentence")}
    snapshot = take_snapshot(languages=())
    found = all_problems(snapshot) + all_problems(snapshot.as_published(*snapshot.content.tasks))
    problem = next((p for p in found if p.sentence and [p.rule.id, p.context, p.sentence] == [*wanted.values()]), None)
    if problem is None:
        messages.info(request, "That sentence no longer breaks the rule.")
        return redirect(back_to)
    form = WaiverForm(request.POST or None)
    if not form.is_valid():
        return screen(request, "waive", "Waive a rule for one sentence", problem=problem, form=form, back_to=back_to)
    waiver = Waiver.objects.create(**wanted, reason=form.cleaned_data["reason"], author=request.user.get_username())
    history.note(request, waiver, f"Waived for “{waiver.sentence}”: {waiver.reason}", ADDITION)
    messages.success(request, "Waived, for as long as the sentence stays as it is.")
    return redirect(back_to)
