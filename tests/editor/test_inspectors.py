"""The forms of values, lists and cards, used by their controls' names."""

from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.parts import AddPart
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.values import SetValue
from tests.editor.support import Inspector, editor_for, small

STATS = """
[fields]
might = { type = "number", min = -1, max = 3, default = 1 }
wits = { type = "number", min = -1, max = 3 }
[actions.test]
for = ["might", "wits"]
roll = "2d6 + this"
[random]
"might, wits" = [2, 0]
"""


def test_a_new_range_takes_the_default_and_random_characters_along():
    editor = small(STATS)
    might = Inspector(editor, "fields", "might")
    might.type("At most", "5")
    might.type("At least", "2")
    might.click("Make the other stats like this")
    for key in ("might", "wits"):
        assert editor.data.get(("fields", key)) == {
            "type": "number",
            "min": 2,
            "max": 5,
            "default": 2,
        }
    assert editor.data.get(("random", "might, wits")) == [2, 2]


def test_a_stat_whose_range_no_longer_meets_the_others_leaves_their_deal():
    editor = small(STATS)
    Inspector(editor, "fields", "might").type("At least", "8")
    assert editor.data.get(("random",)) == {"wits": [2]}


def test_a_limit_that_is_half_typed_pulls_nothing_down():
    editor = editor_for("under")
    before = editor.source
    Inspector(editor, "fields", "will").type("At most", "20")
    assert editor.data.get(("fields", "will")) == {
        "type": "number",
        "default": 10,
        "min": 3,
        "max": 20,
    }
    assert editor.source.partition("[derived]")[2] == before.partition("[derived]")[2]


def test_a_number_can_join_a_roll_and_leave_it():
    editor = small(STATS)
    editor.do(AddPart("number"))
    Inspector(editor).click("Test")
    assert "test_number" in [each.key for each in editor.game.actions]
    Inspector(editor).click("Remove Test")
    assert "test_number" not in [each.key for each in editor.game.actions]


def test_a_renamed_choice_keeps_its_characters_kits_and_formulas():
    editor = small("""
[fields]
job = { type = "choice", choices = ["Rat catcher", "Élu"] }
mail = { type = "choice", choices = { none = "None", chain = "Chain mail" } }
gold = "number"
[derived]
pay = "if(job = 'Élu', 5, 0) + if(mail = 'chain', 1, 0)"
[kits.job."élu"]
gain = { gold = 3 }
""")
    editor.do(SetValue(editor.sample.key, Address("job"), "élu"))
    editor.do(SetValue(editor.sample.key, Address("mail"), "chain"))
    Inspector(editor, "fields", "job").type("Choice 2", "Chosen")
    Inspector(editor, "fields", "mail").type("Choice 2", "Rings")
    sheet = editor.sample.sheet
    shown = [str(editor.game.declared[key].show(sheet[key])) for key in ("job", "mail")]
    assert (shown, sheet["pay"], "job" in editor.game.kits) == (["Chosen", "Rings"], 6, True)


def test_a_choice_can_be_added_given_a_worth_and_removed():
    editor = small('[fields]\nsize = { type = "choice", choices = ["Small", "Large"] }\n')
    size = Inspector(editor, "fields", "size")
    size.click("Another choice")
    size.type("Choice 3: Worth", "-2")
    size.click("Remove Choice 1", then="Remove")
    assert editor.game.declared["size"].values == {"large": 0, "new_choice": -2}


def test_health_gets_a_worked_out_maximum_and_another_state():
    editor = small(STATS)
    editor.do(AddPart("health"))
    health = Inspector(editor)
    health.click("Maximum", then="Worked out")
    picker = health.find("Maximum").click.opens
    assert health.find("Worked out", picker).click.command is None
    health.click("Another state")
    editor.do(SetValue(editor.sample.key, Address("health_lost"), 3))
    assert editor.data.get(("fields", "health", "max")) == 6
    assert str(editor.sample.sheet.state("health_state").label) == "Hurt"
    health.set("A rest puts it back to the start", False)
    assert editor.data.get(("actions", "rest", "restore")) is None


def test_a_list_gets_columns_a_total_and_an_attack():
    editor = small()
    editor.do(AddPart("list"))
    Inspector(editor).click("Add a column: Number")
    Inspector(editor).type("Name", "Weight")
    Inspector(editor).click("A total of this column")
    assert editor.data.get(editor.selection) == {"label": "Weight", "formula": "sum(list.number)"}
    Inspector(editor, "fields", "list").click("An attack")
    assert [each.action for each in editor.game.party.attacks] == ["attack"]


def test_a_stepping_die_drops_a_default_that_is_no_longer_among_its_sizes():
    editor = small()
    editor.do(AddPart("stepping_die"))
    Inspector(editor).click("Sizes: d8")
    assert editor.data.get((*editor.selection, "sides")) == [4, 6, 10, 12]
    assert editor.game.sheet()["stepping_die"] == 4


def test_a_bag_gets_tokens_or_becomes_a_deck():
    editor = small('[fields]\nchaos = { type = "bag", tokens = ["+1", "0", "0"] }\n')
    bag = Inspector(editor, "fields", "chaos")
    bag.type("Token 2: Count", "5")
    assert editor.game.declared["chaos"].counts == (1, 5)
    bag.click("Kind", then="Deck")
    assert sum(editor.game.declared["chaos"].counts) == 52


def test_a_card_gets_a_title_and_a_page_of_its_own():
    editor = editor_for("bands")
    card = Inspector(editor, *CARDS, 1)
    card.type("Title", "Body")
    card.click("New page")
    card.type("Title of the page", "Back")
    last = editor.game.layout.pages[-1]
    assert (last.title, editor.game.layout.rows[last.rows[0]][0].cards[0].title) == ("Back", "Body")


def test_what_a_form_cannot_show_is_kept_and_leads_to_the_text():
    editor = small(
        '[fields]\ngear = { type = "list", buttons = "use" }\n[actions.use]\nfor = "gear"'
    )
    gear = Inspector(editor, "fields", "gear")
    gear.type("Name", "Pack")
    gear.click("Show in the text")
    assert editor.wanted_in_text == ("fields", "gear", "buttons")
    assert editor.data.get(editor.wanted_in_text) == "use"
