"""The editor's tabs, in order. Each is built when it is first shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, tr
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.printed_tab import printed_tab
from sheetapp.ui.editor.sheet_tab import SheetTab
from sheetapp.ui.editor.text_tab import TextTab

TABS: dict[str, tuple[Text, Callable[[EditorClient], QWidget]]] = {
    "sheet": (tr("Sheet"), SheetTab),
    "printed": (tr("Printed page"), printed_tab),
    "text": (tr("Text"), TextTab),
}
