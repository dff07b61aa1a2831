"""Finds out why Qt cannot start on Linux, and what to install."""

import os
import re
import subprocess
from importlib.util import find_spec
from pathlib import Path

from sheetapp.i18n import Text, joined, tr

# A library's packages on Debian and on Arch. Fedora's installer finds a package by its library.
_PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libOpenGL.so.0": ("libopengl0", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def explain(error: ImportError | None, messages: list[str]) -> Text:
    """Takes the error if Qt cannot be imported, and else what Qt said before it gave up."""
    if error:
        return install_advice(_missing_libraries("libQt6Gui.so*")) or str(error)
    return _diagnosis() or joined(os.linesep, messages)


def install_advice(libraries: list[str]) -> Text:
    if not libraries:
        return ""
    packages = [_PACKAGES.get(name, (name.replace(".so.", ""), "libxcb")) for name in libraries]
    debian, arch = (" ".join(dict.fromkeys(names)) for names in zip(*packages, strict=True))
    fedora = " ".join(f"'{name}()(64bit)'" for name in libraries)
    lines: list[Text] = [
        tr(
            "The window needs system libraries that are missing: {names}",
            names=", ".join(libraries),
        ),
        f"  Debian, Ubuntu: sudo apt install {debian}",
        f"  Fedora:         sudo dnf install {fedora}",
        f"  Arch:           sudo pacman -S {arch}",
    ]
    return joined("\n", lines)


def _diagnosis() -> Text:
    x11, wayland = os.environ.get("DISPLAY"), os.environ.get("WAYLAND_DISPLAY")
    if os.environ.get("QT_QPA_PLATFORM", "xcb")[:3] not in ("xcb", "way", ""):
        return ""
    if not x11 and not wayland:
        return tr(
            "There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "Start it from a desktop. For a virtual screen: "
            "sudo apt install xvfb && xvfb-run sheetapp"
        )
    return install_advice(_missing_libraries("libqxcb.so" if x11 else "libqwayland*.so")) or tr(
        "The display {name} does not answer.", name=x11 or wayland or ""
    )


def _missing_libraries(pattern: str) -> list[str]:
    """The system libraries that Qt's files matching `pattern` need, and that `ldd` cannot find."""
    package = find_spec("PySide6")
    folders = (package and package.submodule_search_locations) or []
    found = [str(path) for folder in folders for path in Path(folder).rglob(pattern)]
    try:
        report = subprocess.run(
            ["ldd", *found], capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"}
        )
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", report.stdout)))
