"""The game files that the tests share, and a short way to write another."""

from pathlib import Path

from sheetapp.assets import asset
from sheetapp.homebrew import load
from sheetapp.homebrew.review import review
from sheetapp.homebrew.source.node import located
from sheetapp.i18n import Problem, joined
from sheetapp.model.sheet.changes import apply
from tests.play.support import Client, new_session
from tests.support import play

HEAD = 'format = 1\nid = "test"\nname = "Test"\n'
HEAD_2 = HEAD.replace("1", "2")
_FILES = [
    *asset("resources", "games").glob("*.toml"),
    *(Path(__file__).parent / "games").glob("*.toml"),
]
SOURCES = {path.stem: path.read_text("utf-8") for path in sorted(_FILES)}
# A starter may share its name with a game.
SOURCES |= {
    f"starter-{path.stem}": path.read_text("utf-8")
    for path in sorted(asset("resources", "starters").glob("*.toml"))
}
GAMES = {name: load(source, name) for name, source in SOURCES.items()}
LIGHT_GAMES = [
    "breathless",
    "cthulhu_dark",
    "fu",
    "maze_rats",
    "mork_borg",
    "troika",
    "trophy_dark",
]


def game_with(body, head=HEAD):
    return load(head + body, "test.toml")


def game_2(body):
    return game_with(body, HEAD_2)


def check(source, origin):
    """The game, if a review finds no mistake. Otherwise raises them as the command words them."""
    report = review(source)
    if report.game is None:
        raise Problem(
            joined("\n", [located(origin, e.path, e.line, e.text) for e in report.mistakes])
        )
    return report.game


def after(sheet, action, faces=(), **options):
    """The sheet, once the roll's changes are made."""
    return apply(sheet, play(sheet, action, faces, **options).outcome.changes)


def cells(sheet, key, *columns):
    return [tuple(row[column] for column in ("name", *columns)) for row in sheet[key]]


def client_with(game, values=None, **traits):
    """A player of that game, and their open character."""
    client = Client(new_session(game.source), **traits)
    return client, client.open(game.id, **(values or {}))
