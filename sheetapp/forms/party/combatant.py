"""The forms of one row at the table: its conditions, its ⋯ menu, and harm or healing."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Divider,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Menu,
    Part,
    Remark,
    Row,
    chip,
)
from sheetapp.forms.party.foes import foe_form
from sheetapp.forms.pickers import AmountUse, amount_form
from sheetapp.i18n import Problem, Text, tr, trc
from sheetapp.model.values.fields import Values, in_words
from sheetapp.model.values.names import same_name
from sheetapp.play.commands.attacks import HarmOrHeal
from sheetapp.play.commands.effects import AddEffect, SwitchEffect
from sheetapp.play.commands.fights import GiveTurn
from sheetapp.play.commands.preparing import SaveFoe
from sheetapp.play.commands.seats import EditFoe, LetAct, RemoveSeat, SetOut, SetSide
from sheetapp.play.core.command import Command
from sheetapp.view.party.fight import CombatantView
from sheetapp.view.sheet.effect_suggestions import EFFECTS
from sheetapp.view.sheet.extras import EffectView


def conditions_form(seat: str, context: FormContext) -> Form:
    member = context.party.member(seat) if context.party.has_seat(seat) else None
    if member is None:
        raise Problem(tr("That character is no longer open."))
    sheet = context.party.sheet_of(member)

    def add(values: Values) -> Click:
        """Switches on an effect of that name, if the character has one that is off."""
        off = (each for each in sheet.effects if not each.on and not each.address.rows)
        if old := next((e for e in off if same_name(str(e.name), values["name"])), None):
            return Click(SwitchEffect(member.key, old.address, True))
        return Click(AddEffect(member.key, values))

    def ending(view: EffectView) -> Button:
        click = Click(SwitchEffect(member.key, view.effect.address, False), closes=1)
        return Button(view.title, click, "tint", "teal", "x", tr("End {name}", name=view.title))

    in_force = [EffectView(each, sheet.game) for each in sheet.effects if each.on]
    taken = {str(each.effect.name) for each in in_force}
    ready = [chip(e.label, add(in_words(e.values))) for e in EFFECTS if str(e.label) not in taken]
    typed, prompt = context.text("condition").strip(), tr("Another condition")
    add_typed = add({"name": typed}).closing() if typed else Click()
    box = DraftText("condition", prompt, prompt, max_length=80, enter=add_typed)
    parts = [
        Chips([*map(ending, in_force)], tr("In force")) if in_force else None,
        Chips(ready, tr("Add a condition")) if ready else None,
        Row([box, Button(tr("Add"), add_typed)]),
    ]
    return Form(member.title, parts, width=340)


def menu_form(each: CombatantView, open_sheet: Callable[[], object], context: FormContext) -> Form:
    def item(label: Text, icon: str, command: Command, accent: str = "") -> Button:
        return Button(label, Click(command, closes=1), "flat", accent, icon)

    sheet, fight = [], []
    if not each.is_missing:
        opening = Click(call=open_sheet, closes=1)
        sheet.append(Button(tr("Open the sheet"), opening, "flat", icon="file-text"))
        if each.is_kept:
            edit = Click(closes=1, opens=foe_form(partial(EditFoe, each.id), each.sheet))
            sheet.append(Button(tr("Change its numbers"), edit, "flat", icon="pencil"))
        sheet.append(item(tr("Save to the bestiary"), "book-marked", SaveFoe(each.id)))
        party = context.party
        if party.game.party.initiative_tokens and party.state.round and not each.acts_now:
            fight.append(item(tr("Give them the turn"), "zap", GiveTurn(each.id)))
        if each.is_down:
            label = tr("Pass them over") if each.acts_while_down else tr("Let them act")
            fight.append(item(label, "play", LetAct(each.id, not each.acts_while_down)))
        out = tr("Back into the fight") if each.is_out else tr("Out of the fight")
        fight.append(item(out, "door-open", SetOut(each.id, not each.is_out)))
        side = SetSide(each.id, "party" if each.is_foe else "foes")
        fight.append(item(tr("Change sides"), "arrow-left-right", side))
    removal = [item(tr("Remove from the table"), "x", RemoveSeat(each.id), "red")]
    # The numbers are repeated here, because a narrow table leaves columns out.
    parts: list[Part] = [Remark(each.details)] if str(each.details) else []
    for group in filter(None, [sheet, fight, removal]):
        parts += [Divider(), Menu(group)]
    return Form(each.name, parts, width=270)


def harm_form(each: CombatantView, hint: Text) -> FormSource:
    def deal(kind: Literal["damage", "healing"], amount: int) -> Click:
        return Click(HarmOrHeal([each.id], kind, amount))

    uses = [AmountUse(trc("verb", "Damage"), partial(deal, "damage"), "red", is_default=True)]
    if each.health:
        uses.append(AmountUse(tr("Heal"), partial(deal, "healing"), "green"))
    name = f"harm/{each.id}"
    return FormSource(name, lambda now: amount_form(now, name, each.name, uses, [Remark(hint)]))
