"""The `export` command, which writes a PDF."""

import sys
from argparse import Namespace

from PySide6.QtGui import QGuiApplication

from sheetapp.cli.characters import read_sheets, warn
from sheetapp.cli.progress import showing_progress
from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.paper.options import PaperOptions, default_size
from sheetapp.paper.output.export import export_pdf


def export(request: Namespace, catalog: Catalog) -> None:
    if bool(request.files) == (request.blank is not None):
        raise Problem(tr("Give either characters’ files or --blank GAME."))
    sheets = [sheet for path in request.files for sheet in read_sheets(path, catalog)]
    items: list[Sheet | Game] = [*sheets] or [catalog[request.blank.strip().lower()]]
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
    with showing_progress() as progress:
        warnings = export_pdf(items, request.output, options, catalog, progress)
    warn(warnings)
