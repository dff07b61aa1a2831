"""The party's own money, items, counters, clocks and journal."""

import json
import shutil
from contextlib import suppress
from random import Random

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.party import things as model
from sheetapp.model.party.loot import THE_PARTY, Item, items_of
from sheetapp.model.party.things import entries_of, things_from_json, things_of
from sheetapp.play.commands.fights import EndFight, NextTurn
from sheetapp.play.commands.loot import HandOutLoot
from sheetapp.play.commands.parties import DisbandParty, NewParty
from sheetapp.play.commands.players import RollInSecret, Show, Undo
from sheetapp.play.commands.taking import PutInItem, PutInMoney, TakeThing
from sheetapp.play.commands.things import (
    AddPartyEntry,
    AddThing,
    AddToThing,
    ChangePartyEntry,
    ChangeThing,
    HideThing,
    RemoveThing,
)
from sheetapp.play.commands.values import RemoveRow
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.structs import replace
from sheetapp.view.sheet.journal import journal_view
from tests.play.support import Client, Computer, homebrew

RING = {
    "name": "Ring",
    "$description": "Cold to the touch.",
    "$effect": {"adds": {"defense": 1}},
}
CONFLICT = "changed the same thing"


def things(client):
    party = client.session.party
    return {str(each.name): each for each in things_of(party.state.things, party.game)}


def readings(client):
    return {name: str(each.reading) for name, each in things(client).items()}


def entries(client):
    return entries_of(client.session.party.state.things, with_hidden=True)


def add(gm, kind, name, hidden=False, **values):
    gm.do(AddThing(kind, {"name": name, **values}, hidden))
    return things(gm)[name].id


def noted(character):
    return [(str(each.title), each.text) for each in journal_view(character.sheet)[0]]


def log(client):
    return [each.chat_text for each in client.session.log.entries]


def guest_of(gm, character):
    guest = Client(gm.session, characters=[character], party=gm.session.party)
    guest.do(Show(character.key))
    return guest


@pytest.fixture
def one(table, fighter):
    return guest_of(table, fighter)


@pytest.fixture
def two(table, mage):
    return guest_of(table, mage)


@pytest.fixture
def gold(table):
    return things(table)["Gold"].id


def test_an_item_moves_whole_as_one_step_that_the_journal_notes(gm, fighter):
    owner = gm.load("rpg", {"name": "Wren", "treasures": [RING]})
    gm.seat(fighter, owner)
    row, defense = dict(owner.sheet["treasures"][0]), fighter.sheet["defense"]
    gm.do(PutInItem(owner.key, next(items_of(owner.sheet, owner.id))))
    assert (len(owner.sheet["treasures"]), noted(owner)) == (0, [("−1 Ring", "Given to the party")])
    gm.do(TakeThing(fighter.key, things(gm)["Ring"].id))
    assert [*fighter.sheet["treasures"]] == [row]
    assert fighter.sheet["defense"] == defense + 1
    assert (noted(fighter), readings(gm)) == ([("+1 Ring", "From the party")], {"Gold": "0"})
    assert log(gm) == ["Loot · to Brannock: Ring", "Wren · to the party: Ring"]
    gm.do(Undo())
    assert (noted(fighter), [*things(gm)]) == ([], ["Gold", "Ring"])
    assert log(gm)[0] == "Loot · to Brannock: Ring [undone]"
    gm.do(Undo(redo=True))
    assert log(gm)[0] == "Loot · to Brannock: Ring"


def test_loot_goes_to_the_party_and_is_logged(table, fighter, mage):
    gifts = [(Item("treasures", "Key"), THE_PARTY), (Item("treasures", "Rope"), mage.id)]
    table.do(HandOutLoot({"gold": 60}, [THE_PARTY], gifts))
    assert readings(table) == {"Gold": "60", "Key": ""}
    assert log(table) == ["Loot · to Ilse: Rope", "Loot · to the party: 60 Gold, Key"]
    table.do(RollInSecret(True))
    table.do(HandOutLoot({"gold": 3}, [fighter.id, mage.id]))
    assert log(table)[0] == "Loot · to Brannock, Ilse: 3 Gold [in secret]"
    assert [bool(each.in_public) for each in table.session.log.entries] == [False, True, True]


