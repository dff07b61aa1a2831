"""One combatant at the table."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.forms.form import FormSource
from sheetapp.forms.party.combatant import conditions_form, harm_form, menu_form
from sheetapp.i18n import Text, joined, tr
from sheetapp.play.commands.attacks import SetHealth
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.party.actions import offer_actions
from sheetapp.ui.party.columns import (
    BUTTON_SIDE,
    EDGE,
    PIPS_WIDTH,
    ROW_HEIGHT,
    Cells,
    Columns,
)
from sheetapp.ui.portraits.button import PortraitButton
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Badge, Label, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import keep_room, row
from sheetapp.ui.widgets.pips import Pips
from sheetapp.view.party.fight import CombatantView, FightView


class Grip(Button):
    """The handle that moves a row by the arrow keys. A drag passes through it to the row."""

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
    def __init__(self, client: Client, each: CombatantView) -> None:
        super().__init__()
        self._client, self.view = client, each
        self._shown: object = None
        self._harm_hint: Text = ""
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.grip = Grip()
        self.grip.setFixedWidth(px(20))
        self._initiative = Label("", "strong")
        self._initiative.setAlignment(paint.CENTRE)
        self._initiative.setFixedWidth(px(24))
        self._avatar = PortraitButton("", self._open, BUTTON_SIDE)
        self._name = Label("", "heading")
        self._condition, self._effects = Badge(), Badge()
        self.cells = Cells()
        self._pips = Pips("", "red", boxes=True, side=13)
        self._pips.setFixedWidth(px(PIPS_WIDTH))
        self._pips.valueChanged.connect(lambda left: client.do(SetHealth(each.id, left)))
        self._health = Button("", self._ask_amount, look="flat", role="strong", height=24)
        self._roll = icon_button("dices", "", self._offer_actions, BUTTON_SIDE)
        self._conditions = icon_button("sparkles", "", self._offer_conditions, BUTTON_SIDE)
        self._more = icon_button("ellipsis", "", self._offer_more, BUTTON_SIDE)
        for widget in (self._health, self._roll, self._conditions):
            keep_room(widget)
        who = QWidget()
        who.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row(self._name, self._condition, self._effects, None, on=who, gap=6, pad=(8, 0, 4, 0))
        row(
            self.grip, self._initiative, self._avatar, who, self.cells, self._pips, self._health,
            self._roll, self._conditions, self._more,
            on=self, gap=0, pad=(3, 0, EDGE, 0), grows=who,
        )  # fmt: skip
        self.setFixedHeight(px(ROW_HEIGHT))

    def show_view(self, each: CombatantView, fight: FightView, columns: Columns) -> None:
        if (each, fight.game, columns) == self._shown:
            return
        self.view, self._shown = each, (each, fight.game, columns)
        self._harm_hint = fight.harm_hint
        name, condition, ink = each.name, each.condition, "ink" if each.acts else "quiet"
        self._initiative.show_text(each.initiative, ink)
        self._avatar.show_portrait(each.shown.portrait, "skull" if each.is_foe else "user")
        self._avatar.setVisible(columns.is_roomy)
        self._avatar.setEnabled(not each.is_missing)
        self._name.show_text(name, "red" if each.is_foe and each.acts else ink)
        set_tip(self._name, name, each.details)
        is_plain = condition.tone == "plain"
        show_or_hide(self._condition, "" if is_plain else condition.label, condition.tone)
        set_tip(self._condition, condition.label, condition.meaning)
        show_or_hide(self._effects, joined(", ", [*each.shown.effects, each.turned_note]), "teal")
        set_tip(self._effects, *each.shown.effects, each.turned_note)
        self.cells.present(columns, each.shown.cells, ink)
        set_tip(self.cells, each.details)
        self._pips.present(*each.health or (0, 0))
        keep_room(self._pips, columns.is_roomy)
        self._pips.setVisible(each.health is not None and columns.is_roomy)
        self._health.present(label=each.health_text, icon="" if each.health else "heart-crack")
        self._health.setAccessibleDescription(each.health_text)
        self._health.setFixedWidth(columns.figure_width)
        self._health.setVisible(each.can_be_harmed)
        self._roll.setHidden(each.is_missing)
        self._conditions.setHidden(each.is_missing)
        self.setAccessibleName(
            str(joined(" · ", [name, tr("Acts now") if each.acts_now else "", condition.label]))
        )
        self.setAccessibleDescription(str(each.details))
        names: dict[QWidget, Text] = {
            self.grip: tr("Move {name}", name=name),
            self._pips: joined(" · ", [name, fight.game.health_label]),
            self._health: tr("Harm or heal {name}", name=name),
            self._roll: tr("Roll for {name}", name=name),
            self._avatar: tr("Open {name}", name=name),
            self._conditions: tr("Conditions of {name}", name=name),
            self._more: tr("More for {name}", name=name),
        }
        for control, text in names.items():
            control.setAccessibleName(str(text))
            set_tip(control, text)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        is_over_name = self._initiative.geometry().right() < spot.x() < self.cells.x()
        if (
            event.button() == Qt.MouseButton.LeftButton
            and is_over_name
            and self.rect().contains(spot)
        ):
            self._open()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            if self.view.acts_now:
                painter.fillRect(self.rect(), theme.tint("gold"))
                painter.fillRect(0, 0, px(3), self.height(), theme.colour("gold"))
            painter.fillRect(0, 0, self.width(), 1, theme.colour("rule"))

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
