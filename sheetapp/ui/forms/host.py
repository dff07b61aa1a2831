"""What a control needs from the sheet or the form that it stands in."""

from typing import Any, Protocol

from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Click, Input
from sheetapp.model.sheet.address import Address
from sheetapp.ui.client import Client
from sheetapp.view.sheet.entries import EntryView


class Host(Protocol):
    client: Client
    is_roomy: bool

    def input_of(self, view: EntryView) -> Input:
        """Asked at each edit, so a control never acts on an old value or character."""

    def click(self, click: Click, anchor: QWidget) -> None: ...

    def preview(self, address: Address, value: Any) -> None: ...


def set_value(host: Host, view: EntryView, anchor: QWidget, value: Any) -> None:
    host.click(host.input_of(view).set(value), anchor)


def open_picker(host: Host, view: EntryView, anchor: QWidget) -> None:
    if not view.frozen:
        host.click(Click(opens=host.input_of(view).picker), anchor)
