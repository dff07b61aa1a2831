"""The portrait's popover: view, crop, replace or remove it, or pick a stock face."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, tr
from sheetapp.model.game.stock_portraits import FACES, face
from sheetapp.ui.client import Client
from sheetapp.ui.file_dialogs import FileDialogs
from sheetapp.ui.portraits.button import PortraitButton
from sheetapp.ui.portraits.dialogs import CropDialog, LargePortrait
from sheetapp.ui.portraits.sources import best_image, paste_portrait, set_portrait, use_file
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Paragraph
from sheetapp.ui.widgets.layouts import Flow
from sheetapp.ui.widgets.popover import Popover

_SIDE = 48


class PortraitPicker(Popover):
    def __init__(self, anchor: QWidget, client: Client, stored: str, why_frozen: Text) -> None:
        super().__init__(anchor, tr("Portrait"), width=6 * (_SIDE + 5) + 24)
        self._client, window = client, anchor.window()
        self.body.addLayout(tools := Flow())
        tool = partial(self._add_tool, tools)
        if stored:
            name = client.mine.shown.title if client.mine.shown else ""
            large = partial(LargePortrait, window, name)
            tool(tr("See large"), "maximize-2", lambda: large(best_image(stored)).open())
        if why_frozen:
            self.body.addWidget(Paragraph(why_frozen, "small", "quiet"))
            return
        if stored:
            use = partial(set_portrait, client)
            tool(tr("Crop…"), "crop", lambda: CropDialog(window, best_image(stored), use).open())
        tool(tr("Choose a file…"), "folder-open", partial(_choose_file, window, client))
        tool(tr("Paste"), "clipboard-paste", partial(paste_portrait, client))
        if stored:
            tool(tr("Remove"), "trash-2", partial(set_portrait, client, ""))
        self.body.addWidget(Caps(tr("Or pick a face")))
        self.body.addLayout(faces := Flow())
        for key, label in FACES.items():
            take = partial(set_portrait, client, drawing := face(key))
            faces.addWidget(button := PortraitButton(label, self._taking(take), _SIDE))
            button.show_portrait(drawing)

    def _add_tool(self, tools: Flow, label: Text, icon: str, run: Callable[[], object]) -> None:
        tools.addWidget(Button(label, self._taking(run), icon=icon))

    def _taking(self, run: Callable[[], object]) -> Callable[[], None]:
        return self.closing(partial(self._client.notices.attempt, run))


def _choose_file(window: QWidget, client: Client) -> None:
    kinds = (bytes(kind.data()).decode() for kind in QImageReader.supportedImageFormats())
    title, patterns = tr("Choose a Portrait"), [f"*.{kind}" for kind in kinds]
    dialogs = FileDialogs(window, client.stores)
    dialogs.ask_to_open(title, tr("Pictures"), patterns, partial(use_file, client))
