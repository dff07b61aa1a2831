"""Bags and turns from a bag, on phones."""

import pytest

from sheetapp.play.commands.fights import NextTurn
from sheetapp.play.commands.players import RollInSecret
from sheetapp.play.commands.rolls import StartRoll
from sheetapp.play.commands.seats import AddFoes
from tests.web.games import character_of


@pytest.fixture
def omens(host):
    catalog = host.session.catalog
    ann, bo = (
        host.workspace.add(character_of("omens.toml", catalog).with_values({"name": name}))
        for name in ("Ann", "Bo")
    )
    host.share(ann, bo)
    return host, host.phone(ann), host.phone(bo)


def test_one_phone_sees_what_another_draws_and_can_put_it_back(omens):
    _, ann, bo = omens
    ann.tap("Duel", dice=[20, 13])
    assert "Drawn: K♠, 7♥" in bo.text
    bo.tap("Cards: 52 of 54 left", "Put back 7♥", "Done")
    assert "53 of 54 left" in ann.text


def test_phones_learn_of_a_secret_draw_only_that_it_was_made(omens):
    host, ann, bo = omens
    host.do(RollInSecret(True))
    member = next(iter(host.session.party.members.values()))
    host.do(StartRoll(member.key, "duel", {}), 20, 13)
    for phone in (ann, bo):
        assert "Drawn: 2 face down" in phone.text
        assert "52 of 54 left" in phone.text
        assert "K♠" not in phone.text
        assert "♥ ×13" in phone.text


def test_a_phone_sees_whose_token_came_up(omens):
    host, ann, _ = omens
    host.do(AddFoes({"name": "Rat", "$tokens": 17}))
    host.do(NextTurn(), 3)
    ann.tap("Table")
    assert "Round 1 · Rat" in ann.text
    assert "16" not in ann.text.replace("20:15", "")
    host.do(NextTurn(), 1)
    assert "Your turn" in ann.text


def test_red_cards_are_tinted_in_the_deck(omens):
    _, ann, _ = omens
    ann.tap("Cards: 54 of 54 left")
    assert [".tint" in ann.find(f"Take out {card}")[0] for card in ("7♥", "7♠")] == [True, False]
