"""How the app introduces itself to Windows and macOS. For Linux, see linux/desktop/."""

import re
from typing import TYPE_CHECKING, Any

from sheetapp import __version__

if TYPE_CHECKING:
    from PyInstaller.utils.win32.versioninfo import VSVersionInfo

BUNDLE_ID = "app.sheetapp.Sheetapp"
_FILE_TYPES = {
    "sheet": ("app.sheetapp.character", "Sheetapp character"),
    "pack": ("app.sheetapp.pack", "Sheetapp compendium pack"),
}
_COPYRIGHT = "© The Sheetapp developers. MIT licence."
_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def windows_version(program: str) -> "VSVersionInfo":
    # It needs packages that are installed only on Windows.
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)), 0, 0, 0)[:4]
    strings = {
        "FileDescription": "Sheetapp",
        "FileVersion": __version__,
        "InternalName": program,
        "LegalCopyright": _COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Sheetapp",
        "ProductVersion": __version__,
    }
    table = info.StringTable(
        f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*pair) for pair in strings.items()]
    )
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )


def macos_info() -> dict[str, Any]:
    """For Info.plist."""
    return {
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "CFBundleLocalizations": ["en", "de", "es", "fr", "pt-BR"],
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "LSMinimumSystemVersion": "14.4",  # That of the Qt libraries in PySide6 6.12.
        "NSHumanReadableCopyright": _COPYRIGHT,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": description,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [identifier],
            }
            for identifier, description in _FILE_TYPES.values()
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": identifier,
                "UTTypeDescription": description,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
            }
            for suffix, (identifier, description) in _FILE_TYPES.items()
        ],
    }
