"""The `new` and `show` commands, and reading sheets for the other commands."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from random import Random

from sheetapp import languages
from sheetapp.i18n import Text
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.stock_portraits import random_values_with_face
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.model.values.records import PARTS
from sheetapp.storage.characters.character_file import CharacterFile, with_id
from sheetapp.storage.readers import read_characters
from sheetapp.view.sheet.stat_block import stat_block


def new(request: Namespace, catalog: Catalog) -> None:
    game = catalog[request.game.strip().lower()]
    # A seed gives the same file everywhere: in English, and with no id until it is next saved.
    repeatable = request.seed is not None
    with languages.speaking(languages.ENGLISH) if repeatable else nullcontext():
        values = random_values_with_face(game, Random(request.seed)) if request.random else {}
    character = Character(game.id, values)
    CharacterFile(request.output, catalog).create(character if repeatable else with_id(character))


def show(request: Namespace, catalog: Catalog) -> None:
    """A PDF with several characters gives a block, or a line of JSON, for each."""
    sheets = read_sheets(request.file, catalog)
    if not request.json:
        print("\n\n".join(map(stat_block, sheets)))
        return
    for sheet in sheets:
        shown: dict[str, object] = {
            "game": sheet.game.id,
            "values": sheet.stored_values(),
            "derived": sheet.derived_values(),
            **{str(part): kept for part in PARTS if (kept := getattr(sheet.character, part))},
        }
        print(json.dumps(shown))


def read_sheets(path: Path, catalog: Catalog) -> list[Sheet]:
    found = read_characters(path, catalog)
    sheets = [catalog.sheet(character) for character in found.characters]
    warn([*found.warnings, *(problem for sheet in sheets for problem in sheet.problems)])
    return sheets


def read_sheet(file: CharacterFile, catalog: Catalog) -> Sheet:
    sheet = catalog.sheet(file.read())
    warn(filter(None, [file.warning, *sheet.problems]))
    return sheet


def warn(warnings: Iterable[Text]) -> None:
    for warning in warnings:
        print(f"sheetapp: {warning}", file=sys.stderr)
