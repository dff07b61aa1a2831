"""Runs an installed Sheetapp as a player would. The smoke_*.py files share it; see .ci/smoke."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from sheetapp.games import catalog

T = TypeVar("T")

PATIENCE_SECONDS = 60

_NOBODY = 65534


class Player:
    """Has an empty home, and nothing on PATH but what a test puts in `tools`."""

    # Root ignores file modes, so no folder would be read-only.
    drops_root = sys.platform != "win32" and os.geteuid() == 0

    def __init__(self, program: Path, home: Path) -> None:
        self.program = program
        self.command: list[str | Path] = [program]
        self.launcher = self.command
        self.home = home
        self.documents = home / "Documents"
        self.data = home / "data"
        self.tools = home / "bin"
        self.tools.mkdir()
        self.documents.mkdir()
        for folder in (home, self.documents) if self.drops_root else ():
            shutil.chown(folder, _NOBODY, _NOBODY)
        self.environment = {
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "PATH": str(self.tools),
            "SHEETAPP_DATA_DIR": str(self.data),
            "XDG_RUNTIME_DIR": str(home),
        }
        if sys.platform == "win32":
            needed = ("SYSTEMROOT", "TEMP", "USERPROFILE")
            self.environment |= {name: os.environ[name] for name in needed}

    def spelled(self, argument: str | Path) -> str:
        """As the program's system writes it."""
        return str(argument)

    def launch(self, *arguments: str | Path) -> subprocess.Popen[str]:
        return self.start(*self.launcher, *map(self.spelled, arguments))

    def start(self, *command: str | Path) -> subprocess.Popen[str]:
        return subprocess.Popen(command, **self._options())

    def attempt(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, timeout=PATIENCE_SECONDS, **self._options())

    def run(self, *command: str | Path) -> str:
        outcome = self.attempt(*command)
        assert outcome.returncode == 0, outcome.stderr
        assert "Traceback" not in outcome.stderr
        return outcome.stdout

    def try_sheetapp(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return self.attempt(*self.command, *map(self.spelled, arguments))

    def sheetapp(self, *arguments: str | Path) -> str:
        return self.run(*self.command, *map(self.spelled, arguments))

    def ask(self, *arguments: str | Path) -> Any:
        return json.loads(self.sheetapp(*arguments, "--json"))

    def new_character(self, game: str, name: str) -> Path:
        path = self.documents / f"{name}.sheet"
        self.sheetapp("new", game, "-o", path)
        character = json.loads(path.read_bytes())
        character["values"]["name"] = name
        path.write_text(json.dumps(character))
        return path

    @contextmanager
    def serving(self, sheet: Path) -> Iterator[str]:
        """Gives its link."""
        arguments = "serve", self.spelled(sheet), "--port", "0", "--json"
        with self.start(*self.command, *arguments) as server:
            try:
                links = server.stdout.readline()
                assert links, server.stderr.read()
                yield json.loads(links)["seats"][0]["url"]
            finally:
                server.terminate()
            assert "Traceback" not in server.communicate()[1]

    def rolls(self) -> list[Any]:
        log = self.data / "rolls.json"
        return json.loads(log.read_bytes())["rolls"] if log.exists() else []

    def _options(self) -> dict[str, Any]:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        text = {"encoding": "utf-8", "errors": "replace"}
        user = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []} if self.drops_root else {}
        return {"cwd": self.home, "env": self.environment, **streams, **text, **user}


def games() -> list[str]:
    """Those of the source tree, so that a game which a build has lost fails its tests."""
    return list(catalog().ids)


def choices_in(refusal: subprocess.CompletedProcess[str]) -> list[str]:
    """The message for an unknown name ends with the known ones."""
    assert refusal.returncode == 2, refusal.stderr
    return refusal.stderr.rpartition(": ")[2].strip().split(", ")


def wait_for(what: str, look: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.05)
    return found
