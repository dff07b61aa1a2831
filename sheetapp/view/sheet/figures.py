"""A derived number, with how it comes about."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from sheetapp.dice import Dice
from sheetapp.i18n import Text, joined, number, signed, tr
from sheetapp.model.actions.throws import formula
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Derived, Sum, additions, itemised
from sheetapp.model.values.fields import NumberField
from sheetapp.model.values.ladders import NO_LADDER
from sheetapp.model.values.stepping_dice import die_name
from sheetapp.structs import replace
from sheetapp.view.sheet.viewer import Viewer


class FigureView(Struct, frozen=True):
    key: str
    name: Text
    label: Text
    labelled: bool
    text: Text
    dice: Text
    """The dice that this number is added to, in notation."""
    amount: Sum
    trial: Text
    """The number on the viewer's trial sheet, if it differs there."""
    rung: Text = ""
    """The number's name on its game's ladder."""
    has_ladder: bool = False

    @property
    def lines(self) -> list[tuple[Text, Text]]:
        """The terms, and last the total."""
        amount = self.amount
        lines: list[tuple[Text, Text]] = [(tr("Dice"), self.dice)] if self.dice else []
        for term in itemised(amount.terms):
            lines.append((term.label, signed(term.value) if lines else number(term.value)))
        if amount.times != 1:
            lines.append((tr("All of that"), f"× {amount.times}"))
        if (limited := amount.by_the_rules) != amount.unclamped:
            limit = tr("Never below") if limited > amount.unclamped else tr("Never above")
            lines.append((limit, number(limited)))
        lines += [(effect.label, signed(effect.value)) for effect in amount.effects]
        return [*lines, (self.name, self.text)]

    @property
    def working(self) -> Text:
        """The sum in one line. A sum of up to three terms names them."""
        amount = self.amount
        terms = [*itemised(amount.terms), *amount.effects]
        if amount.times != 1 or not 0 < len(terms) <= 3:
            return amount.arithmetic
        first, *others = terms
        if not others:
            return first.label
        gear = (joined(" ", [additions([term.value]).strip(), term.label]) for term in others)
        return joined(" ", [first.value, *gear])


def figure_view(
    sheet: Sheet,
    key: str,
    viewer: Viewer,
    label: Text | None = None,
    dice: Dice | None = None,
    amount: Callable[[Sheet, str], Sum] = Sheet.sum,
) -> FigureView:
    declared, now = sheet.game.declared[key], amount(sheet, key)

    is_bonus, ladder = False, NO_LADDER
    if isinstance(declared, NumberField | Derived):
        is_bonus, ladder = declared.is_bonus, declared.ladder
    show: Callable[[int], Text] = partial(formula, dice) if dice else signed if is_bonus else number
    if isinstance(declared, Derived) and declared.is_die:
        show = die_name
    name, then = declared.label, amount(viewer.trial, key).total if viewer.trial else now.total
    trial, notation = "" if then == now.total else show(then), dice.notation if dice else ""
    view = FigureView(key, name, label or name, label != "", show(now.total), notation, now, trial)
    return replace(view, rung=ladder.name(now.total), has_ladder=True) if ladder.rungs else view


def die_figure(key: str, name: Text, text: Text) -> FigureView:
    """For a stat that is a die, which is no sum."""
    return FigureView(key, name, name, True, text, "", Sum(()), "")
