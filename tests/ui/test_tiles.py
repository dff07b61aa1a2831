"""Stats that stand side by side."""

from sheetapp.ui.widgets import paint
from tests.homebrew.support import HEAD_2

TILES = f"""{HEAD_2}
[fields]
brains = {{ type = "die", sides = [4, 100], default = 100 }}
brawn = "die"
charm = "stepping_die"

[actions.check]
for = ["brains", "brawn", "charm"]
roll = "d{{this}}"
at_least = 3
"""


def test_every_tile_shows_its_dice_or_none_does(player, monkeypatch):
    player.workspace.stores.games.install(TILES, None)
    player.workspace.look_at_files()
    player.start("test", name="Ann")
    buttons = [player.find(f"Check: {stat}") for stat in ("Brains", "Brawn", "Charm")]
    drawn, draw, counts = [], paint.text, set()
    monkeypatch.setattr(paint, "text", lambda *given: drawn.append(given[2]) or draw(*given))
    for width in range(95, 200, 3):
        drawn.clear()
        for button in buttons:
            button.setFixedWidth(width)
        for button in buttons:
            button.grab()
        counts.add(sum(words.startswith("1d") for words in drawn))
    assert counts == {0, 3}