def test_money_is_never_made_or_lost_by_moving_it(table, fighter, one, two, mage, gold):
    table.do(AddToThing(gold, 10))
    one.refused(TakeThing(fighter.key, gold, 11), "Not enough: Gold")
    one.refused(TakeThing(fighter.key, gold, -1), "not between")
    one.refused(TakeThing(mage.key, gold, 1), "another player")
    one.do(TakeThing(fighter.key, gold, 7))
    one.refused(PutInMoney(fighter.key, gold, 8), "Not enough: Gold")
    one.do(PutInMoney(fighter.key, gold, 5))
    two.do(TakeThing(mage.key, gold, 6))
    one.refused(Undo(), CONFLICT)
    two.do(Undo())
    one.do(Undo())
    assert (fighter.sheet["gold"], mage.sheet["gold"], readings(table)["Gold"]) == (7, 0, "3")


def test_an_emptied_purse_gives_nothing_back(fighter, mage, table, one, two, gold):
    table.do(HandOutLoot({"gold": 5}, [fighter.id]))
    one.do(PutInMoney(fighter.key, gold, 5))
    two.do(TakeThing(mage.key, gold, 5))
    one.refused(Undo(), CONFLICT)
    one.do(AddToThing(gold, 1))
    two.do(Undo())
    assert (mage.sheet["gold"], readings(table)) == (0, {"Gold": "6"})


def test_each_undo_takes_back_only_its_own_step(table, one, two, gold):
    alarm, torches = add(table, "clock", "Alarm"), add(table, "counter", "Torches", value=4, max=6)
    for thing, amount in ((alarm, 1), (torches, -1), (gold, 5)):
        one.do(AddToThing(thing, amount))
        two.do(AddToThing(thing, amount * 2))
    table.do(NextTurn(), *[6, 5, 4, 3])
    assert readings(table) == {"Gold": "15", "Alarm": "3/4", "Torches": "1/6"}
    for _ in range(3):
        one.do(Undo())
    assert table.session.party.state.round == 1
    table.do(Undo())
    assert table.session.party.state.round == 0
    assert readings(table) == {"Gold": "10", "Alarm": "2/4", "Torches": "2/6"}


def test_no_undo_doubles_an_item(table, fighter, mage, one, two):
    key = add(table, "item", "Key")
    one.do(TakeThing(fighter.key, key))
    two.refused(TakeThing(mage.key, key), "no longer has that")
    one.do(PutInItem(fighter.key, next(items_of(fighter.sheet, fighter.id))))
    two.do(TakeThing(mage.key, things(table)["Key"].id))
    one.refused(Undo(), CONFLICT)
    table.do(HandOutLoot({}, [], [(next(items_of(mage.sheet, mage.id)), fighter.id)]))
    two.refused(Undo(), CONFLICT)
    one.do(RemoveRow(fighter.key, "treasures", fighter.sheet["treasures"][0].id))
    table.refused(Undo(), "has been changed since: Brannock")


@pytest.mark.parametrize("seed", range(4))
def test_no_order_of_moves_and_undos_makes_or_loses_anything(seed, table, one, two, gold):
    random, party = Random(seed), table.session.party
    members = one.mine.shown, two.mine.shown
    table.do(AddToThing(gold, 6))
    for name in ("Key", "Key", "Rope"):
        add(table, "item", name)
    party.done.clear()
    for _ in range(300):
        client = random.choice([table, one, two])
        member, amount = client.mine.shown, random.randint(1, 4)
        member = member if client is not table else random.choice(members)
        held = [*items_of(member.sheet, member.id)]
        moves = [TakeThing(member.key, each.id, amount) for each in party.things]
        moves += [PutInMoney(member.key, gold, amount), *(PutInItem(member.key, e) for e in held)]
        moves += [HandOutLoot({}, [], [(each, members[0].id)]) for each in held]
        with suppress(Problem):
            client.do(random.choice([*moves, Undo(), Undo(), Undo(redo=True), Undo(redo=True)]))
        purse, *items = party.things
        names = [row["name"] for each in members for row in each.sheet["treasures"]]
        assert sorted(names + [each.name for each in items]) == ["Key", "Key", "Rope"]
        assert purse.counter.value + sum(each.sheet["gold"] for each in members) == 6
    assert len(table.session.log.entries) > 50


