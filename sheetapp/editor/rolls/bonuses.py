"""The bonuses of stats that are scores, as names that a roll can add."""

from collections.abc import Iterator, Sequence

from sheetapp.editor.draft import Draft
from sheetapp.editor.parts.stats import StatRoll, stat_roll
from sheetapp.editor.rolls.dice_text import Term, read_dice
from sheetapp.editor.rolls.names import Named
from sheetapp.editor.rolls.readings import usual_roll
from sheetapp.i18n import joined


def main_terms(data: Draft) -> tuple[StatRoll | None, tuple[Term, ...]]:
    """The game's main roll, and what it adds to its dice."""
    roll = stat_roll(data, ("number",))
    dice = read_dice(data.get(usual_roll(data, ("actions", roll.key)))) if roll else None
    return roll, dice.terms if dice else ()


def bonus_names(data: Draft, names: Sequence[Named]) -> Iterator[Named]:
    """The bonus of each score among the names, if the main roll looks its stat up in a table."""
    roll, terms = main_terms(data)
    table = next((e.value.partition("(")[0] for e in terms if e.value.endswith("(this)")), "")
    if roll and table in data.keys(("tables",)):
        label = data.label(("tables", table))
        for each in (each for each in names if each.key in ("this", *roll.stats)):
            key = f"{table}({each.key})"
            yield Named(key, joined(": ", [label, each.label]), "number", label)
