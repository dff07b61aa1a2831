"""One combatant at the table."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from sheetapp.forms.form import FormSource
from sheetapp.forms.party.combatant import conditions_form, harm_form, menu_form
from sheetapp.i18n import Text, joined, tr
from sheetapp.play.commands.attacks import SetHealth
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.party.actions import AttackBar, offer_actions
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.labels import Badge, Icon, Label, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import discard, keep_room, row, stack
from sheetapp.ui.widgets.pips import Pips
from sheetapp.view.party.fight import CombatantView, FightView


class Grip(Button):
    """The handle that moves a row by the arrow keys. The row itself handles dragging."""

    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__(icon="grip-vertical", look="quiet", height=22)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key())):
            self.stepped.emit(step)
        else:
            event.ignore()


class CombatantRow(QWidget):
    dragged = Signal(QPoint)
    dropped = Signal(QPoint)

    def __init__(self, client: Client, each: CombatantView) -> None:
        super().__init__()
        self._client, self.view = client, each
        self._shown: object = None
        self._harm_hint: Text = ""
        self._dragging = False
        self._pressed_at = QPoint()
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.grip = Grip()
        self._marker = Icon(side=14)
        self._initiative = Label("", "heading")
        self._initiative.setAlignment(paint.CENTRE)
        self._initiative.setFixedWidth(px(28))
        self._name = Label("", "heading", "red" if each.is_foe else "ink")
        self._details = Label("", "small", "quiet")
        self._details.setMinimumSize(1, px(21))
        self._details.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._effects = Badge()
        self._condition = Badge()
        self._condition.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._pips = Pips("", "red", boxes=True, side=13)
        self._pips.setMaximumWidth(px(170))
        self._pips.valueChanged.connect(lambda left: client.do(SetHealth(each.id, left)))
        self._health = Button("", self._ask_amount, role="strong")
        self._health.setMinimumWidth(px(62))
        self._roll = icon_button("dices", "", self._offer_actions, 26)
        self._conditions = icon_button("sparkles", "", self._offer_conditions, 26)
        self._open_button = icon_button("file-text", "", self._open, 26)
        self._more = icon_button("ellipsis", "", self._offer_more, 26)
        keep_room(self._roll)
        keep_room(self._conditions)
        self._attacks: AttackBar | None = None
        below = row(self._condition, self._effects, self._details, gap=6, grows=self._details)
        who = stack(self._name, below, gap=0)
        line = row(
            self.grip, self._marker, self._initiative, who, self._pips, self._health,
            self._roll, self._conditions, self._open_button, self._more, gap=3,
        )  # fmt: skip
        line.setStretch(3, 3)
        line.setStretch(4, 1)
        self._whole = stack(line, on=self, gap=4, pad=(5, 2, 5, 5))

    def show_view(self, each: CombatantView, fight: FightView) -> None:
        self._show_attacks(each)
        if (each, fight.game) == self._shown:
            return
        self.view, self._shown, self._harm_hint = each, (each, fight.game), fight.harm_hint
        name, condition = each.name, each.condition
        self._marker.show_icon("play" if each.acts_now else "", "gold")
        self._initiative.show_text(each.initiative)
        self._name.show_text(name, "quiet" if not each.acts else "red" if each.is_foe else "ink")
        self._details.show_text(each.details)
        set_tip(self._details, each.details)
        is_plain = condition.tone == "plain"
        show_or_hide(self._condition, "" if is_plain else condition.label, condition.tone)
        set_tip(self._condition, condition.meaning)
        show_or_hide(self._effects, joined(", ", each.effects), "teal")
        set_tip(self._effects, *each.effects)
        self._pips.present(*each.health or (0, 0))
        self._health.present(label=each.health_text, icon="" if each.health else "heart-crack")
        self._health.setAccessibleDescription(each.health_text)
        self._fit()
        self._health.setVisible(each.can_be_harmed)
        self._roll.setHidden(each.is_missing)
        self._conditions.setHidden(each.is_missing)
        self.setAccessibleName(
            str(joined(" · ", [name, tr("Acts now") if each.acts_now else "", condition.label]))
        )
        names: dict[QWidget, Text] = {
            self.grip: tr("Move {name}", name=name),
            self._pips: joined(" · ", [name, fight.game.health_label]),
            self._health: tr("Harm or heal {name}", name=name),
            self._roll: tr("Roll for {name}", name=name),
            self._open_button: tr("Open {name}", name=name),
            self._conditions: tr("Conditions of {name}", name=name),
            self._more: tr("More for {name}", name=name),
        }
        for control, text in names.items():
            control.setAccessibleName(str(text))
            set_tip(control, text)
        self.update()

    def _show_attacks(self, each: CombatantView) -> None:
        """The attacks' odds depend on the target and the tray, so every change refreshes them."""
        if each.acts_now and each.acts:
            if self._attacks is None:
                self._attacks = AttackBar(self._client, each)
                self._whole.addWidget(self._attacks)
            self._attacks.show_view(each)
        elif self._attacks:
            if (focus := self.window().focusWidget()) and self._attacks.isAncestorOf(focus):
                pass_focus(self._roll)
            discard(self._attacks)
            self._attacks = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """A narrow row hides its pips, because the number beside them says the same."""
        is_roomy = self.width() > px(520)
        self._pips.setVisible(self.view.health is not None and is_roomy)
        self._open_button.setVisible(is_roomy and not self.view.is_missing)
        self._marker.setVisible(is_roomy)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.globalPosition().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.globalPosition().toPoint()
        moved = (spot - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if event.buttons() == Qt.MouseButton.LeftButton and (self._dragging or moved):
            self._dragging = True
            self.update()
            self.dragged.emit(spot)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._dragging = self._dragging, False
        self.update()
        if dragged:
            self.dropped.emit(event.globalPosition().toPoint())
        elif (
            event.button() == Qt.MouseButton.LeftButton
            and event.position().x() > self._initiative.x()
            and (self._attacks is None or event.position().y() < self._attacks.y())
        ):
            self._open()

    def paintEvent(self, event: QPaintEvent) -> None:
        acting = self.view.acts_now
        fill = "ink_tint" if self._dragging else "gold_tint" if acting else "card"
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), px(9), fill, "gold" if acting else "rule")

    def _open(self) -> None:
        party = self._client.session.party
        if party and (member := party.member(self.view.id)):
            self._client.workspace.show(member)

    def _offer_actions(self) -> None:
        offer_actions(self._roll, self._client, self.view)

    def _offer_conditions(self) -> None:
        source = FormSource(f"conditions/{self.view.id}", partial(conditions_form, self.view.id))
        open_form(self._client, source, self._conditions)

    def _offer_more(self) -> None:
        source = FormSource("row menu", partial(menu_form, self.view, self._open))
        open_form(self._client, source, self._more)

    def _ask_amount(self) -> None:
        open_form(self._client, harm_form(self.view, self._harm_hint), self._health)
