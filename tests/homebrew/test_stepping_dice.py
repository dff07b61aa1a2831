"""Stepping dice, `restore`, a row's own health, and columns that only some rows have."""

from random import Random

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.actions.record import differences
from sheetapp.model.game.layout import Button, Inline, Stats
from sheetapp.model.merging.characters import merge_characters
from sheetapp.model.party.loot import Item, add_item, item_values
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import refilled
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import Amend, StartRoll
from sheetapp.play.commands.values import ChangeTrack, SetValue, SwitchColumn
from sheetapp.structs import replace
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.stat_block import stat_block
from sheetapp.view.sheet.tables import TableView
from tests.homebrew.stepping import GAME, VALUES
from tests.homebrew.support import after, cells, client_with, game_2
from tests.play.support import Client
from tests.support import play

MARA = GAME.sheet(VALUES)
ROPE, AXE, OIL = range(3)


def with_effect(sheet, **adds):
    return Sheet(GAME, replace(sheet.character, effects=({"name": "Blessed", "adds": adds},)))


def table(sheet, key):
    tables = (each for each in sheet_view(sheet).blocks() if isinstance(each, TableView))
    return next(each for each in tables if each.key == key)


def test_a_die_steps_down_to_its_smallest_and_up_to_its_rating():
    sheet, sizes = MARA, []
    for action in ["check_bash"] * 4 + ["recover"] * 2:
        sheet = after(sheet, action, [1] if action == "check_bash" else [])
        sizes.append(sheet["bash"])
    assert sizes == [6, 4, 4, 4, 8, 10]
    assert (sheet["bash_max"], sheet["parry"]) == ("d10", 7)


def test_the_roll_throws_the_present_size_and_tells_the_step():
    button = next(b for b in sheet_view(MARA).rolls() if b.action == "check_bash")
    assert (str(button.outlook.formula)[:3], str(button.outlook.chance)) == ("1d8", "75%")
    assert str(play(MARA, "check_bash", [5]).outcome.summary).startswith("of 10, by a d8")
    (told,) = differences(MARA, after(MARA, "check_bash", [5]))
    assert str(told.text) == "Bash d8 → d6"


def test_a_die_that_runs_out_is_used_up_and_refuses_its_roll():
    sheet = after(after(MARA, "dim"), "check_torch", [4])
    assert (sheet["torch"], sheet.gauge("torch_lost")) == (0, "Used up/d8")
    with pytest.raises(Problem, match="Used up"):
        play(sheet, "check_torch")


def test_a_higher_rating_keeps_the_steps_that_are_lost():
    sheet = after(MARA, "train")
    assert (sheet["bash_max"], sheet["bash"]) == ("d12", 10)


def test_one_step_up_counts_after_the_rating_has_dropped():
    sheet = GAME.sheet({"bash_max": "d6", "bash_lost": 4})
    assert (sheet["bash"], after(sheet, "recover")["bash"]) == (4, 6)


def test_restore_refills_dice_tracks_and_rows_and_resets_the_rest():
    worn = after(after(after(MARA, "dim"), "use", [1], gear="Oil"), "rally", allies="Mule")
    assert [worn[key] for key in ("torch", "stunt_used", "luck", "hp")] == [4, True, 1, 3]
    sheet = after(worn, "rest")
    keys = "bash", "torch", "stunt_used", "luck", "hp"
    assert [sheet[key] for key in keys] == [10, 8, False, 3, 6]
    assert cells(sheet, "allies", "health_lost", "nerve_lost") == [("Mule", 0, 0)]
    assert cells(sheet, "gear", "usage_lost") == [("Rope", None), ("Axe", None), ("Oil", 0)]


def test_an_effect_adds_sizes_and_is_never_stored():
    blessed = with_effect(MARA, bash=2)
    assert (blessed["bash"], blessed["parry"], with_effect(MARA, bash=9)["bash"]) == (12, 8, 12)
    used = after(blessed, "check_bash", [12])
    assert (used["bash"], used.without_effects()["bash"], used["bash_max"]) == (10, 6, "d10")
    assert after(used, "rest").without_effects()["bash"] == 10
    assert with_effect(MARA, bash=-5)["bash"] == 4


def test_a_random_character_and_a_kit_give_ratings():
    sheet = GAME.sheet(GAME.random_values(Random(1)))
    assert {sheet["bash"], sheet["dash"]} == {6, 10}
    assert ("Oil", "d6") in cells(sheet, "gear", "usage")
    user, mara = client_with(GAME, VALUES)
    user.do(SetValue(mara.key, Address("job"), "boxer"))
    assert mara.sheet["bash_max"] == "d12"
    user.do(SetValue(mara.key, Address("job"), "nurse"))
    assert mara.sheet["bash_max"] == "d10"


