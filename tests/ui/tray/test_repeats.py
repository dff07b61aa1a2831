def test_a_repeat_is_rolled_amended_and_kept_as_a_favourite(fighter):
    fighter.type("Dice notation", "3#1d20+5")
    assert any(words.startswith("3 rolls, each 1d20") for words in fighter.words())
    fighter.roll("Throw", 12, 4, 17)
    assert "17, 9, 22" in fighter.words()
    fighter.click("Change the roll", "This roll’s modifier: one more")
    fighter.press("Esc")
    assert "3#1d20+5: 18, 10, 23" in fighter.log[0]

    fighter.click("Goal")
    fighter.keypad(15, "Set")
    fighter.click("Save as a favourite")
    fighter.type("Name", "Volley")
    fighter.click("Add")
    fighter.restart()
    fighter.roll("Volley", 1, 10, 20)
    assert "Volley: 2 of 3 passed · 6, 15, 25" in fighter.log[0]
