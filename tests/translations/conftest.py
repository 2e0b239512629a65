import pytest

from tests.translations.desk import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
