"""Several parties, their loot, and who may run them."""

import inspect

import pytest

from sheetapp.model.party.loot import Item, items_of, new_items
from sheetapp.play.commands import attacks, fights, loot, parties, preparing, seats
from sheetapp.play.commands.attacks import SetHealth
from sheetapp.play.commands.fights import NextTurn, RollInitiative
from sheetapp.play.commands.loot import HandOutLoot
from sheetapp.play.commands.parties import DisbandParty, NewParty, RenameParty, ShowTable
from sheetapp.play.commands.players import Show, Undo, UseRealDice
from sheetapp.play.commands.rolls import StartRoll, ThrowTheRest
from sheetapp.play.commands.seats import AddFoes, AddMember
from sheetapp.play.core.command import Command
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.play.table_views import TableViews
from tests.play.support import Client, in_force
from tests.support import CATALOG


def titles(gm):
    return [str(fight.title) for fight in gm.session.fights.values()]


def test_each_party_has_its_own_fight_and_undo(table, fighter):
    table.do(NextTurn(), 6, 1, 1, 1)
    first = table.session.party.id
    assert table.do(NewParty(" Fridays ")) == "Add Fridays"
    table.do(AddMember(fighter.key))
    assert (list(table.health), table.acting) == (["Brannock"], ("Fridays",))
    table.do(ShowTable(party=first))
    assert (len(table.health), table.acting) == (4, ("Round 1", "Brannock"))
    assert table.do(Undo()) == "Undone: Initiative"
    table.refused(ShowTable(party="gone"), "not on offer")


def test_undo_leaves_what_was_done_at_another_table(table, fighter):
    first = table.session.party.id
    table.do(NewParty("Fridays"))
    table.do(AddMember(fighter.key))
    second = table.session.party.id
    table.do(ShowTable(party=first))
    table.do(SetHealth(fighter.id, 3))
    table.do(preparing.SaveFoe(table.seat_id("goblin 1")))
    table.do(ShowTable(party=second))
    assert table.do(Undo()) == "Undone: Add Brannock"


def test_a_new_weapon_finds_the_skill_of_whoever_gets_it(gm):
    gm.seat(ann := gm.open("precursor", skills=[{"name": "Blades", "level": 4}]))
    gifts = [(each, ann.id) for each in new_items(gm.game) if each.name in ("Sword", "Bow")]
    gm.do(HandOutLoot({}, [], [gift for gift in gifts if gift[0].key == "weapons"]))
    skills = {row["name"]: row["skill"] for row in ann.sheet["weapons"]}
    assert skills == {"Sword": "Blades", "Bow": ""}


def test_party_opens_that_of_the_character_in_view_or_else_the_last(table, fighter, mage):
    cy, loner = table.open("rpg", name="Cy"), table.open("rpg", name="Di")
    table.do(NewParty("Fridays"))
    for member in (cy, mage):
        table.do(AddMember(member.key))
    opened = []
    for shown in (mage, fighter, mage, loner, cy, loner):
        table.do(Show(shown.key))
        table.do(ShowTable())
        opened.append(table.acting[0])
    assert opened == ["Fridays", "Party", "Party", "Party", "Fridays", "Fridays"]


def test_dice_that_wait_go_to_the_party_that_they_were_asked_for(table):
    table.do(UseRealDice(True))
    table.do(RollInitiative())
    table.do(NewParty())
    table.do(ThrowTheRest(), 1, 2, 3, 4)
    assert [fight.round for fight in table.session.fights.values()] == [1, 0]


def test_parties_are_named_apart_and_renamed_in_one_step(table):
    for name in ("", "Fridays", "Fridays"):
        table.do(NewParty(name))
    for name in ("M", "Mondays"):
        table.do(RenameParty(name, 1))
    assert titles(table) == ["Party", "Party 2", "Fridays", "Mondays"]
    table.do(Undo())
    assert titles(table)[-1] == "Fridays 2"
    table.refused(RenameParty("x" * 2001), "at most 2000")


def test_disbanding_ends_the_fight_and_is_undone(table, fighter):
    table.give(fighter, "Hasted", ends="rounds", rounds=3)
    table.do(UseRealDice(True))
    table.do(RollInitiative())
    assert table.do(DisbandParty()) == "Remove Party"
    assert (titles(table), in_force(fighter), table.mine.waiting) == ([], [], None)
    table.do(Undo())
    assert (len(table.health), in_force(fighter)) == (4, ["Hasted"])


def test_parties_come_back_after_a_restart_also_those_that_were_not_looked_at(pc, ann):
    (keeper := PartyKeeper(pc.workspace)).add_member(ann)
    pc.do(AddFoes({"name": "rat"}))
    pc.do(SetHealth(pc.seat_id("rat"), 2))
    for name in ("Gone", "Fridays"):
        pc.do(NewParty(name))
        keeper.add_member(pc.open("rpg", name=f"Bo of {name}", rage=1))
        if name == "Gone":
            pc.do(DisbandParty())
    for _ in range(2):
        pc.do(AddFoes({"name": "orc"}))
        PartyKeeper((pc := pc.restarted()).workspace)
        assert (titles(pc), pc.acting) == (["Party", "Fridays"], ("Fridays",))
    pc.workspace.open_in_place(pc.data.library / "Ann.sheet")
    assert (pc.health, len(pc.library)) == ({"Ann": "0/0", "rat": "2/6"}, 3)


