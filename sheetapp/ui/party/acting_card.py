"""The card of whoever's turn it is, with what they would do now."""

from functools import partial

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.forms.form import FormSource
from sheetapp.forms.rolls.aiming import set_target_form
from sheetapp.i18n import tr
from sheetapp.model.party.fight import ACTIONS_TAKEN
from sheetapp.play.commands.seats import SetActions
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.party.actions import ActionCount, act, action_button, offer_actions
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.labels import Label, set_tip
from sheetapp.ui.widgets.layouts import clear, row, stack
from sheetapp.view.party.actions import RowAction, likeliest
from sheetapp.view.party.fight import CombatantView

_NARROWEST_ACTION, _WIDEST_ACTION, _ACTION_HEIGHT = 170, 220, 42
_ROOMY = 640


class ActingCard(QWidget):
    """Its height is the same for everyone, so that the rows below stay put as the turn passes."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._acting: CombatantView | None = None
        self._shown: tuple[str, list[RowAction]] = "", []
        self._aim = ""
        self._title = Label("", "heading")
        self._target = Button("", self._ask_target, icon="crosshair", name=tr("Target"), height=26)
        self._count_label = Label(ACTIONS_TAKEN.label, "caps", "quiet")
        self._count = ActionCount(client, lambda n: client.do(SetActions(self._seat, n)))
        set_tip(self._count, ACTIONS_TAKEN.label)
        self._more = Button(tr("More"), self._offer_all, opens=True, height=26)
        self.buttons = QWidget()
        self.buttons.setFixedHeight(px(_ACTION_HEIGHT))
        self._line = row(on=self.buttons, gap=5)
        top = row(
            self._title, None, self._count_label, self._count, self._target, self._more, gap=6
        )
        top.addStrut(max(self._count.sizeHint().height(), px(26)))
        stack(top, self.buttons, on=self, gap=3, pad=(10, 5, 8, 7))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def _seat(self) -> str:
        return self._acting.id if self._acting else ""

    def show_view(self, acting: CombatantView | None) -> None:
        """The odds depend on the target and the tray, so every change refreshes them."""
        self._acting = acting
        self.setVisible(acting is not None)
        if acting is None:
            return
        view = self._client.table_views.actions(acting.id) if acting.acts else None
        actions, target = (view.actions, view.target) if view else ([], None)
        is_roomy = self.width() > px(_ROOMY)
        self._aim = target.seat if target else ""
        self._title.show_text(tr("{name}’s turn", name=acting.name))
        self._show_actions(likeliest(actions, max(1, self.width() // px(_NARROWEST_ACTION))))
        label, details = (target.name, target.details) if target else (tr("Target"), "")
        has_label = is_roomy or acting.actions is None
        self._target.present(label=str(label) * has_label, detail=str(details) * is_roomy)
        self._target.setAccessibleDescription(str(label) if target else "")
        self._target.restyle("tint" if target else "outline", "red" if target else "ink")
        self._target.setVisible(any(each.aim == "attack" for each in actions))
        self._count_label.setVisible(acting.actions is not None and is_roomy)
        self._count.setHidden(acting.actions is None)
        self._count.show_value(acting.actions)
        self._more.setEnabled(not acting.is_missing)

    def _show_actions(self, actions: list[RowAction]) -> None:
        if (self._seat, actions) == self._shown:
            return
        focus = self.window().focusWidget()
        had_focus = self._line.indexOf(focus) if focus else -1
        if had_focus >= 0:
            pass_focus(self._more)
        is_same_turn = self._shown[0] == self._seat
        self._shown = self._seat, actions
        clear(self._line)
        for place, action in enumerate(actions):
            button = action_button(action, partial(self._act, action))
            button.setFixedHeight(px(_ACTION_HEIGHT))
            button.setMaximumWidth(px(_WIDEST_ACTION))
            self._line.addWidget(button, 100)
            button.show()
            if place == had_focus and is_same_turn:
                pass_focus(button)
        self._line.addStretch(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._acting:
            self.show_view(self._acting)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), px(11), "card", "gold")

    def _act(self, action: RowAction) -> None:
        act(self._client, self, self._seat, action, self._aim)

    def _offer_all(self) -> None:
        if self._acting:
            offer_actions(self._more, self._client, self._acting, self._aim)

    def _ask_target(self) -> None:
        source = FormSource("target", partial(set_target_form, self._seat))
        open_form(self._client, source, self._target)
