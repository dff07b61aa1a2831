"""Editors for stored text."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import TextField, same_name
from sheetapp.play.commands.characters import HideSecrets
from sheetapp.play.commands.values import WriteText
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.links import LinkButtons
from sheetapp.ui.theme import px
from sheetapp.ui.typing_runs import Typing
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.frozen import say_why_frozen
from sheetapp.ui.widgets.labels import Caps, Paragraph, set_tip
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.text_edits import GrowingEdit, LineEdit, NotesEdit, WrappingEdit
from sheetapp.view.sheet.entries import EntryView

_LEAST_ROOM = 112


def offer_texts(binding: Binding, view: EntryView, anchor: QWidget) -> None:
    field, now = view.field, view.value
    assert isinstance(field, TextField)
    write = partial(binding.do, WriteText, view.address)
    lead = now.rstrip() + "\n" if field.multiline and now.strip() else ""
    offers = [
        ChipChoice(
            text, partial(write, (lead + text)[: field.max_length]), "", same_name(text, now)
        )
        for text in map(str, view.suggestions)
    ]
    if not field.multiline and (now or field.refers_to):
        offers.append(ChipChoice(tr("None"), partial(write, "")))
    popover = Popover(anchor, field.hint or field.label, width=380)
    popover.offer(offers)
    popover.open()


class _TextEntry(QWidget):
    def __init__(self, binding: Binding, view: EntryView, box: LineEdit | NotesEdit) -> None:
        super().__init__()
        assert isinstance(view.field, TextField)
        self._binding, self._view, self._field = binding, view, view.field
        self.box = box
        self.suggest: Button | None = None
        if self._field.suggestions or self._field.refers_to:
            self.suggest = icon_button(
                "plus" if self._field.multiline else "chevron-down",
                tr("Suggestions for {field}", field=view.field.label),
                lambda: offer_texts(binding, self._view, self),
                20,
            )
        self.setFocusProxy(box)
        write = partial(binding.perform, WriteText, view.address)
        Typing(binding.client, box, write, lambda: self._view.value)


class LineEntry(_TextEntry):
    def __init__(
        self,
        binding: Binding,
        view: EntryView,
        box: LineEdit | WrappingEdit | None = None,
        placeholder: Text = "",
    ) -> None:
        super().__init__(binding, view, box or LineEdit(view.field.label, "ruled", "written"))
        self._placeholder = placeholder
        self.line = row(self.box, gap=1)
        whole = stack(self.line, on=self, gap=2)
        self._eye = icon_button("eye", "", self._toggle_hidden, 24) if self._field.secret else None
        for button in filter(None, (self.suggest, self._eye)):
            self.line.addWidget(button)
        self._fault = Paragraph("", "small", "bad") if self._field.check else None
        if self._fault:
            whole.addWidget(self._fault)
        self._links = LinkButtons(whole)

    def set_placeholder(self, placeholder: Text) -> None:
        self._placeholder = placeholder
        self.box.setPlaceholderText(str(tr("Hidden") if self._view.hidden else placeholder))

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
            name = tr("Show the secret") if hidden else tr("Hide the secret")
            self._eye.present(icon="eye-off" if hidden else "eye")
            self._eye.setAccessibleName(str(name))
            set_tip(self._eye, name)
        if self._fault:
            self._fault.show_text(view.problem)
            self._fault.setHidden(not self._fault.text())

    def _toggle_hidden(self) -> None:
        self._binding.do(HideSecrets, not self._view.hidden)


class NamedLine(QWidget):
    """Where the name would leave the text too little room, it becomes the text's prompt."""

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
    """Its card shows the `suggest` button, beside the title."""

    box: NotesEdit

    def __init__(self, binding: Binding, view: EntryView) -> None:
        assert isinstance(view.field, TextField)
        self.grows = view.field.grows
        kind = GrowingEdit if self.grows else NotesEdit
        super().__init__(binding, view, kind(view.field.label))
        self.box.setPlaceholderText("" if self.grows else str(tr("Write here")))
        self._links = LinkButtons(stack(self.box, on=self, gap=2))

    def show_view(self, view: EntryView) -> None:
        self._view = view
        self.box.show_text(view.value)
        self._links.show_text(view.value)
        self.box.set_most_lines(40 if self._binding.is_roomy else 12)
        # Only if need be: to hand over Qt's viewport, PySide builds every class of widget.
        if view.frozen or self.box.isReadOnly():
            self.box.setReadOnly(view.frozen)
            say_why_frozen(self.box.viewport(), view.why_frozen)
