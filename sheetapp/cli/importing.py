"""The `import` command, which turns a Fari file or a PDF into character files."""

from argparse import Namespace
from pathlib import Path

from sheetapp.cli.characters import warn
from sheetapp.cli.progress import showing_progress
from sheetapp.i18n import Problem, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.storage.characters.character_file import CharacterFile, with_id
from sheetapp.storage.disk.file_names import SUFFIX, free_path
from sheetapp.storage.disk.files import writing
from sheetapp.storage.readers import read_characters


def import_file(request: Namespace, catalog: Catalog) -> None:
    with showing_progress() as progress:
        found = read_characters(request.file, catalog, progress)
    output: Path = request.output
    with writing(output):
        is_several = len(found.characters) > 1 or (found.can_hold_several and not output.suffix)
        is_folder = output.is_dir() or is_several
        if is_folder and not output.is_dir():
            if output.exists() or output.suffix.lower() == SUFFIX:
                raise Problem(
                    tr(
                        "{path} holds several characters. Give a folder after -o.",
                        path=str(request.file),
                    )
                )
            output.mkdir()
        for each in found.characters:
            path = free_path(output, each.name) if is_folder else output
            CharacterFile(path, catalog).create(with_id(each))
            print(path)
    warn(found.warnings)
