import pytest

from tests.editing.support import signed_in


@pytest.fixture
def editor(db):
    return signed_in("editor")


@pytest.fixture
def own_export(settings, tmp_path):
    settings.EXPORT_ROOT = tmp_path / "site"
    return settings.EXPORT_ROOT
