from django.contrib.admin.models import ADDITION
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse

from abilitybench.editing import history
from abilitybench.editing.forms.imports import SourcesUploadForm
from abilitybench.editing.views.base import needs, screen
from references.bibliography.importing import import_sources, read_records


@needs("references.add_source")
def import_bibliography(request: HttpRequest) -> HttpResponseBase:
    form = SourcesUploadForm(request.POST, request.FILES) if request.method == "POST" else SourcesUploadForm()
    outcome = None
    if form.is_valid():
        upload, pasted = form.cleaned_data["file"], form.cleaned_data["text"].encode()
        try:
            outcome = import_sources(
                [r for data in (upload and upload.read(), pasted) if data for r in read_records(data)]
            )
        except ValidationError as error:
            form.add_error(None, error)
    if outcome:
        for source in outcome.added:
            history.note(request, source, "Imported from a bibliography.", ADDITION)
        # What was left out stays in the box, to be mended.
        form = form if outcome.refused else SourcesUploadForm()
    trail = [("Sources", reverse("admin:references_source_changelist"))]
    return screen(request, "import_sources", "Import sources", trail=trail, form=form, outcome=outcome)
