import json

import pytest

from sheetapp.cli import main
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.effects import AddEffect
from sheetapp.play.commands.players import Undo, UseRealDice
from sheetapp.play.commands.rolls import Abandon, Amend, GiveFace, RollAgain, TakeOffer
from sheetapp.play.commands.values import SetValue
from tests.homebrew.support import HEAD_2, cells, client_with, game_2

BODY = """
[fields]
luck = { type = "boxes", max = 3, empties = true }
hurt = "number"
drive = { type = "number", default = 11 }
traits = { type = "list", columns = { free = "number" } }

[offers]
lucky = { pay.luck = 1, add = 2, times = 3 }
push = { when = "failure", reroll.base = "face != 1", gain.hurt = "showing(1, base)" }
pick = { choose = 2 }
burn = { when = "drive > total", replace = "drive", set.drive = 2 }
trait = { for = "traits", pay.traits.free = 1, add = "d4" }

[actions.act]
dice = { base = "2d6", omen = "{1 + push}d8" }
roll = "base"
at_least = 9
offers = ["lucky", "push", "pick", "burn", "trait"]
outcomes = [{ when = "success", verdict = "Done" }, { verdict = "Ouch", gain.hurt = 10 }]
"""
GAME = game_2(BODY)


@pytest.fixture
def client():
    client, client.own = client_with(GAME, {"traits": [{"name": "Bold", "free": 1}, "Shy"]})
    return client


def offers(client):
    return {str(each.title): each for each in client.views.latest_roll().view.offers}


def take(client, title, *faces, places=()):
    return client.do(TakeOffer(offers(client)[title].id, places), *faces)


def state(client):
    roll, sheet = client.player.state.roll.roll, client.own.sheet
    return roll.first.total, str(roll.verdict), sheet["luck"], sheet["hurt"]


def test_a_roll_ends_at_once_and_says_what_each_offer_would_bring(client):
    client.roll(client.own, "act", 3, 4, 8)
    assert state(client) == (7, "Ouch", 3, 10)
    assert {
        title: (str(each.detail), str(each.result.words)) for title, each in offers(client).items()
    } == {
        "Lucky": ("+2 · −1 Luck", "Done"),
        "Push": ("2 dice again", ""),
        "Pick": ("choose up to 2 dice", ""),
        "Burn": ("counts as 11", "Done"),
        "Trait · Bold": ("+1d4 · −1 Free", ""),
    }


def test_an_offer_is_judged_anew_and_undone_by_itself(client):
    client.roll(client.own, "act", 3, 2, 8)
    take(client, "Lucky")
    take(client, "Lucky")
    assert state(client) == (9, "Done", 1, 0)
    assert len(client.session.log.entries) == 1
    client.do(Undo())
    assert state(client) == (7, "Ouch", 2, 10)
    client.do(Undo())
    assert state(client) == (5, "Ouch", 3, 10)
    client.do(Undo())
    assert (client.own.sheet["hurt"], offers(client)) == (0, {})
    for _ in range(3):
        client.do(Undo(redo=True))
    assert state(client) == (9, "Done", 1, 0)
    assert str(client.session.log.entries[0].headline) == "Done"


def test_a_push_keeps_some_dice_adds_one_and_pays_for_the_new_faces(client):
    client.roll(client.own, "act", 1, 4, 8)
    take(client, "Push", 1, 5)
    assert state(client) == (2, "Ouch", 3, 12)
    assert "Push" not in offers(client)
    assert [*map(str, client.player.state.roll.roll.lines)] == [
        "Before Push: 1 + 4 = 5; Omen 8",
        "Act: 1 + 1 = 2; Omen 8, 5, needs 9",
        "Push: 1 die again",
    ]


def test_chosen_dice_are_thrown_again_and_a_free_offer_can_be_undone(client):
    client.roll(client.own, "act", 5, 4, 8)
    own = offers(client)["Pick"].id
    for places in ((), (0, 1, 2), (3,)):
        client.refused(TakeOffer(own, places), "not on offer")
    take(client, "Pick", 6, places=(1,))
    assert state(client) == (11, "Done", 3, 0)
    client.do(Undo())
    assert state(client) == (9, "Done", 3, 0)


def test_a_replaced_total_can_be_added_to_and_a_row_pays_for_its_own(client):
    client.roll(client.own, "act", 1, 2, 8, modifier=1)
    take(client, "Trait · Bold", 3)
    assert state(client) == (7, "Ouch", 3, 10)
    take(client, "Burn")
    take(client, "Lucky")
    assert state(client) == (13, "Done", 2, 0)
    assert (client.own.sheet["drive"], cells(client.own.sheet, "traits", "free")) == (
        2,
        [("Bold", 0), ("Shy", 0)],
    )


