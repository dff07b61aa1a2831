"""The scrolling list of the table's rows. The acting combatant's row always stays in view."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from sheetapp.play.commands.seats import MoveSeat
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.party.row import CombatantRow
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.layouts import arrange, discard, stack
from sheetapp.view.party.fight import CombatantView, FightView

_GAP = 5


class Seats(QWidget):
    """The rows, and the line that shows where a dragged one would land."""

    revealed = Signal(QPoint)

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self.rows: dict[str, CombatantRow] = {}
        self._landing: int | None = None
        self._list = stack(gap=_GAP)
        stack(self._list, None, on=self, pad=(0, 4, 0, 8))

    def show_view(self, fight: FightView) -> None:
        everyone = {each.id: each for each in fight.combatants}
        self.rows = arrange(self._list, self.rows, everyone, lambda k: self._new_row(everyone[k]))
        for key, each in everyone.items():
            self.rows[key].show_view(each, fight)

    def _new_row(self, each: CombatantView) -> CombatantRow:
        made = CombatantRow(self._client, each)
        made.dragged.connect(self._show_landing)
        made.dropped.connect(partial(self._drop, each.id))
        made.grip.stepped.connect(partial(self._step, each.id))
        return made

    def _gap_at(self, spot: QPoint) -> int:
        y = self.mapFromGlobal(spot).y()
        return sum(widget.geometry().center().y() < y for widget in self.rows.values())

    def _show_landing(self, spot: QPoint) -> None:
        self._landing = self._gap_at(spot)
        self.revealed.emit(self.mapFromGlobal(spot))
        self.update()

    def _drop(self, seat_id: str, spot: QPoint) -> None:
        gap, self._landing = self._gap_at(spot), None
        self.update()
        self._client.do(MoveSeat(seat_id, gap - (gap > list(self.rows).index(seat_id))))

    def _step(self, seat_id: str, by: int) -> None:
        self._client.do(MoveSeat(seat_id, list(self.rows).index(seat_id) + by))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._landing is not None:
            edges = [
                px(4) - px(_GAP),
                *(each.geometry().bottom() + 1 for each in self.rows.values()),
            ]
            with paint.painter_on(self) as painter:
                painter.fillRect(
                    0, edges[self._landing] + 1, self.width(), px(3), theme.colour("ink")
                )


class SeatsArea(QScrollArea):
    """While the acting row is scrolled away, a copy of it lies over the nearer edge."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self.seats = Seats(client)
        self.pinned: CombatantRow | None = None
        self._fight: FightView | None = None
        self._turn = 0, ""
        self._follows_turn = False
        self._soon = single_shot(self, self._keep_in_view)
        self.setWidget(self.seats)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.seats.setAutoFillBackground(False)
        self.seats.revealed.connect(lambda spot: self.ensureVisible(0, spot.y()))
        self.verticalScrollBar().valueChanged.connect(self._pin)
        self.verticalScrollBar().rangeChanged.connect(lambda: self._soon.start(0))

    def show_view(self, fight: FightView) -> None:
        self._fight = fight
        self.seats.show_view(fight)
        turn = next(((i, e.id) for i, e in enumerate(fight.combatants) if e.acts_now), (0, ""))
        self._follows_turn |= turn != self._turn
        self._turn = turn
        # Scrolling must wait until Qt has laid the rows out again.
        self._soon.start(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._soon.start(0)

    def _keep_in_view(self) -> None:
        if self._follows_turn and (acting := self.seats.rows.get(self._turn[1])):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.ensureWidgetVisible(acting, 0, px(56))
        self._follows_turn = False
        self._pin()

    def _pin(self) -> None:
        acting, room = self.seats.rows.get(self._turn[1]), self.viewport().height()
        top = acting.y() - self.verticalScrollBar().value() if acting else 0
        is_away = acting and acting.height() < room and not 0 <= top <= room - acting.height()
        if self.pinned and not (is_away and acting and self.pinned.view.id == acting.view.id):
            discard(self.pinned)
            self.pinned = None
        if not (is_away and acting and self._fight):
            return
        if self.pinned is None:
            self.pinned = CombatantRow(self._client, acting.view)
            self.pinned.setParent(self.viewport())
            self.pinned.grip.setEnabled(False)
        self.pinned.setGeometry(
            0, 0 if top < 0 else room - acting.height(), acting.width(), acting.height()
        )
        self.pinned.show_view(acting.view, self._fight)
        self.pinned.show()
