"""Portraits: from a file of any size to a small `data:` URL, and back to an image."""

from base64 import b64encode
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QMimeDatabase, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from sheetapp.i18n import Problem, Text, tr
from sheetapp.storage.disk.files import MEGABYTE, Unreadable, problems_as, read_bytes

STORED_SIDE = 512
_SIDE_TO_CROP = 2048
MAX_MEGAPIXELS = 64
MAX_FILE_SIZE = 50 * MEGABYTE


def image_from_file(path: Path) -> QImage:
    data = read_bytes(path, MAX_FILE_SIZE)
    with problems_as(Unreadable, path):
        return _scaled_down(_read(QByteArray(data)), _SIDE_TO_CROP)


def portrait_from_image(image: QImage) -> str:
    kind, data = encoded(_scaled_down(image))
    return f"data:{kind};base64,{b64encode(data).decode()}"


def encoded(image: QImage) -> tuple[str, bytes]:
    """The image's media type and bytes: PNG if it has transparency, and otherwise JPEG."""
    kind = "png" if image.hasAlphaChannel() else "jpeg"
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, kind.encode())
    if kind == "jpeg":
        writer.setQuality(88)
    writer.write(image)
    return f"image/{kind}", bytes(buffer.data().data())


def portrait_image(stored: str) -> QImage:
    """Decodes a stored portrait. Raises Problem if it is not a picture, or is too large."""
    data = QByteArray.fromBase64(stored.rpartition(",")[2].encode(errors="ignore"))
    return _scaled_down(_read(data))


@lru_cache(maxsize=32)
def thumbnail(portrait: str, side: int) -> QImage | None:
    """A square crop, taken high in a tall picture where the face is. None if there is no image."""
    try:
        image = portrait_image(portrait) if portrait else None
    except Problem:
        return None
    if image is None:
        return None
    least = min(image.width(), image.height())
    square = image.copy((image.width() - least) // 2, (image.height() - least) // 4, least, least)
    return square.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)


def is_picture(path: Path) -> bool:
    """Whether the file is an image, even in a format that Qt cannot read."""
    by_content = QMimeDatabase.MatchMode.MatchContent
    return path.is_file() and (
        not QImageReader.imageFormat(str(path)).isEmpty()
        or QMimeDatabase().mimeTypeForFile(str(path), by_content).name().startswith("image/")
    )


def _read(data: QByteArray) -> QImage:
    buffer = QBuffer()
    buffer.setData(data)
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MAX_MEGAPIXELS * 1_000_000:
        raise Problem(tr("the picture has more than {limit} million pixels", limit=MAX_MEGAPIXELS))
    image = reader.read()
    if image.isNull():
        raise Problem(_why_unreadable(data))
    return image


def _why_unreadable(data: QByteArray) -> Text:
    kind = QMimeDatabase().mimeTypeForData(data)
    readable = [bytes(each.data()).decode() for each in QImageReader.supportedMimeTypes()]
    if kind.name().startswith("image/") and kind.name() not in readable:
        return tr(
            "it is a picture of a kind that cannot be read ({kind}); save it as a JPEG or PNG",
            kind=kind.preferredSuffix().upper(),
        )
    return tr("it is not a picture that can be shown, such as a PNG or JPEG")


def _scaled_down(image: QImage, side: int = STORED_SIDE) -> QImage:
    if max(image.width(), image.height()) <= side:
        return image
    size = image.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
    return image.scaled(
        size.expandedTo(QSize(1, 1)), mode=Qt.TransformationMode.SmoothTransformation
    )