def test_the_longest_names_still_fit_in_the_file_when_they_are_numbered(pc):
    PartyKeeper(pc.workspace)
    for command in (NewParty("x" * 2000), NewParty("x" * 2000), AddFoes({"name": "y" * 2000}, 2)):
        pc.do(command)
    PartyKeeper((pc := pc.restarted()).workspace)
    assert (pc.notices, [name[-3:] for name in pc.health]) == ("", ["y 1", "y 2"])


def notes(gm, member):
    gm.do(Show(member.key))
    return [f"{each.title}: {each.text}" for each in reversed(gm.views.journal()[0])]


def test_loot_is_shared_and_handed_out_in_one_step_with_notes(table, fighter, mage):
    gifts = [(Item("treasures", " Crown "), mage.id), (next(new_items(table.game)), fighter.id)]
    before = fighter.character, mage.character
    assert table.do(HandOutLoot({"gold": 7}, [fighter.id, mage.id, mage.id], gifts)) == "Loot"
    assert notes(table, fighter) == ["+4 Gold: Loot", "+1 Red Elixir: Loot"]
    assert notes(table, mage) == ["+3 Gold: Loot", "+1 Crown: Loot"]
    table.do(Undo())
    assert (fighter.character, mage.character) == before


@pytest.mark.parametrize(
    ("game", "key"), [(game, key) for game in CATALOG for key in game.party.goods]
)
def test_an_item_goes_from_a_foe_to_a_member_in_every_game(gm, game, key):
    gm.seat(ann := gm.open(game.id, name="Ann"), foes="orc")
    orc = gm.seat_id("orc")

    def held(name):
        owner = gm.combatant(name)
        return [each for each in items_of(owner.sheet, owner.seat.id) if each.name == "Key"]

    gm.do(HandOutLoot({}, [], [(Item(key, "Key"), orc)]))
    gm.refused(HandOutLoot({}, [], [(held("orc")[0], ann.id)] * 2), "no longer on the sheet")
    gm.do(HandOutLoot({}, [], [(held("orc")[0], ann.id)]))
    assert (len(held("orc")), len(held("Ann")), notes(gm, ann)) == (0, 1, ["+1 Key: From orc"])


def test_a_row_that_is_given_keeps_its_cells_and_its_effect(gm, mage):
    cloak = {"name": "Cloak", "count": 2, "$effect": {"adds": {"defense": 1}}}
    gm.seat(ann := gm.open("rpg", name="Ann", treasures=[cloak]), mage)
    gm.do(HandOutLoot({}, [], [(next(items_of(ann.sheet, ann.id)), mage.id)]))
    assert (ann.sheet["defense"], mage.sheet["defense"]) == (0, 2)
    assert notes(gm, ann) == ["−2 Cloak: Given to Ilse"]


def test_loot_that_cannot_all_be_given_is_refused_whole(table, fighter):
    most = table.game.declared["gold"].maximum
    table.do(AddMember((rich := table.open("rpg", name="Cy", gold=most)).key))
    for command, reason in (
        (HandOutLoot({"gold": 2}, [fighter.id, rich.id]), "Cy: "),
        (HandOutLoot({"gold": 2}, []), "Pick who gets a share"),
        (HandOutLoot({"gold": -2}, [fighter.id]), "not between"),
        (HandOutLoot({"rage": 2}, [fighter.id]), "not on offer"),
        (HandOutLoot({"gold": 2}, ["nobody"]), "no longer at the table"),
        *(
            (HandOutLoot({"gold": 2}, [fighter.id], [(item, fighter.id)]), "not on offer")
            for item in (Item("notes", "x"), Item("treasures", " "), Item("treasures", "x", "", 99))
        ),
    ):
        table.refused(command, reason)


def test_a_player_who_does_not_run_the_table_can_do_none_of_it(table, mage):
    guest = Client(table.session, characters=[mage])
    goblin = table.session.party.member(table.seat_id("goblin 1"))
    modules = attacks, fights, loot, parties, preparing, seats
    commands = {
        each for module in modules for each in vars(module).values() if hasattr(each, "run")
    }
    # A player hands out what their own roll does.
    for command in commands - {Command, attacks.ApplyToTargets}:
        guest.refused(command(*[mage.id] * len(inspect.signature(command).parameters)), "the GM")
    guest.refused(StartRoll(goblin.key, "melee", {}), "the GM")
    row = TableViews(table.session, guest.player).actions(goblin.id)
    assert (len(commands) > 25, row, guest.views.fight()) == (True, None, None)


def test_a_players_look_at_their_sheet_leaves_the_table_where_it_is(table, mage):
    table.do(NewParty("Fridays"))
    Client(table.session, characters=[mage]).do(Show(mage.key))
    assert table.acting == ("Fridays",)
