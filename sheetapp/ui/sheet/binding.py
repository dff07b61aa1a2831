"""What the parts of a sheet are shown, and send their commands through."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from PySide6.QtCore import QObject, Signal

from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.core.command import Command
from sheetapp.ui.client import Client

Width: TypeAlias = Literal["wide", "half", "slim"]


class Binding(QObject):
    """Follows the shown character for as long as it is of this game."""

    changed = Signal()

    def __init__(self, client: Client, parent: QObject) -> None:
        super().__init__(parent)
        self.client = client
        assert client.mine.shown is not None
        self.character = client.mine.shown.key
        self.view = client.views.sheet()
        self.redraws_all = True
        """Whether a part may be showing something else than it was last given."""
        self.is_roomy = False
        """Whether the window has room to spare, for texts in full."""
        self.width: Width = "wide"
        """Below wide, what is chosen once makes way for what is rolled."""
        self._is_trying = False

    def refresh(self, trial: tuple[Address, Any] | None = None, redraw: bool = False) -> None:
        shown = self.client.mine.shown
        if shown is None or shown.sheet.game is not self.view.game:
            return
        self.redraws_all = redraw or shown.key != self.character
        self.character, self._is_trying = shown.key, trial is not None
        self.view = self.client.views.sheet(trial)
        self.changed.emit()

    def preview(self, address: Address, value: Any) -> None:
        """Shows what a value would do. None ends that."""
        if value is not None or self._is_trying:
            self.refresh(None if value is None else (address, value))

    def perform(self, kind: Callable[..., Command], *arguments: object) -> None:
        """A command for the shown character. Raises a Problem if it is refused."""
        self.client.workspace.perform(kind(self.character, *arguments))

    def do(self, kind: Callable[..., Command], *arguments: object) -> None:
        """The same, with a notice in place of the Problem."""
        try:
            self.perform(kind, *arguments)
        except Problem as problem:
            self.client.notices.warn(problem.text)
            self.refresh(redraw=True)
