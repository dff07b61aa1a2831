"""Three published games are built by mouse with no TOML typed, and then played and printed."""

from PySide6.QtWidgets import QAbstractButton

from tests.ui.files.test_paper_dialog import export, pages

READ = "How the dice are read"


def remove(author, *names):
    for name in names:
        author.select(name)
        author.click(f"Remove {name}", "Remove")


def add(author, part, name):
    author.click(part)
    author.fill("Name", name)


def printed(author, tmp_path):
    return " ".join(" ".join(text.split()) for _, text in pages(export(author, tmp_path / "a.pdf")))


def latest(author):
    return str(author.roller.roll.roll.headline)


def test_lasers_and_feelings(author, tmp_path):
    author.make("Lasers & Feelings")
    remove(author, "Might", "Wits", "Charm", "Health", "Luck", "Experience", "Gear", "Armor")
    add(author, "Number", "Number")
    add(author, "Button", "Lasers")
    author.click(READ, "and count successes", "Success: Comparison", "is at most")
    author.click("Success: Face: Choose", "Number")
    for group, name in enumerate(("Prepared", "Expert"), 1):
        author.click("Dice that the player picks")
        author.fill(f"Group {group}: Name", name)
    author.fill("Result 1: from", "3")
    author.click("Another result", "Another result")
    for result, name in enumerate(("Critical", "Well done", "Barely", "It goes wrong"), 1):
        author.fill(f"Result {result}: Name", name)
    author.click("Also, when…", "dice showing…", "Also 1: When: Face: Choose", "Number")
    author.click("Also 1: What happens", "Say something")
    author.fill("Also 1: Change 1: Text", "Laser feelings")
    author.click("Duplicate", "Success: Comparison", "is at least")
    author.fill("Name", "Feelings")
    author.click("Done")

    author.click(*["Number: one more"] * 4)
    author.click("Lasers", "Prepared")
    author.roll("Throw", 4, 1)
    assert latest(author) == "Well done · Laser feelings"
    author.click("Feelings")
    author.roll("Throw", 3)
    assert latest(author) == "It goes wrong"
    assert "Prepared" in printed(author, tmp_path)


def test_try_it_shows_each_die_and_follows_the_one_that_is_set(author):
    author.make("Mice")
    author.select("Might")
    author.click("Move", within=author.inspector)
    dice = [each for each in author.inspector.findChildren(QAbstractButton) if each.isCheckable()]
    names = [each.accessibleName() for each in dice if each.accessibleName().startswith("d6: ")]
    for name in names:
        die = author.find(name)
        assert die.parentWidget().rect().contains(die.geometry())
        author.click(name, "1")
    assert len(names) == 2
    assert "Miss" in author.words(author.inspector)


def test_knave(author, tmp_path):
    author.make("Knave")
    remove(author, "Luck", "Experience", "Calling")
    for old, new in (("Might", "Strength"), ("Wits", "Wisdom"), ("Charm", "Charisma")):
        author.rename(old, new)
    for name in ("Dexterity", "Constitution", "Intelligence"):
        add(author, "Stat", name)
    author.click("Move", within=author.inspector)
    author.fill("Name", "Save")
    author.click("Special case 1: Remove", "Die", "d20")
    author.fill("Number of dice", "1")
    author.click("Result 1: Remove", "Result 1: Remove", "Result 1: Remove")
    author.click("Target: Comparison", "over")
    author.fill("Target", "15")
    author.click("An option", "Advantage and disadvantage")

    author.select("Gear")
    author.click("Add a column: Number")
    author.fill("Name", "Quality")
    author.select("Gear")
    author.click("Attack", within=author.inspector)
    author.click("Every time: Change 1: Remove", "Every time: Change 1: Remove")
    author.click("Die", "d20", "Add to the total", "Strength", READ, "against a target")
    author.click("Target: Comparison", "over", "An option", "The target")
    author.click("Result 1: What happens", "Roll for damage", "Another result")
    author.fill("Result 1: When: Value", "1")
    author.fill("Result 1: Name", "Fumble")
    author.click("Result 1: What happens", "Lose…", "Quality")
    author.click("Done")

    author.click("Strength: one more")
    assert "30%" in author.odds("Save: Strength")
    author.roll("Save: Strength", 14)
    assert latest(author) == "Failure"
    author.click("Add", "Knife")
    author.roll("Knife", 12, 3)
    assert latest(author) == "Success · 3 damage"
    assert "Dexterity" in printed(author, tmp_path)


def test_breathless(author, tmp_path):
    author.make("Breathless")
    remove(author, "Might", "Wits", "Charm", "Health", "Luck", "Experience", "Armor", "Calling")
    for name in ("Bash", "Dash", "Sneak", "Shoot", "Think", "Sway"):
        add(author, "Stepping die", name)
    add(author, "Boxes or a clock", "Stress")
    author.select("Bash")
    author.click("Roll", within=author.inspector)
    author.fill("Name", "Check")
    author.click("Result 3: What happens", "Gain…", "Stress")
    add(author, "Tick box", "Stunt used")
    add(author, "Button", "Stunt")
    author.click("Die", "d12", "Results", "Not when…", "Stunt used")
    author.fill("Result 1: from", "5")
    author.click("Every time…", "Set…", "Stunt used")
    author.rename("Rest", "Catch your breath")
    author.click(READ, "no dice", "Every time…", "Refill…", "Stunt used")
    author.click("Done")

    author.roll("Check: Bash", 2)
    assert "Bash d8 → d6" in author.log[0]
    assert "Stress 0 → 1" in author.log[0]
    author.roll("Stunt", 5)
    author.click("Stunt")
    assert "Not now" in author.status + author.notices
    author.click("Catch your breath")
    assert "Bash d6 → d8" in author.log[0]
    assert "Sway" in printed(author, tmp_path)


def test_a_percentile_game_whose_failures_add_stress(author):
    author.make("Derelict", "Roll under")
    add(author, "Boxes or a clock", "Stress")
    author.click("Test: Strength", "Die", "d100", "Another result")
    conditions = [each["when"] for each in author.editor.data.get(("actions", "test", "outcomes"))]
    assert conditions == ["natural = 2", "natural = 1", "natural = 100"]
    author.click("Undo", "Failure: Name it, or say what happens")
    author.click("Result 3: What happens", "Gain…", "Stress", "Done")

    author.roll("Test: Strength", 20)
    assert latest(author) == "Failure"
    assert "Stress 0 → 1" in author.log[0]
    author.roll("Test: Strength", 100)
    assert latest(author) == "Fumble"
