"""Bags, decks and turns from a bag, through the window's own widgets."""

from pathlib import Path

import pytest

from sheetapp.play.commands.players import UseRealDice
from tests.ui.table import acting, add_foes, seat

OMENS = Path(__file__).parents[1] / "homebrew" / "games" / "omens.toml"


@pytest.fixture
def ann(player):
    player.drop(OMENS)
    player.start("omens", name="Ann")
    return player


def test_a_draw_shows_on_the_sheet_and_is_put_back_shuffled_and_undone(ann):
    ann.roll("Duel", 20, 13)
    assert {"Drawn: K♠, 7♥"} <= {*ann.words()}
    ann.click("Cards", "Put back K♠", "Take out A♣", "Done")
    assert ann.sheet["cards"] == {"drawn": ("7h", "ac")}
    ann.click("Shuffle Cards")
    assert ann.sheet["cards"] == {}
    ann.press("Ctrl+Z")
    assert ann.sheet["cards"] == {"drawn": ("7h", "ac")}


def test_real_cards_are_clicked_or_typed(ann):
    ann.do(UseRealDice(True))
    ann.click("Duel", "7♥")
    assert ann.all("7♥") == []
    ann.type("What did you draw from: Cards?", "10d")
    ann.press("Return")
    assert str(ann.roller.roll.roll.headline) == "Success · 7♥, 10♦"


def test_turns_are_drawn_and_a_foes_turn_can_go_to_another(player):
    player.drop(OMENS)
    seat(player, "omens", {"name": "Ann"})
    add_foes(player, "Rat ×2", "Initiative tokens: one more")
    player.roll("Next turn", 2)
    assert acting(player) == ("Round 1", "Rat 1")
    player.click("More for Rat 2", "Give them the turn")
    assert acting(player) == ("Round 1", "Rat 2")
    assert [seat.initiative for seat in player.client.session.party.state.seats] == [2, 2, 3]
