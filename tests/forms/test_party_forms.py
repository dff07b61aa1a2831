"""The party table's forms, as data."""

from functools import partial

import pytest

from sheetapp.forms.form import Button, Chips, FormContext, Menu, Remark, Row
from sheetapp.forms.party.combatant import conditions_form, harm_form
from sheetapp.forms.party.foes import add_foes_form, foe_form
from sheetapp.forms.party.loot import loot_form
from sheetapp.forms.pickers import amount_key
from sheetapp.i18n import Problem
from sheetapp.play.commands.seats import AddFoes, EditFoe, RemoveSeat
from sheetapp.play.commands.values import AddRow
from tests.play.support import table_of


class OpenForms:
    """A stack of forms and their draft, as a renderer keeps them."""

    def __init__(self, gm, build):
        self.gm, self.stack, self.draft = gm, [build], {}

    @property
    def form(self):
        return self.stack[-1](FormContext(self.gm.session, self.gm.player, self.draft))

    def click(self, *names):
        for name in names:
            form = self.form
            buttons = buttons_in([*form.parts, *form.buttons, *form.below])
            click = next(e for e in buttons if str(e.name or e.label) == name).click
            if click.command:
                self.gm.do(click.command)
            self.draft |= click.sets
            del self.stack[len(self.stack) - click.closes :]
            self.stack += [click.opens.build] if click.opens else []


def buttons_in(parts):
    for part in parts:
        match part:
            case Button():
                yield part
            case Chips(inner) | Menu(inner) | Row(inner):
                yield from buttons_in(inner)


@pytest.fixture
def gm():
    made = table_of("rpg")
    made.ann, made.bo = (
        made.open("rpg", name="Ann", rage=3, treasures=["Ring"]),
        made.open("rpg", name="Bo"),
    )
    made.seat(made.ann, made.bo)
    return made


def test_loot_is_shared_and_handed_over_in_one_step(gm):
    loot = OpenForms(gm, loot_form)
    loot.draft["money/gold"] = "7"
    assert [str(e.text) for e in loot.form.parts if isinstance(e, Remark)] == ["Shares: 4 + 3"]
    loot.draft[f"shares/{gm.seat_id('Ann')}"] = "False"
    loot.click("Hand over an item", "Red Elixir", "Ann", "Hand over an item", "Ring", "Bo")
    loot.click("Remove Red Elixir", "Hand out")
    found = [(e.sheet["gold"], [r["name"] for r in e.sheet["treasures"]]) for e in (gm.ann, gm.bo)]
    assert (found, loot.stack) == ([(0, []), (7, ["Ring"])], [])


def test_a_quick_foes_attack_is_no_loot_but_what_it_carries_is():
    gm = table_of("cairn")
    gm.do(AddFoes({"name": "Goblin"}))
    goblin = gm.session.party.member(gm.seat_id("Goblin"))
    gm.do(AddRow(goblin.key, "inventory", name="Goblin idol"))
    loot = OpenForms(gm, loot_form)
    loot.click("Hand over an item")
    offered = {str(each.label) for each in buttons_in(loot.form.parts)}
    assert offered & {"Attack", "Goblin idol"} == {"Goblin idol"}


def test_foes_are_added_and_one_is_changed(gm):
    adding = OpenForms(gm, add_foes_form)
    adding.draft |= {"name": "Wolf", "health": "9", "count": "2"}
    adding.click("Add")
    seat = gm.seat_id("Wolf 2")
    sheet = gm.session.party.member(seat).sheet
    editing = OpenForms(gm, foe_form(partial(EditFoe, seat), sheet).build)
    editing.draft["protection"] = "2"
    editing.click("OK")
    sheet = gm.session.party.member(seat).sheet
    assert (sheet.title, sheet["max_wounds"], sheet["defense"]) == ("Wolf 2", 9, 2)


def test_harm_and_healing(gm):
    for label, amount, taken in (("Damage", "3", 3), ("Heal", "2", 1)):
        ann = FormContext(gm.session, gm.player).views.fight().combatants[0]
        source = harm_form(ann, "")
        pad = OpenForms(gm, source.build)
        pad.draft[amount_key(source.name)] = amount
        pad.click(label)
        assert gm.ann.sheet["damage_taken"] == taken


def test_a_condition_that_was_ended_is_switched_on_again(gm):
    for name in ("Poisoned", "End Poisoned", "Poisoned"):
        OpenForms(gm, partial(conditions_form, gm.seat_id("Ann"))).click(name)
    assert [(each.name, each.on) for each in gm.ann.sheet.effects] == [("Poisoned", True)]


def test_the_conditions_close_when_their_character_leaves(gm):
    conditions = OpenForms(gm, partial(conditions_form, gm.seat_id("Ann")))
    gm.do(RemoveSeat(gm.seat_id("Ann")))
    with pytest.raises(Problem):
        conditions.click("Poisoned")
