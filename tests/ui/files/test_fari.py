"""A player who comes from Fari, and the links in any text."""

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QSlider

from sheetapp.model.sheet.address import Address
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from sheetapp.play.commands.values import WriteText
from sheetapp.view.sheet.links import links_in
from tests.paper.reading import Pdf
from tests.storage.fari_files import block, character, ferryman, page, written
from tests.ui import everything
from tests.ui.player import settle


@pytest.fixture
def visited(monkeypatch):
    addresses = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: addresses.append(url.toString()))
    return addresses


@pytest.fixture
def wren(player, tmp_path, visited):
    player.drop(written(tmp_path, ferryman()))
    return player


def test_a_dropped_character_is_played_and_is_there_after_a_restart(wren, tmp_path):
    before = (tmp_path / "wren.fari.json").read_bytes()
    wren.roll("Roll: Might", 3, 4)
    assert "9" in wren.words()
    wren.mark("Cuts", 3)
    wren.restart()
    assert (wren.library, wren.find("Cuts", QSlider).value()) == (["Wren.sheet"], 3)
    assert (tmp_path / "wren.fari.json").read_bytes() == before


def test_a_link_opens_only_when_it_is_clicked(wren, visited):
    everything.turn_to(wren, 1)
    assert "Ferrymen {never} swim." in wren.words()
    assert visited == []
    wren.click("Open example.org in the browser")
    assert visited == ["https://example.org/chart?a=1&copy=2"]


@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        ("See (https://example.org/a_(b)).", ["https://example.org/a_(b)"]),
        ("javascript:alert(1) file:///etc/hosts", []),
        ("https://example.org@example.com/", []),
    ],
)
def test_only_a_web_address_that_shows_its_true_site_is_a_link(text, addresses):
    assert [link.address for link in links_in(text)] == addresses


def test_a_gms_formula_reaches_characters_that_are_imported_before_and_after(wren, tmp_path):
    (game,) = (tmp_path / "data" / "games").glob("*.toml")
    formula = '\n[derived]\ncarrying = { label = "Can carry", formula = "8 + might" }\n'
    game.write_text(game.read_text("utf-8") + formula, "utf-8")
    wren.restart()
    assert wren.sheet["carrying"] == 10
    wren.drop(written(tmp_path, ferryman("5", name="Tam", id="d"), "tam.fari.json"))
    assert (wren.sheet["name"], wren.sheet["carrying"]) == ("Tam", 13)
    assert [*game.parent.glob("*.toml")] == [game]


def test_the_same_file_twice_is_one_character(wren, tmp_path):
    wren.drop(tmp_path / "wren.fari.json")
    assert wren.library == ["Wren.sheet"]


def test_a_later_export_changes_what_fari_has_and_leaves_what_was_added(wren, tmp_path):
    wren.do(WriteText(wren.workspace.current.key, Address("notes"), "Added here"))
    wren.drop(written(tmp_path, ferryman(might="")))
    wren.click("Take Its Changes")
    assert (wren.sheet["might"], wren.sheet["notes"]) == (0, "Added here")


def test_a_scene_is_refused_in_a_notice(player, tmp_path):
    player.drop(written(tmp_path, {"fariType": "scene"}))
    assert "it is a scene" in player.notices
    assert player.library == []


@pytest.mark.parametrize("width", [400, 1366])
def test_no_page_scrolls_sideways(wren, width):
    wren.resize(width, 700)
    for number in (0, 1):
        everything.turn_to(wren, number)
        settle()
        assert wren.window.desk.page.area.horizontalScrollBar().maximum() == 0


def printed(player, tmp_path):
    path = tmp_path / "out.pdf"
    return Pdf(path, export_pdf([player.sheet], path, PaperOptions(), player.home.catalog))


def test_it_prints_with_all_of_its_words_and_opens_again(wren, tmp_path):
    pdf = printed(wren, tmp_path)
    for words in ("In winters", "Salt & tar, señor", "Ferrymen {never} swim.", "4 / 3", "REFUSE"):
        assert words in pdf.text
    assert (pdf.overlapping_texts(), pdf.character().values["luck"]) == (0, 4)


def test_columns_that_are_taller_than_a_page_stay_side_by_side(player, tmp_path):
    lines = [block("Text", "Line", "")] * 5
    columns = ({f"{side} {n}.": lines for n in range(9)} for side in ("Left", "Right"))
    player.drop(written(tmp_path, character(pages=[page("Long", *columns)])))
    first, last = printed(player, tmp_path).pages
    assert all(f"{side} 0." in first and f"{side} 8." in last for side in ("Left", "Right"))
