import shutil

import pytest

from tests.support.content import make_task
from tests.support.database import forget_translations
from tests_app.models import Task


@pytest.fixture
def quiz(db, settings, tmp_path):
    """The only published test, on a site in English alone, whatever is shipped."""
    settings.MEDIA_ROOT = shutil.copytree(settings.MEDIA_ROOT, tmp_path / "media")
    Task.objects.update(status=Task.Status.DRAFT)
    forget_translations()
    return make_task()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def assets(settings, tmp_path):
    """A copy of the scripts and styles, which a test may change."""
    settings.SITE_ASSETS = shutil.copytree(settings.SITE_ASSETS, tmp_path / "static")
    return settings.SITE_ASSETS
