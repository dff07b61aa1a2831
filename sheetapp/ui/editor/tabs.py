"""The editor's tabs, in order. Each is built when it is first shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, tr
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.form_tabs import TablesTab, new_characters_tab, rules_tab
from sheetapp.ui.editor.printed_tab import printed_tab
from sheetapp.ui.editor.sheet_tab import SheetTab
from sheetapp.ui.editor.text_tab import TextTab

TABS: dict[str, tuple[Text, Callable[[EditorClient], QWidget]]] = {
    "sheet": (tr("Sheet"), SheetTab),
    "printed": (tr("Printed page"), printed_tab),
    "tables": (tr("Tables"), TablesTab),
    "new_characters": (tr("New characters"), new_characters_tab),
    "rules": (tr("Rules and look"), rules_tab),
    "text": (tr("Text"), TextTab),
}
