"""Whatever an editor types stays text."""

import re

import pytest
from django.contrib import admin

from abilitybench.catalogue.versions import new_version
from references.models import Figure, Gap, Source
from tests.editing.support import save, signed_in, submit, url, url_of
from tests.support.content import make_media, make_task, png, text_item
from tests_app.models import InterfaceText

pytestmark = pytest.mark.django_db
HOSTILE = "</script></textarea>\"'><evil onx=1> <!-- [a](javascript:evil)"
LIVE = re.compile(r"<evil|href=.javascript:evil")


def fill_with_hostile_text(client, row):
    """Every free text, but for those whose form is prescribed. Returns how many."""
    fields = client.get(url_of(row)).context["adminform"].form.fields
    free = [name for name, field in fields.items() if field.widget.attrs.get("class") == "wide" and name != "doi"]
    free = [name for name in free if name != "basis" or not row.source_id]
    # In braces, any text is the name of a group.
    changes = {name: f"{{{HOSTILE}}}" if name == "authors" else f"{name} {HOSTILE}" for name in free}
    assert not LIVE.search(submit(client, url_of(row), **changes, _meaning="edit").text)
    assert not LIVE.search(client.get(save(client, url_of(row), **changes, _meaning="stale").url).text)
    return len(free)


def test_hostile_text_in_every_field_stays_text_on_every_page():
    client, picture, task = signed_in("administrator"), make_media(png()), make_task(items=[text_item(1)])
    bank, source, gap = new_version(task.banks.get()), Source.objects.first(), Gap.objects.first()
    figure, item = Figure.objects.get(key="chance-four-options"), bank.items.get()
    rows = [task, bank, item, picture, source, figure, gap, InterfaceText.objects.get(key="runner.start")]
    assert sum(fill_with_hostile_text(client, row) for row in rows) >= 40
    save(client, url_of(item), stimulus=picture.pk)
    save(client, url_of(task), gaps_correct=gap.pk, limits=f"Studies show {HOSTILE}", lowers=f"{{source:{source.key}}}")
    problems = client.get(url("publish_task", task.pk)).context["problems"]
    showing = [
        *(url_of(row, page) for row in rows for page in ("change", "history")),
        *(url_of(row, "delete") for row in (item, source, picture)),
        *(url(name, task.pk) for name in ("publish_task", "duplicate_task")),
        *(url(name) for name in ("index", "publish_site")),
        url("compare", bank.pk),
        next(problem.waive_url for problem in problems if problem.sentence),
        *(f"/{code}/{path}" for code in ("en", "ar") for path in ("", "quiz/", "quiz/method/", "sources/")),
    ]
    lists = [url(f"{m._meta.app_label}_{m._meta.model_name}_changelist") for m in admin.site._registry]
    pages = {address: client.get(address).text for address in [*showing, *lists]}
    assert [address for address, page in pages.items() if LIVE.search(page)] == []
    assert sum("evil" in page for page in pages.values()) >= 38


def test_hostile_text_stays_text_in_a_conflict_and_in_the_question_on_translations(editor):
    address = url_of(InterfaceText.objects.get(key="runner.start"))
    stale_page = editor.get(address)
    question = submit(editor, address, text=HOSTILE)
    save(editor, address, question, _meaning="keep")
    for page in (question, submit(editor, address, stale_page, text="Go")):
        assert "&lt;evil" in re.sub(r"<input[^>]*>|</?ins>", "", page.text)
        assert not LIVE.search(page.text)
