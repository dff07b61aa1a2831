"""Wraps the app that archive.py built in an installer: python packaging/installer.py

A Windows build gets a setup program, which needs NSIS. A Linux build gets a .deb, which needs
dpkg-dev. The build decides and not the running system, since under Wine NSIS runs on Linux.
"""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from archive import DIST, ROOT, VERSION

APP = DIST / "sheetapp"
# Qt runs without these plug-ins, so what only they need is recommended and not required.
_OPTIONAL_PLUGINS = {"libqgtk3.so", "libcupsprintersupport.so"}
_CONTROL = """\
Package: sheetapp
Version: {version}
Architecture: {architecture}
Section: games
Priority: optional
Maintainer: The Sheetapp developers
Installed-Size: {kibibytes}
Depends: {libraries}
Recommends: libcups2, libgtk-3-0, xdg-utils
Description: character sheet for rules-light tabletop games
 Fill in a sheet by mouse, watch the totals follow, click to roll with exact
 odds, and print it. It works offline, with no account.
"""


def windows_setup() -> Path:
    output = DIST / f"sheetapp-{VERSION}-windows-setup.exe"
    icon = ROOT / "build" / "sheetapp" / "sheetapp.ico"
    defined = {"VERSION": VERSION, "APP_FOLDER": APP, "ICON": icon, "OUTPUT": output}
    options = [f"-D{name}={value}" for name, value in defined.items()]
    script = ROOT / "packaging" / "windows" / "installer.nsi"
    subprocess.run(
        ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, script], check=True
    )
    return output


def debian_package() -> Path:
    architecture = _output_of("dpkg", "--print-architecture")
    output = DIST / f"sheetapp_{VERSION}_{architecture}.deb"
    with TemporaryDirectory() as work:
        tree = Path(work, "debian", "sheetapp")
        _lay_out(tree / "usr")
        (tree / "DEBIAN").mkdir()
        control = _CONTROL.format(
            version=VERSION,
            architecture=architecture,
            kibibytes=sum(path.lstat().st_size for path in tree.rglob("*")) // 1024,
            libraries=_needed_packages(Path(work), tree / "usr" / "lib" / "sheetapp"),
        )
        (tree / "DEBIAN" / "control").write_text(control, "utf-8")
        _output_of("chmod", "-R", "u+w,go=rX", tree)
        _output_of("dpkg-deb", "--root-owner-group", "-Zzstd", "-z12", "--build", tree, output)
    return output


def _lay_out(usr: Path) -> None:
    app, share, desktop = usr / "lib" / "sheetapp", usr / "share", APP / "_internal" / "desktop"
    shutil.copytree(APP, app, symlinks=True, ignore=shutil.ignore_patterns("install.sh"))
    shutil.copytree(desktop / "icons", share / "icons")
    for source, copy in (
        (desktop / "sheetapp.desktop", share / "applications" / "sheetapp.desktop"),
        (desktop / "sheetapp.xml", share / "mime" / "packages" / "sheetapp.xml"),
        (ROOT / "LICENSE", share / "doc" / "sheetapp" / "copyright"),
    ):
        copy.parent.mkdir(parents=True)
        shutil.copyfile(source, copy)
    (share / "doc" / "sheetapp" / "licences").symlink_to("../../../lib/sheetapp/licences")
    (usr / "bin").mkdir()
    (usr / "bin" / "sheetapp").symlink_to("../lib/sheetapp/sheetapp")


def _needed_packages(work: Path, app: Path) -> str:
    """The packages of the system libraries that the app links to, with their least versions."""
    libraries = (path for path in app.rglob("*.so*") if path.name not in _OPTIONAL_PLUGINS)
    # dpkg-shlibdeps runs only in what looks like a source package.
    (work / "debian" / "control").write_text("Source: sheetapp\n", "utf-8")
    own = (f"-l{app / '_internal' / folder}" for folder in ("", "PySide6/Qt/lib"))
    options = ["-O", "--ignore-missing-info", "--warnings=0", *own]
    programs = [app / "sheetapp", *(path for path in libraries if not path.is_symlink())]
    return _output_of("dpkg-shlibdeps", *options, *programs, cwd=work).partition("=")[2]


def _output_of(*command: str | Path, cwd: Path = ROOT) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()


if __name__ == "__main__":
    print(windows_setup() if (APP / "Sheetapp.exe").exists() else debian_package())
