"""Running `sheetapp` with no command, which opens the window or saves a screenshot of it."""

from argparse import Namespace

from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.disk.folders import data_folder
from sheetapp.ui.application import app


def open_window(request: Namespace, catalog: Catalog) -> None:
    launch = app.Launch(request.files, data_folder(request.data_dir), catalog, request.lang)
    if request.screenshot is None:
        app.run(launch)
    else:
        from sheetapp.ui.application.screenshot import screenshot

        screenshot(launch, request.screenshot)
