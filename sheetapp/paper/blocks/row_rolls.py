"""The rolls that paper prints for a row, so that a weapon's die never stands without its bonus."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sheetapp.i18n import Text, joined, tr
from sheetapp.paper.blocks.subject import Subject
from sheetapp.view.sheet.tables import RowView

_DICE = re.compile(r"(?<!\w)[0-9]*(d[0-9]+)")


class RowRolls(NamedTuple):
    main: str
    """For the column of rolls."""
    others: Text
    """For a line under the row. Each has its label."""


def row_rolls(subject: Subject, row: RowView, cells: Iterable[Text], has_column: bool) -> RowRolls:
    """The row's own roll, its attacks with their damage, and any roll of a die that a cell shows.

    `cells` are the row's printed values. Dice that one of them gives exactly are not repeated.
    """
    shown = {*map(str, cells)}
    dice = {each for each in shown if re.fullmatch("d[0-9]+", each)}
    printed = {"", *shown, *(f"1{each}" for each in dice)}
    printed.update(str(row.caption.text).split() if row.caption else ())
    main, others = subject.roll(row.roll), list[Text]()
    for button in filter(None, (row.roll, *row.buttons)):
        formula, attack = str(button.outlook.formula), subject.game.party.attack(button.action)
        is_wanted = attack or dice.intersection(_DICE.findall(formula))
        if button is row.roll:
            printed.add(formula)
        elif is_wanted and formula not in printed:
            printed.add(formula)
            if has_column and not main:
                main = subject.roll(button)
            else:
                others.append(joined(" ", [button.label, subject.roll(button)]))
        if attack and attack.damage and formula:
            damage = attack.damage(subject.sheet, button.options)
            if str(damage) not in printed:
                others.append(tr("damage {dice}", dice=damage))
    return RowRolls(main, joined(" · ", others))
