"""A home with something to play with, from which no printer or other program can be reached."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

# Openbox's usual settings start programs from a click on the desktop.
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><titleLayout>L</titleLayout></theme><desktops><number>1</number></desktops>
</openbox_config>"""
_PASSED_ON = ("LANG", "LC_ALL", "LOCPATH", "PYTHONDONTWRITEBYTECODE")


def environment(home: Path, source: Path) -> dict[str, str]:
    return {
        "LANG": "C.UTF-8",
        **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        "HOME": str(home),
        "PATH": str(home / "bin"),
        "TMPDIR": str(home / "tmp"),
        "XDG_RUNTIME_DIR": str(home),
        "SHEETAPP_DATA_DIR": str(home / "data"),
        "PYTHONPATH": os.pathsep.join([str(source), str(ROOT)]),
        "QT_QPA_PLATFORM": "xcb",
        "CUPS_SERVER": str(home / "no-cups"),
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus",
        "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/no-bus",
        # Freed memory is overwritten at once, so that a use of it crashes.
        "MALLOC_PERTURB_": "165",
        "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
    }


def furnish(home: Path, source: Path) -> None:
    for folder in ("bin", "tmp", ".config/openbox", "data/characters", "Documents/shelf"):
        (home / folder).mkdir(parents=True)
    (home / ".config/openbox/rc.xml").write_text(_OPENBOX)
    (home / ".config/openbox/menu.xml").write_text("<openbox_menu/>")
    (home / "bin/xdotool").symlink_to(shutil.which("xdotool"))
    (home / "bin/xdg-open").symlink_to(shutil.which("true"))
    (home / "data/sharing.json").write_text('{"port": 0}')
    documents = home / "Documents"
    shutil.copy(ROOT / "docs/pictures/party.webp", documents / "portrait.webp")
    shutil.copy(source / "resources/starters/bands.toml", documents / "game.toml")
    (home / "data/games").mkdir()
    for suffix in (".sheet", ".pdf", ".png", ".toml"):
        (documents / f"damaged{suffix}").write_text("{ not what its name says")
    for example in (source / "resources/examples").glob("*.sheet"):
        shutil.copy(example, documents)
    # Enough for a long export, and for a contest.
    for number, game in enumerate(["rpg", "rpg", "stage", "stage", "precursor", "precursor"]):
        new = ["new", game, "--random", "--seed", str(number), "-o", f"{number}.sheet"]
        subprocess.run(
            [sys.executable, "-m", "sheetapp", *new],
            cwd=home / "data/characters",
            env=environment(home, source),
            stdout=subprocess.DEVNULL,
            check=True,
        )


def install_test_game(home: Path) -> None:
    """Before each launch, as the monkey may have removed it."""
    shutil.copy(ROOT / "tests/ui/games/everything.toml", home / "data/games")
