"""The ready-made parts, to click or to drag onto the sheet."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from sheetapp.editor.parts import PARTS, AddPart
from sheetapp.i18n import tr
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.sample.dragging import Dragging, added
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Paragraph, set_tip
from sheetapp.ui.widgets.layouts import scrolling, stack

_LEAST_WIDTH, _MOST_WIDTH, _ICONS_ONLY = 200, 250, 56


class Palette(QWidget):
    def __init__(self, client: EditorClient, dragging: Dragging) -> None:
        super().__init__()
        self._editor, self._dragging = client.editor, dragging
        self._heading = Paragraph(tr("Drag or click to add"), "caps", "quiet")
        self._heading.setContentsMargins(px(10), 0, 0, px(4))
        lines = stack(self._heading, on=(content := QWidget()), gap=1, pad=(5, 12, 5, 8))
        stack(scrolling(content, sideways=False), on=self)
        self._keys: dict[QObject, str] = {}
        self._buttons: dict[str, Button] = {}
        for key, part in PARTS.items():
            add = partial(client.do, AddPart(key))
            button = Button(part.label, add, icon=part.icon, look="flat", role="strong", wide=True)
            button.setAccessibleDescription(str(part.blurb))
            set_tip(button, part.label, part.blurb)
            button.installEventFilter(self)
            self._keys[button], self._buttons[key] = key, button
            lines.addWidget(button)
        lines.addStretch(1)
        self.fit(is_narrow=False)

    def fit(self, is_narrow: bool) -> None:
        words = max(text_width("small", str(part.blurb)) for part in PARTS.values())
        wide = max(px(_LEAST_WIDTH), min(px(_MOST_WIDTH), words + px(54)))
        self.setFixedWidth(px(_ICONS_ONLY) if is_narrow else wide)
        self._heading.setHidden(is_narrow)
        for key, button in self._buttons.items():
            label, blurb = ("", "") if is_narrow else (PARTS[key].label, PARTS[key].blurb)
            button.centred = is_narrow
            button.present(label=str(label), caption=str(blurb))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(watched, QWidget)):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._dragging.press(event, added(self._editor, self._keys[watched]))
            return False
        return self._dragging.follow(watched, event)
