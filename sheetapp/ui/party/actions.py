"""Acting from a row: the attacks of whoever's turn it is, and all else that anyone can do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.forms.acting import act_from_table, set_target_form
from sheetapp.forms.form import FormSource
from sheetapp.i18n import joined, tr
from sheetapp.model.party.fight import ACTIONS_TAKEN
from sheetapp.play.commands.seats import SetActions
from sheetapp.structs import replace
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.party.action_count import ActionCount
from sheetapp.ui.sheet.roll_button import run_roll
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, Look
from sheetapp.ui.widgets.labels import Caps, set_tip
from sheetapp.ui.widgets.layouts import CardFrame, Flow, clear, row, stack
from sheetapp.ui.widgets.popover import Popover
from sheetapp.view.party.actions import RowAction
from sheetapp.view.party.fight import CombatantView
from sheetapp.view.sheet.buttons import with_ellipsis

_ATTACK_WIDTH = 205


def _act(client: Client, anchor: QWidget, seat: str, action: RowAction, target: str = "") -> None:
    with client.notices.reporting():
        run_roll(client, act_from_table(client.table_views, seat, action, target), anchor)


def _action_button(action: RowAction, on_click: Callable[[], object]) -> Button:
    view, outlook = action.button, action.outlook
    icon, accent = (view.icon, view.accent) if view else ("dices", "ink")
    title = with_ellipsis(action.title) if view and view.asks else action.title
    look: Look = "tint" if action.aim else "outline"
    button = Button(
        title,
        on_click,
        icon=icon,
        look=look,
        accent=accent,
        name=action.title,
        wide=bool(action.aim),
    )
    detail = str(outlook.refusal or outlook.formula)
    button.present(detail=str(outlook.formula), muted=bool(outlook.refusal), strip=outlook.strip)
    if action.aim:
        caption = str(outlook.refusal or action.caption)
        button.present(end=str(action.odds), shares=outlook.shares, caption=caption)
    summary = joined(" ", filter(str, [detail, action.odds, action.caption]))
    spoken = filter(str, [summary, joined(", ", outlook.verdicts)])
    button.setAccessibleDescription(str(joined(". ", spoken)))
    reminder = view.reminder if view else ""
    set_tip(button, action.title, outlook.working, action.caption, *outlook.verdicts, reminder)
    return button


def offer_actions(anchor: QWidget, client: Client, each: CombatantView) -> None:
    """Opens a popover with every action of the combatant's sheet."""
    if (view := client.table_views.actions(each.id)) is None:
        return

    def overrule(old: Popover, actions: int) -> None:
        old.close()
        client.do(SetActions(each.id, actions))
        offer_actions(anchor, client, replace(each, actions=actions))

    popover = Popover(anchor, view.name, width=460)
    attacks, others = QGridLayout(), Flow()
    attacks.setSpacing(px(5))
    popover.body.addLayout(attacks)
    popover.body.addLayout(others)
    for action in view.actions:
        button = _action_button(
            action, popover.closing(partial(_act, client, anchor, each.id, action))
        )
        if action.aim:
            attacks.addWidget(button, *divmod(attacks.count(), 2), Qt.AlignmentFlag.AlignTop)
        else:
            others.addWidget(button)
    if each.actions is not None:
        count = ActionCount(client, partial(overrule, popover))
        count.show_value(each.actions)
        popover.body.addLayout(row(Caps(ACTIONS_TAKEN.label), count, None))
    popover.open()


class AttackBar(CardFrame):
    """With a target set, an attack is one click."""

    def __init__(self, client: Client, each: CombatantView) -> None:
        super().__init__()
        self._client, self._seat = client, each.id
        self._shown: list[RowAction] | None = None
        self._aim = ""
        self._target = Button("", self._ask_target, icon="crosshair", name=tr("Target"), opens=True)
        self._attacks = Flow()
        self._stepper = ActionCount(client, lambda n: client.do(SetActions(each.id, n)))
        self._count = QWidget()
        row(Caps(ACTIONS_TAKEN.label), self._stepper, on=self._count, gap=6)
        stack(self._attacks, row(self._target, None, self._count), on=self, gap=5, pad=(7, 7, 7, 6))

    def show_view(self, each: CombatantView) -> None:
        view = self._client.table_views.actions(self._seat)
        attacks, target = (view.attacks, view.target) if view else ([], None)
        self._aim = target.seat if target else ""
        if attacks != self._shown:
            self._shown, had_focus = attacks, self._focused_attack()
            has_captions = any(str(each.caption) for each in attacks)
            clear(self._attacks)
            for place, attack in enumerate(attacks):
                button = _action_button(attack, partial(self._attack, attack))
                button.setFixedSize(px(_ATTACK_WIDTH), px(42 if has_captions else 28))
                self._attacks.addWidget(button)
                button.show()
                if place == had_focus:
                    button.setFocus()
        label, details = (target.name, target.details) if target else (tr("Target"), "")
        self._target.present(label=str(label), detail=str(details))
        self._target.setAccessibleDescription(str(label) if target else "")
        self._target.restyle("tint" if target else "outline", "red" if target else "ink")
        self._target.setVisible(any(attack.aim == "attack" for attack in attacks))
        self._count.setHidden(each.actions is None)
        self._stepper.show_value(each.actions)
        self.setHidden(not attacks and each.actions is None)

    def _focused_attack(self) -> int:
        focus = self.window().focusWidget()
        return self._attacks.indexOf(focus) if focus else -1

    def _attack(self, attack: RowAction) -> None:
        _act(self._client, self, self._seat, attack, self._aim)

    def _ask_target(self) -> None:
        source = FormSource("target", partial(set_target_form, self._seat))
        open_form(self._client, source, self._target)
