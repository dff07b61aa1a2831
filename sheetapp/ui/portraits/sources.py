"""Where a portrait comes from: a file, a drop or the clipboard."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from sheetapp.i18n import Problem, tr
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.character import PORTRAIT
from sheetapp.paper.typesetting.pictures import (
    image_from_file,
    is_picture,
    portrait_from_image,
    portrait_image,
)
from sheetapp.play.commands.values import SetValue
from sheetapp.ui.client import Client

# The last picture at full size, keyed by its stored form. Cropping the stored one would blur it.
_original: dict[str, QImage] = {}


def set_portrait(client: Client, stored: str) -> None:
    if client.mine.shown is None:
        raise Problem(tr("Open a character first, and then drop its portrait."))
    client.do(SetValue(client.mine.shown.key, Address(PORTRAIT.key), stored))


def use_image(client: Client, image: QImage) -> None:
    stored = portrait_from_image(image)
    set_portrait(client, stored)
    _original.clear()
    _original[stored] = image


def use_file(client: Client, path: Path) -> None:
    use_image(client, image_from_file(path))


def best_image(stored: str) -> QImage:
    return _original[stored] if stored in _original else portrait_image(stored)


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def has_picture_to_paste() -> bool:
    data = QGuiApplication.clipboard().mimeData()
    return data is not None and (data.hasImage() or any(map(is_picture, local_files(data))))


def paste_portrait(client: Client) -> None:
    """Prefers a copied file to an image, which on some systems is only that file's icon."""
    clipboard = QGuiApplication.clipboard()
    data = clipboard.mimeData()
    if path := next(filter(is_picture, local_files(data) if data else ()), None):
        use_file(client, path)
    elif (image := clipboard.image()).isNull():
        raise Problem(tr("There is no picture on the clipboard. Copy one first."))
    else:
        use_image(client, image)
