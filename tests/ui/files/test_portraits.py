"""A portrait is dropped, chosen, pasted, cropped or picked from the bundled faces."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageWriter, QPainter
from PySide6.QtWidgets import QApplication, QSlider, QWidget

from sheetapp.model.game.stock_portraits import FACES
from sheetapp.paper.typesetting.pictures import portrait_image
from sheetapp.ui.library_model import LibraryModel
from tests.benchmarks.characters import fill_library
from tests.support import CATALOG
from tests.ui.player import settle


def shown(player):
    return portrait_image(player.sheet["portrait"])


def red_beside_blue():
    image = QImage(1200, 600, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    with QPainter(image) as painter:
        painter.fillRect(600, 0, 600, 600, Qt.GlobalColor.blue)
    return image


@pytest.mark.parametrize("by", ["the button", "the keys"])
def test_a_pasted_picture_is_cropped_from_its_full_size(fighter, by):
    QApplication.clipboard().setImage(red_beside_blue())
    fighter.click("Portrait", "Paste") if by == "the button" else fighter.press("Ctrl+V")
    assert shown(fighter).size().toTuple() == (512, 256)
    fighter.click("Portrait", "Crop…")
    fighter.find("Size", QSlider).setValue(50)
    fighter.find("Portrait", QWidget).setFocus()
    for _ in range(30):
        fighter.press("Right")
    fighter.click("Crop")
    assert shown(fighter).size().toTuple() == (300, 300)
    assert shown(fighter).pixelColor(5, 5).blue() > 240


def test_pasting_with_no_picture_says_so(fighter):
    QApplication.clipboard().setText("words")
    fighter.click("Portrait", "Paste")
    assert "no picture on the clipboard" in fighter.notices


def test_every_face_draws_and_can_be_seen_large_even_when_locked(fighter):
    drawn = set()
    for label in FACES.values():
        fighter.click("Portrait", str(label))
        image = shown(fighter)  # Its bits would not keep it alive.
        drawn.add(bytes(image.constBits()))
    assert len(drawn) == len(FACES)
    fighter.click("Lock for Play", "Portrait")
    assert not fighter.all("Paste")
    fighter.click("See large")
    settle()
    assert fighter.find("Portrait", QWidget).height() > 400


@pytest.mark.parametrize("game", CATALOG.ids)
@pytest.mark.parametrize("start", ["Example", "Random"])
def test_examples_and_random_characters_have_a_face(player, game, start):
    player.click(f"{start}: {CATALOG[game].name}")
    assert not shown(player).isNull()


def test_a_dropped_portrait_is_turned_upright_scaled_down_and_saved(fighter, tmp_path):
    photo = QImage(2000, 1000, QImage.Format.Format_RGB32)
    photo.fill(Qt.GlobalColor.darkGreen)
    writer = QImageWriter(str(tmp_path / "photo.jpg"))
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    assert writer.write(photo)
    del writer
    fighter.drop(tmp_path / "photo.jpg")
    fighter.restart()
    assert portrait_image(fighter.sheet["portrait"]).size().toTuple() == (256, 512)


def test_a_chosen_file_that_is_no_picture_is_named(fighter, tmp_path):
    (tmp_path / "me.png").write_text("not a picture")
    fighter.click("Portrait", "Choose a file…")
    fighter.choose_file(tmp_path / "me.png")
    assert "me.png: it is not a picture" in fighter.notices


def test_the_portraits_of_those_found_come_when_the_typing_pauses(player, qtbot):
    fill_library(player.data.library, 60)
    player.workspace.listing.complete()
    model = player.window.findChild(LibraryModel)
    player.box("Search characters").setText("tayanna 59")
    (found,) = model.items
    with qtbot.waitSignal(model.dataChanged):
        assert model.portrait(found, 64) is None
    assert model.portrait(found, 64).width() == 64
