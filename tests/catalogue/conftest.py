import shutil

import pytest


@pytest.fixture
def media_root(db, settings, tmp_path):
    """A copy of the media folder, to which a test may add."""
    settings.MEDIA_ROOT = shutil.copytree(settings.MEDIA_ROOT, tmp_path / "media")
