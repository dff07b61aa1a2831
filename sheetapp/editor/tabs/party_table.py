"""What the party table is told of the game, which is its [party]."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from sheetapp.editor.commands import Edit, Remove, Set, Together
from sheetapp.editor.controls import Controls, labelled
from sheetapp.editor.draft import Draft
from sheetapp.editor.inspectors.common import NONE, cross, several, typed_number
from sheetapp.editor.lines import Spot
from sheetapp.editor.parts.adding import Adding, keys_of_type
from sheetapp.editor.rolls.phrases import Pick, icon_menu, menu, named
from sheetapp.editor.tabs.spacing import roomy_form
from sheetapp.editor.warnings import warnings_at
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Heading,
    Part,
    Remark,
    Section,
)
from sheetapp.homebrew.party.rules import candidates, read_health
from sheetapp.homebrew.source.limits import MAX_TRACK
from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import ChoiceField, Field, ToggleField

_INITIATIVE_KEYS = ("initiative", "initiative_tokens", "initiative_rounds", "initiative_asks")
_MORE = "more for the party"
_MOST_CHIPS = 12
"""More are in a menu, since a large game has a hundred rolls."""


class SetInitiative(Edit, frozen=True):
    """Replaces all that the file says about the order of turns."""

    key: str
    value: Any

    def apply(self, draft: Draft) -> None:
        for key in _INITIATIVE_KEYS:
            draft.set(("party", key), self.value if key == self.key else None)


class AddInitiativeRoll(Edit, frozen=True):
    def apply(self, draft: Draft) -> None:
        adding = Adding(draft, Spot())
        key = adding.declare("actions", tr("Initiative"), {"roll": "d20"})
        adding.show(("actions", key))
        SetInitiative("initiative", key).apply(draft)


class _PartyForm:
    """Each control shows what the table uses now, whether the file says it or it is guessed."""

    def __init__(self, context: FormContext) -> None:
        self._c = c = Controls(context)
        self._reading, self._rules = c.editor.reading, c.editor.game.party

    @cached_property
    def _fit(self) -> dict[str, list[str]]:
        derived = self._c.data.keys(("derived",))
        return candidates(self._reading.stored, derived, self._reading.actions)

    def _choices(self, key: str) -> dict[str, Text]:
        actions, data = self._reading.actions, self._c.data

        def label(name: str) -> Text:
            if name in actions:
                return actions[name].action.label
            return data.label(("fields" if name in self._reading.stored.nodes else "derived", name))

        fit = self._fit[key]
        if key == "rests":
            # A roll for each stat has no key of its own in the file, and is no rest.
            fit = [k for k in fit if k in (*data.keys(("actions",)), *self._rules.rests)]
        return {name: label(name) for name in fit}

    def _one(self, key: str, label: Text, now: str, can_be_none: bool = True) -> Part:
        choices = ({"": NONE} if can_be_none else {}) | self._choices(key)
        return labelled(
            label, self._c.pick(key, label, choices, now, lambda v: Set(("party", key), v))
        )

    def _some(self, key: str, label: Text, now: Sequence[str]) -> Part | None:
        if not (choices := self._choices(key)):
            return None

        def edit(chosen: list[str]) -> Edit:
            return Set(("party", key), chosen)

        if len(choices) <= _MOST_CHIPS:
            return several(label, choices, now, edit)

        def picks() -> Iterator[Pick]:
            others = (each for each in choices if each not in now)
            return (Pick(choices[each], edit([*now, each]), heading=label) for each in others)

        chosen = several(label, {each: choices[each] for each in now}, now, edit)
        return Chips(
            [*chosen.buttons, icon_menu("plus", named(label, tr("Add")), picks, tr("Add"))], label
        )

    def _formula(self, key: str, label: Text, placeholder: Text) -> Part:
        box = self._c.formula(("party", key), "", name=label, placeholder=placeholder)
        return labelled(label, box)

    def parts(self) -> Iterator[Part | None]:
        rules = self._rules
        yield from self._health()
        yield from self._initiative()
        yield self._some("money", tr("Money"), rules.money)
        yield self._some("goods", tr("Lists that loot goes into"), rules.goods)
        yield self._some("rests", tr("Rests for the whole party"), rules.rests)
        yield from warnings_at(self._c.editor, ("party",))
        if not self._c.context.text(_MORE):
            yield Chips([Button(tr("More"), Click(sets={_MORE: "yes"}), "flat", icon="ellipsis")])
            return
        yield self._some("experience", tr("Experience, which the journal notes"), rules.experience)
        yield self._some("numbers", tr("Numbers in each row"), rules.numbers)
        yield self._some("spells", tr("Lists of spells and potions"), rules.spells)
        contests = rules.contest.actions if rules.contest else ()
        yield self._some("contest", tr("Rolls for a contest"), contests)
        yield from self._foes()

    def _health(self) -> Iterator[Part]:
        rules, reading = self._rules, self._reading
        yield Section(tr("Health"))
        if health := read_health(reading.top["party"], reading.stored):
            yield self._one("health", tr("Health"), health, can_be_none=False)
        else:
            yield Remark(tr("The sheet has no health. Add that part to it, for damage to count."))
        yield self._one("harm", tr("Taking damage"), rules.harm)
        yield self._one("protection", tr("Protection"), rules.protection)
        yield self._formula("beaten", tr("Down when"), tr("No health is left"))
        yield self._formula("dead", tr("Dead when"), tr("A state is called Dead"))

    def _initiative(self) -> Iterator[Part]:
        c, rule, label = self._c, self._rules.initiative, tr("Who goes first")
        has_tokens, rolls = bool(self._rules.initiative_tokens), self._choices("initiative")
        by_hand, by_tokens = tr("The GM decides"), tr("Tokens from a bag")

        def picks() -> Iterator[Pick]:
            yield Pick(by_hand, SetInitiative("initiative", ""), not (rule or has_tokens))
            tokens = c.data.get(("party", "initiative_tokens"), 2)
            yield Pick(by_tokens, SetInitiative("initiative_tokens", tokens), has_tokens)
            yield Pick(tr("A new roll"), AddInitiativeRoll(), icon="plus")
            for key, name in rolls.items():
                is_chosen = rule is not None and rule.action == key
                edit = Together(()) if is_chosen else SetInitiative("initiative", key)
                yield Pick(name, edit, is_chosen, tr("The highest total of"))

        yield Section(tr("Initiative"))
        shown = rolls[rule.action] if rule else by_tokens if has_tokens else by_hand
        yield labelled(label, menu(label, shown, picks))
        if has_tokens:
            yield self._formula("initiative_tokens", tr("Tokens each"), "2")
        if rule is None:
            return
        rounds: dict[int, Text] = {1: tr("Each round"), 0: tr("Once for the fight")}
        rounds |= {n: tr("Every {rounds} rounds", rounds=n) for n in (2, 3, rule.rounds) if n > 1}
        name = tr("Thrown")
        yield labelled(
            name, c.choice(("party", "initiative_rounds"), rounds, "", name=name, default=1)
        )
        options = (each.field for each in c.editor.game.action(rule.action).options)
        asks: dict[str | None, Text] = {
            e.key: e.label for e in options if isinstance(e, ToggleField)
        }
        if asks:
            name = tr("The GM is asked")
            yield labelled(
                name, c.choice(("party", "initiative_asks"), {None: NONE, **asks}, "", name=name)
            )

    def _foes(self) -> Iterator[Part]:
        c, usual = self._c, self._rules.foe.health
        yield Section(tr("A quick foe starts with"))
        health = c.number(
            ("party", "foe_health"),
            "",
            name=tr("A foe’s health"),
            default=usual,
            low=1,
            high=MAX_TRACK,
        )
        yield labelled(tr("Health"), health)
        for key in c.data.keys(("party", "foe")):
            path, label = ("party", "foe", key), c.editor.game.declared[key].label
            yield labelled(label, self._foe_value(key, label), cross(label, Remove(path)))

        def picks() -> Iterator[Pick]:
            for key in keys_of_type(c.data, "number", "toggle", "choice", "die"):
                field = c.editor.game.find(key, Field)
                if c.data.get(("party", "foe", key)) is None and field.default is not None:
                    yield Pick(field.label, Set(("party", "foe", key), field.default))

        yield Chips([icon_menu("plus", tr("Another value"), picks, tr("Another value"))])

    def _foe_value(self, key: str, label: Text) -> Part:
        c, path, name = self._c, ("party", "foe", key), named(tr("Foe"), label)
        field = c.editor.game.declared[key]
        if isinstance(field, ToggleField):
            return c.tick(
                str(name), name, bool(c.data.get(path)), lambda on: Set(path, on), tr("Yes")
            )
        if isinstance(field, ChoiceField):
            choices = {each.key: each.label for each in field.choices}
            return c.pick(
                str(name), name, choices, self._rules.foe.values[key], lambda v: Set(path, v)
            )
        return typed_number(c, path, name, lambda number: Set(path, number or 0))


def _party_form(context: FormContext) -> Form:
    title = tr("Party table")
    about = tr("What the GM’s table needs to run a fight and share out loot.")
    return roomy_form(title, [Heading(title), Remark(about), *_PartyForm(context).parts()])


PARTY_TABLE = FormSource("party table", _party_form)
