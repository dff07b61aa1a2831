"""The steps of docs/manual.md. Each story yields a picture's name where the page shows one."""

from tests.ui.table import acting, add_foes, health

GAME = "Rage Precognition Grace"


def first_session(player):
    yield "first-start"
    player.click(f"New: {GAME}")
    player.type("Name", "Wren")
    assert "4 points left to assign" in player.words()
    player.pip("Rage", 2)
    player.pip("Precognition", 1)
    player.pip("Grace", 1)
    player.click("Leather")
    player.type("Melee weapon", "Sword")
    assert player.odds("Sword") == "2d6+2 72%"
    yield "first-sheet"

    player.roll("Sword", 4, 3, 5)
    assert "Hit · 7 damage" in player.log[0]
    yield "first-roll"

    player.click("Take damage", "5")
    yield "first-damage"
    player.press("Return")
    assert "Wounds 8 → 5" in player.log[0]
    yield "first-hurt"
    player.click("Undo")
    assert player.sheet["wounds"] == 8

    player.click("Print")
    assert player.find("Print…").isEnabled()
    assert player.find("Export PDF…").isEnabled()
    yield "first-print"
    player.press("Esc")


def first_evening(player):
    player.menu("File", "Start Page")
    player.click(f"Example: {GAME}")
    player.menu("File", "Start Page")
    player.click("Run a game", GAME)
    player.click("Add characters", "Wren", "Ysolde Marsh")
    add_foes(player, "Goblin x2")
    assert list(health(player)) == ["Wren", "Ysolde Marsh", "Goblin 1", "Goblin 2"]

    player.roll("Roll initiative", 6, 3, 2, 1)
    assert acting(player) == ("Round 1", "Wren")
    yield "evening-table"
    player.click("Sword")
    yield "evening-target"
    player.roll("Goblin 1", 5, 3, 2)
    assert health(player)["Goblin 1"] == "2/6"
    yield "evening-hit"
    player.click("Next turn")
    assert acting(player) == ("Round 1", "Ysolde Marsh")

    player.click("End the fight", "Loot", "Gold")
    player.keypad(20, "Set")
    yield "evening-loot"
    player.click("Hand out")
    assert list(health(player)) == ["Wren", "Ysolde Marsh"]
    player.click("Open Wren")
    assert player.sheet["gold"] == 10
    player.click("Party Table")
    assert player.find("Share").isEnabled()
