"""One way to act from every client, and the record of what a roll did."""

import json

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import ApplyToTargets, SetHealth
from sheetapp.play.commands.fights import RestParty
from sheetapp.play.commands.players import SetOption, Show, Undo
from sheetapp.play.commands.rolls import (
    Abandon,
    Amend,
    RollAgain,
    RollNotation,
    StartRoll,
    TakeOffer,
)
from sheetapp.play.commands.values import AddToValue, SetValue
from sheetapp.play.core.active_roll import Abandoned, Asking, Delivered, Resolved
from sheetapp.play.table_views import TableViews
from sheetapp.storage.app_files.log_entries import entry_to_json, log_from_json
from sheetapp.web.discord.message import post_of
from tests.play.support import Client, homebrew, table_of

CLUB = [{"name": "Club", "damage": "1d6"}]


def join(gm, character):
    guest = Client(gm.session, characters=[character], party=gm.session.party)
    guest.do(Show(character.key))
    return guest


def public(gm):
    return gm.session.log.entries[0].in_public.chat_text


def offered(client):
    return {str(each.label): each for each in client.mine.roll.offers}


@pytest.fixture
def duel():
    """A guest in Precursor, and a wolf with 2 armor whose Dodge is 11."""
    gm = table_of("precursor")
    ann = gm.open("precursor", name="Ann", weapons=CLUB)
    gm.seat(ann, foes="wolf", health=20, protection=2)
    gm.attack("wolf", "", 5, 5, title="Dodge")
    gm.do(Amend(11 - gm.mine.roll.roll.first.total))
    return gm, join(gm, ann), ann, gm.seat_id("wolf")


def test_a_guests_attack_meets_the_targets_dodge(duel):
    gm, guest, ann, wolf = duel
    guest.do(StartRoll(ann.key, "attack", {"weapon": "Club"}, [wolf]), 5, 4)
    assert (guest.mine.roll.roll.success, gm.health["wolf"]) == (False, "20/20")
    assert "needs 11" in gm.log[0]


def test_a_guest_sees_the_odds_and_the_result_but_no_number_of_the_foes(duel):
    gm, guest, ann, wolf = duel
    assert public(gm) == "wolf · Dodge [amended]\n  5, 5"
    views = TableViews(gm.session, guest.player)
    (target,) = views.targets(ann.id, views.actions(ann.id).actions[0])
    assert (str(target.outlook.chance), str(target.details)) == ("8%", "Unhurt")
    said = guest.do(StartRoll(ann.key, "attack", {"weapon": "Club"}, [wolf]), 6, 5, 5)
    view = guest.views.latest_roll().view
    assert gm.health["wolf"] == "17/20"
    assert (said, [str(each.remark) for each in view.changes]) == (
        "Club · wolf: 5 damage",
        ["5 damage"],
    )
    assert (view.steps[0].requirement, view.steps[0].chart, view.goals) == ("", None, ())
    for hidden in ("needs", "armor", "3 damage", "17"):
        assert hidden not in f"{view.announcement} {view.working} {public(gm)}"


def test_a_target_chosen_after_the_throw_judges_the_roll_anew(duel):
    gm, guest, ann, wolf = duel
    guest.roll(ann, "attack", 5, 4, 6, weapon="Club")
    assert guest.mine.roll.roll.success
    guest.do(ApplyToTargets([wolf]))
    assert (guest.mine.roll.roll.success, gm.health["wolf"]) == (False, "20/20")


def test_a_miss_may_hit_a_target_whose_defence_is_lower(duel):
    gm, guest, ann, wolf = duel
    gm.do(Amend(-5))
    guest.roll(ann, "attack", 3, 4, weapon="Club")
    guest.do(ApplyToTargets([wolf]), 6)
    assert (guest.mine.roll.roll.success, gm.health["wolf"] != "20/20") == (True, True)


def test_a_task_with_no_verdict_is_resisted_by_its_late_target():
    gm = table_of("stage")
    ann = gm.open("stage", name="Ann")
    gm.seat(ann, foes="guard")
    guest, before = join(gm, ann), gm.health
    guest.do(SetOption("modifier", -1))
    guest.roll(ann, "task", 1)
    guest.do(ApplyToTargets([gm.seat_id("guard")]), 3)
    assert (guest.mine.roll.roll.success, gm.health) == (False, before)


def test_a_spell_and_all_that_it_did_are_one_record(table, mage):
    table.attack("Ilse", "", 3, 3, 3, 3, title="Black Magic")
    (entry,) = table.session.log.entries
    assert isinstance(table.mine.roll.state, Delivered)
    assert [str(each.text) for each in entry.changes] == [
        "goblin 1: 6 damage · Unconscious · Wounds 6 → 0",
        "goblin 2: 6 damage · Unconscious · Wounds 6 → 0",
        "Brannock: 6 damage · Wounds 8 → 2",
        "Black Magic 2 → 1",
    ]
    assert public(table).startswith("Ilse · Black Magic → goblin 1, goblin 2, Brannock: ")
    assert public(table).splitlines()[-4:-2] == ["  goblin 1: 7 damage", "  goblin 2: 7 damage"]
    assert "Wounds 8 → 2" in post_of(entry.in_public).content
    stored = json.loads(json.dumps(entry_to_json(entry)))
    assert log_from_json({"rolls": [stored], "history": []})[0] == [entry]


