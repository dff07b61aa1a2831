"""Which party is at the table, and who sits there."""

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.attacks import HarmOrHeal, SetHealth
from sheetapp.play.commands.characters import SwitchGame
from sheetapp.play.commands.fights import EndFight, NextTurn, RestParty, RollInitiative
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import Show, Undo, UseRealDice
from sheetapp.play.commands.seats import AddFoes, AddMember, EditFoe, RemoveSeat
from sheetapp.play.commands.values import SetValue, WriteText
from sheetapp.play.core.events import Topic
from tests.play.support import homebrew


def test_an_empty_table_takes_up_the_players_game_and_a_seated_one_keeps_its_own(gm, fighter):
    gm.refused(NextTurn(), "no party at the table")
    assert (gm.views.fight(), gm.views.targets(), gm.views.member_sheet("x")) == (None,) * 3
    gm.do(ShowTable(True, "stage"))
    assert (Topic.PARTY, None) in gm.heard
    gm.do(ShowTable())
    assert (gm.session.party.game.id, gm.do(AddMember(fighter.key))) == ("rpg", "Add Brannock")
    gm.open("stage")
    gm.do(ShowTable())
    assert gm.session.party.game.id == "rpg"


def test_a_game_that_is_only_carried_can_come_to_the_table():
    gm, ann = homebrew("")
    gm.do(WriteText(ann.key, Address("name"), "Bo"))
    gm.session.catalog.installed.clear()
    gm.do(SwitchGame(ann.key, "mine"))
    gm.seat(ann)
    assert (gm.session.party.game.id, gm.health) == ("mine", {"Bo": ""})
    gm.refused(SetHealth(ann.id, 1), "not on offer")
    assert (gm.do(RollInitiative()), gm.do(NextTurn())) == ("", "Round 1: Bo")


def test_an_empty_table_has_no_initiative_and_no_turn(gm):
    gm.do(ShowTable(True, "rpg"))
    assert [gm.do(command) for command in (RollInitiative(), NextTurn())] == ["", ""]
    assert gm.log == []


def test_a_closed_member_keeps_its_seat_and_loses_its_turn(table, fighter):
    assert table.views.member_sheet(fighter.id) is not None
    heard = table.hear(Topic.PARTY)
    table.session.close(fighter)
    assert (table.health["Brannock"], table.views.member_sheet(fighter.id)) == ("", None)
    table.refused(HarmOrHeal([fighter.id], "damage", 1), "no longer at the table")
    assert heard == [None]
    assert table.do(NextTurn(), 6, 1, 2) == "Initiative: Ilse goes first"


def test_each_step_at_the_table_has_a_name_to_be_undone_by(table, fighter):
    goblin, names = table.seat_id("goblin 1"), []
    for command, *faces in (
        (RollInitiative(), 6, 1, 2, 3),
        (HarmOrHeal([goblin], "damage", 3),),
        (HarmOrHeal([fighter.id], "damage", 3),),
        (RestParty("rest_camp"),),
        (AddFoes({"name": "rat ×2"}), 4, 5),
        (EditFoe(goblin, {"health": 1}),),
        (EndFight(),),
    ):
        table.do(command, *faces)
        names.append(str(table.session.next_step(table.player, redo=False).label))
    assert names == [
        "Initiative",
        "goblin 1: 2 damage",
        "Brannock: 2 damage",
        "Rest in camp: 2 rested",
        "Add rat",
        "Edit goblin 1",
        "End the fight",
    ]


def test_undo_at_the_table_goes_by_time_and_spares_what_was_done_on_a_sheet(table, fighter, mage):
    table.do(SetHealth(fighter.id, 1))
    table.do(RemoveSeat(table.seat_id("goblin 2")))
    table.do(Show(mage.key))
    table.do(SetValue(mage.key, Address("gold"), 1))
    table.do(ShowTable())
    steps = ["Remove goblin 2", "Brannock: 1/8"]
    assert [table.do(Undo()) for _ in steps] == [f"Undone: {step}" for step in steps]
    assert [table.do(Undo(True)) for _ in steps] == [f"Redone: {step}" for step in steps[::-1]]
    assert (table.do(Undo(True)), mage.sheet["gold"]) == ("", 1)


def test_an_order_holds_for_as_many_rounds_as_the_game_says(gm):
    gm.seat(gm.open("precursor", name="Oru"))
    gm.do(NextTurn(), 3, 3)
    assert [gm.do(NextTurn()) for _ in range(2)] == ["Round 2: Oru", "Round 3: Oru"]
    assert gm.do(NextTurn(), 3, 3) == "Initiative: 6"
    assert (gm.log[0].startswith("20:15 Oru · "), gm.do(NextTurn())) == (True, "Round 5: Oru")


def test_ending_the_fight_abandons_what_waits(table):
    table.do(UseRealDice(True))
    table.do(RollInitiative())
    table.do(EndFight())
    assert (table.mine.waiting, "[abandoned]" in table.log[0]) == (None, True)


def test_a_foes_health_has_limits_and_its_name_cannot_be_emptied(table):
    goblin = table.seat_id("goblin 1")
    for health in (0, 10_000):
        table.refused(EditFoe(goblin, {"health": health}), "between 1 and 9999")
    table.do(EditFoe(goblin, {"name": " ", "health": 9999}))
    table.refused(AddFoes({"name": "rat ×9999"}), "at most 200")
    assert table.health["goblin 1"] == "9999/9999"


def test_no_more_foes_come_to_an_empty_table_than_it_seats(gm):
    gm.do(ShowTable(True, "rpg"))
    gm.refused(AddFoes({"name": "rat"}, 201), "at most 200")
    gm.do(AddFoes({"name": "rat"}, 0))
    gm.do(AddFoes({"name": "rat"}))
    assert list(gm.health) == ["rat", "rat 1"]


def test_the_turn_passes_on_from_one_who_is_removed(table, fighter):
    table.do(NextTurn(), 6, 5, 2, 1)
    table.do(RemoveSeat(fighter.id))
    assert table.acting == ("Round 1", "Ilse")


def test_a_roll_made_at_the_table_is_undone_there(table, mage):
    table.roll(mage, "white_magic", 4, 4, 1, 1)
    table.do(Undo())
    assert (mage.sheet["white_used"], len(table.health)) == (0, 4)


def test_a_renamed_foe_frees_its_name(table):
    table.do(EditFoe(table.seat_id("goblin 1"), {"name": "orc"}))
    for name in ("orc", "goblin ×2"):
        table.do(AddFoes({"name": name}))
    assert list(table.health)[2:] == ["orc", "goblin 2", "orc 1", "goblin 1", "goblin 3"]


def test_a_member_who_cannot_roll_initiative_throws_a_foes_dice():
    gm, ann = homebrew(
        '[actions.initiative]\nroll = "d8"\nrefuse = [{ when = "1 > 0", text = "No" }]'
    )
    gm.seat(ann)
    gm.do(RollInitiative(), 5)
    assert gm.views.fight().combatants[0].initiative == "5"
