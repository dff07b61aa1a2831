"""What the pointer and the keyboard do on the canvas: select, begin a drag, move and remove."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHoverEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QLineEdit, QPlainTextEdit, QWidget

from sheetapp.editor.commands import Select
from sheetapp.editor.draft import Path
from sheetapp.editor.moves import moves_of
from sheetapp.editor.removing import removal_form
from sheetapp.ui.editor.sample.canvas import Canvas
from sheetapp.ui.editor.sample.dragging import Dragging, moved
from sheetapp.ui.editor.sample.things import Handle, Thing
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.sheet.portrait import Portrait
from sheetapp.ui.widgets.focus import note_keyboard, pass_focus
from sheetapp.ui.widgets.layouts import reveal
from sheetapp.ui.widgets.reading_order import FIRST_STOP

_Key = Qt.Key
_ARROWS = {_Key.Key_Up: "up", _Key.Key_Down: "down", _Key.Key_Left: "left", _Key.Key_Right: "right"}
_WATCHED = "watched_by_the_editor"


class Selecting(QObject):
    """An event filter on the sheet's own widgets, which know nothing of the editor."""

    entered = Signal()
    """Something is to be changed at once, after Enter, a letter or a double click."""

    def __init__(self, canvas: Canvas, dragging: Dragging) -> None:
        super().__init__(canvas)
        self._canvas, self._dragging, self._client = canvas, dragging, canvas.client
        canvas.content.setAttribute(Qt.WidgetAttribute.WA_Hover)
        canvas.content.installEventFilter(self)
        canvas.sheet.things_changed.connect(self._watch)
        self._watch()

    def _watch(self) -> None:
        sheet = self._canvas.sheet
        buttons = {each.handle: each.path for each in sheet.things}
        for button, path in (buttons | dict.fromkeys(sheet.findChildren(Portrait), ())).items():
            if not button.property(_WATCHED):
                button.setProperty(_WATCHED, True)
                # A roll's button selects its roll, in place of throwing it.
                if button.receivers("2clicked(bool)"):
                    button.clicked.disconnect()
                button.clicked.connect(partial(self._select, path))
                button.installEventFilter(self)
        for thing in (each for each in sheet.things if isinstance(each.handle, Handle)):
            thing.handle.resize(thing.widget.size())
            for widget in (thing.widget, *thing.widget.findChildren(QWidget)):
                widget.installEventFilter(self)

    def _select(self, path: Path) -> None:
        if path != self._client.editor.selection:
            self._client.do(Select(path))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        canvas = self._canvas
        match event:
            case QResizeEvent() if watched is canvas.content:
                canvas.marks.resize(event.size())
            case QResizeEvent() if handle := watched.property(FIRST_STOP):
                handle.resize(event.size())
            case QHoverEvent() if watched is canvas.content:
                has_left = event.type() == QEvent.Type.HoverLeave
                under = [] if has_left else canvas.things_at(event.globalPosition().toPoint())
                canvas.marks.point_at(under[0] if under else None)
            case QFocusEvent() if isinstance(watched, Handle):
                canvas.marks.focus(self._thing_of(watched) if event.gotFocus() else None)
            case QKeyEvent() if event.type() == QEvent.Type.KeyPress:
                thing = self._thing_of(watched) or self._thing_around(watched, event)
                return thing is not None and self._on_key(thing, event)
            case QMouseEvent() if isinstance(watched, QWidget):
                if event.type() in (QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease):
                    return self._dragging.follow(watched, event)
                return self._on_press(watched, event)
        return False

    def _thing_of(self, handle: QObject) -> Thing | None:
        return next((each for each in self._canvas.sheet.things if each.handle is handle), None)

    def _thing_around(self, control: QObject, event: QKeyEvent) -> Thing | None:
        """A click on boxes or a tick box gives it the focus, and it has no use for these keys."""
        is_for_part = event.text().isalpha() or event.key() == _Key.Key_Delete
        if not (is_for_part and isinstance(control, QAbstractButton | QAbstractSlider)):
            return None
        return next((e for e in self._canvas.selected if e.widget.isAncestorOf(control)), None)

    def _on_press(self, pressed: QWidget, event: QMouseEvent) -> bool:
        under = self._canvas.things_at(event.globalPosition().toPoint())
        self._select(under[0].path if under else ())
        thing = next((each for each in under if each.is_movable), None)
        if isinstance(pressed, QLineEdit) or isinstance(pressed.parent(), QPlainTextEdit):
            thing = None  # Dragging in a box selects its text.
        self._dragging.press(event, moved(self._client.editor, thing) if thing else None)
        if (is_unclaimed := pressed is self._canvas.content) and under:
            under[0].handle.setFocus()
            if event.type() == QEvent.Type.MouseButtonDblClick:
                self.entered.emit()
        return is_unclaimed

    def _on_key(self, thing: Thing, event: QKeyEvent) -> bool:
        key, has_alt = _Key(event.key()), event.modifiers() & Qt.KeyboardModifier.AltModifier
        if key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._select(thing.path)
            self.entered.emit()
        elif key in _ARROWS and has_alt:
            self._select(thing.path)
            if move := moves_of(self._client.editor, thing.path).get(_ARROWS[key]):
                self._client.do(move)
        elif key in _ARROWS:
            self._step(thing, -1 if _ARROWS[key] in ("up", "left") else 1)
        elif event.text().isalnum() and not has_alt:
            # Typing on a part renames it.
            self._select(thing.path)
            self.entered.emit()
            if isinstance(box := self._canvas.window().focusWidget(), QLineEdit):
                box.insert(event.text())
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            open_form(self._client, removal_form(thing.path), thing.handle)
        else:
            return False
        note_keyboard(self._canvas)
        return True

    def _step(self, thing: Thing, by: int) -> None:
        shown = [e for e in self._canvas.sheet.things if e.is_movable and e.widget.isVisible()]
        around = (n for n, each in enumerate(shown) if each.widget.isAncestorOf(thing.widget))
        following = shown[(max(around, default=0) + by) % len(shown)]
        self._select(following.path)
        pass_focus(following.handle)
        reveal(following.handle)
