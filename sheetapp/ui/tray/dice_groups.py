"""The throw that gives a roll its verdict: its dice by their groups, and what they come to."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout

from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.dice_view import DiceView
from sheetapp.ui.widgets.labels import Label, Paragraph, set_tip
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.view.rolls.dice_groups import DiceGroupView, dice_groups
from sheetapp.view.rolls.roll import LeadingThrowView

# With more dice, each group gets a line, or they would shrink until none could be read.
_MOST_IN_ONE_LINE = 4


def place_leading_throw(view: LeadingThrowView, accent: str, place: QBoxLayout) -> list[DiceView]:
    counted, beside = dice_groups(view.faces), dice_groups(view.beside)
    bonus, total = Label(view.bonus, "subtitle"), Label(view.total, "name")
    set_tip(bonus, *view.terms)
    needs = Label(view.requirement, "small", "quiet")
    for whole in (bonus, total, needs):
        whole.setMinimumWidth(min(px(110), whole.sizeHint().width()))
    groups = [*counted, *beside]
    if not any(str(each.label) for each in groups):
        dice = [DiceView(view.faces, 40, accent)]
        place.addLayout(row(*dice, bonus, total, None, needs, gap=4))
    elif len(view.faces) + len(view.beside) + 2 * bool(needs.text()) <= _MOST_IN_ONE_LINE:
        dice = [DiceView(each.faces, 36, accent) for each in groups]
        names = (_name(each, "tiny_strong") for each in groups)
        named = [stack(own, name, gap=0) for own, name in zip(dice, names, strict=True)]
        sum_line = row(bonus, total, None, needs, gap=4, pad=(0, 0, 0, 13))
        place.addLayout(row(*named[: len(counted)], sum_line, *named[len(counted) :], gap=4))
    else:
        dice = [DiceView(each.faces, 28, accent) for each in groups]
        needs.setAlignment(paint.RIGHT)
        result = stack(None, row(None, bonus, total, gap=4), needs, None, gap=0)
        place.addLayout(row(_in_lines(dice[: len(counted)], counted), None, result, gap=4))
        if beside:
            place.addLayout(row(_in_lines(dice[len(counted) :], beside), None))
        needs.setHidden(not needs.text())
    if str(view.note):
        place.addWidget(Paragraph(view.note, "small", "quiet"))
    if str(view.effects):
        place.addWidget(Paragraph(view.effects, "small_strong", "teal"))
    return dice


def _name(group: DiceGroupView, role: str) -> Label:
    name = Label(group.label, role, group.accent or "quiet")
    name.setMaximumWidth(px(90))
    return name


def _in_lines(dice: list[DiceView], groups: tuple[DiceGroupView, ...]) -> QLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    grid.setHorizontalSpacing(px(6))
    for line, (own, group) in enumerate(zip(dice, groups, strict=True)):
        grid.addWidget(_name(group, "small_strong"), line, 0)
        grid.addWidget(own, line, 1, Qt.AlignmentFlag.AlignLeft)
    return grid
