"""The GM's notes on the encounter and on its foes, with dice that can be clicked."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSize, Qt, QUrl
from PySide6.QtGui import QPaintEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from sheetapp.i18n import tr
from sheetapp.play.commands.preparing import LeaveEncounter
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.commands.tables import RollTable
from sheetapp.play.core.command import Command
from sheetapp.play.tables import mentions
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.forms.table_watcher import TableWatcher
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label
from sheetapp.ui.widgets.layouts import CardFrame, row, stack
from sheetapp.ui.widgets.text_edits import wrapping_for
from sheetapp.view.party.fight import FightView
from sheetapp.view.party.notes import Note, notes_of
from sheetapp.view.sheet.links import split_at_dice

_PADDING = "\N{NO-BREAK SPACE}" * 2


class NotesCard(CardFrame):
    """Hides itself while there is no encounter and no foe has notes."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._title, self.text = Label("", "caps", "quiet"), _NotesText(client)
        self._leave = Button(tr("Move on"), height=22, role="small")
        self._leave.clicked.connect(lambda: client.do(LeaveEncounter()))
        private = Label(tr("Only you see this"), "small", "quiet")
        heading = row(self._title, None, private, self._leave, gap=8)
        stack(heading, self.text, on=self, gap=2, pad=(12, 7, 10, 8))
        self.hide()

    def show_view(self, view: FightView) -> None:
        notes = notes_of(view)
        self._title.show_text(view.encounter or tr("Notes"))
        self._leave.setHidden(not view.encounter)
        self.text.show_notes(notes)
        self.setVisible(bool(view.encounter or notes))


class _NotesText(QTextBrowser):
    """The text is inserted piece by piece, so that none of it is read as markup."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._notes: list[Note] = []
        self._tables = TableWatcher(self, client, self._write)
        self.dice: list[tuple[Command, int, int]] = []
        """Each link's roll, with its first and last position in the document."""
        self.setAccessibleName(str(tr("Notes")))
        self.setFont(theme.font("written"))
        self.setOpenLinks(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.document().setDocumentMargin(px(1))
        self.anchorClicked.connect(self._roll)

    def _roll(self, link: QUrl) -> None:
        self._client.roll(self.dice[int(link.fragment())][0])

    def show_notes(self, notes: list[Note]) -> None:
        if notes != self._notes:
            self._notes = notes
            self._write()

    def _write(self) -> None:
        notes, self.dice = self._notes, []
        self.clear()
        self.setWordWrapMode(wrapping_for("\n".join(each.text for each in notes)))
        cursor, spaced = QTextCursor(self.document()), QTextBlockFormat()
        spaced.setBottomMargin(px(4))
        cursor.beginEditBlock()
        cursor.setBlockFormat(spaced)
        for place, note in enumerate(notes):
            lead = "\n" * bool(place) + (f"{note.foe}  " if note.foe else "")
            cursor.insertText(lead, _format("strong", "red"))
            for words, roll in self._pieces(note.text):
                if roll:
                    self._insert_link(cursor, words, roll)
                else:
                    cursor.insertText(words, _format("written", "ink"))
        cursor.endEditBlock()
        self.updateGeometry()

    def _pieces(self, text: str) -> Iterator[tuple[str, Command | None]]:
        """The whole text in pieces, each with the roll that it names, if any."""
        end, game = 0, self._client.game.id
        for start, stop, table in (*mentions(text, self._tables.tables()), (len(text), 0, None)):
            if start >= end:
                for words, is_dice in split_at_dice(text[end:start]):
                    yield words, RollNotation(words) if is_dice else None
                if table:
                    yield text[start:stop], RollTable(game, table.pack, table.id)
                end = stop

    def _insert_link(self, cursor: QTextCursor, words: str, roll: Command) -> None:
        link, start = _format("small_strong", "teal"), cursor.position()
        link.setAnchor(True)
        link.setAnchorHref(f"#{len(self.dice)}")
        unbroken = words.replace(" ", "\N{NO-BREAK SPACE}")
        cursor.insertText(_PADDING + unbroken + _PADDING, link)
        self.dice.append((roll, start, cursor.position()))

    def place_of(self, start: int, end: int) -> QRectF:
        """Where that stretch of one line is in the viewport."""
        cursor = QTextCursor(self.document())
        cursor.setPosition(start + 1)
        first = self.cursorRect(cursor)
        cursor.setPosition(end - 1)
        pad = theme.text_width("small_strong", _PADDING) / 2
        return QRectF(first.united(self.cursorRect(cursor))).adjusted(-pad, px(2), pad, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self.viewport()) as painter:
            for _, start, end in self.dice:
                place = self.place_of(start, end)
                paint.box(painter, place, place.height() / 2, theme.tint("teal"))
        super().paintEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(72))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(24))


def _format(role: str, colour: str) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setFont(theme.font(role))
    made.setForeground(theme.colour(colour))
    return made
