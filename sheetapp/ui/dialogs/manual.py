"""The manual, from the pages that come with the app."""

from functools import partial
from typing import Any

from PySide6.QtCore import QByteArray, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QPainter,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from sheetapp.assets import asset
from sheetapp.i18n import tr
from sheetapp.ui import theme
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.focus import bring_to_front
from sheetapp.ui.widgets.layouts import Flow, row, stack
from sheetapp.ui.widgets.text_edits import TextBox

_WIDEST_PICTURE = 740
_PAGES = {
    "manual": tr("First steps"),
    "sheet": tr("Playing"),
    "party": tr("Party table"),
    "sharing": tr("Phones and Discord"),
    "compendium": tr("Compendium"),
    "games": tr("Games"),
    "dice": tr("Dice notation"),
    "paper": tr("Printing"),
    "homebrew": tr("Your own game"),
    "README": tr("All pages"),
}


class _Pages(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(str(tr("Manual")))
        self.setOpenLinks(False)
        self.document().setDocumentMargin(px(14))
        self.anchorClicked.connect(self.go_to)
        self.sourceChanged.connect(self._set_out)

    def go_to(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if target.isLocalFile() and target.path().endswith(".md"):
            self.setSource(QUrl.fromLocalFile(target.toLocalFile()))
            self._scroll_to_heading(target.fragment())
        else:
            QDesktopServices.openUrl(target)

    def _scroll_to_heading(self, anchor: str) -> None:
        """Finds the heading itself, because Qt makes no anchors of Markdown's headings."""
        block = self.document().begin()
        while anchor and block.isValid():
            words = "".join(c for c in block.text().lower() if c.isalnum() or c in " -")
            if block.blockFormat().headingLevel() and words.replace(" ", "-") == anchor:
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.verticalScrollBar().setValue(round(top))
                return
            block = block.next()

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Qt shrinks a picture without smoothing, which garbles the text in a screenshot."""
        found = super().loadResource(kind, name)
        if kind != QTextDocument.ResourceType.ImageResource or not isinstance(found, QByteArray):
            return found
        image, ratio = QImage.fromData(found), self.devicePixelRatioF()
        width = min(image.width(), round(px(_WIDEST_PICTURE) * ratio))
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        # A screenshot has the page's own colour, so it needs an edge.
        with QPainter(image) as painter:
            painter.setPen(theme.colour("edge"))
            painter.drawRect(image.rect().adjusted(0, 0, -1, -1))
        image.setDevicePixelRatio(ratio)
        return image

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._set_out()

    def _set_out(self) -> None:
        """Fits pictures to the page's width, and adds space around paragraphs and in tables."""
        document, room = self.document(), self.viewport().width() - px(34)
        # Qt lays a long page out bit by bit, and loses paragraphs if each change is made alone.
        changes = QTextCursor(document)
        changes.beginEditBlock()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                look = frame.format()
                look.setCellPadding(px(5))
                look.setBorderBrush(theme.colour("edge"))
                look.setBottomMargin(px(8))
                frame.setFormat(look)
        block = document.begin()
        while block.isValid():
            cursor, spaced = QTextCursor(block), block.blockFormat()
            is_code = spaced.hasProperty(QTextFormat.Property.BlockCodeFence)
            if not is_code and not cursor.currentTable():
                spaced.setTopMargin(
                    px(18 if spaced.headingLevel() else 4 if block.textList() else 8)
                )
                spaced.setBottomMargin(px(4))
                cursor.setBlockFormat(spaced)
            for part in block.textFormats():
                if part.format.isImageFormat():
                    picture = part.format.toImageFormat()
                    picture.setMaximumWidth(QTextLength(QTextLength.Type.FixedLength, room))
                    cursor.setPosition(block.position() + part.start)
                    cursor.setPosition(cursor.position() + part.length, cursor.MoveMode.KeepAnchor)
                    cursor.setCharFormat(picture)
            block = block.next()
        changes.endEditBlock()


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual (in English)"))
        self.pages = pages = _Pages()
        self._search = TextBox(tr("Find on this page"), tr("Find on this page"))
        self._search.returnPressed.connect(self._find)
        contents = Flow()
        back = icon_button("undo-2", tr("Back"), pages.backward, 28)
        stack(contents, row(back, self._search), pages, on=self, pad=(12, 12, 12, 0))
        for name, title in _PAGES.items():
            link = QUrl.fromLocalFile(asset("docs", f"{name}.md"))
            contents.addWidget(Button(title, partial(pages.go_to, link), height=26))
        pages.go_to(QUrl.fromLocalFile(asset("docs", "manual.md")))
        self.resize(self.fitted(820, 720))

    def _find(self) -> None:
        if not self.pages.find(self._search.text()):
            self.pages.moveCursor(QTextCursor.MoveOperation.Start)
            self.pages.find(self._search.text())


def show_manual(window: QWidget, page: str = "") -> None:
    """Opens the manual without blocking the window."""
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    manual = window.findChild(Manual, options=direct) or Manual(window)
    if page:
        manual.pages.go_to(QUrl.fromLocalFile(asset("docs", f"{page}.md")))
    bring_to_front(manual)