def test_with_real_dice_the_result_stands_until_the_new_ones_have_fallen(client):
    client.roll(client.own, "act", 3, 4, 8)
    client.do(UseRealDice(True))
    take(client, "Push")
    client.do(GiveFace(6))
    assert client.own.sheet["hurt"] == 10
    client.do(Abandon())
    assert (state(client), "Push" in offers(client)) == ((7, "Ouch", 3, 10), True)
    take(client, "Push")
    for face in (6, 5, 2):
        client.do(GiveFace(face))
    assert state(client) == (11, "Done", 3, 0)
    client.do(Undo())
    assert state(client) == (7, "Ouch", 3, 10)


def test_amending_keeps_an_offer_unless_it_is_then_no_longer_made(client):
    client.roll(client.own, "act", 1, 4, 8)
    take(client, "Push", 2, 5)
    take(client, "Lucky")
    client.do(Amend(1))
    assert state(client) == (6, "Ouch", 2, 11)
    client.do(Amend(4))
    assert state(client) == (11, "Done", 2, 0)


def test_rolling_again_takes_no_offer(client):
    client.roll(client.own, "act", 3, 4, 8)
    take(client, "Lucky")
    client.do(RollAgain({}), 6, 6, 1)
    assert state(client) == (12, "Done", 2, 0)


def test_what_was_spent_since_the_throw_cannot_pay(client):
    client.roll(client.own, "act", 3, 4, 8)
    lucky = offers(client)["Lucky"].id
    client.do(SetValue(client.own.key, Address("luck"), 0))
    assert "Lucky" not in offers(client)
    client.refused(TakeOffer(lucky), "not on offer")


@pytest.fixture
def run(tmp_path, capsys):
    path = tmp_path / "ann.sheet"
    values = {"traits": [{"name": "E = mc", "free": 1}]}
    path.write_text(
        json.dumps({"game": "test", "values": values, "games": {"test": HEAD_2 + BODY}})
    )

    def printed(*words):
        code = main([*words, "--sheet", str(path), "--data-dir", str(tmp_path / "data")])
        out, err = capsys.readouterr()
        return err if code else json.loads(out) if "--json" in words else out

    printed.values = lambda: json.loads(path.read_text())["values"]
    return printed


def test_the_command_line_lists_offers_and_takes_them_in_order(run):
    assert "  --offer lucky: Lucky · +2 · −1 Luck · Done\n" in run("roll", "act", "--dice=3,4,8")
    wishes = ["--offer", "pick=3,8", "--offer", "trait:e = mc", "--offer=lucky"]
    assert run("roll", "act", "--dice=3,4,8,1,7,2", *wishes, "--apply", "--json") == {
        "dice": [3, 4, 8, 1, 7, 2],
        "total": 9,
        "success": True,
        "results": {},
        "changes": [
            {"key": "luck", "before": 3, "after": 2},
            {
                "key": "traits",
                "before": [{"name": "E = mc", "free": 1}],
                "after": [{"name": "E = mc", "free": 0}],
            },
        ],
        "verdict": "Done",
        "offers": ["lucky", "burn"],
    }
    assert (run.values()["luck"], run.values()["traits"][0]["free"]) == (2, 0)


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ("fly", "These are: lucky, push, pick, burn, trait:E = mc"),
        ("pick", "name up to 2 of these faces: 3,4,8"),
        ("pick=3,3", "name up to 2"),
        ("lucky=3", "takes no dice"),
    ],
)
def test_a_wrong_offer_on_the_command_line_says_what_would_do(run, wish, cause):
    assert cause in run("roll", "act", "--dice=3,4,8", "--offer", wish)


def test_the_command_line_gives_each_verdicts_odds(run):
    outcomes = [{"verdict": "Ouch", "chance": "13/18"}, {"verdict": "Done", "chance": "5/18"}]
    assert run("odds", "act", "--json") == {"success": "5/18", "outcomes": outcomes}
    assert run("odds", "act").endswith("  Ouch: 72% (13/18)\n  Done: 28% (5/18)\n")


def test_offers_see_an_effect_that_is_added_or_undone_after_the_throw(client):
    client.roll(client.own, "act", 6, 5, 8)
    assert "Burn" not in offers(client)
    client.do(AddEffect(client.own.key, {"name": "Driven", "adds": {"drive": 3}}))
    assert str(offers(client)["Burn"].detail) == "counts as 14"
    client.do(Undo())
    assert "Burn" not in offers(client)
    client.do(Undo(redo=True))
    take(client, "Burn")
    assert (state(client)[0], len(client.own.sheet.effects)) == (14, 1)


def test_an_effect_that_the_roll_used_up_still_counts_for_its_offers(client):
    rush = {"name": "Rush", "adds": {"drive": 3, "roll:act": 1}, "ends": "roll"}
    client.do(AddEffect(client.own.key, rush))
    client.roll(client.own, "act", 6, 5, 8)
    assert not any(each.on for each in client.own.sheet.effects)
    client.do(SetValue(client.own.key, Address("luck"), 2))
    take(client, "Burn")
    assert state(client)[0] == 14
