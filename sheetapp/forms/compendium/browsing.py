"""What the window's three columns share: the game, pack and item that their draft has chosen."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from sheetapp.forms.form import Click, FormContext
from sheetapp.i18n import Problem, Text, storable_text, tr
from sheetapp.model.compendium.pack import ActionText, Pack, PackFoe, PackTable
from sheetapp.model.game.game import Game
from sheetapp.model.party.prepared import SavedFoe
from sheetapp.model.values.fields import ListField, TextField
from sheetapp.play.commands.compendium import OWN_PACK, pack_or_own
from sheetapp.play.core.command import Command
from sheetapp.play.core.compendium import find_in
from sheetapp.view.compendium.search import Found, Item

GAME, PACK, KIND, SEARCH = "game", "pack", "kind", "search"
"""The draft's keys for what is listed."""
ITEM_PACK, ITEM, IMPORTING = "item pack", "item", "importing"
"""The draft's keys for what the last column shows."""
BESTIARY, GAME_TABLES = "$bestiary", "$game"
"""In place of a pack's id."""
NOTHING_CHOSEN = {ITEM_PACK: "", ITEM: "", IMPORTING: ""}


class WindowActions(NamedTuple):
    """What the forms need of the window, because it is no command."""

    install: Callable[[], object]
    open_spreadsheet: Callable[[], object]
    share: Callable[[Pack], object]
    check: Callable[[Game, Pack], object]
    """Looks for mistakes in a large pack, with progress."""
    seat: Callable[[Game, Command], object]
    """Turns the main window to that game's party table, and performs the command there."""


class Browsing:
    def __init__(self, context: FormContext) -> None:
        self.context, play = context, context.play
        self.game = play.find_game(context.text(GAME)) or play.game_for(context.player.state)
        self.packs = play.compendium.packs(self.game.id, is_guest=False)
        self.pack = next((each for each in self.packs if each.id == context.text(PACK)), None)
        """The pack that is listed, if it is one that can be edited."""

    @cached_property
    def saved_foes(self) -> dict[str, SavedFoe]:
        preparation = self.context.play.preparation
        return {str(e.id): e for e in preparation.foes(self.game)} if preparation else {}

    @cached_property
    def bestiary(self) -> Pack:
        """The bestiary in a pack's shape, so that one search finds both."""
        foes = (
            PackFoe(id=key, character={"values": {"name": storable_text(each.name)}})
            for key, each in self.saved_foes.items()
        )
        return Pack(id=BESTIARY, game=self.game.id, name=str(tr("Bestiary")), foes=tuple(foes))

    @property
    def game_tables(self) -> Pack:
        return _game_tables(self.game, str(tr("English")))

    @property
    def everything(self) -> tuple[Pack, ...]:
        return *self.packs, self.game_tables, self.bestiary

    @property
    def listed(self) -> tuple[Pack, ...]:
        wanted = self.context.text(PACK)
        return tuple(each for each in self.everything if each.id == wanted) or self.everything

    @property
    def lists(self) -> dict[str, Text]:
        """The lists, and the texts with suggestions, that an entry can be for."""
        return {
            each.key: each.label
            for each in self.game.fields
            if isinstance(each, ListField)
            or (isinstance(each, TextField) and each.key in self._texts_in_use)
        }

    @cached_property
    def _texts_in_use(self) -> set[str]:
        used = {entry.list_key for pack in self.packs for entry in pack.entries}
        return {*self.game.party.goods, *used}

    @property
    def destination(self) -> Pack:
        """Where what is new goes."""
        return self.pack or pack_or_own(self.context.play, self.game.id, OWN_PACK)

    @cached_property
    def chosen(self) -> Found | None:
        pack_id, wanted = self.context.text(ITEM_PACK), self.context.text(ITEM)
        for pack in (each for each in self.everything if each.id == pack_id):
            texts = {key_of(pack, each): each for each in pack.texts if wanted.startswith("$")}
            with suppress(Problem):
                return Found(pack, texts.get(wanted) or find_in(pack, wanted))
        return None


@lru_cache(maxsize=4)
def _game_tables(game: Game, _language: str) -> Pack:
    """The game's own tables in a pack's shape, without their rows."""
    tables = (
        PackTable(id=e.key, name=str(e.label), roll=e.written_roll if e.is_random else "")
        for e in game.tables()
    )
    name = str(tr("The game’s tables"))
    return Pack(id=GAME_TABLES, game=game.id, name=name, tables=tuple(tables))


def key_of(pack: Pack, item: Item) -> str:
    return f"$text {pack.texts.index(item)}" if isinstance(item, ActionText) else item.id


def choose(pack_id: str, key: str, command: Command | None = None) -> Click:
    return Click(command, {**NOTHING_CHOSEN, ITEM_PACK: pack_id, ITEM: key})
