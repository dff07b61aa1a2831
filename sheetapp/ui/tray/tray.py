"""The tray's parts, put together."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.forms.any_roll import ANY_ROLL
from sheetapp.forms.next_roll import OPTIONS
from sheetapp.i18n import tr
from sheetapp.play.commands.players import TakeBackRoll
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.theme import px
from sheetapp.ui.tray.log_commands import clear_log, copy_log, offer_evenings
from sheetapp.ui.tray.log_view import LogFilterButton, LogView
from sheetapp.ui.tray.result_card import ResultCard
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import row, scrolling, stack


class _TakeBackButton(Button):
    """Takes back the log's selected roll. It is shown only while there are guests."""

    def __init__(self, client: Client, log: LogView) -> None:
        label = tr("Take back the selected roll")
        super().__init__(label, self._take_back, icon="undo-2", height=24, role="small")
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
        super().__init__(parent)
        self.body = stack(on=(content := QWidget()), gap=7, pad=(12, 0, 12, 0))
        stack(scrolling(content, sideways=False), on=self)
        self.result = ResultCard(client, compact)
        self.body.addWidget(self.result)
        options, any_roll = FormView(client, OPTIONS, {}), FormView(client, ANY_ROLL, {})
        (self.notation_box,) = any_roll.findChildren(QLineEdit)
        log = LogView(client)
        copy = icon_button("copy", tr("Copy the log"), partial(copy_log, client))
        clear = icon_button("trash-2", tr("Clear the log"), partial(clear_log, client))
        save = icon_button(
            "save", tr("Save an evening as text"), lambda: offer_evenings(save, client)
        )
        self.tools = QWidget(content)
        logged = stack(
            row(Caps(tr("Log")), LogFilterButton(client), None, save, copy, clear, gap=0),
            take_back := _TakeBackButton(client, log),
            log,
            gap=0,
        )
        stack(options, any_roll, logged, on=self.tools, gap=7, grows=logged)
        self.body.addWidget(self.tools, 1)
        take_back.refresh()
        self.setMinimumWidth(px(290))
