"""How a blank page words a game file's rolls, results and starting values."""

import pytest

from sheetapp.view.party.prepared import attacks_text
from sheetapp.view.sheet.buttons import outlook
from tests.homebrew.support import GAMES, game_2
from tests.support import play

STATS = '[fields]\nmight = "number"\nwits = "number"\nload = "number"\n'


def rolls_of(game):
    return {key: str(words) for key, words in game.teaching(game).rolls.items()}


def test_a_roll_for_several_stats_is_worded_for_each():
    roll = "d6 + this - if(this.wits, 0, load) + (this.wits and load < 2)"
    game = game_2(f'{STATS}[actions.go]\nfor = ["might", "wits"]\nroll = "{roll}"')
    assert rolls_of(game) == {
        "go_might": "1d6 + Might − Load",
        "go_wits": "1d6 + Wits + (1 if Load < 2)",
    }


def test_an_option_stays_where_the_rest_needs_it():
    game = game_2(
        f'{STATS}[options]\nfoe = "number"\n[actions.go]\nroll = "d6 + max(0, foe - wits)"'
    )
    assert rolls_of(game) == {"go": "1d6 + (Foe − Wits, at least 0)"}


def test_a_die_that_hangs_on_a_condition_says_so():
    assert "less d6 (Hurt if Harm ≥ 2)" in rolls_of(GAMES["starter-pool"])["act_fight"]


@pytest.mark.parametrize(
    ("throw", "first", "second", "ranges"),
    [
        ('roll = "2d6 + wits"', "10+", "7-9", ["10+", "7–9", "≤ 6"]),
        ('roll = "2d6 + wits"', "total < 7", "total < 10", ["≤ 6", "7–9", "10+"]),
        ('roll = "{wits}d6"\npool = "highest"', "6", "4+", ["6", "4–5", "≤ 3"]),
        ('roll = "d6"', "1", "2-4", ["1", "2–4", "5+"]),
        ('roll = "d6 + wits"', "6", "4-5", ["6", "4–5", "Otherwise"]),
    ],
)
def test_the_last_outcome_is_the_range_that_is_left(throw, first, second, ranges):
    outcomes = f'{{ when = "{first}", verdict = "A" }}, {{ when = "{second}", verdict = "B" }}'
    game = game_2(f'{STATS}[actions.go]\n{throw}\noutcomes = [{outcomes}, {{ verdict = "C" }}]')
    assert [str(key) for key, _ in game.charts()[0].cells] == ranges


def test_a_table_of_dice_by_words_is_printed(export):
    table = '[tables.hit_dice]\nWarrior = "d10"\nThief = "d6"\n'
    use = '[fields]\njob = "text"\n[actions.heal]\nroll = "hit_dice(job)"'
    text = export(game_2(table + use)).text
    assert all(each in text for each in ("Warrior", "d10"))


def test_what_is_dealt_out_does_not_start_at_its_default(export):
    fields = """
[fields]
bash = { type = "stepping_die", default = 8 }
dash = { type = "stepping_die", default = 8 }
luck = { type = "number", default = 3 }
fate = { type = "number", default = 3 }
"""
    assert all(each in export(game_2(fields)).text for each in ("Starts at d8", "Starts at 3"))
    dealt = game_2(fields + '[random]\n"bash, dash" = [10, 6]\n"luck, fate" = [1, 2]')
    assert "Starts at" not in export(dealt).text


def test_a_card_of_buttons_is_printed_only_if_one_throws(export):
    action = f"{STATS}[actions.go]\ngain = {{ load = 1 }}\n"
    assert "Actions" not in export(game_2(action)).text
    assert "Actions" in export(game_2(action + 'roll = "d6"')).text


def test_two_results_get_a_chart_only_if_they_have_ranges():
    outcomes = 'outcomes = [{{ when = "{}", verdict = "A" }}, {{ verdict = "B" }}]'
    action = '[actions.use]\nroll = "d6"\n' + outcomes
    (chart,) = game_2(action.format("1-2")).charts()
    assert (str(chart.title), [str(key) for key, _ in chart.cells]) == ("Use", ["1–2", "3+"])
    assert game_2(action.format("success") + "\nat_least = 4").charts() == ()


@pytest.mark.parametrize(("roll", "is_printed"), [("d12 + 3", True), ("d{this.damage}", False)])
def test_an_attack_of_only_some_rows_is_printed_unless_a_cell_says_it(export, roll, is_printed):
    game = game_2(f"""
[fields]
gear = {{ type = "list", columns.damage = {{ type = "die", optional = true }} }}
[actions.attack]
for = "gear"
only = "this.damage"
roll = "{roll}"
deals = "total"
""")
    text = export(game.sheet({"gear": [{"name": "Axe", "damage": "d12"}, {"name": "Rope"}]})).text
    assert ("1d12" in text) == is_printed


def test_groups_that_no_rule_adds_up_are_not_worded_as_a_sum():
    game = GAMES["troika"]
    assert rolls_of(game)["rest"] == "2d6 (Body), 2d6 (Fortune)"
    seen = outlook(game.action("rest"), game.sheet(), {})
    assert (str(seen.formula), seen.average) == ("2d6, 2d6", "")
    assert str(play(game.sheet(), "rest", [1, 2, 3, 4]).headline) == "1, 2, 3, 4"


WEAPONS = """
[fields]
might = { type = "number", default = 3 }
gear = { type = "list", columns.damage = { type = "die", optional = true } }
[actions.strike]
for = "gear"
only = "this.damage"
"""
PLAIN = 'roll = "d{this.damage} + might"\n'
TO_HIT = """roll = "d20 + 1"
at_least = 11
outcomes = [{ when = "success", then = "hurt" }, { verdict = "Miss" }]
[actions.hurt]
for = "gear"
"""
AXE = {"name": "Axe", "damage": "d8"}


@pytest.mark.parametrize("ropes", [0, 35])
@pytest.mark.parametrize(
    ("rest", "printed"),
    [
        (f'{PLAIN}deals = "total"', "1d8+3"),
        (f'{PLAIN}text = "{{total}} damage"', "1d8+3"),
        (f'{PLAIN}deals = "total"\n[actions.sell]\nfor = "gear"\nroll = "2d6"', "Strike 1d8+3"),
        (f'{TO_HIT}{PLAIN}deals = "total"', "damage 1d8+3"),
    ],
)
def test_a_weapon_s_die_is_printed_with_its_bonus(export, rest, printed, ropes):
    sheet = game_2(WEAPONS + rest).sheet({"gear": [*[{"name": "Rope"}] * ropes, AXE]})
    assert export(sheet).text.count(printed) == 1


@pytest.mark.parametrize(
    ("hurt", "damage"),
    [
        (f'{PLAIN}deals = "total"', ", damage 1d8+3"),
        (f'{PLAIN}deals = "total * 2"', ""),
        ('roll = "d{this.damage} + previous"\ndeals = "total"', ""),
    ],
)
def test_the_gm_is_told_the_damage_of_a_hit_only_if_it_is_the_whole(hurt, damage):
    sheet = game_2(WEAPONS + TO_HIT + hurt).sheet({"gear": [AXE]})
    assert str(attacks_text(sheet, is_kept=False)) == f"Axe 1d20+1{damage}"
