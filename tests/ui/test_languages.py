"""Every language, and a stretched one that shows what is unmarked or clipped."""

import re
from gettext import NullTranslations

import pytest
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from sheetapp import i18n, languages
from sheetapp.model.values.fields import ListField
from sheetapp.ui import theme
from sheetapp.ui.widgets import paint
from tests.support import CATALOG
from tests.ui.player import settle

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "àḅçḍéƒĝĥíĵķĺḿñóṕǫŕšţúṽŵẋýžÀḄÇḌÉḞĜĤÍĴĶĹḾÑÓṔǪŔŠŢÚṼŴẊÝŽ",
)


def stretched(source):
    """A third longer, with no plain letter left."""
    parts = re.split(r"(\{\w+\})", source)
    letters = sum(map(str.isalpha, "".join(parts[::2])))
    parts[::2] = [part.translate(ACCENTED) for part in parts[::2]]
    return "".join(parts) + "·" * (letters // 3)


class Stretched(NullTranslations):
    def gettext(self, message):
        return stretched(message)

    def pgettext(self, context, message):
        return stretched(message)

    def ngettext(self, singular, plural, n):
        return stretched(super().ngettext(singular, plural, n))


@pytest.fixture
def painted(monkeypatch):
    """Each line of text that is painted, and whether it had to be cut short."""
    lines, original = {}, paint.text

    def record(painter, rect, words, role, *style):
        words = str(words)
        lines[words] = lines.get(words) or theme.text_width(role, words) > rect.width() + 1
        return original(painter, rect, words, role, *style)

    monkeypatch.setattr(paint, "text", record)
    return lines


def tour(player, game, painted):
    """A blank sheet with a row in each list, a roll, the rules and the party: no player's words."""
    rows = {
        field.key: [{"name": "?"}] for field in CATALOG[game].fields if isinstance(field, ListField)
    }
    player.start(game, name="?", **rows)
    player.dice = lambda die: die.faces[len(die.faces) // 2]
    player.press("Ctrl+1")
    for keys in ("F2", "F1", "Ctrl+T"):
        player.press(keys)
        painted.update(dict.fromkeys(player.words(), False) | painted)
        player.window.desk.page.area.widget().grab() if keys == "F2" else None
        player.window.grab()


@pytest.mark.parametrize("game", CATALOG.ids)
def test_nothing_is_unmarked_or_clipped(player, painted, game):
    i18n.use(Stretched())
    player.appearance.changed.emit()
    settle()
    painted.clear()
    tour(player, game, painted)
    widgets = player.window.findChildren(QWidget)
    spoken = [w.accessibleName() for w in widgets if w.isVisible()]
    spoken += [
        action.text() for menu in player.window.findChildren(QMenu) for action in menu.actions()
    ]
    names = "|".join(re.escape(name) for each in CATALOG for name in (each.name, each.short_name))
    unmarked = [
        text
        for text in [*painted, *spoken]
        if re.search("[A-Za-z]{2}", re.sub(f"{names}|PDF|k[hl]", "", text))
    ]
    assert unmarked == []
    assert " | ".join(text for text, clipped in painted.items() if clipped) == ""


@pytest.mark.parametrize("code", languages.available())
def test_no_language_clips_or_scrolls_an_example(player, painted, code):
    player.appearance.choose("language", code)
    settle()
    for game in player.home.catalog:
        player.workspace.new_example(game)
        settle()
        painted.clear()
        player.window.desk.grab()
        assert " | ".join(text for text, clipped in painted.items() if clipped) == ""
        assert player.window.desk.page.area.verticalScrollBar().maximum() == 0, game.id


def test_the_menu_changes_the_language_of_the_window_the_log_and_qts_dialogs(fighter):
    fighter.roll("Initiative", 3)
    fighter.press("Ctrl+S")
    before = fighter.path.read_bytes()
    fighter.menu("View", "Language", "Deutsch")
    assert fighter.find("Axe").content.detail == "2W6+2"
    assert QFileDialog.tr("Look in:") != "Look in:" or QFileDialog.tr("&Look in:") != "&Look in:"
    fighter.restart()
    assert fighter.find("Axe").content.detail == "2W6+2"
    assert fighter.path.read_bytes() == before
