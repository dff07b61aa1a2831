"""The card of one link: its QR code, its open screens, and Copy and Revoke."""

from functools import partial

import segno
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.forms.sharing import revoke_form
from sheetapp.i18n import Text, tr, trn
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label
from sheetapp.ui.widgets.layouts import CardFrame, row, stack
from sheetapp.ui.widgets.text_edits import TextBox
from sheetapp.web.links import Link

_SIDE = 210


class QrCode(QWidget):
    """Black on white in every theme, because many cameras cannot read an inverted code."""

    def __init__(self, text: str, name: Text) -> None:
        super().__init__()
        self._rows = [list(each) for each in segno.make_qr(text).matrix_iter()]
        self.setAccessibleName(str(name))
        self.setFixedSize(px(_SIDE), px(_SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        cell = self.width() // len(self._rows)
        margin = (self.width() - cell * len(self._rows)) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for y, own in enumerate(self._rows):
                for x in (x for x, is_dark in enumerate(own) if is_dark):
                    square = QRect(margin + x * cell, margin + y * cell, cell, cell)
                    painter.fillRect(square, Qt.GlobalColor.black)


class LinkCard(CardFrame):
    def __init__(self, client: Client, link: Link, url: str) -> None:
        super().__init__("" if link.character else "teal")
        self.link = link
        self._name, self._present = Label("", "heading"), Label("", "small")
        name = self._title()
        self._address = TextBox(tr("Link of {name}", name=name))
        self._address.setText(url)
        self._address.setReadOnly(True)
        self._address.setCursorPosition(0)
        copy = Button(tr("Copy"), self._copy, icon="copy")
        question = revoke_form(name, partial(client.share().revoke, link))
        revoke = Button(tr("Revoke…"), look="quiet")
        revoke.clicked.connect(lambda: open_form(client, question, revoke))
        for button in (copy, revoke):
            button.setAccessibleDescription(str(name))
        code = QrCode(url, tr("QR code of {name}", name=name))
        parts = self._name, self._present, code, self._address, row(copy, None, revoke)
        stack(*parts, on=self, gap=5, pad=(14, 10, 14, 10))
        self.setFixedWidth(px(_SIDE + 28))

    def refresh(self) -> None:
        count = len(self.link.open_pages)
        there = trn("Open on {n} screen", "Open on {n} screens", count)
        self._name.show_text(self._title())
        self._present.show_text(
            there if count else tr("Not open yet"), "good" if count else "quiet"
        )

    def _title(self) -> Text:
        return self.link.character.title if self.link.character else tr("For watching")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._address.text())
        self._present.show_text(tr("Copied"), "ink")
