"""Archers, casters and notes from the foe form, and the defences that a target is offered."""

from functools import partial

import pytest

from sheetapp.forms.party.foes import add_foes_form, foe_form
from sheetapp.forms.rolls.acting import roll_again, take_action
from sheetapp.forms.rolls.defences import LATE_DEFENCES
from sheetapp.model.party.quick_foes import foe_values, kind_of
from sheetapp.model.values.fields import MAX_NOTES_LENGTH
from sheetapp.play.commands.attacks import ApplyToTargets, SetHealth
from sheetapp.play.commands.fights import EndFight, NextTurn, ThrowDefence
from sheetapp.play.commands.players import SetOption, Undo, UseRealDice
from sheetapp.play.commands.preparing import AddEncounter, ChangeEncounter, StartEncounter
from sheetapp.play.commands.rolls import GiveFace, StartRoll
from sheetapp.play.commands.seats import AddFoes, EditFoe
from sheetapp.play.views import Views
from sheetapp.structs import replace
from sheetapp.view.party.notes import notes_of
from sheetapp.view.rolls.changes import change_lines
from sheetapp.view.sheet.links import dice_in, split_at_dice
from tests.forms.test_party_forms import OpenForms, buttons_in
from tests.homebrew.support import GAMES
from tests.play.party.test_guests import join, public
from tests.play.support import homebrew, table_of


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
    assert (attack, formula) in [(str(e.title), str(e.outlook.formula)) for e in gm.attacks("orc")]


WAYS_TO_FIGHT = """
[fields]
health = { type = "track", default = 5 }
might = { type = "number" }
aim = { type = "number" }
mana = { type = "track", %s }
spells = { type = "list", columns = { cost = { type = "number" } } }
[actions]
strike = { roll = "d6 + might", deals = "total" }
kick = { roll = "d4 + might", deals = "total" }
shoot = { roll = "d6 + aim", deals = "total" }
invoke = { for = "spells", pay = { mana = "this.cost" }, roll = "d8", deals = "total" }
"""


def kinds_in(game):
    return [str(each.label) for each in game.party.foe_kinds]


@pytest.mark.parametrize("mana", ["default = 0", 'max = "aim * 2"'])
def test_a_homebrew_game_has_a_kind_of_foe_for_each_other_way_to_fight(mana):
    gm, ann = homebrew(WAYS_TO_FIGHT % mana)
    gm.seat(ann)
    assert kinds_in(gm.game) == ["Shoot", "Invoke"]
    add(gm, "Shoot", name="orc", **{"aim.": "3"})
    assert "1d6+3" in [str(each.outlook.formula) for each in gm.attacks("orc")]
    assert foe_values(gm.combatant("orc").sheet)["aim."] == 3
    add(gm, "Invoke", name="hag")
    hag = gm.session.party.member(gm.seat_id("hag"))
    gm.do(StartRoll(hag.key, "invoke", {"spells": hag.sheet["spells"][0].id}), 4)
    assert (kind_of(hag.sheet), hag.sheet["mana"]) == ("invoke", 5)


def test_cairns_caster_has_a_spellbook_besides_its_weapon():
    gm = table_of("cairn")
    assert kinds_in(gm.game) == ["Cast"]
    add(gm, "Cast", name="hag")
    hag = gm.session.party.member(gm.seat_id("hag"))
    assert [each["name"] for each in hag.sheet["inventory"]] == ["Attack", "Spell"]
    gm.do(StartRoll(hag.key, "cast", {"inventory": hag.sheet["inventory"][1].id}))
    assert (kind_of(hag.sheet), hag.sheet["fatigue"]) == ("cast", 1)


@pytest.mark.parametrize("game", ["24xx", "fate-accelerated", "ironsworn"])
def test_a_game_with_one_way_to_fight_has_no_kinds(game):
    assert kinds_in(table_of(game).game) == []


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
    button = replace(gm.attacks("Ann")[0].button, asks_target=True)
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


