"""Reads and writes a `.pack` file."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import asdict

from sheetapp.i18n import Problem, tr
from sheetapp.model.compendium.pack import Pack, with_ids
from sheetapp.storage.disk import json_text, text
from sheetapp.storage.disk.files import MEGABYTE, Unreadable, problems_as, read_bytes, too_large
from sheetapp.storage.disk.formats import current_version, upgraded

SUFFIX = ".pack"
LARGEST = 50 * MEGABYTE
# A foe is copied into party.json, where it lies deeper and must still be within the limit.
_DEEPEST_FOE = json_text.MAX_DEPTH // 2


class _PackFile(Pack, frozen=True, kw_only=True):
    format: Literal[1] = 1


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def read_pack(path: Path) -> Pack:
    data = read_bytes(path, LARGEST)
    with problems_as(Unreadable, path):
        return decode(data)


def decode(data: bytes) -> Pack:
    try:
        found = msgspec.json.decode(data, type=_PackFile)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        found = _decode_leniently(data)
    json_text.check_depth([each.character for each in found.foes], _DEEPEST_FOE)
    return with_ids(Pack(**{key: value for key, value in asdict(found).items() if key != "format"}))


def _decode_leniently(data: bytes) -> _PackFile:
    """Much slower, but it reads other encodings and formats, and gives a mistake's line."""
    document = json_text.loads(text.decode(data).text)
    if not isinstance(document, dict) or not {"game", "name"} <= document.keys():
        raise Problem(tr("it is not a pack, which has a “game” and a “name”"))
    try:
        return msgspec.json.decode(
            json_text.dumps(upgraded("pack", document), indent=None), type=_PackFile
        )
    except msgspec.DecodeError as error:
        raise Problem(tr("a value does not fit ({detail})", detail=str(error)[:300])) from None


def encode(pack: Pack) -> bytes:
    """Raises a Problem for a pack that could not be read back."""
    try:
        document = {"format": current_version("pack"), **msgspec.to_builtins(with_ids(pack))}
        data = msgspec.json.format(msgspec.json.encode(document)) + b"\n"
    except UnicodeError as error:
        raise Problem(tr("a value does not fit ({detail})", detail=str(error))) from None
    if len(data) > LARGEST:
        raise Problem(too_large(LARGEST))
    decode(data)
    return data
