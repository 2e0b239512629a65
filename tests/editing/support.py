"""People in each role, who fill in the admin's forms as a browser would."""

import html
import re
from html.parser import HTMLParser

from django.contrib.auth.models import Group, User
from django.test import Client
from django.urls import reverse

from abilitybench.translations.models import Assignment
from tests.support.admin import PASSWORD

GROUPS = {"editor": "Editors", "translator": "Translators", "reviewer": "Reviewers"}


def signed_in(role, name=None):
    """A translator or a reviewer has German."""
    client = Client()
    if role != "anonymous":
        user = User.objects.create_user(name or role, "", PASSWORD, is_staff=True, is_superuser=role == "administrator")
        user.groups.set(Group.objects.filter(name=GROUPS.get(role)))
        if role in ("translator", "reviewer"):
            Assignment.objects.create(user=user, language="de")
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def url(name, *args):
    return reverse(f"admin:{name}", args=args)


def url_of(row, page="change"):
    return url(f"{row._meta.app_label}_{row._meta.model_name}_{page}", row.pk)


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.open, self.name = {}, None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag in ("textarea", "select"):
            self.open, self.name = tag, attrs.get("name")
        elif tag == "option" and self.name and ("selected" in attrs or self.name not in self.values):
            self.values[self.name] = [attrs["value"]]
        elif tag == "input" and "name" in attrs and attrs["type"] not in ("submit", "file"):
            if attrs["type"] not in ("radio", "checkbox"):
                self.values.setdefault(attrs["name"], []).append(attrs.get("value", ""))
            elif "checked" in attrs:
                self.values.setdefault(attrs["name"], []).append(attrs.get("value", "on"))

    def handle_data(self, data):
        if self.open == "textarea":
            self.values[self.name] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        if tag == self.open:
            self.open = self.name = None


def held(response):
    """What a browser would post from this page, line ends included."""
    controls = _Controls()
    controls.feed(response.text)
    return {name: values[0] if len(values) == 1 else values for name, values in controls.values.items()}


def submit(client, address, page=None, **changes):
    """Opens the form, unless `page` is the one open already, and saves it with these changes."""
    return client.post(address, held(page or client.get(address)) | changes)


def save(client, address, page=None, **changes):
    response = submit(client, address, page, **changes)
    assert response.status_code == 302, words(response)
    return response