def test_two_write_in_one_entry_at_once(table, one, two):
    one.do(AddPartyEntry())
    (entry,) = entries(table)
    table.do(ChangePartyEntry(entry.id, {"text": "We went in.\n\nWe came out."}))
    base = entries(table)[0]["text"]
    one.do(ChangePartyEntry(entry.id, {"text": f"At dawn. {base}"}, 1, base))
    two.do(ChangePartyEntry(entry.id, {"text": f"{base} Poorer."}, 1, base))
    assert entries(table)[0]["text"] == f"At dawn. {base} Poorer."
    one.do(Undo())
    assert entries(table)[0]["text"] == f"{base} Poorer."


def test_a_player_cannot_reach_what_is_hidden_nor_do_the_gms_work(table, fighter, one, gold):
    doom, key = add(table, "clock", "Doom", True), add(table, "item", "Key", True)
    table.do(AddPartyEntry(hidden=True))
    table.do(HideThing(gold, True))
    write = ChangePartyEntry(entries(table)[0].id, {"text": "a"})
    for command in (AddToThing(doom, 1), AddToThing(gold, 1), TakeThing(fighter.key, key), write):
        one.refused(command, "The party no longer has that.")
    for command in (HideThing(doom, False), RemoveThing(doom), ChangeThing(doom, {})):
        one.refused(command, "the GM")
    one.refused(AddPartyEntry(hidden=True), "the GM")
    table.do(HandOutLoot({"gold": 5}, [THE_PARTY]))
    table.do(TakeThing(fighter.key, key))
    assert [each.in_public for each in table.session.log.entries] == [None, None]
    assert "$hidden" not in fighter.sheet["treasures"][0]


def test_a_clock_stays_within_its_segments(table):
    alarm = add(table, "clock", "Alarm", max=6)
    table.do(AddToThing(alarm, 9))
    assert readings(table)["Alarm"] == "6/6"
    table.do(ChangeThing(alarm, {"max": 4}))
    assert readings(table)["Alarm"] == "4/4"
    table.refused(ChangeThing(alarm, {"max": 13}), "Segments: 13 is not between 2 and 12")


def test_disbanding_says_what_it_would_discard(table):
    add(table, "item", "Key")
    table.do(EndFight())
    table.refused(DisbandParty(), "discards the party’s own things")
    table.do(DisbandParty(discards_things=True))
    assert table.session.party.state.is_empty
    table.do(Undo())
    assert "Key" in things(table)


def test_a_phone_uses_its_own_partys_things_while_the_gm_looks_at_another(table, one, gold):
    first = table.session.party
    table.do(NewParty())
    one.do(AddToThing(gold, 2))
    assert (len(first.state.things), readings(table)) == (1, {"Gold": "0"})


@pytest.mark.parametrize("game", ["stage", "mine"])
def test_where_items_are_no_list_an_item_becomes_a_line(game):
    gm, ann = homebrew('[fields]\nluck = { type = "number" }')
    ann = ann if game == "mine" else gm.open(game, name="Ann")
    gm.seat(ann)
    assert readings(gm) == {}
    gm.do(TakeThing(ann.key, add(gm, "item", "Map", **{"$description": "Torn\nin two."})))
    assert ann.sheet["notes" if game == "mine" else "equipment"] == "Map: Torn in two."
    assert [(title[:6], why) for title, why in noted(ann)] == [("+1 Map", "From the party")]


