"""What can be set or picked for the next roll: options, favourites and typed dice."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from msgspec import Struct

from sheetapp.dice import Repeated, TooCostly, bounds, distribution
from sheetapp.dice.notation import parse_repeated
from sheetapp.i18n import Problem, Text, decimal, joined, signed, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.free_roll import AT_LEAST, free_roll
from sheetapp.model.actions.options import MODIFIER, Option, RowField
from sheetapp.model.actions.preview import percent
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import MOST_FAVOURITES, favourite_name
from sheetapp.model.values.fields import ChoiceField, Values
from sheetapp.structs import replace
from sheetapp.view.sheet.buttons import Outlook, outlook

_MOST_CHOICES = 60


class OptionView(Struct, frozen=True):
    option: Option
    value: Any
    text: Text
    """Its label, with its value while it is in force."""
    in_force: bool
    pinned: bool
    choices: tuple[tuple[Any, Text], ...] | None
    """For one that is picked from a list. While that is empty, it is not offered."""
    usual: Text = ""
    """The value that holds while the player sets none, if that is more than nothing."""


def option_views(
    sheet: Sheet | None, values: Options, pinned: Collection[str]
) -> tuple[OptionView, ...]:
    """The modifier first."""

    def view(option: Option) -> OptionView:
        field, value = option.field, values.get(option.key, option.field.default)
        text, choices = field.label, None
        if isinstance(field, ChoiceField):
            choices = tuple((choice.key, choice.label) for choice in field.choices)
        elif isinstance(field, RowField) and sheet:
            rows = sheet[field.rows][:_MOST_CHOICES]
            choices = tuple((row.id, option.show(sheet, row.id)) for row in rows)
        if option.key in values and value is not True:
            shown = option.show(sheet, value) if sheet else field.show(value)
            text = tr("{label}: {value}", label=field.label, value=shown)
        in_force = option.key in values
        usual = "" if in_force else _usual(option, sheet)
        return OptionView(option, value, text, in_force, option.key in pinned, choices, usual)

    return tuple(map(view, (MODIFIER, *(sheet.game.roll_options if sheet else ()))))


def _usual(option: Option, sheet: Sheet | None) -> Text:
    default = option.field.default
    if sheet is None or not default or isinstance(option.field, RowField):
        return ""
    shown = tr("on") if default is True else option.show(sheet, default)
    return shown if any(map(str.isalnum, str(shown))) else ""


class FavouriteView(Struct, frozen=True):
    name: str
    notation: str
    target: int | None
    outlook: Outlook


_parsed = lru_cache(maxsize=2 * MOST_FAVOURITES)(parse_repeated)


def favourite_views(sheet: Sheet, options: Options) -> tuple[FavouriteView, ...]:
    def view(favourite: Values) -> FavouriteView:
        notation, target = favourite.get("expr", ""), favourite.get("target")
        try:
            repeated = _parsed(notation)
        except Problem as problem:
            seen = Outlook(refusal=problem.text)
        else:
            action = free_roll(repeated.dice, times=repeated.times)
            seen = outlook(action, sheet, action.accepted_options(options) | {AT_LEAST.key: target})
            seen = replace(seen, formula=joined("", [repeated.prefix, seen.formula]))
        return FavouriteView(favourite_name(favourite), notation, target, seen)

    return tuple(map(view, sheet.character.favourites[:MOST_FAVOURITES]))


def reading(repeated: Repeated, modifier: int, target: int | None) -> Text:
    """Such as "The highest 3 of 4d6 · 3 to 18 · average 12.2"."""
    from sheetapp.dice.reading import describe

    dice = repeated.dice
    lowest, highest = (None if end is None else end + modifier for end in bounds(dice))
    span: Text = ""
    if lowest is not None and highest is not None:
        span = tr("{lowest} to {highest}", lowest=lowest, highest=highest)
    elif lowest is not None:
        span = tr("{lowest} and up", lowest=lowest)
    elif highest is not None:
        span = tr("up to {highest}", highest=highest)
    odds: list[Text]
    try:
        spread = distribution(dice)
        odds = [tr("average {mean}", mean=decimal(float(spread.mean + modifier)))]
        if target is not None:
            chance = spread.at_least(target - modifier)
            odds.append(tr("{chance} to reach {target}", chance=percent(chance), target=target))
    except TooCostly as costly:
        odds = [costly.text]
    return joined(" · ", [describe(repeated), signed(modifier) if modifier else "", span, *odds])
