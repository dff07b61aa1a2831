import pytest

from sheetapp import languages
from tests.ui.editor.author import Author


@pytest.fixture
def author(qtbot, tmp_path):
    made = Author(tmp_path / "data")
    yield made
    made.leave()
    languages.speak("en")
