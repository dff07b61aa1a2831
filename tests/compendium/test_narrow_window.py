"""The Compendium window on half of a small screen."""

import pytest

from sheetapp.ui.compendium.window import CompendiumWindow
from sheetapp.ui.theme import text_width
from sheetapp.ui.widgets import paint
from tests.compendium.test_window import gm  # noqa: F401
from tests.ui.player import settle


@pytest.mark.parametrize("width", [300, 683, 800, 1100])
def test_an_entry_s_summary_is_drawn_whole(gm, monkeypatch, width):  # noqa: F811
    gm.menu("View", "Compendium")
    window = gm.window.findChild(CompendiumWindow)
    window.resize(width, 700)
    settle()
    draw, whole = paint.text, set()

    def noting(painter, rect, words, role, *rest):
        if text_width(role, str(words)) <= rect.width():
            whole.add(str(words))
        return draw(painter, rect, words, role, *rest)

    monkeypatch.setattr(paint, "text", noting)
    window.grab()
    assert {"Melee damage +1", "Melee attack +1", "Ranged attack +1"} <= whole
