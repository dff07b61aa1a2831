"""What the tray's card and the strip both do with the latest roll."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget

from sheetapp.forms.rolls import acting
from sheetapp.forms.rolls.follow_ups import all_offers
from sheetapp.play.views import LatestRoll
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form, run_click
from sheetapp.ui.sheet.roll_button import run_roll
from sheetapp.view.rolls.roll import GoalView


def announce(widget: QWidget, client: Client, latest: LatestRoll | None) -> None:
    """For a screen reader, whose focus stays on the button that was pressed."""
    text = str(
        latest.view.announcement if latest else client.refusal.text if client.refusal else ""
    )
    widget.setAccessibleDescription(text)
    if text and QtGui.QAccessible.isActive():
        event = QtGui.QAccessibleAnnouncementEvent(widget.window(), text)
        QtGui.QAccessible.updateAccessibility(event)


def roll_again(anchor: QWidget, client: Client) -> None:
    if latest := client.views.latest_roll():
        run_roll(client, acting.roll_again(latest), anchor)


def list_offers(anchor: QWidget, client: Client) -> None:
    if (latest := client.views.latest_roll()) and latest.view.offers:
        open_form(client, all_offers(latest), anchor)


def ask_goal(anchor: QWidget, client: Client, goal: GoalView) -> None:
    run_click(client, acting.pick_goal(goal), anchor)


def ask_targets(anchor: QWidget, client: Client) -> None:
    if targets := client.views.targets():
        run_click(client, acting.apply_to_targets(targets.wanted), anchor)
