"""Effects, counters, the journal and house rules, in the window and on a phone."""

from sheetapp.play.commands.counters import AddCounter
from sheetapp.play.commands.effects import AddEffect
from tests.forms.users import WindowUser, story
from tests.ui.player import settle

ADD = "Add an effect or a counter"


@story
def test_an_effect_of_ones_own(user):
    user.start("rpg", name="Ann")
    before = user.sheet["defense"]
    user.click(ADD, "Your own effect…")
    user.type("Name", "Stone skin")
    user.click("Add to a number or a roll", "Defense", "Defense: one more")
    user.click("After some rounds", "Rounds: one more", "Done")
    (effect,) = user.sheet.effects
    assert (effect.name, effect.ends, effect.rounds_left) == ("Stone skin", "rounds", 2)
    assert (user.sheet["defense"], user.in_form) == (before + 2, False)
    user.click("Next round")
    assert user.sheet.effects[0].rounds_left == 1
    user.click("Edit Stone skin", "Remove")
    assert (user.sheet.effects, user.in_form) == ((), False)


@story
def test_a_counter_of_ones_own(user):
    user.start("rpg", name="Ann")
    user.click(ADD, "Your own counter…")
    user.type("Name", "Bolts")
    user.click("Gain or lose")
    user.type("Amount", "12")
    user.enter()
    user.click("Gain or lose")
    user.type("Amount", "2")
    user.click("Lose", "Maximum")
    user.type("Amount", "20")
    user.enter()
    user.click("Refills at a rest", "Done", "Bolts: one less")
    (counter,) = user.sheet.counters
    assert (counter.name, counter.text, counter.refills) == ("Bolts", "9/20", True)


@story
def test_a_long_name_is_edited_whole(user):
    user.start("rpg", name="Ann")
    name = "The ring " + "of rings " * 30 + "end"
    user.gm.do(AddEffect(user.character.key, {"name": name}))
    user.gm.do(AddCounter(user.character.key, {"name": "A" + name}))
    settle()
    # A phone's button for a counter has the count in its name.
    count = "" if isinstance(user, WindowUser) else " 0"
    for opener in (f"Edit {user.sheet.effects[0].name}", user.sheet.counters[0].name + count):
        user.click(opener)
        user.type("Name", user.typed("Name") + "!")
        user.click("Done")
    character = user.sheet.character
    names = [each["name"] for each in (*character.effects, *character.counters)]
    assert names == [f"{name}!", f"A{name}!"]


@story
def test_a_journal_entry(user):
    user.start("rpg", name="Ann")
    user.click("Journal")
    assert "Write down what happened." in user.text
    user.click("New entry")
    user.type("Title", "The mill")
    user.type("Entry", "It burned.")
    user.type("Search the journal", "dragon")
    assert "Nothing matches." in user.text
    (entry,) = user.sheet.character.journal
    assert (entry["title"], entry["text"]) == ("The mill", "It burned.")


@story
def test_a_house_rule(user):
    user.start("rpg", name="Ann")
    user.click(*() if isinstance(user, WindowUser) else ["More"], "Rules")
    user.click(str(user.sheet.game.declared["spell_criticals"].label))
    assert user.sheet["spell_criticals"] != user.sheet.game.declared["spell_criticals"].default
