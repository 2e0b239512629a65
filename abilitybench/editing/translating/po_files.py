"""PO files out to translators, and back in after a dry run."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Max
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from abilitybench.editing import stash
from abilitybench.editing.access import own_languages, visible_languages
from abilitybench.editing.forms.widgets import FilesField, ManyFiles
from abilitybench.editing.translating.coverage import SEE_TRANSLATIONS, trail
from abilitybench.editing.views.base import TRANSLATE, as_refusal, download, needs, screen
from abilitybench.errors import Refusal
from abilitybench.languages import LANGUAGES
from abilitybench.translations import revisions
from abilitybench.translations.exporting import Export
from abilitybench.translations.importing import Terms, plan_import, refuse_other_languages, run_import
from abilitybench.translations.models import Revision, language_choices
from abilitybench.translations.outcomes import Outcome
from abilitybench.translations.po import files
from abilitybench.zips import zip_bytes
from tests_app.models import Task

# Of each kind of change in a dry run. A whole language fits; a hundred at once would not fit a page.
LINES_SHOWN = 3000


class ExportForm(forms.Form):
    language = forms.MultipleChoiceField(label="Languages", widget=forms.CheckboxSelectMultiple({"class": "ticks"}))
    task = forms.MultipleChoiceField(
        label="Tests",
        required=False,
        help_text="With none ticked you get the whole site. A test's file also holds the buttons and pages around it.",
        widget=forms.CheckboxSelectMultiple({"class": "ticks"}),
    )

    def __init__(self, data: Any, codes: list[str]) -> None:
        super().__init__(data, initial={"language": codes if len(codes) == 1 else []})
        self.fields["language"].choices = [pair for pair in language_choices() if pair[0] in codes]  # type: ignore[attr-defined]
        self.fields["task"].choices = Task.objects.values_list("slug", "slug")  # type: ignore[attr-defined]


class UploadForm(forms.Form):
    uploads = FilesField(
        label="PO files, or a zip of them",
        help_text=(
            f"Up to {files.FILE_LIMIT // files.MEGABYTE} MB for a file, and "
            f"{files.ZIP_LIMIT // files.MEGABYTE} MB for a zip."
        ),
        widget=ManyFiles({"data-limit": files.ZIP_LIMIT, "accept": ".po,.zip"}),
    )
    machine = forms.BooleanField(label="A machine made these translations", required=False)


@needs(TRANSLATE, SEE_TRANSLATIONS)
def export_po(request: HttpRequest) -> HttpResponseBase:
    form = ExportForm(request.GET or None, visible_languages(request))
    if not form.is_valid():
        return screen(request, "translating/po_export", "Export PO files", trail=trail(), form=form)
    codes = form.cleaned_data["language"]
    name = LANGUAGES[codes[0]].locale if len(codes) == 1 else "translations"
    return download(
        zip_bytes(Export(codes, form.cleaned_data["task"]).files()), f"abilitybench-{name}.zip", "application/zip"
    )


def _read(request: HttpRequest, uploads: list[stash.Upload]) -> list[files.PoFile]:
    read = files.read_documents([part for upload in uploads for part in files.unpack(files.Document(*upload))])
    refuse_other_languages(read, own_languages(request))
    return read


def _latest() -> str:
    return str(Revision.objects.aggregate(last=Max("pk"))["last"])


def _terms(request: HttpRequest, overwrite: bool = False, allow_copies: bool = False) -> Terms:
    return Terms(request.user.get_username(), bool(request.POST.get("machine")), overwrite, allow_copies)


def _dry_run(request: HttpRequest, uploads: list[stash.Upload], token: str = "") -> HttpResponseBase:
    planned = plan_import(_read(request, uploads), _terms(request))
    outcomes = planned.by_outcome()
    return screen(
        request,
        "translating/po_dry_run",
        "What this import would change",
        trail=trail(),
        groups=[
            (outcome, len(lines), [(line, LANGUAGES[line.offer.language]) for line in lines[:LINES_SHOWN]])
            # What needs a decision comes before what simply goes in.
            for outcome, lines in sorted(
                outcomes.items(), key=lambda pair: (pair[0] is not Outcome.CONFLICT, pair[0].goes_in)
            )
        ],
        warnings=planned.warnings()[:LINES_SHOWN],
        size=len(planned.changes),
        has_conflicts=Outcome.CONFLICT in outcomes,
        has_copies=Outcome.COPY in outcomes,
        token=token or stash.put(request, uploads),
        latest=_latest(),
        machine=request.POST.get("machine"),
    )


@transaction.atomic
def _confirm(request: HttpRequest) -> HttpResponseBase:
    token, overwrite = request.POST["token"], bool(request.POST.get("overwrite"))
    uploads = stash.get(request, token)
    revisions.take_turn()
    if overwrite and request.POST.get("latest") != _latest():
        messages.warning(request, "Translations have changed since this dry run, so nothing was imported. Look again.")
        return _dry_run(request, uploads, token)
    terms = _terms(request, overwrite, allow_copies=bool(request.POST.get("allow_copies")))
    planned, revision = run_import(_read(request, uploads), terms)
    stash.drop(request, token)
    for outcome, lines in planned.by_outcome().items():
        level = messages.SUCCESS if outcome.goes_in else messages.WARNING
        messages.add_message(request, level, f"{outcome.value}: {len(lines)}. {outcome.advice}".strip())
    if revision is None:
        messages.info(request, "Nothing was changed.")
        return redirect("admin:coverage")
    return redirect("admin:translations_revision_change", revision.pk)


@needs(TRANSLATE)
def import_po(request: HttpRequest) -> HttpResponseBase:
    is_upload = request.method == "POST" and "token" not in request.POST
    form, refusal = UploadForm(request.POST, request.FILES) if is_upload else UploadForm(), None
    try:
        if "token" in request.POST:
            return _confirm(request)
        if form.is_valid():
            for upload in form.cleaned_data["uploads"]:
                files.check_size(upload.name, upload.size)
            return _dry_run(request, [(upload.name, upload.read()) for upload in form.cleaned_data["uploads"]])
    except (Refusal, OSError) as error:
        refusal = as_refusal(error)
    return screen(request, "translating/po_import", "Import PO files", trail=trail(), form=form, refusal=refusal)
