"""The `show` command for a pack."""

import json
from argparse import Namespace

import msgspec
from msgspec.structs import asdict

from sheetapp.cli.characters import warn
from sheetapp.model.compendium.problems import pack_problems
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.values.fields import without_controls
from sheetapp.storage.packs.pack_file import read_pack
from sheetapp.view.compendium.words import about_pack


def show_pack(request: Namespace, catalog: Catalog) -> None:
    pack = read_pack(request.file)
    if pack.game in catalog:
        warn(pack_problems(catalog[pack.game], pack))
    if request.json:
        foes = [{"name": each.name, **msgspec.to_builtins(each)} for each in pack.foes]
        print(json.dumps({**msgspec.to_builtins(asdict(pack)), "foes": foes}))
        return
    lines = [pack.name, *map(str, about_pack(pack)), "", *(each.name for each in pack.contents())]
    print(without_controls("\n".join(lines), multiline=True))
