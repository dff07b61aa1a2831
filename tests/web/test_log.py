"""The log on a phone, and a roll's way into the journal from there."""

from sheetapp.play.commands.seats import AddFoes
from tests.web.support import elements, text_of

INTO_JOURNAL = "Put the roll in the journal"


def test_a_roll_is_one_line_that_holds_its_working(table):
    watcher = table.phone(None)
    table.one.tap("Rage test", dice=[5, 4])
    (details,) = (each for each in elements(watcher.front) if each[0] == "details")
    assert text_of(details[2]) == "Brannock Rage test Success"
    assert "5 + 4 + 2 = 11" in text_of(details)
    assert not any(each[1].get("aria_label") == INTO_JOURNAL for each in elements(details))


def test_a_hit_goes_into_the_journal_without_the_foes_numbers(table):
    table.do(AddFoes({"name": "Goblin", "health": 9}))
    table.one.tap("Axe", "Goblin", dice=[5, 4, 3])
    table.one.tap("Dice", INTO_JOURNAL)
    table.two.tap("Table", INTO_JOURNAL)
    members = table.session.party.members.values()
    own, others = (each.character.journal[0] for each in members if not each.is_kept)
    assert (own["title"], others["title"]) == ("Axe → Goblin", "Brannock · Axe → Goblin")
    assert own["text"] == others["text"]
    assert ("5 damage" in own["text"], "9 → 4" in own["text"]) == (True, False)
