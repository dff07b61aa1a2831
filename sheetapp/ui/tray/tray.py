"""The tray's parts, put together."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.forms.rolls.any_roll import ANY_ROLL
from sheetapp.forms.rolls.next_roll import OPTIONS
from sheetapp.i18n import tr
from sheetapp.play.commands.players import TakeBackRoll
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.theme import px
from sheetapp.ui.tray.log_details import LINE_HEIGHT
from sheetapp.ui.tray.log_view import LogFilterButton, LogView
from sheetapp.ui.tray.result_body import height_at
from sheetapp.ui.tray.result_card import ResultCard
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import row, scrolling, stack

# The result's share of the tray's height, and the least and most that this may come to.
_RESULT_SHARE, _LEAST_RESULT, _MOST_RESULT = 0.46, 220, 400
_LEAST_ROLLS, _LOG_HEADING, _GAP = 6, 24, 7


class _TakeBackButton(Button):
    """Takes back the log's selected roll. It is shown only while there are guests."""

    def __init__(self, client: Client, log: LogView) -> None:
        label = tr("Take back the selected roll")
        super().__init__("", self._take_back, icon="undo-2", name=label, height=22)
        self._client, self._log = client, log
        log.selectionModel().selectionChanged.connect(self.refresh)
        client.on(self.refresh, Topic.LOG, Topic.SHARING)

    def _selected(self) -> int | None:
        """The number of the one selected roll, if it has changes that still stand."""
        session, rows = self._client.session, self._log.selectedIndexes()
        entries = [self._client.shown_log[each.row()] for each in rows if len(rows) == 1]
        numbers = (
            n for entry in entries for n, each in session.log.recent.items() if each is entry
        )
        return next((number for number in numbers if session.steps_of_roll(number)), None)

    def refresh(self) -> None:
        has_guests = any(each.is_guest for each in self._client.session.players)
        self.setVisible(has_guests)
        self.setEnabled(has_guests and self._selected() is not None)

    def _take_back(self) -> None:
        if (number := self._selected()) is not None:
            self._client.do(TakeBackRoll(number))


class Tray(QWidget):
    def __init__(self, parent: QWidget, client: Client, compact: bool = False) -> None:
        """In a `compact` one, the result is no taller than it must be."""
        super().__init__(parent)
        self.body = stack(on=(content := QWidget()), gap=_GAP, pad=(12, 0, 12, 0))
        stack(scrolling(content, sideways=False), on=self)
        self.result = ResultCard(client)
        self._is_compact = compact
        self.body.addWidget(self.result)
        options, any_roll = FormView(client, OPTIONS, {}), FormView(client, ANY_ROLL, {})
        (self.notation_box,) = any_roll.findChildren(QLineEdit)
        log = LogView(client)
        self.tools = QWidget(content)
        whose, take_back = LogFilterButton(client), _TakeBackButton(client, log)
        heading = row(Caps(tr("Log")), whose, None, take_back, gap=0)
        self._forms = options, any_roll
        logged = stack(heading, log, gap=0, grows=log)
        stack(options, any_roll, logged, on=self.tools, gap=_GAP, grows=logged)
        self.body.addWidget(self.tools, 1)
        heading.addStrut(px(_LOG_HEADING))
        whose.refresh()
        take_back.refresh()
        self.setMinimumWidth(px(290))
        client.on(self._share_height, Topic.LOG)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """Runs after a roll and not as the forms grow, so that a click moves none of their keys."""
        room = px(_LEAST_RESULT)
        # A drawer takes its own height from the result's, so its room must not depend on that.
        if not self._is_compact:
            width = self.width() - px(24)
            forms = sum(height_at(each, width) for each in self._forms)
            rest = px(_LOG_HEADING + _LEAST_ROLLS * LINE_HEIGHT + 4 * _GAP)
            share = min(int(self.height() * _RESULT_SHARE), px(_MOST_RESULT))
            room = max(room, min(share, self.height() - forms - rest))
        self.result.keep_to(room, fills=not self._is_compact)
