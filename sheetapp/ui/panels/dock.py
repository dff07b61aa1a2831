"""A dock with the app's own title bar. Its widgets are built when it is first in view."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QDockWidget, QLineEdit, QWidget

from sheetapp.i18n import Text, tr
from sheetapp.ui.deferring import defer
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import icon_button
from sheetapp.ui.widgets.labels import Label
from sheetapp.ui.widgets.layouts import clear, reveal, row, stack

_Content = TypeVar("_Content", bound=QWidget, covariant=True)


class _ContentHolder(QWidget):
    """Reserves the dock's width, so that nothing moves when its content is built."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self._width = width
        self.inside = stack(on=self)

    def sizeHint(self) -> QSize:
        return QSize(px(self._width), px(660))


class Dock(QDockWidget, Generic[_Content]):
    def __init__(
        self,
        key: str,
        title: Text,
        width: int,
        make: Callable[[], _Content],
        make_switch: Callable[[], QWidget] | None = None,
    ) -> None:
        """`make` builds the content, and `make_switch` a control for the title bar."""
        super().__init__()
        self.setObjectName(key)
        self.setAllowedAreas(
            Qt.DockWidgetArea.LeftDockWidgetArea | Qt.DockWidgetArea.RightDockWidgetArea
        )
        self._title, self.usual_width, self._make = title, width, make
        self._make_switch = make_switch
        self._content: _Content | None = None
        self._may_build = False
        self.in_view = False
        """Whether the dock is open, and not behind another dock's tab."""
        # These two are never replaced: a new title bar would recreate a floating dock's window.
        self._bar, self._holder = QWidget(), _ContentHolder(width)
        self._bar_layout = stack(on=self._bar)
        self.setTitleBarWidget(self._bar)
        self.setWidget(self._holder)
        self.visibilityChanged.connect(self._note_visibility)

    def renew(self) -> None:
        """Rebuilds the widgets, after a change of language, theme or zoom."""
        self._content = None
        clear(self._bar_layout)
        clear(self._holder.inside)
        self.setWindowTitle(str(self._title))
        self._note_visibility(self.in_view)

    def _fill_bar(self) -> None:
        floats = tr("Float or dock {panel}", panel=self._title)
        closes = tr("Close {panel}", panel=self._title)
        switch = [self._make_switch()] if self._make_switch else []
        floating = icon_button("picture-in-picture-2", floats, self._toggle_floating)
        tools = *switch, floating, icon_button("x", closes, self.close)
        title = Label(self._title, "caps", "quiet")
        self._bar_layout.addLayout(row(title, None, *tools, gap=0, pad=(12, 5, 7, 3)))

    @property
    def content(self) -> _Content:
        if self._content is None:
            self._fill_bar()
            self._content = self._make()
            self._holder.inside.addWidget(self._content)
        return self._content

    def fill_when_in_view(self) -> None:
        self._may_build = True
        self._note_visibility(self.in_view)

    def bring_forward(self, typing_in: QLineEdit | None = None) -> None:
        self.show()
        self.raise_()
        if typing_in:
            self.activateWindow()
            typing_in.setFocus()
            typing_in.selectAll()
            reveal(typing_in)

    def toggle(self) -> None:
        self.hide() if self.in_view else self.bring_forward()

    def _note_visibility(self, visible: bool) -> None:
        self.in_view = visible
        if visible and self._may_build:
            self.content.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isFloating():
            with paint.painter_on(self) as painter:
                paint.box(painter, self.rect(), 0, None, "quiet")

    def _toggle_floating(self) -> None:
        # Floating remakes the native window, which the click is still being delivered to.
        defer(self, lambda: self.setFloating(not self.isFloating()))
