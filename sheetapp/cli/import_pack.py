"""The `import` command for a file that becomes a compendium pack."""

from argparse import Namespace

from sheetapp.cli.characters import warn
from sheetapp.cli.progress import showing_progress
from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.disk.files import write_new
from sheetapp.storage.packs.importers import importer_for
from sheetapp.storage.packs.pack_file import SUFFIX, encode, is_pack
from sheetapp.storage.packs.spreadsheet_file import read_spreadsheet


def import_pack(request: Namespace, catalog: Catalog) -> None:
    if not request.game:
        raise Problem(tr("A pack is for one game. Name it with --game."))
    if not is_pack(request.output):
        raise Problem(tr("A pack’s name ends in {suffix}. Change it after -o.", suffix=SUFFIX))
    game, importer = catalog[request.game], importer_for(request.file)
    if importer and request.list:
        raise Problem(tr("--list is for a CSV file."))
    with showing_progress() as progress:
        if importer:
            pack, warnings = importer.read(request.file, game, progress)
        else:
            pack, warnings = read_spreadsheet(request.file, game, request.list, progress)
    if pack.game != game.id:
        raise Problem(tr("That file is for another game. Write: --game {game}", game=pack.game))
    write_new(request.output, encode(pack))
    print(request.output)
    warn(warnings)
