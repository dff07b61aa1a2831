"""What was entered in popovers that a click beside them closed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeAlias

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

Draft: TypeAlias = dict[Hashable, Any]


class Drafts(QObject):
    """A child of the main window. `subject` gives the character or party that is in view."""

    def __init__(self, window: QWidget, subject: Callable[[], Hashable]) -> None:
        super().__init__(window)
        self._subject = subject
        self._drafts: dict[Hashable, Draft] = {}

    def of(self, form: Hashable) -> Draft:
        return self._drafts.setdefault((self._subject(), form), {})


def draft_of(anchor: QWidget, form: Hashable) -> Draft:
    """Returns the same draft each time this form is opened for one character or party."""
    window = anchor
    while parent := window.parentWidget():
        window = parent
    drafts = window.findChild(Drafts, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return drafts.of(form) if drafts else {}
