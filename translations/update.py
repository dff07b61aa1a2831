"""Brings each language's .po file up to date with the source, and compiles it.

Codes given as arguments, such as `it`, are added as new languages.
"""

import json
import re
import sys
import tomllib
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path
from typing import BinaryIO, TypeAlias

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sheetapp import games, homebrew
from sheetapp.editor.draft import Draft
from sheetapp.editor.translating import translate
from sheetapp.model.compendium.translating import map_pack_texts
from sheetapp.model.game.refitting import map_texts
from sheetapp.model.values.character import Character
from sheetapp.storage.characters import codec
from sheetapp.storage.packs.pack_file import read_pack

FOLDER = Path(__file__).parent
ROOT = FOLDER.parent
KEYWORDS = {"tr": None, "trn": (1, 2), "trc": ((1, "c"), 2)}

# As Babel wants it from an extraction method: line, function, text and comments.
Extracted: TypeAlias = tuple[int, None, str, list[str]]


def extract_game(file: BinaryIO, *_: object, options: object) -> Iterator[Extracted]:
    for text in homebrew.texts(file.read().decode()):
        yield 0, None, text, []


def extract_starter(file: BinaryIO, *_: object, options: object) -> Iterator[Extracted]:
    """Only what a new game gets in its author's language, which leaves out tables and kits."""
    texts = list[str]()

    def note(text: str) -> str:
        texts.append(" ".join(text.split()))
        return text

    translate(Draft(tomllib.load(file)), note)
    return ((0, None, text, []) for text in texts if any(map(str.isalpha, text)))


def extract_example(file: BinaryIO, *_: object, options: object) -> Iterator[Extracted]:
    """Line by line, as an example is translated. The character keeps its name."""
    example = codec.decode(file.read(), games.catalog())
    return _lines_of(example.with_values({"name": ""}))


def extract_foes(file: BinaryIO, *_: object, options: object) -> Iterator[Extracted]:
    for document in json.load(file):
        yield from _lines_of(codec.from_json(document, games.catalog()))


def extract_pack(file: BinaryIO, *_: object, options: object) -> Iterator[Extracted]:
    pack, lines = read_pack(Path(file.name)), list[str]()

    def note(line: str) -> str:
        lines.append(line)
        return line

    map_pack_texts(games.catalog()[pack.game], pack, note)
    # A line that only names an entry or a table has no words.
    return ((0, None, line, []) for line in lines if not re.fullmatch(r"\{[^{}]*\}", line))


def _lines_of(example: Character) -> Iterator[Extracted]:
    lines = list[str]()

    def note(text: str) -> str:
        lines.extend(filter(None, text.splitlines()))
        return text

    map_texts(games.catalog()[example.game].fields, example.values, note)
    for line in lines:
        yield 0, None, line, []


METHODS = {
    "sheetapp/**/*.py": "python",
    "resources/games/*.toml": extract_game,
    "resources/starters/**/*.toml": extract_starter,
    "resources/examples/*.sheet": extract_example,
    "resources/foes/*.json": extract_foes,
    "resources/packs/*.pack": extract_pack,
}


def extract() -> Catalog:
    """Every marked text, with the files that it is in."""
    template = Catalog()
    for pattern, method in METHODS.items():
        for path in sorted(ROOT.glob(pattern), key=Path.as_posix):
            place = path.relative_to(ROOT).as_posix()
            # Babel warns of harmless f-strings among the arguments. A test finds what it misses.
            with redirect_stderr(StringIO()):
                found = extract_from_file(method, path, KEYWORDS)
            for _, text, _, context in found:
                template.add(text, locations=[(place, 0)], context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def messages(catalog: Catalog) -> list[Message]:
    """Without the header, which Babel lists as a message."""
    return [message for message in catalog if message.id]


def is_finished(message: Message) -> bool:
    forms = message.string if message.pluralizable else [message.string]
    return bool(forms and all(forms)) and not message.fuzzy


def compiled(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def new_catalog(code: str) -> Catalog:
    comment = "# Machine-translated.\n# After an edit, run: python translations/update.py"
    return Catalog(code, header_comment=comment, project="Sheetapp", fuzzy=False)


def update(path: Path, template: Catalog) -> Catalog:
    catalog = read(path) if path.exists() else new_catalog(path.stem)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    # Sorted by text and unwrapped, so that moving code moves no entry.
    file = BytesIO()
    write_po(file, catalog, width=0, sort_output=True, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(file.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(read(path)))
    return catalog


if __name__ == "__main__":
    marked = extract()
    for each in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in sys.argv[1:])}):
        unfinished = [m for m in messages(update(each, marked)) if not is_finished(m)]
        print(f"{each.name}: {len(unfinished)} of {len(marked)} unfinished")
