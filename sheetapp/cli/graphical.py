"""The commands that load Qt: the window, its screenshot, and `export`."""

import sys
from argparse import Namespace

from sheetapp.cli import qt_start
from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.storage.disk.folders import data_folder


def window(request: Namespace, catalog: Catalog) -> None:
    qt_start.prepare(needs_display=request.screenshot is None)
    from sheetapp.ui.application import app

    launch = app.Launch(request.files, data_folder(request.data_dir), catalog, request.lang)
    if request.screenshot is None:
        app.run(launch)
    else:
        from sheetapp.ui.application.screenshot import screenshot

        screenshot(launch, request.screenshot)


def export(request: Namespace, catalog: Catalog) -> None:
    from sheetapp.cli.characters import read_sheets, warn

    if bool(request.files) == (request.blank is not None):
        raise Problem(tr("Give either characters’ files or --blank GAME."))
    sheets = [sheet for path in request.files for sheet in read_sheets(path, catalog)]
    items: list[Sheet | Game] = [*sheets] or [catalog[request.blank.strip().lower()]]
    qt_start.prepare(needs_display=False)
    from PySide6.QtGui import QGuiApplication

    from sheetapp.paper.options import PaperOptions, default_size
    from sheetapp.paper.output.export import export_pdf

    _app = QGuiApplication.instance() or QGuiApplication(sys.argv[:1])
    options = PaperOptions(
        request.paper or default_size(),
        colour=not request.ink_saving,
        rules=not request.no_rules,
        hide_secrets=request.hide_secrets or any(s.character.secrets_hidden for s in sheets),
        rested=request.rested,
        fillable=request.fillable,
        journal=request.journal,
        two_up=request.two_up,
    )
    warn(export_pdf(items, request.output, options, catalog))
