"""Archers, casters and notes from the foe form, and the defences that a target is offered."""

from functools import partial

import pytest

from sheetapp.forms.acting import take_action
from sheetapp.forms.party.foes import add_foes_form, foe_form
from sheetapp.model.values.fields import MAX_NOTES_LENGTH
from sheetapp.play.commands.fights import EndFight, NextTurn, ThrowDefence
from sheetapp.play.commands.players import SetOption, Undo
from sheetapp.play.commands.preparing import AddEncounter, ChangeEncounter, StartEncounter
from sheetapp.play.commands.seats import AddFoes, EditFoe
from sheetapp.structs import replace
from sheetapp.view.party.notes import notes_of
from sheetapp.view.sheet.links import dice_in, split_at_dice
from tests.forms.test_party_forms import OpenForms, buttons_in
from tests.play.party.test_guests import join, public
from tests.play.support import table_of


def add(gm, *clicks, **draft):
    forms = OpenForms(gm, add_foes_form)
    forms.draft |= draft
    forms.click(*clicks, "Add")


@pytest.mark.parametrize(
    ("game", "kind", "attack", "formula"),
    [
        ("rpg", "Archer", "Bow", "2d6+1"),
        ("rpg", "Caster", "Black Magic", "2d6+2"),
        ("precursor", "Archer", "Bow", "2d6+3"),
    ],
)
def test_each_kind_of_foe_has_its_attack(game, kind, attack, formula):
    gm = table_of(game)
    add(gm, kind, name="orc")
    assert (attack, formula) in [
        (str(e.title), str(e.outlook.formula)) for e in gm.row("orc").attacks
    ]


def test_a_caster_is_edited_as_one_and_keeps_the_lines_of_its_notes():
    gm = table_of("rpg")
    gm.do(AddFoes({"name": "hag", "kind": "caster", "notes": "Cackles.\nFlees at 2."}))
    source = foe_form(partial(EditFoe, gm.seat_id("hag")), gm.combatant("hag").sheet)
    forms = OpenForms(gm, source.build)
    forms.draft |= {"black_magic.": "0", "white_magic.": "3"}
    forms.click("OK")
    sheet = gm.combatant("hag").sheet
    assert (sheet["black_magic"], sheet["white_magic"]) == (0, 3)
    assert sheet["notes"] == "Cackles.\nFlees at 2."


def test_notes_that_are_too_long_are_refused_and_not_dropped():
    gm = table_of("rpg")
    forms = OpenForms(gm, add_foes_form)
    forms.draft["notes"] = "x" * (MAX_NOTES_LENGTH + 1)
    gm.refused(forms.form.default.command, "holds at most")


def test_the_encounters_notes_outlast_the_fight_and_foes_of_a_kind_share_theirs():
    gm = table_of("cairn")
    gm.do(AddEncounter())
    (encounter,) = gm.session.preparation.encounters(gm.game)
    gm.do(ChangeEncounter(encounter.id, {"name": "Den", "notes": "A chest."}))
    gm.do(StartEncounter(encounter.id))
    add(gm, name="rat ×2", notes="Bites for d4.")
    assert notes_of(gm.views.fight()) == [("", "A chest."), ("rat", "Bites for d4.")]
    gm.do(EndFight())
    assert notes_of(gm.views.fight()) == [("", "A chest.")]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Fall for 1d6. Then d20, or (2d6+1)!", ("1d6", "d20", "2d6+1")),
        ("2d6 + 1d4 fire - 3 rounds, 1d8-1, 1d6 - 2 rats", ("2d6 + 1d4", "1d8-1", "1d6")),
        ("d% or 4dF or 4d6kh3", ("d%", "4dF", "4d6kh3")),
        ("R2D2 had6 1d6th d0 https://x.org/d20?a=d6 d20@x.org 2nd 3D", ()),
    ],
)
def test_dice_are_found_in_a_text_that_stays_whole(text, found):
    assert dice_in(text) == found
    assert "".join(words for words, _ in split_at_dice(text)) == text


@pytest.fixture
def duel():
    gm = table_of("precursor")
    gm.seat(gm.open("precursor", name="Ann", weapons=[{"name": "Club"}]), foes="wolf", bonus=3)
    gm.do(NextTurn(), 6, 6, 1, 1)
    return gm


def aim(client, gm):
    ann = gm.session.party.member(gm.seat_id("Ann"))
    button = replace(gm.row("Ann").attacks[0].button, asks_target=True)
    return OpenForms(client, take_action(ann.key, button).opens.build)


def test_a_target_dodges_there_and_then_and_the_attack_must_reach_that(duel):
    duel.do(SetOption("modifier", 1))
    forms = aim(duel, duel)
    duel.dice.will_show(5, 4)
    forms.click("wolf: Dodge")
    spent = [e.click for e in buttons_in(forms.form.parts) if str(e.name).startswith("wolf: ")]
    assert (len(spent), duel.combatant("wolf").seat.actions) == (2, 1)
    for click in spent:
        duel.refused(click.command, "defending already")
    duel.dice.will_show(5, 5)
    forms.click("wolf")
    assert "= 11, needs 12" in duel.lines[0]


def test_a_defence_is_undone_and_offered_again(duel):
    duel.dice.will_show(5, 4)
    aim(duel, duel).click("wolf: Parry with Attack")
    duel.do(Undo())
    assert duel.combatant("wolf").seat.actions == 0
    duel.dice.will_show(2, 3)
    aim(duel, duel).click("wolf: Dodge")
    assert str(duel.mine.roll.roll.headline) == "attacks need 8"


def test_a_phone_is_offered_no_foes_defence_and_its_attack_does_not_wait(duel):
    guest = join(duel, duel.session.party.member(duel.seat_id("Ann")))
    forms = aim(guest, duel)
    assert [str(e.label) for e in buttons_in(forms.form.parts)] == ["wolf", "No target"]
    guest.refused(ThrowDefence(duel.seat_id("wolf"), "dodge", {}), "for the GM")
    duel.do(ThrowDefence(duel.seat_id("wolf"), "dodge", {}), 5, 4)
    guest.dice.will_show(5, 5)
    forms.click("wolf")
    assert guest.mine.waiting is None
    assert "12" not in " ".join(public(duel)[-2:])