def test_a_new_rating_merges_with_a_step_made_elsewhere():
    user, _ = client_with(GAME)
    ours = after(after(MARA, "check_bash", [1]), "hurt", allies="Mule", amount=1).character
    allies = ({"name": "Mule", "health": 7, "health_lost": 2},)
    theirs = MARA.character.with_values({"bash_max": "d12", "allies": allies})
    merged = merge_characters(MARA.character, ours, theirs, user.session.catalog)
    sheet = Sheet(GAME, merged.character)
    assert (merged.has_conflict, sheet.gauge("bash_lost")) == (False, "d8/d12")
    assert cells(sheet, "allies", "health", "health_lost") == [("Mule", 7, 3)]


def test_undo_takes_back_one_player_s_step_and_leaves_the_other_s():
    gm, mara = client_with(GAME, VALUES)
    other = Client(gm.session)
    for user in (gm, other):
        assert user.do(ChangeTrack(mara.key, "allies", -1, True, 0, "health_lost"))
    gm.do(Undo())
    assert mara.sheet["allies"][0]["health_lost"] == 3


def test_a_result_names_the_size_where_a_die_stopped():
    assert str(play(MARA, "recover").outcome.summary) == "Up 2 · Bash d10 · Bash stops at d10"


def test_amending_a_roll_steps_its_die_only_once():
    user, mara = client_with(GAME, VALUES)
    user.dice.will_show(2, 2)
    user.do(StartRoll(mara.key, "check_bash", {}))
    user.do(Amend(1))
    user.do(StartRoll(mara.key, "use", {"gear": OIL}))
    lost = mara.sheet["gear"][OIL]["usage_lost"]
    user.do(Amend(1))
    assert (mara.sheet["bash"], lost, mara.sheet["gear"][OIL]["usage_lost"]) == (6, 1, 0)


def test_a_row_that_is_handed_over_keeps_its_wounds_and_gains_no_column():
    given = GAME.sheet()
    for key in ("gear", "allies"):
        values = item_values(Item(key, "", "mara", 0), MARA, GAME)
        given = apply(given, [add_item(key, values, given)])
    assert given.character.values["gear"] == ({"name": "Rope", "kind": "tool"},)
    assert cells(given, "allies", "health", "health_lost") == [("Mule", 5, 2)]


def test_a_quick_foe_gets_a_row_that_has_its_attack_s_column():
    (row,) = GAME.sheet(GAME.party.foe.values)["gear"]
    assert (row["kind"], row["damage"]) == ("weapon", "d6")


def test_a_lock_freezes_the_rating_and_not_the_present_size():
    locked = Sheet(GAME, MARA.character.with_lock(True))
    assert [Address(key).is_locked(locked) for key in ("bash_max", "bash_lost")] == [True, False]


@pytest.mark.parametrize(
    ("action", "amount", "lost", "standing"),
    [("hurt", 2, 4, 1), ("hurt", 9, 5, 0), ("heal", 1, 1, 1), ("heal", 9, 0, 1)],
)
def test_a_row_is_hurt_and_healed_within_its_own_health(action, amount, lost, standing):
    sheet = after(MARA, action, allies="Mule", amount=amount)
    assert (sheet["allies"][0]["health_lost"], sheet["standing"]) == (lost, standing)


def test_a_row_pays_from_a_track_whose_maximum_is_a_formula():
    sheet = after(MARA, "rally", allies="Mule")
    told = [str(each.text) for each in differences(MARA, sheet)]
    assert told == ["Mule: Health 3 → 4", "Mule: Nerve 2 → 0"]
    with pytest.raises(Problem, match="Not enough: Nerve"):
        play(sheet, "rally", allies="Mule")


def test_a_row_s_die_steps_and_runs_out():
    sheet = after(after(MARA, "use", [2], gear="Oil"), "use", [1], gear="Oil")
    with pytest.raises(Problem, match="Used up"):
        play(sheet, "use", gear="Oil")
    assert str(
        table(after(sheet, "mend", gear="Oil"), "gear").row(OIL).cells["usage_lost"].text
    ) == ("d4 of d6")


def test_a_row_has_no_cell_or_button_for_a_column_that_it_lacks():
    rows = [*map(table(MARA, "gear").row, (ROPE, AXE, OIL))]
    assert [[*row.cells][2:] for row in rows] == [[], ["damage"], ["usage_lost"]]
    actions = [[each.action for each in row.buttons if each] for row in rows]
    assert actions == [[], ["attack"], ["use", "mend"]]
    assert "  - Rope · Tool\n" in stat_block(MARA)
    assert "Bash: d8 of d10" in stat_block(MARA)