def test_money_that_does_not_fit_a_sheets_boxes_stays_with_the_party():
    gm, ann = homebrew('[fields]\ncoin = { type = "boxes", max = 4 }')
    gm.seat(ann)
    coin = things(gm)["Coin"].id
    gm.do(AddToThing(coin, 9))
    gm.refused(TakeThing(ann.key, coin, 5), "Ann has no room for that much.")
    gm.do(TakeThing(ann.key, coin, 4))
    assert (ann.sheet["coin"], readings(gm)) == (4, {"Coin": "5"})


def hold(gm, records):
    party = gm.session.party
    party.state = replace(party.state, things=things_from_json(records))


def test_each_limit_has_its_message_and_drops_nothing(table, fighter, gold):
    hold(table, [{"name": f"Rope {n}"} for n in range(model.MOST_THINGS + 1)])
    table.refused(AddThing("clock", {}), "at most 500 items, counters and clocks")
    table.refused(HandOutLoot({}, [], [(Item("treasures", "Key"), THE_PARTY)]), "at most 500")
    table.refused(AddToThing(gold, 10**9), "Gold: 1000000000 is not between")
    table.do(TakeThing(fighter.key, things(table)["Rope 500"].id))
    assert len(table.session.party.state.things) == model.MOST_THINGS
    hold(table, [{"$kind": "entry", "text": "a" * 1_000}] * model.MOST_ENTRIES)
    table.refused(AddPartyEntry(), "at most 1000 entries")
    table.refused(ChangePartyEntry(0, {"text": "a" * 1_001}), "at most 1000000 characters")
    table.do(ChangePartyEntry(0, {"text": "a"}))
    assert entries(table)[0]["text"] == "a"


def test_things_outlast_a_restart_and_a_copy_also_when_damaged(pc, ann, tmp_path):
    PartyKeeper(pc.workspace).add_member(ann)
    pc.do(AddToThing(things(pc)["Gold"].id, 14))
    doom = add(pc, "clock", "Doom", True)
    assert pc.workspace.save_all() == []
    copy = shutil.copytree(pc.data.root, tmp_path / "copy")
    document = json.loads((copy / "party.json").read_text("utf-8"))
    stored = document["parties"]["rpg"]["things"]
    stored += [
        {"$id": 1, "$kind": "counter", "name": "Oil", "value": "lots", "mine": [1]},
        {"$id": 2, "$kind": "boat", "name": "Gull"},
        {"$id": 3, "$kind": "money", "$key": "shells", "value": 5},
        {"$id": 4, "name": "Flask", "kind": "no such kind", "$hidden": "perhaps"},
        *({"$id": 10 + n, "name": f"Rope {n}"} for n in range(model.MOST_THINGS)),
    ]
    (copy / "party.json").write_text(json.dumps(document), "utf-8")
    PartyKeeper((pc := Computer(copy)).workspace)
    now = things(pc)
    assert (now["Gold"].reading, now["Doom"].id, now["Doom"].is_hidden) == ("14", doom, True)
    faulty = [name for name, each in now.items() if each.problems and not each.is_public]
    assert faulty == ["Oil", "Gull", "shells", "Flask"]
    pc.refused(AddToThing(1, 1), 'Oil: value: "lots" is not a whole number')
    pc.do(AddToThing(now["Gold"].id, 1))
    assert pc.workspace.save_all() == []
    saved = json.loads((copy / "party.json").read_text("utf-8"))["parties"]["rpg"]["things"]
    assert saved == [stored[0] | {"value": 15}, *stored[1:]]


def test_records_without_usable_ids_are_all_kept():
    read = things_from_json(["Rope", {"$id": 0, "name": "A"}, {"$id": 0}, {"$id": [1]}, None])
    assert ([each.id for each in read], read[0]) == ([1, 0, 2, 3, 4], {"name": "Rope"})
