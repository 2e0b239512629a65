import re
import zipfile
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from abilitybench.translations.models import Dismissal, GlossaryTerm, Revision
from tests.editing.support import held, signed_in, url, url_of, words
from tests.support.content import make_bank, make_task, text_item, translate_all
from tests.translations.desk import START, on_site, put

pytestmark = pytest.mark.django_db


def screens_of(language):
    revision = put(START, "Text", language=language)
    term = GlossaryTerm.objects.create(language=language, english="mauve", stems="malv")
    dismissal = Dismissal.objects.create(language=language, context=START, check_id="numbers", reason="Fine")
    return [
        url("side_by_side", language),
        url("side_by_side", language, "social-shapes"),
        url("check_results", language),
        f"/{language}/social-shapes/",
        *map(url_of, (revision, term, dismissal)),
    ]


def upload(client, file):
    return client.post(url("import_po"), {"uploads": SimpleUploadedFile("content.po", file.path.read_bytes())})


@pytest.mark.parametrize(
    ("role", "german", "french"),
    [("anonymous", 0, 0), ("staff", 0, 0), ("translator", 7, 0), ("reviewer", 7, 0), ("editor", 4, 4)],
)
def test_each_role_opens_the_screens_of_its_languages_only(role, german, french):
    client = signed_in(role)
    for language, count in (("de", german), ("fr", french)):
        assert [client.get(it).status_code == 200 for it in screens_of(language)] == [n < count for n in range(7)]
        download = client.get(url("export_po"), {"language": language})
        assert (download.get("Content-Type") == "application/zip") == bool(count)


def test_lists_show_a_translator_no_other_language():
    screens_of("de"), screens_of("fr")
    client = signed_in("translator")
    lists = [url(f"translations_{model}_changelist") for model in ("revision", "glossaryterm", "dismissal")]
    for address in [url("coverage"), url("export_po"), *lists]:
        shown = words(client.get(address))
        assert ("German" in shown, "French" in shown) == (True, False), address


@pytest.mark.parametrize("role", ["staff", "editor", "translator", "reviewer"])
def test_nobody_changes_a_language_that_is_not_theirs(desk, role):
    client, revision = signed_in(role), put(START, "Commencer", language="fr")
    assert client.post(url("side_by_side", "fr")).status_code == 403
    assert client.post(url("undo_revision", revision.pk)).status_code == 403
    response = upload(client, desk.export("fr").edit(START, "Partez"))
    assert response.status_code == 403 or "not one of your languages" in words(response)
    client.post(url("translations_glossaryterm_add"), {"language": "fr", "english": "mauve", "stems": "mauv"})
    assert not GlossaryTerm.objects.filter(english="mauve").exists()


@pytest.mark.parametrize(("role", "code"), [("translator", 403), ("reviewer", 302)])
def test_only_a_reviewer_undoes_a_colleagues_work(role, code):
    assert signed_in(role).post(url("undo_revision", put(START, "Los").pk)).status_code == code
    assert (on_site(START).text == "Los") == (code == 403)


def test_an_upload_overwrites_only_the_conflicts_that_its_dry_run_showed(desk):
    client, file = signed_in("translator"), desk.export().edit(START, "Meins")
    put(START, "Ihres")
    dry_run = upload(client, file)
    assert "Conflict" in words(dry_run)
    put(START, "Noch neuer")
    again = client.post(url("import_po"), held(dry_run) | {"overwrite": "on"})
    assert "Noch neuer" in words(again)
    assert on_site(START).text == "Noch neuer"
    client.post(url("import_po"), held(again) | {"overwrite": "on"})
    assert (on_site(START).text, Revision.objects.first().author) == ("Meins", "translator")


@pytest.mark.parametrize(("tick", "text"), [("overwrite", ""), ("allow_copies", "Partez")])
def test_an_upload_takes_another_languages_text_only_when_told_to(desk, tick, text):
    put(START, "")
    Revision.objects.all().delete()
    put(START, "Partez", language="fr")
    client = signed_in("translator")
    dry_run = upload(client, desk.export("fr").replace("Language: fr", "Language: de"))
    assert "This is the French text, in a file that says German." in words(dry_run)
    assert 'name="allow_copies"' in dry_run.text
    client.post(url("import_po"), held(dry_run) | {tick: "on"})
    assert on_site(START).text == text


def all_that_a_translator_gets(client, key_position):
    addresses = [url("index"), url("coverage"), url("export_po"), url("check_results", "de")]
    addresses += [url("side_by_side", "de"), url("side_by_side", "de", "quiz"), "/de/", "/de/sources/"]
    pages = [f"/{language}/quiz/{page}" for language in ("en", "de") for page in ("", "method/")]
    addresses += [f"{page}{query}" for page in pages for query in ("", "?version=1")]
    with transaction.atomic():
        task = make_task("quiz", [text_item(number, key_position) for number in (1, 2)])
        make_bank(task, [text_item(number, key_position) for number in (2, 3)], publish=False)
        fingerprint = task.banks.get(version=1).fingerprint
        translate_all(["de"])
        responses = {address: client.get(address) for address in addresses}
        archive = zipfile.ZipFile(BytesIO(client.get(url("export_po"), {"language": "de"}).content))
        transaction.set_rollback(True)
    assert {response.status_code for response in responses.values()} == {200}
    shown = {name: re.sub(r'(csrfmiddlewaretoken" value=")\w+', r"\1", it.text) for name, it in responses.items()}
    # A published version's fingerprint is a hash of all of it, which the public pages print too.
    for name in (name for name in shown if name.endswith("?version=1")):
        shown[name] = re.sub(f"{fingerprint[:8]}[0-9a-f]*", "", shown[name])
    return shown | {name: archive.read(name) for name in archive.namelist()}


def test_moving_the_key_changes_no_byte_that_a_translator_gets():
    client = signed_in("translator")
    first, second = (all_that_a_translator_gets(client, position) for position in (1, 3))
    assert {"context.html", "content.pot", "de/LC_MESSAGES/content.po"} < first.keys() == second.keys()
    assert [name for name in first if first[name] != second[name]] == []


def test_the_screens_that_hold_the_key_are_closed_to_a_translator():
    client, task = signed_in("translator"), make_task("quiz")
    bank = task.banks.get()
    addresses = [*map(url_of, (task, bank, bank.items.first())), url("compare", bank.pk), url("download_site")]
    addresses += [url("export_items", bank.pk, "csv"), url("item_by_key", bank.pk, "i1")]
    assert [client.get(address).status_code for address in addresses] == [403] * 7
