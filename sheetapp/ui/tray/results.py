"""What the tray's card and the strip both do with the latest roll."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget

from sheetapp.play.commands.rolls import RollAgain, SetGoal
from sheetapp.ui.client import Client
from sheetapp.ui.tray.option_picker import pick_option
from sheetapp.ui.widgets.number_popovers import ask_number
from sheetapp.view.rolls.roll import GoalView, RollView

MARK_ICONS = {"critical": "sparkles", "fumble": "skull", "tie": "equal"}


def announce(widget: QWidget, client: Client, view: RollView | None) -> None:
    """For a screen reader, whose focus stays on the button that was pressed."""
    text = str(view.announcement if view else client.refusal.text if client.refusal else "")
    widget.setAccessibleDescription(text)
    if text and QtGui.QAccessible.isActive():
        event = QtGui.QAccessibleAnnouncementEvent(widget.window(), text)
        QtGui.QAccessible.updateAccessibility(event)


def roll_again(anchor: QWidget, client: Client, view: RollView | None) -> None:
    if view and (option := view.rethrow_with):
        ask_number(anchor, option, None, lambda n: client.roll(RollAgain({option.key: n})))
    else:
        client.roll(RollAgain({}))


def ask_goal(anchor: QWidget, client: Client, goal: GoalView) -> None:
    pick_option(anchor, goal.option, goal.value, lambda v: client.do(SetGoal(goal.option.key, v)))


def ask_targets(anchor: QWidget, client: Client) -> None:
    from sheetapp.ui.tray.target_picker import pick_targets

    if targets := client.views.targets():
        pick_targets(anchor, client, targets)


def list_offers(anchor: QWidget, client: Client) -> None:
    from sheetapp.ui.tray import offers

    offers.list_offers(anchor, client)
