"""What is dropped on the window: characters, PDFs, games and portraits."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from sheetapp.paper.typesetting.pictures import is_picture
from sheetapp.ui.client import Client
from sheetapp.ui.portraits.sources import local_files, use_file, use_image


def can_drop(data: QMimeData) -> bool:
    return bool(local_files(data)) or data.hasImage()


def take(data: QMimeData, client: Client) -> None:
    for path in (paths := local_files(data)):
        with client.notices.reporting():
            use_file(client, path) if is_picture(path) else client.opener.open(path)
    if not paths:
        with client.notices.reporting():
            use_image(client, QImage(data.imageData()))
