"""What goes into the frozen app, and what stays out. Qt's plug-ins are chosen in hooks/."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

# As PyInstaller lists a file: its place in the app, its source and its kind.
Entry: TypeAlias = tuple[str, str, str]

ROOT = Path(__file__).resolve().parent.parent

UNUSED_MODULES = [
    # Qt's own libraries use D-Bus, but nothing in Python does.
    "PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL",
    # pypdf takes these if it finds them. A build must not depend on what else is installed.
    "Crypto", "PIL", "arabic_reshaper", "bidi", "brotli", "cryptography", "fontTools",
    # So does Beautiful Soup.
    "cchardet", "chardet", "html5lib", "lxml",
    # So do websockets, msgspec and truststore.
    "attr", "attrs", "pip", "python_socks", "tomli_w", "urllib3", "werkzeug", "yaml",
    # Only filelock's other kinds of lock need these.
    "multiprocessing", "sqlite3",
    # The pure Python version of _decimal.
    "_pydecimal",
    # Each brings a system library.
    "_bz2", "bz2", "_lzma", "lzma", "_uuid", "readline",
    "doctest", "pdb", "pydoc", "tkinter", "unittest",
]  # fmt: skip

_QT_TRANSLATIONS = {f"qtbase_{language}.qm" for language in ("de", "es", "fr", "pt_BR")}
_SOFTWARE_OPENGL = "opengl32sw.dll"

# Every Linux desktop has GLib, fontconfig, X11, GTK and the like, and an older copy of ours would
# clash with its drivers, themes and settings. So we carry only what a desktop may lack.
_CARRIED_FOR_PYTHON = ("libpython", "libffi.", "libexpat.", "libmpdec.", "libssl.", "libcrypto.")
_CARRIED_FOR_QT = tuple(
    f"libxcb-{name}." for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)


def own_modules() -> list[str]:
    """Every module of the app, including those that are imported only on first use."""
    files = (path.relative_to(ROOT) for path in sorted((ROOT / "sheetapp").rglob("*.py")))
    return [".".join(path.with_suffix("").parts) for path in files if path.stem[:2] != "__"]


def data_files() -> list[tuple[str, str]]:
    """Each source with its folder in the app, which is where `sheetapp.assets` looks."""
    translations = sorted(ROOT.glob("translations/*.mo"))
    return [
        (str(ROOT / "docs"), "docs"),
        (str(ROOT / "resources"), "resources"),
        *((str(path), "translations") for path in translations),
    ]


def pruned(entries: Iterable[Entry]) -> list[Entry]:
    return [_placed(entry) for entry in entries if _is_needed(entry)]


def is_system_library(entry: Entry) -> bool:
    _, source, kind = entry
    in_a_package = "-packages/" in source  # Such as /usr/lib/python3/dist-packages.
    return kind == "BINARY" and source.startswith(("/lib", "/usr/lib")) and not in_a_package


def _is_needed(entry: Entry) -> bool:
    place = Path(entry[0])
    if is_system_library(entry):
        return place.name.startswith(_CARRIED_FOR_PYTHON + _CARRIED_FOR_QT)
    if place.parts[0] == "PySide6" and place.suffix == ".qm":
        return place.name in _QT_TRANSLATIONS
    return place.name != _SOFTWARE_OPENGL


def _placed(entry: Entry) -> Entry:
    """Puts carried libraries beside Qt's, so that `ldd` does not report them as missing."""
    place, source, kind = entry
    return (f"PySide6/Qt/lib/{place}", source, kind) if place.startswith(_CARRIED_FOR_QT) else entry
