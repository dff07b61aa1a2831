"""What a player sees. It knows Qt's own classes, and what things are called."""

import re
from functools import cache

from babel.messages.pofile import read_po
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDockWidget,
    QFileDialog,
    QLabel,
    QMainWindow,
    QMenu,
    QWidget,
)

from tests.desktop.monkey.sandbox import ROOT


def window() -> QMainWindow:
    return next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))


def overlay() -> QWidget | None:
    return QApplication.activePopupWidget() or QApplication.activeModalWidget() or editor()


def editor() -> QWidget | None:
    """The game editor's window, which covers the main one."""
    windows = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    return next((each for each in windows if each.inherits("EditorWindow")), None)


def front() -> QWidget:
    return overlay() or window()


def overlay_kind() -> str:
    kinds = {QMenu: "menu", QFileDialog: "file dialog", QPrintDialog: "print dialog"}
    if (widget := overlay()) is None:
        return ""
    if widget is editor():
        return "editor"
    other = "popover" if widget.windowType() == Qt.WindowType.Popup else "dialog"
    return next((name for kind, name in kinds.items() if isinstance(widget, kind)), other)


def shown(kind: type | tuple[type, ...] = QWidget, within: QWidget | None = None) -> list:
    """In an order that is the same in each run."""
    # Not findChildren, which makes PySide adopt what it finds, and so changes when that dies.
    widgets = [w for w in QApplication.allWidgets() if isinstance(w, kind) and w.isVisible()]
    if within := within or overlay():
        widgets = filter(within.isAncestorOf, widgets)
    return sorted(filter(QWidget.isEnabled, widgets), key=_place)


def _place(widget: QWidget) -> tuple[int, ...]:
    return *widget.mapToGlobal(QPoint()).toTuple(), widget.width(), widget.height()


def area(widget: QWidget) -> QRect:
    """The part that is in view, in the screen's coordinates."""
    part = widget.visibleRegion().boundingRect()
    on_screen = QRect(widget.mapToGlobal(part.topLeft()), part.size())
    return on_screen & QApplication.primaryScreen().geometry()


def label(thing: QWidget | QAction) -> str:
    name = thing.accessibleName() if isinstance(thing, QWidget) else ""
    has_text = isinstance(thing, QAction | QAbstractButton | QLabel)
    return name or (thing.text().replace("&", "") if has_text else "")


def is_called(thing: QWidget | QAction, english: str) -> bool:
    return bool(_in_any_language(english).fullmatch(label(thing)))


def find(english: str, kind: type[QWidget] = QAbstractButton) -> list:
    return [each for each in shown(kind) if is_called(each, english)]


def floating() -> int:
    return sum(isinstance(each, QDockWidget) for each in QApplication.topLevelWidgets())


def looks() -> dict[str, object]:
    """By the kind of thing that was reached if it changes."""
    main = window()
    return {
        "resize": main.size(),
        "zoom": QApplication.font().toString(),
        "theme": QApplication.palette().window().color().name(),
        "language": [title.text() for title in main.menuBar().actions()],
    }


@cache
def _in_any_language(english: str) -> re.Pattern[str]:
    wordings = [english, *(text for source, text in _translations() if source == english)]
    return re.compile("|".join(re.sub(r"\\{\w+\\}", ".*", re.escape(text)) for text in wordings))


@cache
def _translations() -> list[tuple[str, str]]:
    return [
        (message.id.replace("&", ""), message.string.replace("&", ""))
        for path in (ROOT / "translations").glob("*.po")
        for message in read_po(path.read_text("utf-8").splitlines())
        if not message.pluralizable
    ]
