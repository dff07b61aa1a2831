"""Three evenings of a campaign, with a restart between them."""

from datetime import timedelta

from pypdf import PdfReader
from PySide6.QtWidgets import QListView


def next_week(player):
    player.restart()
    player.now += timedelta(days=7)


def first_evening(player):
    player.click("New: Rage Precognition Grace")
    player.type("Name", "Brannock")
    player.pip("Rage", 3)
    player.pip("Grace", 1)
    player.click("Warrior", "Portrait", "Dwarf", "Lock for Play")
    player.click("Add an effect or a counter", "Torches", "Torches: one less")
    player.click("Add an effect or a counter", "Luck", "Luck: one less")
    player.roll("Rage test", 2, 2)
    assert "Rage test: Failure" in player.log[0]

    # The loot: a ring, and gold.
    assert player.figure("Defense").text() == "3"
    player.click("Add a treasure")
    player.type("Name", "Ring of the ferryman")
    player.click("Add", "Details of Ring of the ferryman")
    player.type("Description", "Cold, and always wet.")
    player.click("Add an effect", "Defense")
    player.press("Esc")
    assert player.figure("Defense").text() == "4"
    player.click("Gold")
    player.type("Reason", "The toll chest")
    player.keypad(120, "Gain")

    player.click("Journal", "New entry")
    player.type("Title", "The salt road")
    player.type("Entry", "Met the ferryman, who wanted more than coin.")
    player.click("Sheet")


def second_evening(player):
    player.resize(683, 768)
    assert "Cold, and always wet." in player.words()
    assert player.find("Torches").accessibleDescription() == "2"
    player.click("Add an effect or a counter", "Your own effect…")
    player.type("Name", "Abbot's blessing")
    player.click("Add to a number or a roll", "Every roll", "Every roll: one more")
    player.click("At a rest", "Done")
    assert player.odds("Rage test") == "2d6+5 97%"
    player.roll("Rage test", 2, 2)
    assert "2 + 2 + 3 + 2 = 9, needs 8 (Abbot's blessing +2)" in player.log[0]

    player.click("Take damage")
    player.keypad(6, "Take damage")
    assert player.sheet["damage_taken"] == 2
    player.click("Ring of the ferryman")
    assert player.figure("Defense").text() == "3"
    player.click("Gold")
    player.keypad(15, "Lose")


def third_evening(player, folder):
    player.resize(400, 768)
    assert not player.find("Ring of the ferryman").isChecked()
    player.click("Rest")
    player.click("Rest in camp")
    assert player.odds("Rage test") == "2d6+3 83%"
    assert player.find("Luck").accessibleDescription() == "3/3"
    player.resize(1366, 768)

    player.click("Journal")
    assert [each for each in player.words(player.window.desk) if each[0] in "+−"] == [
        "−15 Gold",
        "+120 Gold",
        "+1 Ring of the ferryman",
    ]
    assert [player.box("Reason", place).text() for place in (0, 1)] == ["", "The toll chest"]
    player.click("Sheet")

    player.start("rpg", name="Ilse")
    player.type("Search characters", "coin")
    found = player.find("Characters", QListView).model()
    assert [found.index(row).data() for row in range(found.rowCount())] == [
        "Brannock, Found in Journal"
    ]
    player.press("Return")

    player.menu("Dice", "Save an Evening")
    player.click("7 Mar 2026")
    player.choose_file(folder / "first.txt")
    assert (folder / "first.txt").read_text("utf-8").splitlines()[2:] == [
        "20:15 Brannock · Rage test: Failure",
        "  Test: 2 + 2 + 3 = 7, needs 8",
    ]

    player.click("Export PDF", "Journal", "Export PDF…")
    player.choose_file(folder / "Brannock.pdf")
    printed = " ".join(page.extract_text() for page in PdfReader(folder / "Brannock.pdf").pages)
    for words in ("The salt road", "The toll chest", "Torches", "Cold, and always wet."):
        assert words in " ".join(printed.split())


def test_three_evenings(player, tmp_path):
    first_evening(player)
    next_week(player)
    second_evening(player)
    next_week(player)
    third_evening(player, tmp_path)
    assert player.notices == ""
