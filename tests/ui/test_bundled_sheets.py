import pytest


def test_rolled_abilities_cannot_be_rolled_over_until_that_is_undone(player):
    player.start("cairn")
    player.roll("Roll abilities", *[2] * 10)
    assert player.all("Roll abilities") == []
    player.click("Undo")
    assert (player.sheet["str_max"], len(player.all("Roll abilities"))) == (10, 1)


@pytest.mark.parametrize("sought", ["Add a vow", "Add a foe"])
def test_ironsworns_quests_and_fights_have_momentum_and_harm(player, sought):
    player.workspace.new_example(player.home.catalog["ironsworn"])
    player.turn_to(sought)
    assert player.all("Momentum")
    assert player.all("Endure harm")
    assert player.window.desk.page.area.verticalScrollBar().maximum() == 0
