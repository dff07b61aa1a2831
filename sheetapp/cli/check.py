"""The `check` command, which lists the mistakes in a homebrew game."""

from argparse import Namespace

from sheetapp import homebrew
from sheetapp.cli.characters import warn
from sheetapp.i18n import Problem
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.installed_games import read_source, refuse_built_in_id, source_warnings


def check(request: Namespace, catalog: Catalog) -> None:
    game = homebrew.check(read_source(request.file), str(request.file))
    warn(source_warnings(request.file))
    print(homebrew.describe(game))
    try:
        refuse_built_in_id(game, str(request.file), catalog)
    except Problem as problem:
        # This is only a warning, because the bundled games are checked this way too.
        warn([problem.text])
