"""The command line. It hands the games to everything else."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from sheetapp import languages
from sheetapp.cli.arguments import parse
from sheetapp.i18n import Problem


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
            # A program with no console, as the windowed one on Windows.
            from sheetapp.ui.dialogs.failure import show_failure

            show_failure(problem.text)
        return 2
    except BrokenPipeError:
        # As under `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _run(request: Namespace) -> None:
    """Each command imports only what it needs: most of them never load Qt."""
    languages.speak(request.lang or languages.of_terminal())
    if not request.command:
        # A launch makes a great many objects and no garbage. The window turns collecting back on.
        gc.disable()
    from sheetapp import games
    from sheetapp.storage.disk.folders import data_folder
    from sheetapp.storage.installed_games import GameShelf

    catalog = games.catalog()
    if request.command:
        GameShelf(data_folder(request.data_dir), catalog).load()
    if request.command in ("roll", "odds"):
        from sheetapp.cli import rolling

        {"roll": rolling.roll, "odds": rolling.odds}[request.command](request, catalog)
    elif request.command in ("new", "show"):
        from sheetapp.cli import characters

        {"new": characters.new, "show": characters.show}[request.command](request, catalog)
    elif request.command == "import":
        from sheetapp.cli.importing import import_file

        import_file(request, catalog)
    elif request.command == "check":
        from sheetapp.cli.check import check

        check(request, catalog)
    elif request.command == "serve":
        from sheetapp.cli import qt_start

        qt_start.prepare(needs_display=False)
        from sheetapp.cli.serve import serve

        serve(request, catalog)
    else:
        from sheetapp.cli import graphical

        {"export": graphical.export, "": graphical.window}[request.command](request, catalog)
