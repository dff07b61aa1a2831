"""`also`: consequences that apply beside the verdict."""

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet.changes import apply
from sheetapp.play.commands.rolls import StartRoll
from tests.homebrew.support import after, client_with, game_2
from tests.support import play

GAME = game_2("""
[fields]
ruin = "number"
insight = "number"
wounds = "number"

[actions.act]
roll = "2d6"
outcomes = [
  { when = "7+", verdict = "Hit", tone = "good", deals = 3 },
  { verdict = "Miss", tone = "bad", then = "hurt" },
]
also = [
  { when = "matches() = 2", text = "Doubles", gain = { ruin = 1 }, deals = 2 },
  { when = "showing(1)", then = "glimpse", with = { amount = "total" } },
]

[actions.hurt]
roll = "d4"
gain = { wounds = "total" }

[actions.glimpse]
roll = "d6"
outcomes = [{ when = "total > wounds", verdict = "It rises", gain = { insight = "amount" } }]
""")


def numbers(sheet):
    return sheet["ruin"], sheet["wounds"], sheet["insight"]


@pytest.mark.parametrize(
    ("faces", "headline", "changed"),
    [
        ((3, 5), "Hit", (0, 0, 0)),
        ((4, 4), "Hit · Doubles", (1, 0, 0)),
        ((6, 1, 2), "Hit · Glimpse: It rises", (0, 0, 7)),
        ((1, 1, 3, 4), "Miss · Doubles · Glimpse: It rises", (1, 3, 2)),
        ((1, 1, 3, 3), "Miss · Doubles", (1, 3, 0)),
    ],
)
def test_each_that_holds_applies_after_the_outcome(faces, headline, changed):
    assert str(play(GAME.sheet(), "act", faces).headline) == headline
    assert numbers(after(GAME.sheet(), "act", faces)) == changed


def test_its_damage_adds_to_the_outcomes():
    assert play(GAME.sheet(), "act", (4, 4)).outcome.impact.amount == 5
    assert play(GAME.sheet(), "act", (6, 1, 1)).outcome.impact.amount == 3


def test_abandoning_the_last_follow_up_keeps_all_that_came_before_it():
    roll = Roll(GAME.action("act"), GAME.sheet()).played(None)
    for face in (1, 1, 3):
        roll = roll.with_face(face).played(None)
    assert numbers(apply(GAME.sheet(), roll.cost)) == (1, 3, 0)


def test_the_log_tells_its_changes():
    client, opened = client_with(GAME)
    client.dice.faces += [4, 4]
    client.do(StartRoll(opened.key, "act", {}))
    assert "Ruin 0 → 1" in map(str, client.player.state.roll.log_entry.details)


def test_a_second_follow_up_of_a_plain_button_leaves_the_verdict_to_the_first():
    game = game_2("""
        [actions]
        act = { then = "one", also = { then = "two" } }
        one = { roll = "d6", verdict = "First" }
        two = { roll = "d6", verdict = "Second" }
    """)
    roll = play(game.sheet(), "act", (1, 1), modifier=2)
    assert str(roll.headline) == "First · Two: Second"
    assert [each.total for each in roll.throws] == [3, 1]


def test_a_bare_1_is_a_total():
    sheet = game_2('[actions.act]\nroll = "d6"\nalso = { when = 1, text = "Ouch" }').sheet()
    assert [str(play(sheet, "act", [face]).headline) for face in (1, 2)] == ["Ouch", "2"]


def test_follow_ups_cannot_multiply_without_end():
    both = 'a{0} = {{ roll = "d6", then = "a{1}", also = {{ then = "a{1}" }} }}\n'
    actions = "".join(both.format(n, n + 1) for n in range(8))
    with pytest.raises(Problem) as raised:
        game_2(f'[actions]\n{actions}a8.roll = "d6"')
    assert "more than 40 follow-ups" in str(raised.value.text)


@pytest.mark.parametrize("also", ["heals = 1", 'then = "mend"'])
def test_a_roll_that_would_both_harm_and_heal_others_is_refused(also):
    with pytest.raises(Problem) as raised:
        game_2(f'[actions]\nhit = {{ roll = "d6", deals = 2, also.{also} }}\nmend.heals = 1')
    assert "cannot both harm and heal" in str(raised.value.text)
