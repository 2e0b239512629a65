"""Who may open each of the admin's own views."""

import pytest
from django.core.exceptions import PermissionDenied

from abilitybench.editing.urls import PREVIEWS, SCREENS
from abilitybench.publishing.assets import media_path, read_assets
from tests.editing.support import signed_in, url
from tests.support.content import make_media, make_task, png
from tests_app.models import Bank, Task

pytestmark = pytest.mark.django_db
PATTERNS = [*SCREENS, *PREVIEWS]


def editors_addresses(task):
    bank = task.banks.get()
    return [
        *(url(name) for name in ("publish_site", "download_site", "waive", "import_sources")),
        *(url(name, task.pk) for name in ("publish_task", "withdraw_task", "duplicate_task", "first_version")),
        *(url(name, bank.pk) for name in ("new_version", "compare", "import_items")),
        url("item_by_key", bank.pk, "i1"),
        url("export_items", bank.pk, "csv"),
        url("items_template", "csv"),
    ]


def preview_addresses():
    picture = media_path(make_media(png()).content)
    return ["/de/quiz/", f"/{picture}", f"/{read_assets().folder}/js/core/main.js", url("preview_script", "choice")]


def test_every_view_names_the_permissions_that_it_needs():
    assert len(PATTERNS) >= 18
    assert [str(it.pattern) for it in PATTERNS if not getattr(it.callback, "permissions", ())] == []


def test_every_view_refuses_staff_with_no_role_before_it_looks_at_anything(rf, django_user_model):
    request = rf.get("/")
    request.user = django_user_model.objects.create_user("nobody", is_staff=True)
    assert len(PATTERNS) >= 18
    for pattern in PATTERNS:
        with pytest.raises(PermissionDenied):
            pattern.callback(request)


def test_a_signed_out_visitor_is_sent_to_sign_in_from_everywhere(client):
    addresses = [*editors_addresses(make_task()), *preview_addresses()]
    assert len(addresses) == 18
    for address in addresses:
        for response in (client.get(address), client.post(address)):
            assert response.url.startswith(url("login")), address


@pytest.mark.parametrize("role", ["nobody", "translator", "reviewer"])
def test_only_editors_reach_the_editors_screens(role):
    client, task = signed_in(role), make_task()
    answers = [send(it).status_code for it in editors_addresses(task) for send in (client.get, client.post)]
    assert answers == [403] * 28
    assert (Task.objects.get(pk=task.pk).status, Bank.objects.filter(task=task).count()) == ("published", 1)


def test_an_editor_reaches_them_all_and_looking_changes_nothing(editor, own_export):
    task = make_task(publish=False)
    answers = [editor.get(address).status_code for address in editors_addresses(task)]
    assert sorted(answers) == [200] * 9 + [302] * 3 + [405] * 2
    assert (Task.objects.get(pk=task.pk).status, task.banks.count()) == ("published", 1)
    assert not (own_export / "index.html").exists()


@pytest.mark.parametrize(("role", "status"), [("nobody", 403), ("translator", 200), ("reviewer", 200), ("editor", 200)])
def test_previews_are_for_people_with_a_role(role, status):
    make_task(status="draft", publish=False)
    client = signed_in(role)
    assert [client.get(address).status_code for address in preview_addresses()] == [status] * 4


def test_a_translator_previews_english_and_their_own_languages_only():
    client = signed_in("translator")
    assert [client.get(f"/{code}/").status_code for code in ("en", "de", "ja")] == [200, 200, 403]
