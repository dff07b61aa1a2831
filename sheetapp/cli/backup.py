"""The `backup` and `restore` commands."""

import sys
from argparse import Namespace

from sheetapp.cli.characters import warn
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.backup.making import back_up
from sheetapp.storage.backup.restoring import restore
from sheetapp.storage.backup.summary import backed_up_text, restored_text
from sheetapp.storage.disk.folders import data_folder

_LINE_WIDTH = 60


def back_up_or_restore(request: Namespace, catalog: Catalog) -> None:
    data = data_folder(request.data_dir)
    try:
        if request.command == "backup":
            summary = back_up(data, catalog, request.output, _show_progress)
            text = backed_up_text(summary, request.output)
        else:
            text = restored_text(summary := restore(data, catalog, request.file, _show_progress))
    except KeyboardInterrupt:
        raise Problem(tr("Cancelled. Nothing has changed.")) from None
    finally:
        _rewrite_line("")
    print(text)
    warn(summary.warnings)


def _show_progress(step: Text, done: int, total: int) -> None:
    if done % 50 == 0:
        _rewrite_line(f"{step} {done}/{total}")


def _rewrite_line(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"{text:{_LINE_WIDTH}}", end="\r", file=sys.stderr, flush=True)
