"""A picture of the window, for `--screenshot`."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImageWriter

from sheetapp.i18n import tr
from sheetapp.play.files.launch import Launch
from sheetapp.play.files.stores import ReadOnlyStores
from sheetapp.storage.disk.files import Unwritable, write_atomic
from sheetapp.structs import replace
from sheetapp.ui.appearance import Appearance
from sheetapp.ui.application.app import application, dismantle, open_window
from sheetapp.ui.client import Client


def screenshot(launch: Launch, out: Path) -> None:
    """Saves a picture of the real window, and changes no other file."""
    app = application()
    kind = out.suffix.removeprefix(".").lower().encode()
    client = Client(replace(launch, stores=ReadOnlyStores))
    appearance = Appearance(client, launch.language)
    for path in launch.files:
        client.opener.look_at(path)
    client.workspace.listing.complete()
    window = open_window(client, appearance)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.show()
    window.docks.fill()
    for _ in range(3):
        app.processEvents()
    smoothly = Qt.TransformationMode.SmoothTransformation
    picture = window.grab().toImage().scaled(window.size(), mode=smoothly)
    dismantle(window)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if not QImageWriter(buffer, kind).write(picture):
        raise Unwritable(out, tr("the name must end in a picture format, such as .png or .jpg"))
    write_atomic(out, bytes(buffer.data().data()))
