"""Characters to measure with."""

from random import Random
from string import ascii_lowercase

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from sheetapp.assets import asset
from sheetapp.model.values.derived import Derived
from sheetapp.model.values.fields import ListField
from sheetapp.paper.typesetting.pictures import portrait_from_image
from sheetapp.storage.characters import codec
from sheetapp.storage.characters.character_file import with_new_id
from sheetapp.structs import replace
from tests.support import CATALOG


def example(game, times=1):
    """With so many times the usual rows and notes."""
    character = codec.decode(asset("resources", "examples", f"{game}.sheet").read_bytes(), CATALOG)
    lists = [field.key for field in CATALOG[game].fields if isinstance(field, ListField)]
    longer = {
        key: character.values[key] * times for key in (*lists, "notes") if key in character.values
    }
    return with_new_id(character.with_values(longer))


def after_a_campaign(character, effects=50, entries=500):
    """Each effect adds to every roll and to a number, and each entry has some 60 words."""
    game, random = CATALOG[character.game], Random(character.name)
    numbers = [each.key for each in game.derived if isinstance(each, Derived)] or ["roll:*"]
    words = ["".join(random.choices(ascii_lowercase, k=random.randint(3, 9))) for _ in range(2000)]
    return replace(
        character,
        effects=tuple(
            {"name": f"Charm {n}", "adds": {"roll:*": (-1) ** n, numbers[n % len(numbers)]: 1}}
            for n in range(effects)
        ),
        journal=tuple(
            {
                "date": "2026-03-07",
                "title": f"Day {n}",
                "text": " ".join(random.choices(words, k=60)),
            }
            for n in range(entries)
        ),
    )


def fill_library(folder, count, entries=0):
    """Each has a portrait of about 40 kB, as a photograph has. Gives the first one's path."""
    noise = Random(1).randbytes(48 * 48 * 4)
    picture = QImage(noise, 48, 48, QImage.Format.Format_RGB32)
    portrait = portrait_from_image(
        picture.scaled(400, 400, mode=Qt.TransformationMode.SmoothTransformation)
    )
    folder.mkdir(parents=True)
    for number in range(count):
        character = example(CATALOG.ids[number % 3])
        named = character.with_values({"name": f"{character.name} {number}", "portrait": portrait})
        if entries:
            named = after_a_campaign(named, 0, entries)
        (folder / f"{number}.sheet").write_bytes(codec.encode(named, CATALOG))
    return folder / "0.sheet"


def install_games(data_folder, count=60):
    """Copies of the largest bundled game."""
    source = asset("resources", "games", "ironsworn.toml").read_text("utf-8")
    (folder := data_folder / "games").mkdir(parents=True)
    for number in range(count):
        own = source.replace('id = "ironsworn"', f'id = "game-{number}"', 1)
        (folder / f"game-{number}.toml").write_text(own, "utf-8")