def test_attacking_again_offers_a_dodge_and_then_repeats_the_attack(duel):
    duel.do(SetOption("modifier", 1))
    duel.dice.will_show(1, 2)
    aim(duel, duel).click("wolf")
    latest = Views(duel.session, duel.player).latest_roll()
    forms = OpenForms(duel, roll_again(latest).opens.build)
    duel.dice.will_show(5, 4)
    forms.click("wolf: Dodge")
    duel.dice.will_show(5, 5)
    forms.click("wolf")
    assert (duel.mine.roll.character.title, duel.mine.roll.roll.options["modifier"]) == ("Ann", 1)
    assert "needs 12" in duel.lines[0]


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


def late_defences(gm):
    return OpenForms(gm, LATE_DEFENCES.build)


def hit_from_a_phone(duel, damage=4):
    guest = join(duel, duel.session.party.member(duel.seat_id("Ann")))
    guest.dice.will_show(5, 5, damage)
    aim(guest, duel).click("wolf")
    return guest


@pytest.mark.parametrize(("dodge", "is_hit"), [((5, 4), False), ((3, 3), True)])
def test_a_target_defends_against_a_phones_hit_which_is_judged_anew(duel, dodge, is_hit):
    unhurt = duel.health["wolf"]
    guest = hit_from_a_phone(duel)
    hurt = duel.health["wolf"]
    assert hurt != unhurt
    duel.dice.will_show(*dodge)
    late_defences(duel).click("wolf: Dodge")
    assert (duel.health["wolf"], guest.mine.roll.roll.success) == (
        hurt if is_hit else unhurt,
        is_hit,
    )
    assert [duel.combatant(name).seat.actions for name in ("Ann", "wolf")] == [1, 1]
    assert str(sum(dodge) + 3) not in " ".join(public(duel)[-2:])
    assert late_defences(duel).form.parts == []
    guest.do(Undo())
    assert duel.health["wolf"] == (hurt if is_hit else unhurt)
    duel.do(Undo())
    assert (duel.health["wolf"], guest.mine.roll.roll.success) == (hurt, True)
    assert [duel.combatant(name).seat.actions for name in ("Ann", "wolf")] == [1, 0]


def test_a_target_that_a_phones_hit_felled_can_still_dodge_it_with_real_dice(duel):
    duel.do(SetHealth(duel.seat_id("wolf"), 1))
    hit_from_a_phone(duel, 6)
    assert duel.combatant("wolf").is_down
    duel.do(UseRealDice(True))
    late_defences(duel).click("wolf: Dodge")
    duel.do(GiveFace(6))
    duel.do(GiveFace(5))
    assert duel.combatant("wolf").health[0] == 1


def test_a_target_that_is_picked_after_the_throw_can_defend_until_the_turn_ends(duel):
    unhurt = duel.health["wolf"]
    duel.dice.will_show(5, 5, 4)
    aim(duel, duel).click("No target")
    duel.do(ApplyToTargets((duel.seat_id("wolf"),)))
    duel.do(NextTurn())
    assert late_defences(duel).form.parts == []
    duel.do(Undo())
    duel.dice.will_show(5, 4)
    late_defences(duel).click("wolf: Dodge")
    assert duel.health["wolf"] == unhurt


def test_the_gm_who_aims_first_is_not_asked_again(duel):
    duel.dice.will_show(5, 5, 4)
    aim(duel, duel).click("wolf")
    assert late_defences(duel).form.parts == []


@pytest.fixture
def troika():
    gm = table_of("troika", GAMES["troika"].source)
    gm.seat(gm.open("troika", name="Fennick"))
    return gm


def test_the_form_asks_for_a_number_that_most_rolls_use(troika):
    add(troika, name="Rat", **{"skill.": "9"})
    assert troika.combatant("Rat").sheet["skill"] == 9
    assert "pence." not in foe_values(troika.combatant("Rat").sheet)


def test_harm_without_words_leaves_no_dot_after_the_name(troika):
    add(troika, name="Rat")
    troika.attack("Rat", "Fennick", 3)
    assert [str(each.subject) for each in change_lines(troika.mine.roll.changes)] == ["Fennick"]
