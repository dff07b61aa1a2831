"""Gathers the licences of whatever the build took in."""

import logging
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from contents import ROOT, Entry, is_system_library

_log = logging.getLogger("PyInstaller.licensing")

# Their wheels hold no licence text: ours are in licences/.
_QT_PACKAGES = {"PySide6", "shiboken6"}


def gather(folder: Path, modules: Iterable[Entry], binaries: Iterable[Entry]) -> Path:
    """Fills the folder anew, with a subfolder for each part of the app."""
    shutil.rmtree(folder, ignore_errors=True)
    for part, text in (
        *_always_included(),
        *_of_packages(modules),
        *_of_system_libraries(binaries),
    ):
        (folder / part).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(text, folder / part / text.name)
    return folder


def _always_included() -> Iterator[tuple[str, Path]]:
    yield "Sheetapp", ROOT / "LICENSE"
    yield "Python", _python_licence()
    for text in ROOT.glob("resources/**/LICENSE*"):
        yield text.parent.name, text
    for text in ROOT.glob("packaging/licences/*"):
        yield f"Qt-and-PySide6-{metadata.version('PySide6-Essentials')}", text


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (text := Path(folder, "LICENSE.txt")).exists():
            return text
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt to bundle.")


def _of_packages(modules: Iterable[Entry]) -> Iterator[tuple[str, Path]]:
    owners = metadata.packages_distributions()
    packages = {name.partition(".")[0] for name, _, _ in modules} - _QT_PACKAGES - {"sheetapp"}
    # PyInstaller's loader is a part of every program that it makes.
    for name in {"pyinstaller", *(name for each in packages for name in owners.get(each, ()))}:
        package = metadata.distribution(name)
        texts = [file for file in package.files or () if file.name.startswith(("LICEN", "COPYING"))]
        if not texts:
            raise SystemExit(f"{name} has no licence text. If it is unused, see contents.py.")
        for text in texts:
            yield f"{name}-{package.version}", Path(text.locate())


def _of_system_libraries(binaries: Iterable[Entry]) -> Iterator[tuple[str, Path]]:
    for _, source, _ in filter(is_system_library, binaries):
        if package := _debian_package(Path(source)):
            yield package, Path("/usr/share/doc", package, "copyright")
        else:
            _log.warning("Add the licence of %s before you hand out this build.", source)


def _debian_package(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # The search uses the path's last two parts, since /lib and /usr/lib are one folder.
    pattern = "/".join(("*", *library.resolve().parts[-2:]))
    found = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    return found.stdout.partition(":")[0]
