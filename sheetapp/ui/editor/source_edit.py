"""The box in which a game's file is edited: numbered lines, colours, and marks for findings."""

import re
from collections.abc import Mapping

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import (
    QFontDatabase,
    QPaintEvent,
    QResizeEvent,
    QSyntaxHighlighter,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from sheetapp.i18n import tr
from sheetapp.ui import theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.text_edits import NotesEdit

# The groups are named after their colours.
_COLOURED = re.compile(
    r"""(?P<purple>^\[.*?\]+)|(?P<teal>"(?:[^"\\]|\\.)*+"|'[^']*')|(?P<quiet>#.*)"""
)


class _Colours(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        for found in _COLOURED.finditer(text):
            self.setFormat(found.start(), len(found[0]), theme.colour(str(found.lastgroup)))


class SourceEdit(NotesEdit):
    def __init__(self) -> None:
        super().__init__(tr("The game’s file"), least=4, most=4)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(px(13))
        self.setFont(font)
        self.setObjectName("source")
        self.document().setDocumentMargin(px(6))
        self._colours, self._numbers = _Colours(self.document()), _LineNumbers(self)
        self.tones: Mapping[int, str] = {}
        """The tone of each line that has a mistake or a warning."""
        self.setViewportMargins(self._numbers.sizeHint().width(), 0, 0, 0)
        self.updateRequest.connect(lambda *_: self._numbers.update())
        self.cursorPositionChanged.connect(self._numbers.update)

    @property
    def line(self) -> int:
        return self.textCursor().blockNumber() + 1

    def show_text(self, text: str) -> None:
        bar = self.verticalScrollBar()
        scrolled = bar.value()
        super().show_text(text)
        bar.setValue(scrolled)

    def show_line(self, line: int) -> None:
        self.setTextCursor(self._cursor_at(line))
        self.centerCursor()
        self.setFocus()

    def mark(self, tones: Mapping[int, str]) -> None:
        self.tones, marks = tones, []
        for line, tone in tones.items():
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor = self._cursor_at(line)
            mark.cursor.movePosition(
                mark.cursor.MoveOperation.EndOfBlock, mark.cursor.MoveMode.KeepAnchor
            )
            mark.format.setBackground(theme.tint(tone))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections(marks)
        self._numbers.update()

    def _cursor_at(self, line: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(min(line, self.blockCount()) - 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._numbers.setGeometry(
            0, self.viewport().y(), self.viewport().x(), self.viewport().height()
        )


class _LineNumbers(QWidget):
    def __init__(self, edit: SourceEdit) -> None:
        super().__init__(edit)
        self._edit = edit

    def sizeHint(self) -> QSize:
        return QSize(self._edit.fontMetrics().horizontalAdvance("88888") + px(8), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        edit, block = self._edit, self._edit.firstVisibleBlock()
        with paint.painter_on(self) as painter:
            painter.fillRect(self.rect(), theme.colour("panel"))
            painter.setFont(edit.font())
            while block.isValid():
                top = edit.blockBoundingGeometry(block).translated(edit.contentOffset()).top()
                if top > self.height():
                    break
                line = block.blockNumber() + 1
                usual = "ink" if line == edit.line else "quiet"
                painter.setPen(theme.colour(edit.tones.get(line, usual)))
                place = QRect(0, round(top), self.width() - px(6), edit.fontMetrics().height())
                painter.drawText(place, Qt.AlignmentFlag.AlignRight, str(line))
                block = block.next()
