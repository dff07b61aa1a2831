"""The `backup` and `restore` commands."""

from argparse import Namespace

from sheetapp.cli.characters import warn
from sheetapp.cli.progress import showing_progress
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.backup.making import back_up
from sheetapp.storage.backup.restoring import restore
from sheetapp.storage.backup.summary import backed_up_text, restored_text
from sheetapp.storage.disk.folders import data_folder


def back_up_or_restore(request: Namespace, catalog: Catalog) -> None:
    data = data_folder(request.data_dir)
    with showing_progress() as progress:
        if request.command == "backup":
            summary = back_up(data, catalog, request.output, progress)
            text = backed_up_text(summary, request.output, "\n")
        else:
            summary = restore(data, catalog, request.file, progress)
            text = restored_text(summary, "\n")
    print(text)
    warn(summary.warnings)