def test_a_lacking_column_is_0_in_formulas_and_keeps_its_value_for_later():
    game = game_2("""
        [fields.gear]
        type = "list"
        columns = { worn = "toggle", armor = { type = "number", default = 1, only = "this.worn" } }
        [derived]
        armor = "sum(gear.armor)"
    """)
    rows = {"name": "Rope"}, {"name": "Mail", "armor": 3}, {"name": "Cap", "worn": True}
    assert game.sheet({"gear": rows})["armor"] == 1
    assert game.sheet({"gear": tuple({**row, "worn": True} for row in rows)})["armor"] == 5


def test_one_command_gives_a_row_a_column_and_undo_takes_it_away():
    user, mara = client_with(GAME, VALUES)
    for column in ("damage", "armor", "usage_lost"):
        user.do(SwitchColumn(mara.key, Address("gear", ROPE, column), True))
    assert cells(mara.sheet, "gear", "kind", "damage", "usage")[0] == ("Rope", "weapon", "d6", "d8")
    assert mara.sheet["protection"] == 1
    user.do(Undo())
    user.do(SwitchColumn(mara.key, Address("gear", ROPE, "armor"), False))
    assert mara.character.values["gear"][0] == {"name": "Rope", "kind": "weapon"}


@pytest.mark.parametrize(
    ("only", "names"),
    [
        ("this.weapon", ["Axe"]),
        ("not this.weapon", ["Rope", "Cap"]),
        ("this.weapon or this.armor", ["Axe", "Cap"]),
        ("not this.weapon and not this.armor", ["Rope"]),
        ("this.armor = 0", ["Rope", "Axe", "Cap"]),
    ],
)
def test_a_column_by_itself_in_an_action_s_only_asks_whether_the_row_has_it(only, names):
    game = game_2(f"""
        [fields.gear]
        type = "list"
        columns.weapon = {{ type = "choice", choices = ["Axe", "Bow"], optional = true }}
        columns.armor = {{ type = "number", optional = true }}
        [actions.use]
        for = "gear"
        only = "{only}"
    """)
    rows = {"name": "Rope"}, {"name": "Axe", "weapon": "axe"}, {"name": "Cap", "armor": 0}
    shown = table(game.sheet({"gear": rows}), "gear")
    assert [row.name for row in map(shown.row, shown.ids) if row.buttons[0]] == names


def test_a_rested_copy_has_nothing_spent_in_its_rows():
    values = refilled(GAME.fields, VALUES)
    assert ("bash_lost" in values, values["allies"]) == (False, ({"name": "Mule", "health": 5},))


def test_dice_in_inner_brackets_keep_their_buttons():
    body = """
        [fields]
        a = "die"
        b = "stepping_die"
        gold = "number"
        [actions.test]
        for = ["a", "b"]
        roll = "d{this}"
        [layout]
    """

    def blocks(show):
        layout = game_2(f"{body}cards = [{{ show = {show} }}]").layout
        return layout.rows[0][0].cards[0].blocks

    (tiles,) = blocks('[["a", "b"]]')
    assert isinstance(tiles, Stats)
    assert [each.roll.action for each in tiles.stats] == ["test_a", "test_b"]
    mixed, _ = blocks('[["a", "gold"], "b"]')
    assert [each.action for each in mixed.blocks if isinstance(each, Button)] == ["test_a"]
    apart, *_ = blocks('[["a", "b"], "test_a", "test_b"]')
    assert (type(apart), len(apart.blocks)) == (Inline, 2)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('x = { type = "stepping_die", sides = [0, 4] }', "runs_out = true"),
        ('x = { type = "stepping_die", default = 7 }', "d7"),
        (f'x = {{ type = "stepping_die", sides = {[*range(2, 15)]} }}', "Keep to 12"),
        ('x = "stepping_die"\nx_max = "number"', "already in use"),
        ('x = { type = "list", columns = { a = "track", a_max = "number" } }', "already in use"),
        ('x = { type = "list", columns.a = { type = "die", only = true } }', "optional = true"),
        ('x = { type = "list", columns.a = { type = "die", only = "this.a" } }', "this.a"),
        ('x = "text"\n[actions.rest]\nrestore = "x"', "not of a kind"),
        ('x = "list"\n[actions.rest]\nrestore = "x"', "not of a kind"),
    ],
)
def test_a_mistake_says_what_is_wrong(body, cause):
    with pytest.raises(Problem, match=cause):
        game_2(f"[fields]\n{body}")
