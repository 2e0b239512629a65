import pytest

from tests.support.release import Release


@pytest.fixture
def release(tmp_path, settings):
    return Release(tmp_path, settings)
