"""Banners above the sheet."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Notice, Notices, Remedy
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Icon, Paragraph
from sheetapp.ui.widgets.layouts import clear, row, stack

_MOST_SHOWN = 3


class Banner(QWidget):
    def __init__(self, notices: Notices, key: Hashable, notice: Notice) -> None:
        super().__init__()
        self._notices, self._key, self._standing = notices, key, notice.standing
        self._colour = "teal" if notice.tone == "plain" else notice.tone
        words = Paragraph(notice.text)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        icon = Icon("info" if notice.tone == "plain" else "triangle-alert", self._colour)
        line = row(icon, words, on=self, pad=(16, 6, 12, 7), grows=words)
        for remedy in notice.remedies:
            line.addWidget(Button(remedy.label, partial(self._apply, remedy), height=26))
        if not notice.standing:
            dismiss = partial(notices.withdraw, key)
            line.addWidget(icon_button("x", tr("Dismiss"), dismiss, 24))

    def _apply(self, remedy: Remedy) -> None:
        if not self._standing:
            self._notices.withdraw(self._key)
        self._notices.attempt(remedy.run)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            painter.fillRect(self.rect(), theme.tint(self._colour))
            painter.fillRect(0, self.height() - 1, self.width(), 1, theme.colour("rule"))


class NoticeBar(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._notices = client.notices
        self._banners = stack(on=self, gap=0)
        client.on(self._refresh, Topic.NOTICES)
        self._refresh()

    def _refresh(self) -> None:
        """Standing notices first, then the latest. The others follow as these are dismissed."""
        clear(self._banners)
        notices = sorted(self._notices.shown.items(), key=lambda each: each[1].standing)[::-1]
        for key, notice in notices[:_MOST_SHOWN]:
            self._banners.addWidget(Banner(self._notices, key, notice))
