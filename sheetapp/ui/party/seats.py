"""The scrolling list of the table's rows. The acting combatant's row always stays in view."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QSizePolicy, QWidget

from sheetapp.play.commands.seats import MoveSeat
from sheetapp.ui.client import Client
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.party.columns import (
    HEADINGS_HEIGHT,
    ROW_HEIGHT,
    Columns,
    Headings,
    fitting_columns,
)
from sheetapp.ui.party.row import CombatantRow
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.layouts import CardFrame, arrange, discard, stack
from sheetapp.ui.widgets.row_drag import RowDrag
from sheetapp.view.party.fight import CombatantView, FightView

_CORNER = 6
"""The room below the last row, for the rounded corners of the frame."""


class Seats(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self.rows: dict[str, CombatantRow] = {}
        self._drag = RowDrag(self, lambda: self.rows)
        self._drag.dropped.connect(self._drop)
        self._list = stack(gap=0)
        stack(self._list, None, on=self, gap=0)

    def show_view(self, fight: FightView, columns: Columns) -> None:
        everyone = {each.id: each for each in fight.combatants}
        self.rows = arrange(self._list, self.rows, everyone, lambda k: self._new_row(everyone[k]))
        for key, each in everyone.items():
            self.rows[key].show_view(each, fight, columns)

    def _new_row(self, each: CombatantView) -> CombatantRow:
        made = CombatantRow(self._client, each)
        made.installEventFilter(self._drag)
        made.grip.stepped.connect(partial(self._step, each.id))
        return made

    def _drop(self, seat_id: str, gap: int) -> None:
        self._client.do(MoveSeat(seat_id, gap - (gap > list(self.rows).index(seat_id))))

    def _step(self, seat_id: str, by: int) -> None:
        self._client.do(MoveSeat(seat_id, list(self.rows).index(seat_id) + by))


class SeatsArea(QScrollArea):
    """While the acting row is scrolled away, a copy of it lies over the nearer edge."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self.seats = Seats(client)
        self.pinned: CombatantRow | None = None
        self._fight: FightView | None = None
        self._columns = Columns()
        self.headings = Headings(self)
        self.setViewportMargins(0, px(HEADINGS_HEIGHT), 0, 0)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._turn = 0, ""
        self._follows_turn = False
        self._soon = single_shot(self, self._keep_in_view)
        self.setWidget(self.seats)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.seats.setAutoFillBackground(False)
        self.verticalScrollBar().valueChanged.connect(self._pin)
        self.verticalScrollBar().rangeChanged.connect(lambda: self._soon.start(0))

    def show_view(self, fight: FightView) -> None:
        self._fight = fight
        self._show_rows()
        turn = next(((i, e.id) for i, e in enumerate(fight.combatants) if e.acts_now), (0, ""))
        self._follows_turn |= turn != self._turn
        self._turn = turn
        # Scrolling must wait until Qt has laid the rows out again.
        self._soon.start(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt calls this for the viewport, so also when the scroll bar comes or goes."""
        self.headings.setGeometry(0, 0, self.viewport().width(), px(HEADINGS_HEIGHT))
        self._show_rows()
        super().resizeEvent(event)
        self._soon.start(0)

    def _show_rows(self) -> None:
        if self._fight:
            self._columns = fitting_columns(self._fight, self.viewport().width())
            self.headings.show_view(self._fight, self._columns)
            self.seats.show_view(self._fight, self._columns)

    def _keep_in_view(self) -> None:
        if self._follows_turn and (acting := self.seats.rows.get(self._turn[1])):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.ensureWidgetVisible(acting, 0, px(ROW_HEIGHT))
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
        self.pinned.show_view(acting.view, self._fight, self._columns)
        self.pinned.show()


class SeatsCard(CardFrame):
    """The frame around the rows. It asks for the height of the rows that it should show."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.area = SeatsArea(client)
        self._rows = 0
        stack(self.area, on=self, pad=(1, 1, 1, _CORNER))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def ask_for(self, rows: int) -> None:
        if rows != self._rows:
            self._rows = rows
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(200), self._height_of(self._rows))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), self._height_of(min(2, self._rows)))

    def _height_of(self, rows: int) -> int:
        return px(1) + px(HEADINGS_HEIGHT) + rows * px(ROW_HEIGHT) + px(_CORNER)
