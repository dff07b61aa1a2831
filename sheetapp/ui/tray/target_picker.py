"""Asks who is to get a roll's damage or healing."""

from PySide6.QtWidgets import QWidget

from sheetapp.play.commands.attacks import ApplyToTargets
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import Flow
from sheetapp.ui.widgets.popover import Popover
from sheetapp.view.party.fight import TargetsView


def pick_targets(anchor: QWidget, client: Client, view: TargetsView) -> None:
    """Asks only where there is a choice to make, and delivers with the last pick."""
    if not view.wanted:
        client.do(ApplyToTargets(()))
        return
    few = sum(len(members) for _, members in view.groups) < 16
    popover = Popover(anchor, view.title, view.hint, width=300 if few else 620)
    buttons: dict[str, Button] = {}

    def count() -> None:
        picked = [seat for seat, button in buttons.items() if button.isChecked()]
        if len(picked) == view.wanted:
            popover.close()
            client.do(ApplyToTargets(picked))

    for heading, members in view.groups:
        popover.body.addWidget(Caps(heading))
        popover.body.addLayout(flow := Flow())
        for each in members:
            button = buttons[each.id] = Button(str(each.name)[:30], accent="red")
            button.setCheckable(True)
            button.toggled.connect(count)
            button.present(detail=each.health_text)
            flow.addWidget(button)
    popover.open()
