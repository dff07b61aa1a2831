"""Makes a phone's PDF with the `export` command, in a process of its own.

A long journal takes seconds to typeset, for which the GM's window would stand still.
"""

import asyncio
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryDirectory

import sheetapp
from sheetapp.forms.paper_choices import PaperChoices
from sheetapp.i18n import Problem
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.paper.options import PaperOptions, default_size
from sheetapp.storage.characters import codec
from sheetapp.structs import replace

# In a packaged app, the executable is Sheetapp itself.
_PROGRAM = [sys.executable, *([] if getattr(sys, "frozen", False) else ["-m", "sheetapp"])]
# Without this, Qt on macOS would bring the process to the front, and take the GM's keyboard.
_IN_BACKGROUND = {"QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM": "1"}


def export_input(
    sheet: Sheet, choices: Mapping[str, str], catalog: Catalog
) -> tuple[bytes, PaperOptions]:
    """The character's file, which carries its game, and the options. For the app's thread."""
    options = PaperOptions(**PaperChoices([sheet], default_size()).options(choices))
    # The command always leaves out a secret that the file hides, but here the player chooses.
    is_hidden = sheet.character.secrets_hidden and options.hide_secrets
    return codec.encode(replace(sheet.character, secrets_hidden=is_hidden), catalog), options


async def make_pdf(character: bytes, options: PaperOptions, language: str) -> bytes:
    """Raises a Problem with the command's own message. Cancelling it ends the process."""
    with TemporaryDirectory(prefix="sheetapp-") as folder:
        source, result = Path(folder, "character.sheet"), Path(folder, "sheet.pdf")
        source.write_bytes(character)
        process = await asyncio.create_subprocess_exec(
            *_PROGRAM,
            *("export", source, "-o", result, "--data-dir", folder, "--lang", language),
            *_flags(options),
            stdin=DEVNULL,
            stdout=DEVNULL,
            stderr=PIPE,
            # `python -m` imports from the working folder first, so that must hold this very code.
            cwd=Path(sheetapp.__file__).parent.parent,
            env=os.environ | _IN_BACKGROUND,
        )
        try:
            _, errors = await process.communicate()
        finally:
            if process.returncode is None:
                process.kill()
                await process.communicate()
        if process.returncode:
            last_line = errors.decode(errors="replace").strip().rpartition("\n")[2]
            raise Problem(last_line.removeprefix("sheetapp: "))
        return result.read_bytes()


def _flags(options: PaperOptions) -> list[str]:
    switches = {
        "--ink-saving": not options.colour,
        "--no-rules": not options.rules,
        "--hide-secrets": options.hide_secrets,
        "--rested": options.rested,
        "--fillable": options.fillable,
        "--journal": options.journal,
        "--two-up": options.two_up,
    }
    return ["--paper", options.size, *(flag for flag, is_on in switches.items() if is_on)]
