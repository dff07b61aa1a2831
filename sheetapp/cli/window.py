"""Running `sheetapp` with no command, which opens the window or saves a screenshot of it."""

from argparse import Namespace

from sheetapp.cli import qt_start
from sheetapp.model.game.catalog import Catalog
from sheetapp.play.files.launch import Launch
from sheetapp.storage.disk.folders import data_folder


def open_window(request: Namespace, catalog: Catalog) -> None:
    launch = Launch(data_folder(request.data_dir), catalog, request.files, request.lang)
    qt_start.prepare(needs_display=request.screenshot is None)
    if request.screenshot is None:
        from sheetapp.ui.application.app import run

        run(launch)
    else:
        from sheetapp.ui.application.screenshot import screenshot

        screenshot(launch, request.screenshot)
