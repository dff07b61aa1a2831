"""The party table's forms, for a GM who starts with nothing."""

from PySide6.QtCore import QPoint

from tests.ui.table import rows


def test_characters_are_made_where_the_library_has_none(player):
    player.start("rpg")
    player.menu("View", "Party Table")
    player.click("Add characters", "Make a random one")
    assert len(rows(player)) == 1
    player.click("Add characters", "Start a blank one")
    assert player.sheet.character.name == "Hero"
    player.menu("View", "Party Table")
    assert "Hero" in rows(player)


def test_a_refusal_leaves_the_button_under_the_pointer(player):
    player.start("rpg", name="Ada")
    player.menu("View", "Party Table")
    player.click("Add characters", "Ada", "Harm or heal")
    before = player.find("Damage").mapToGlobal(QPoint())
    player.click("Damage")
    assert player.find("Damage").mapToGlobal(QPoint()) == before