def test_a_rest_records_each_member(table, fighter, mage):
    table.do(SetHealth(fighter.id, 2))
    table.do(RestParty("rest_inn"), 3, 3)
    assert [str(e.text) for e in table.mine.roll.changes] == ["Brannock: Wounds 2 → 5"]


def test_a_homebrew_roll_records_every_kind_of_value():
    gm, ann = homebrew(
        """
        [fields]
        hp = { type = "track", max = 6 }
        luck = { type = "number", default = 3 }
        doom = { type = "boxes", max = 4, default = 1 }
        cursed = { type = "toggle" }
        scars = { type = "list" }
        [actions.fall]
        roll = "d6"
        lose = { hp = "total", luck = 1 }
        gain = { doom = 2 }
        set = { cursed = true }
        add_row = { scars = "Bruise" }
        """
    )
    gm.give(ann, "Lucky", {"roll:fall": 1}, ends="roll")
    gm.roll(ann, "fall", 1)
    assert gm.log[0].splitlines()[-1] == (
        "  Hp 6 → 4 · Luck 3 → 2 · Doom 1 → 3 · Cursed no → yes · Bruise: added · Lucky: ended"
    )
    gm.do(Amend(1))
    assert "Taken back: Hp −2" in gm.log[0]
    assert "Hp 6 → 3" in gm.log[0]
    gm.do(Amend(0))
    assert ("Hp −2" in gm.log[0], "Taken back: Hp −3" in gm.log[0]) == (False, True)


def test_white_magic_is_one_action_that_heals_whoever_is_picked(table, fighter, mage):
    assert [each.key for each in table.row("Ilse").actions].count("white_magic") == 1
    table.do(SetHealth(fighter.id, 1))
    table.do(SetHealth(mage.id, 1))
    table.attack("Ilse", "Brannock", 4, 4, 1, 1, title="White Magic")
    assert (table.health["Brannock"], table.health["Ilse"]) == ("7/8", "1/8")
    table.do(Undo())
    table.attack("Ilse", "Ilse", 4, 4, 1, 1, title="White Magic")
    assert (table.health["Brannock"], table.health["Ilse"]) == ("1/8", "7/8")


def test_only_a_free_roll_can_be_turned_into_healing(table, fighter):
    table.roll(fighter, "melee", 4, 4, 3)
    table.refused(ApplyToTargets([fighter.id], True), "nothing to hand out")


def test_a_foes_roll_with_no_target_is_told_as_a_roll(table):
    goblin = table.session.party.member(table.seat_id("goblin 1"))
    table.do(Show(goblin.key))
    table.do(RollNotation("2d6"), 6, 6)
    assert public(table) == "goblin 1 · 2d6: 12\n  6, 6"


def test_damage_that_was_taken_is_not_repeated(gm):
    ann = gm.open("cairn", name="Ann", base_hp=1, strength=10)
    gm.roll(ann, "take_damage", 1, amount=3)
    gm.refused(RollAgain({}), "no roll to repeat")


def test_an_offer_appears_once_it_can_be_paid(gm):
    ann = gm.open("fate-accelerated", fate_points=0, aspects=[{"name": "Bold"}])
    gm.roll(ann, "overcome_careful", 0, 0, 0, 0)
    assert offered(gm) == {}
    gm.do(AddToValue(ann.key, Address("fate_points"), 1))
    gm.do(TakeOffer(gm.mine.roll.offers[0].id))
    assert (ann.sheet["fate_points"], len(gm.mine.roll.roll.taken)) == (0, 1)


def test_momentum_burns_as_it_is_now(gm):
    ann = gm.open("ironsworn", momentum=8)
    gm.roll(ann, "gather_information", 1, 5, 7)
    assert str(offered(gm)["Burn momentum"].gives) == "counts as 8"
    gm.do(SetValue(ann.key, Address("momentum"), 2))
    assert offered(gm) == {}
    gm.do(SetValue(ann.key, Address("momentum"), 6))
    gm.do(SetValue(ann.key, Address("wits"), 3))
    gm.do(TakeOffer(offered(gm)["Burn momentum"].id))
    assert (gm.mine.roll.roll.first.total, ann.sheet["momentum"]) == (6, 3)


def test_dismissing_the_question_about_a_cost_gains_nothing(gm):
    ann = gm.open("ironsworn", momentum=-6)
    gm.do(SetValue(ann.key, Address(ann.sheet.game.health), 2))
    before = ann.sheet.stored_values()
    gm.roll(ann, "heal", 5, 1, 10)
    assert isinstance(gm.mine.roll.state, Asking)
    gm.do(Abandon())
    assert isinstance(gm.mine.roll.state, Abandoned)
    assert ann.sheet.stored_values() == before


def test_a_result_stays_for_another_character_but_not_for_another_game(gm, fighter, mage):
    gm.roll(fighter, "initiative", 1)
    gm.do(Show(mage.key))
    assert isinstance(gm.mine.roll.state, Resolved)
    gm.open("stage")
    assert gm.mine.roll is None
