import pytest

from tests.play.support import Computer


@pytest.fixture
def pc(tmp_path):
    return Computer(tmp_path / "data")
