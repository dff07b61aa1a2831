"""Connects a sheet's widgets to play: it holds their view, and performs their commands."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click, Input
from sheetapp.forms.sheet.stored_values import entry_input
from sheetapp.i18n import Problem
from sheetapp.model.sheet.address import Address
from sheetapp.play.core.command import Command
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.view.sheet.entries import EntryView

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
        """Whether every widget must be refreshed, even if its part of the view is unchanged."""
        self.is_roomy = False
        """Whether the window is tall enough to show long texts in full."""
        self.width: Width = "wide"
        """A narrower sheet hides columns that are set at creation, to leave room for rolls."""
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
        """Shows the sheet's numbers as they would be with that value. None ends the preview."""
        if value is not None or self._is_trying:
            self.refresh(None if value is None else (address, value))

    def do(self, kind: Callable[..., Command], *arguments: object) -> None:
        """Performs a command for the shown character. A refusal becomes a notice."""
        self._attempt(kind(self.character, *arguments))

    def input_of(self, view: EntryView) -> Input:
        return entry_input(self.character, view)

    def click(self, click: Click, anchor: QWidget) -> None:
        if (click.command is None or self._attempt(click.command)) and click.opens:
            open_form(self.client, click.opens, anchor)

    def _attempt(self, command: Command) -> bool:
        try:
            self.client.perform(command)
        except Problem as problem:
            self.client.notices.warn(problem.text)
            # The control that was clicked already shows the refused value.
            self.refresh(redraw=True)
            return False
        return True
