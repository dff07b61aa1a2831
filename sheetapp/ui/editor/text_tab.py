"""The Text tab: the game's file, above its mistakes and warnings, which lead to their lines."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.editor.commands import SetText
from sheetapp.editor.warnings import findings_form, line_to_show, marked_lines
from sheetapp.forms.form import FormSource
from sheetapp.i18n import tr
from sheetapp.play.commands.players import Undo
from sheetapp.play.core.events import Topic
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.source_edit import SourceEdit
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.layouts import Line, scrolling, stack

_PAUSE = 400
"""How many milliseconds after the last key the text is checked and saved."""


class TextTab(QWidget):
    def __init__(self, client: EditorClient) -> None:
        super().__init__()
        self._client, self.edit = client, SourceEdit()
        self._shown = ""
        """What the box held when it last agreed with the editor."""
        self._store_soon = single_shot(self, self._store)
        below = stack(on=(content := QWidget()), pad=(16, 10, 16, 10))
        area = scrolling(content, sideways=False, name=tr("Mistakes and warnings"))
        area.setFixedHeight(px(132))
        stack(self.edit, Line(), area, on=self, gap=0, grows=self.edit)
        source = FormSource("findings", partial(findings_form, self.edit.show_line))
        below.addWidget(FormView(client, source, {}))
        below.addStretch(1)
        self.edit.document().contentsChange.connect(self._note_typing)
        self.edit.history_asked.connect(self._undo)
        self.edit.installEventFilter(self)
        client.on(self._follow_editor, Topic.EDITOR)

    def _note_typing(self) -> None:
        if not self.edit.signalsBlocked():
            self._store_soon.start(_PAUSE)

    def _store(self) -> None:
        self._store_soon.stop()
        if self.edit.text() != self._shown:
            self._shown = self.edit.text()
            self._client.do(SetText(self._shown))

    def _undo(self, step: int) -> None:
        self._store()
        self._client.do(Undo(redo=step > 0))

    def _follow_editor(self) -> None:
        editor = self._client.editor
        if not self.isVisible():
            return
        if self._store_soon.isActive() and editor.text != self._shown:
            # The file changed from outside during typing. Undo leads back to that version.
            self._store()
        elif not self._store_soon.isActive():
            self.edit.show_text(editor.text)
            self._shown = self.edit.text()
        self.edit.mark(marked_lines(editor))
        if (path := editor.wanted_in_text) is not None:
            editor.wanted_in_text = None
            self.edit.show_line(line_to_show(editor, path))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_editor()

    def hideEvent(self, event: QHideEvent) -> None:
        self._store()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._store()
        return False
