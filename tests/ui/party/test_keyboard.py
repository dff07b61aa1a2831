from tests.ui.table import rows


def test_space_seats_one_character_after_another(player):
    for name in ("Ada", "Bram", "Cleo"):
        player.start("rpg", name=name)
    player.menu("View", "Party Table")
    player.click("Add characters")
    for _ in range(3):
        player.press("Space")
    assert list(rows(player)) == ["Ada", "Bram", "Cleo"]
