"""A control that cannot be changed now says why, when it is pointed at, clicked or typed in."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QToolTip, QWidget

from sheetapp.i18n import Text
from sheetapp.ui.widgets.labels import escaped


class _Reason(QObject):
    """An event filter, because a disabled control gets no clicks itself."""

    text: Text = ""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_tip = event.type() == QEvent.Type.ToolTip
        is_typing = (
            isinstance(event, QKeyEvent) and event.text().strip() and event.text().isprintable()
        )
        is_try = is_typing or event.type() == QEvent.Type.MouseButtonPress
        if not (self.text and (is_tip or is_try) and isinstance(watched, QWidget)):
            return False
        below = watched.mapToGlobal(QPoint(0, watched.height() // 2))
        QToolTip.showText(below, f"<qt>{escaped(self.text)}</qt>", watched)
        return is_tip


def say_why_frozen(control: QWidget, reason: Text) -> None:
    """An empty reason removes the message."""
    known = control.findChild(_Reason, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if known is None and reason:
        control.installEventFilter(known := _Reason(control))
    if known:
        known.text = reason


def freeze(control: QWidget, reason: Text) -> None:
    if control.isEnabled() == bool(reason):
        control.setDisabled(bool(reason))
        control.setAccessibleDescription(str(reason))
        say_why_frozen(control, reason)
