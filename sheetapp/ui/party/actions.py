"""Acting from a row: the attacks of whoever's turn it is, and all else that anyone can do."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.party.fight import ACTIONS_TAKEN
from sheetapp.play.commands.attacks import Act, SetTarget
from sheetapp.play.commands.seats import SetActions
from sheetapp.structs import replace
from sheetapp.ui.client import Client
from sheetapp.ui.sheet.amounts import ask_and_take
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, Look
from sheetapp.ui.widgets.labels import Caps, set_tip
from sheetapp.ui.widgets.layouts import CardFrame, Flow, clear, row, stack
from sheetapp.ui.widgets.number_popovers import NumberStepper
from sheetapp.ui.widgets.popover import Popover
from sheetapp.view.party.actions import Aim, RowAction
from sheetapp.view.party.fight import CombatantView
from sheetapp.view.sheet.buttons import Outlook

_ATTACK_WIDTH = 205


def _act(client: Client, anchor: QWidget, seat: str, action: RowAction, target: str = "") -> None:
    party, button = client.session.party, action.button
    if button is None:
        client.roll(Act(seat, "", {}, target, str(action.title)))
    elif button.asks and party and (member := party.member(seat)):
        command = partial(Act, seat, button.action, target=target)
        ask_and_take(client, member.key, button, anchor, command)
    else:
        client.roll(Act(seat, button.action, button.options, target))


def _action_button(action: RowAction, on_click: Callable[[], object]) -> Button:
    view, outlook = action.button, action.outlook
    icon, accent = (view.icon, view.accent) if view else ("dices", "ink")
    title = tr("{label}…", label=action.title) if view and view.asks else action.title
    look: Look = "tint" if action.is_attack else "outline"
    button = Button(
        title,
        on_click,
        icon=icon,
        look=look,
        accent=accent,
        name=action.title,
        wide=action.is_attack,
    )
    detail = str(outlook.refusal or outlook.formula)
    button.present(detail=str(outlook.formula), muted=bool(outlook.refusal), strip=outlook.strip)
    if action.is_attack:
        caption = str(outlook.refusal or action.caption)
        button.present(end=str(action.odds), shares=outlook.shares, caption=caption)
    _describe(button, joined(" ", filter(str, [detail, action.odds, action.caption])), outlook)
    reminder = view.reminder if view else ""
    set_tip(button, action.title, outlook.working, action.caption, *outlook.verdicts, reminder)
    return button


def _describe(button: Button, text: Text, outlook: Outlook) -> None:
    parts = filter(str, [text, joined(", ", outlook.verdicts)])
    button.setAccessibleDescription(str(joined(". ", parts)))


def _list_aims(
    popover: Popover,
    aims: list[Aim],
    button_for: Callable[[Aim], Button],
    none: Callable[[], object],
) -> None:
    for is_enemy, group in groupby(aims, lambda each: each.is_enemy):
        members = list(group)
        if not is_enemy:
            popover.body.addWidget(Caps(tr("On the same side")))
        grid, across = QGridLayout(), 1 if len(aims) < 10 else 2
        grid.setSpacing(px(4))
        for place, each in enumerate(members):
            grid.addWidget(button_for(each), *divmod(place, across))
        popover.body.addLayout(grid)
    popover.body.addLayout(row(Button(tr("No target"), popover.closing(none), look="quiet"), None))
    popover.open()


def _aim_button(aim: Aim, on_click: Callable[[], object]) -> Button:
    button = Button(
        aim.name, on_click, look="tint" if aim.is_enemy else "outline", accent="red", wide=True
    )
    button.present(detail=str(aim.details))
    return button


def _ask_whom(client: Client, anchor: QWidget, seat: str, action: RowAction) -> None:
    aims, act = client.table_views.aims(seat), partial(_act, client, anchor, seat, action)
    if not (action.takes_target and aims) or action.outlook.refusal:
        act()
        return
    title = joined(" · ", [action.title, tr("Against whom?")])
    popover = Popover(anchor, title, width=320 if len(aims) < 10 else 620)

    def button_for(aim: Aim) -> Button:
        against = client.table_views.aimed(seat, action, aim.seat)
        button = _aim_button(aim, popover.closing(partial(act, aim.seat)))
        outlook = against.outlook
        button.present(end=str(against.odds), shares=outlook.shares, strip=outlook.strip)
        _describe(button, joined(" · ", [aim.details, against.odds]), outlook)
        set_tip(button, *outlook.verdicts)
        return button

    _list_aims(popover, aims, button_for, act)


def offer_actions(anchor: QWidget, client: Client, each: CombatantView) -> None:
    """Every action of its sheet."""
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
            action, popover.closing(partial(_ask_whom, client, anchor, each.id, action))
        )
        if action.is_attack:
            attacks.addWidget(button, *divmod(attacks.count(), 2), Qt.AlignmentFlag.AlignTop)
        else:
            others.addWidget(button)
    if each.actions is not None:
        count = NumberStepper(ACTIONS_TAKEN, partial(overrule, popover))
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
        self._stepper = NumberStepper(ACTIONS_TAKEN, lambda n: client.do(SetActions(each.id, n)))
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
        self._target.setVisible(any(attack.takes_target for attack in attacks))
        self._count.setHidden(each.actions is None)
        self._stepper.show_value(each.actions)
        self.setHidden(not attacks and each.actions is None)

    def _focused_attack(self) -> int:
        focus = self.window().focusWidget()
        return self._attacks.indexOf(focus) if focus else -1

    def _attack(self, attack: RowAction) -> None:
        if self._aim and attack.takes_target:
            _act(self._client, self._target, self._seat, attack, self._aim)
        else:
            _ask_whom(self._client, self, self._seat, attack)

    def _ask_target(self) -> None:
        client, aims = self._client, self._client.table_views.aims(self._seat)
        popover = Popover(self._target, tr("Target"), width=320 if len(aims) < 10 else 620)

        def button_for(aim: Aim) -> Button:
            return _aim_button(
                aim, popover.closing(partial(client.do, SetTarget(self._seat, aim.seat)))
            )

        _list_aims(popover, aims, button_for, partial(client.do, SetTarget(self._seat, "")))
