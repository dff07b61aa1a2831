"""The command line. It builds the catalog of games and passes it to the other layers."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from sheetapp import games, languages
from sheetapp.cli import qt_start
from sheetapp.cli.arguments import parse
from sheetapp.i18n import Problem
from sheetapp.storage.disk.folders import data_folder
from sheetapp.storage.installed_games import InstalledGames
from sheetapp.storage.packs.pack_file import is_pack


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would get the system's code page, which has no minus sign.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        request = parse(sys.argv[1:] if arguments is None else arguments)
        _run(request)
        if sys.stdout:
            sys.stdout.flush()
    except Problem as problem:
        if sys.stderr:
            print(f"sheetapp: {problem.text}", file=sys.stderr)
        else:
            # The windowed program on Windows has no console, so it shows a message box.
            from sheetapp.ui.dialogs.failure import show_failure

            show_failure(problem.text)
        return 2
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _run(request: Namespace) -> None:
    """Play, packs, the checker and Qt are slow to import, so only their commands load them."""
    languages.speak(request.lang or languages.of_terminal())
    catalog = games.catalog()
    if request.command:
        InstalledGames(data_folder(request.data_dir), catalog)
    if request.command == "show" and is_pack(request.file):
        from sheetapp.cli.show_pack import show_pack

        show_pack(request, catalog)
    elif request.command == "import" and (request.game or request.list or is_pack(request.output)):
        from sheetapp.cli.import_pack import import_pack

        import_pack(request, catalog)
    elif request.command == "import":
        from sheetapp.cli.importing import import_file

        import_file(request, catalog)
    elif request.command in ("new", "show"):
        from sheetapp.cli.characters import new, show

        (new if request.command == "new" else show)(request, catalog)
    elif request.command in ("roll", "odds"):
        from sheetapp.cli.rolling import odds, roll

        (roll if request.command == "roll" else odds)(request, catalog)
    elif request.command == "check":
        from sheetapp.cli.check import check

        check(request, catalog)
    elif request.command in ("backup", "restore"):
        from sheetapp.cli.backup import back_up_or_restore

        back_up_or_restore(request, catalog)
    elif request.command == "export":
        qt_start.prepare(needs_display=False)
        from sheetapp.cli.export import export

        export(request, catalog)
    elif request.command == "serve":
        qt_start.prepare(needs_display=False)
        from sheetapp.cli.serve import serve

        serve(request, catalog)
    else:
        from sheetapp.cli.window import open_window

        open_window(request, catalog)
