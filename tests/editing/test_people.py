"""Accounts, and signing in."""

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from tests.editing.support import save, signed_in, submit, url, url_of, words
from tests.support.admin import PASSWORD
from tests.support.content import make_task

pytestmark = pytest.mark.django_db


@pytest.fixture
def administrator():
    return signed_in("administrator")


def sign_in(name, password=PASSWORD):
    return Client().post(url("login"), {"username": name, "password": password}).status_code


def test_an_administrator_adds_a_translator_and_changes_their_languages(administrator):
    role = Group.objects.get(name="Translators").pk
    passwords = {"password1": PASSWORD, "password2": PASSWORD}
    save(administrator, url("auth_user_add"), username="tam", groups=role, languages=["de", "fr"], **passwords)
    tam = Client()
    tam.post(url("login"), {"username": "tam", "password": PASSWORD})
    assert [tam.get(f"/{code}/").status_code for code in ("de", "fr", "ja")] == [200, 200, 403]
    save(administrator, url_of(User.objects.get(username="tam")), languages=["fr", "ja"])
    assert [tam.get(f"/{code}/").status_code for code in ("de", "fr", "ja")] == [403, 200, 200]


def test_five_wrong_passwords_shut_out_that_name_only(editor, administrator):
    assert [sign_in("editor", "wrong") for _ in range(5)] == [200] * 4 + [429]
    assert (sign_in("editor"), sign_in("administrator")) == (429, 302)


def test_a_new_password_ends_the_old_session_and_the_lockout(editor, administrator):
    for _ in range(5):
        sign_in("editor", "wrong")
    user, new = User.objects.get(username="editor"), "another long password"
    assert "Reset password" in words(administrator.get(url_of(user)))
    save(administrator, url("auth_user_password_change", user.pk), password1=new, password2=new)
    assert (sign_in("editor"), sign_in("editor", new), editor.get(url("index")).status_code) == (200, 302, 302)


def test_an_editor_cannot_set_anyones_password(editor, administrator):
    address = url("auth_user_password_change", User.objects.get(username="administrator").pk)
    assert editor.post(address, {"password1": "taken over now", "password2": "taken over now"}).status_code == 403


def test_the_page_of_a_person_does_not_hold_their_password_hash(administrator):
    user = User.objects.get(username="administrator")
    assert user.password.rpartition("$")[2] not in administrator.get(url_of(user)).text


@pytest.mark.parametrize("box", ["is_superuser", "is_active"])
def test_the_last_administrator_cannot_shut_themselves_out(administrator, box):
    address = url_of(User.objects.get(username="administrator"))
    assert "the only administrator" in words(submit(administrator, address, **{box: []}))


def test_someone_who_appears_in_the_history_cannot_be_deleted(editor, administrator):
    signed_in("translator")
    save(editor, url_of(make_task()), minutes="9")
    for user in User.objects.all():
        administrator.post(url_of(user, "delete"), {"post": "yes"})
    assert sorted(User.objects.values_list("username", flat=True)) == ["administrator", "editor"]
