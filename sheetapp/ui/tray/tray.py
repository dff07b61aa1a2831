"""The tray's parts, put together."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.ui.client import Client
from sheetapp.ui.theme import px
from sheetapp.ui.tray.any_roll import AnyRoll
from sheetapp.ui.tray.log_commands import clear_log, copy_log, offer_evenings
from sheetapp.ui.tray.log_view import LogFilterButton, LogView
from sheetapp.ui.tray.option_chips import OptionChips
from sheetapp.ui.tray.result_card import ResultCard
from sheetapp.ui.widgets.button import icon_button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import row, scrolling, stack


class Tray(QWidget):
    def __init__(self, parent: QWidget, client: Client, compact: bool = False) -> None:
        super().__init__(parent)
        self.body = stack(on=(content := QWidget()), gap=7, pad=(12, 0, 12, 0))
        area = scrolling(content)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        stack(area, on=self)
        self.result = ResultCard(client, compact)
        self.body.addWidget(self.result)
        self.any_roll = AnyRoll(client)
        log = LogView(client)
        copy = icon_button("copy", tr("Copy the log"), partial(copy_log, client))
        clear = icon_button("trash-2", tr("Clear the log"), partial(clear_log, client))
        save = icon_button(
            "save", tr("Save an evening as text"), lambda: offer_evenings(save, client)
        )
        self.tools = QWidget(content)
        logged = stack(
            row(Caps(tr("Log")), LogFilterButton(client), None, save, copy, clear, gap=0),
            log,
            gap=0,
        )
        stack(OptionChips(client), self.any_roll, logged, on=self.tools, gap=7).setStretch(2, 1)
        self.body.addWidget(self.tools, 1)
        self.setMinimumWidth(px(290))
