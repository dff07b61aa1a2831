"""Builds the app and packs it for a player: python packaging/archive.py"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from runpy import run_path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
VERSION = run_path(str(ROOT / "sheetapp" / "__init__.py"))["__version__"]


def build() -> None:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    subprocess.run([*command, "packaging/sheetapp.spec"], cwd=ROOT, check=True)


def pack() -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = DIST / f"sheetapp-{VERSION}-{system}-{platform.machine().lower()}"
    if system == "windows":
        return Path(shutil.make_archive(str(stem), "zip", DIST, "sheetapp"))
    if system == "macos":
        # Python's zip would lose the links and modes that the bundle's signature covers.
        archive = Path(f"{stem}.zip")
        ditto = ["ditto", "-c", "-k", "--keepParent"]
        subprocess.run([*ditto, DIST / "Sheetapp.app", archive], check=True)
        return archive
    archive = Path(f"{stem}.tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(DIST / "sheetapp", "sheetapp", filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


if __name__ == "__main__":
    build()
    print(pack())
