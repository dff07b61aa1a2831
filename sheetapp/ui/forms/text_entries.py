"""The widgets for text controls. Each keystroke is stored at once."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from sheetapp.i18n import Text
from sheetapp.play.core.command import Command
from sheetapp.ui.forms.host import Host, open_picker
from sheetapp.ui.forms.links import LinkButtons
from sheetapp.ui.theme import px
from sheetapp.ui.typing_runs import Typing
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.frozen import say_why_frozen
from sheetapp.ui.widgets.labels import Caps, Paragraph, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.ui.widgets.text_edits import GrowingEdit, LineEdit, NotesEdit, WrappingEdit
from sheetapp.view.sheet.controls import TextControl
from sheetapp.view.sheet.entries import EntryView

_LEAST_ROOM = 112


class _TextEntry(QWidget):
    def __init__(self, host: Host, view: EntryView, box: LineEdit | NotesEdit) -> None:
        super().__init__()
        assert isinstance(view.control, TextControl)
        self._host, self._view, self._control = host, view, view.control
        self.box = box
        self.suggest: Button | None = None
        if self._control.can_suggest:
            icon = "plus" if self._control.multiline else "chevron-down"
            self.suggest = icon_button(
                icon, view.suggestions_label, lambda: open_picker(host, self._view, self), 20
            )
        self.setFocusProxy(box)
        Typing(host.client, box, self._write, lambda: self._view.value)

    def _write(self, text: str, run_id: int) -> Command | None:
        write = self._host.input_of(self._view).write
        return write(text, run_id, None) if write else None


class LineEntry(_TextEntry):
    def __init__(
        self,
        host: Host,
        view: EntryView,
        box: LineEdit | WrappingEdit | None = None,
        placeholder: Text = "",
    ) -> None:
        super().__init__(host, view, box or LineEdit(view.name, "ruled", "written"))
        self._placeholder = placeholder
        self.line = row(self.box, gap=1)
        self._whole = stack(self.line, on=self, gap=2)
        self._eye = (
            icon_button("eye", "", self._toggle_hidden, 24) if self._control.secret else None
        )
        for button in filter(None, (self.suggest, self._eye)):
            self.line.addWidget(button)
        self._problem: Paragraph | None = None
        self._links = LinkButtons(self._whole)

    def set_placeholder(self, placeholder: Text) -> None:
        self._placeholder = placeholder
        self.box.setPlaceholderText(str(self._view.prompt or placeholder))

    def show_view(self, view: EntryView) -> None:
        self._view, hidden, frozen = view, view.hidden, view.frozen
        was_frozen = self.box.isReadOnly()
        self.box.show_text(view.value)
        self._links.show_text(view.value)
        self.set_placeholder(self._placeholder)
        if frozen != was_frozen:
            self.box.setReadOnly(frozen)
            if self.suggest:
                self.suggest.setHidden(frozen)
        if frozen or was_frozen:
            say_why_frozen(self.box, view.why_frozen)
        if self._eye:
            name = view.reveal_label
            self._eye.present(icon="eye-off" if hidden else "eye")
            self._eye.setAccessibleName(str(name))
            set_tip(self._eye, name)
        if view.problem and self._problem is None:
            self._problem = Paragraph("", "small", "bad")
            self._whole.insertWidget(1, self._problem)
        if self._problem:
            show_or_hide(self._problem, view.problem)

    def _toggle_hidden(self) -> None:
        if reveal := self._host.input_of(self._view).reveal:
            self._host.click(reveal, self)


class NamedLine(QWidget):
    """A label and a line of text. When room is short, the label becomes the placeholder."""

    def __init__(self, name: Text, entry: LineEntry) -> None:
        super().__init__()
        self._name, self._entry = Caps(name), entry
        line = row(self._name, entry, on=self, gap=6)
        line.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def minimumSizeHint(self) -> QSize:
        return self._entry.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_tight = self.width() - self._name.sizeHint().width() < px(_LEAST_ROOM)
        self._name.setHidden(is_tight)
        self._entry.set_placeholder(self._name.text() if is_tight else "")


class NotesEntry(_TextEntry):
    """Multiline text. The card around it places its `suggest` button, beside the title."""

    box: NotesEdit

    def __init__(self, host: Host, view: EntryView) -> None:
        assert isinstance(view.control, TextControl)
        self.grows = view.control.grows
        kind = GrowingEdit if self.grows else NotesEdit
        super().__init__(host, view, kind(view.name))
        self.box.setPlaceholderText(str(view.prompt))
        roller = host.client if host.client.has_tray else None
        self._links = LinkButtons(stack(self.box, on=self, gap=2), roller)

    def show_view(self, view: EntryView) -> None:
        self._view = view
        self.box.show_text(view.value)
        self._links.show_text(view.value)
        self.box.set_most_lines(40 if self._host.is_roomy else 12)
        # Asking for the viewport is slow: PySide then builds every widget class.
        if view.frozen or self.box.isReadOnly():
            self.box.setReadOnly(view.frozen)
            say_why_frozen(self.box.viewport(), view.why_frozen)
