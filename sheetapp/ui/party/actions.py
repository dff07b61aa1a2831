"""The button for a combatant's action, and the menu of all that it can do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.forms.form import Click
from sheetapp.forms.pickers import number_picker
from sheetapp.forms.rolls.acting import act_from_table
from sheetapp.i18n import joined
from sheetapp.model.actions.options import Option
from sheetapp.model.party.fight import ACTIONS_TAKEN
from sheetapp.play.commands.seats import SetActions
from sheetapp.structs import replace
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.sheet.roll_button import run_roll
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, Look
from sheetapp.ui.widgets.labels import Caps, set_tip
from sheetapp.ui.widgets.layouts import Flow, row
from sheetapp.ui.widgets.popover import Popover
from sheetapp.ui.widgets.stepper import Stepper
from sheetapp.view.party.actions import RowAction, grouped
from sheetapp.view.party.fight import CombatantView
from sheetapp.view.sheet.buttons import with_ellipsis


class ActionCount(Stepper):
    """The stepper with which the GM corrects how many actions someone has taken this round."""

    def __init__(self, client: Client, use: Callable[[int], object]) -> None:
        super().__init__(ACTIONS_TAKEN.label, "heading")
        self._value = 0
        self.stepped.connect(lambda by: use(ACTIONS_TAKEN.clamp(self._value + by)))
        option = Option(ACTIONS_TAKEN)
        picker = number_picker(option.key, option, None, lambda n: Click(call=partial(use, n)))
        self.number.clicked.connect(lambda: open_form(client, picker, self))

    def show_value(self, value: int | None) -> None:
        self._value = value or 0
        self.present("–" if value is None else ACTIONS_TAKEN.show(value))


def act(client: Client, anchor: QWidget, seat: str, action: RowAction, target: str = "") -> None:
    with client.notices.reporting():
        run_roll(client, act_from_table(client.table_views, seat, action, target), anchor)


def action_button(action: RowAction, on_click: Callable[[], object]) -> Button:
    view, outlook = action.button, action.outlook
    icon, accent = (view.icon, view.accent) if view else ("dices", "ink")
    title = with_ellipsis(action.title) if view and view.asks_first else action.title
    look: Look = "tint" if action.is_for_a_turn else "outline"
    button = Button(
        title,
        on_click,
        icon=icon,
        look=look,
        accent=accent,
        name=action.title,
        wide=action.is_for_a_turn,
    )
    detail = str(outlook.refusal or outlook.formula)
    button.present(detail=str(outlook.formula), muted=bool(outlook.refusal), strip=outlook.strip)
    if action.is_for_a_turn:
        caption = str(outlook.refusal or action.caption)
        button.present(end=str(action.odds), shares=outlook.shares, caption=caption)
    summary = joined(" ", filter(str, [detail, action.odds, action.caption]))
    spoken = filter(str, [summary, joined(", ", outlook.verdicts)])
    button.setAccessibleDescription(str(joined(". ", spoken)))
    reminder = view.reminder if view else ""
    set_tip(button, action.title, outlook.working, action.caption, *outlook.verdicts, reminder)
    return button


def offer_actions(anchor: QWidget, client: Client, each: CombatantView, target: str = "") -> None:
    """Opens a popover with every action of the combatant's sheet, in groups."""
    if (view := client.table_views.actions(each.id)) is None:
        return

    def overrule(old: Popover, actions: int) -> None:
        old.close()
        client.do(SetActions(each.id, actions))
        offer_actions(anchor, client, replace(each, actions=actions), target)

    popover = Popover(anchor, view.name, width=480)
    for heading, actions in grouped(view.actions):
        buttons = [
            action_button(one, popover.closing(partial(act, client, anchor, each.id, one, target)))
            for one in actions
        ]
        popover.body.addWidget(Caps(heading))
        if actions[0].is_for_a_turn:
            popover.body.addLayout(grid := QGridLayout())
            grid.setSpacing(px(5))
            for column in (0, 1):
                grid.setColumnStretch(column, 1)
            for place, button in enumerate(buttons):
                grid.addWidget(button, *divmod(place, 2), Qt.AlignmentFlag.AlignTop)
        else:
            popover.body.addLayout(Flow(*buttons))
    if each.actions is not None:
        count = ActionCount(client, partial(overrule, popover))
        count.show_value(each.actions)
        popover.body.addLayout(row(Caps(ACTIONS_TAKEN.label), count, None))
    popover.open()
