"""Fixtures for every kind of test. A test with the `django_db` mark starts from the shipped catalogue."""

import shutil
from io import StringIO

import pytest
from django.core.management import call_command
from playwright.sync_api import sync_playwright

from tests.support.installation import Installation
from tools.browser import launch


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        call_command("setup", stdout=StringIO())


@pytest.fixture(scope="session")
def set_up_home(tmp_path_factory):
    """A home after `setup` and `freeze`. Tests must not change it."""
    installation = Installation(tmp_path_factory.mktemp("set-up-home"))
    installation.run("setup")
    installation.run("freeze")
    return installation.home


@pytest.fixture
def installation(set_up_home, tmp_path):
    """A copy of that home, on which the real commands run in processes of their own."""
    return Installation(shutil.copytree(set_up_home, tmp_path / "home"))


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
