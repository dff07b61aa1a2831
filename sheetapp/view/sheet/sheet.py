"""A whole sheet. Every sheet of a game has the same blocks in the same order."""

from collections.abc import Iterator

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.model.game import layout
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.journal import gain_in
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME, PORTRAIT
from sheetapp.model.values.fields import ListField, in_words
from sheetapp.structs import replace
from sheetapp.view.sheet.blocks import BlockView, block_view, flattened, stored_keys
from sheetapp.view.sheet.buttons import ButtonView, button_view
from sheetapp.view.sheet.entries import EntryView, entry_view
from sheetapp.view.sheet.extras import ExtrasView, extras_view
from sheetapp.view.sheet.tables import TableView
from sheetapp.view.sheet.tracks import TrackView, track_view
from sheetapp.view.sheet.viewer import ANYONE, Viewer

START_AS = tr("Start as")
PAGES_LABEL = tr("Pages of the sheet")
_MOST_ROWS_LISTED = 30
_MOST_ROWS_REACHED = 100


class CardView(Struct, frozen=True):
    title: Text
    blocks: tuple[BlockView, ...]
    accent: str = ""
    aside: BlockView | None = None


class ColumnView(Struct, frozen=True):
    cards: tuple[CardView, ...]
    weight: int = 1

    @property
    def has_rolls(self) -> bool:
        return any(
            block.has_actions if isinstance(block, TableView) else bool(block.outlook.formula)
            for block in flattened(block for card in self.cards for block in card.blocks)
            if isinstance(block, TableView | ButtonView)
        )


class PackageView(Struct, frozen=True):
    label: Text
    icon: str
    taken: bool


class SheetView(Struct, frozen=True):
    game: Game
    title: Text
    name: EntryView
    portrait: EntryView
    subtitle: tuple[EntryView, ...]
    buttons: tuple[BlockView, ...]
    advice: tuple[BlockView, ...]
    packages: tuple[PackageView, ...]
    offers_packages: bool
    setup: tuple[ButtonView, ...]
    """Actions that make a new character. A screen hides those that are refused."""
    rows: tuple[tuple[ColumnView, ...], ...]
    pages: tuple[layout.LayoutPage, ...]
    house_rules: tuple[EntryView, ...]
    health: TrackView | None
    extras: ExtrasView
    is_locked: bool
    turn: tuple[Text, bool]

    def blocks(self) -> Iterator[BlockView]:
        """Every block of the layout, in reading order."""
        yield from flattened((*self.buttons, *self.advice))
        for card in (card for row in self.rows for column in row for card in column.cards):
            yield from flattened(card.blocks if card.aside is None else (card.aside, *card.blocks))

    def buttons_anywhere(self) -> Iterator[ButtonView]:
        """Every action button, including those in a row's details."""
        yield from (each for each in self.setup if not each.outlook.refusal)
        for block in self.blocks():
            if isinstance(block, ButtonView):
                yield block
            elif isinstance(block, TableView):
                for row in map(block.row, block.ids[:_MOST_ROWS_REACHED]):
                    yield from filter(None, (row.roll, *row.buttons, *block.more(row.id)))

    def rolls(self) -> list[ButtonView]:
        """The rolls for menus and shortcuts. A refused roll keeps its place. Rests are left out."""
        found: list[ButtonView | None] = []
        for block in self.blocks():
            if isinstance(block, ButtonView) and block.action not in self.game.party.rests:
                found.append(block)
            elif isinstance(block, TableView) and block.has_actions:
                rows = [*map(block.row, block.ids[:_MOST_ROWS_LISTED])]
                found += [row.roll for row in rows]
                found += [b for row in rows for b in row.buttons if b and b.outlook.formula]
        return [each for each in found if each and (each.outlook.formula or each.outlook.refusal)]


def sheet_view(
    sheet: Sheet, viewer: Viewer = ANYONE, part: layout.Layout | None = None
) -> SheetView:
    """`part` takes the place of the game's layout, where only some of that is shown."""
    game, declared = sheet.game, part or sheet.game.layout

    def entries(*keys: str) -> tuple[EntryView, ...]:
        return tuple(entry_view(sheet, Address(key), viewer) for key in keys)

    def column(each: layout.Column) -> ColumnView:
        return ColumnView(tuple(_card_view(sheet, c, viewer) for c in each.cards), each.weight)

    name, portrait = entries(NAME, PORTRAIT.key)
    return SheetView(
        game,
        sheet.title,
        name,
        portrait,
        entries(*declared.subtitle),
        tuple(block_view(sheet, button, viewer) for button in declared.buttons),
        tuple(block_view(sheet, layout.Note(key), viewer) for key in declared.advice),
        tuple(
            PackageView(label, icon, all(sheet.stored(k) == v for k, v in in_words(values).items()))
            for label, icon, values in game.packages
        ),
        bool(game.packages) and not (viewer.is_in_play or _has_been_played(sheet)),
        tuple(button_view(sheet, each, viewer) for each in declared.setup),
        tuple(tuple(map(column, row)) for row in declared.rows),
        declared.pages,
        entries(*game.rules.house_rules),
        health_view(sheet, viewer),
        extras_view(sheet),
        sheet.character.locked,
        viewer.turn,
    )


def health_view(sheet: Sheet, viewer: Viewer = ANYONE) -> TrackView | None:
    return track_of(sheet, sheet.game.health, viewer) if sheet.game.health else None


def track_of(sheet: Sheet, key: str, viewer: Viewer = ANYONE) -> TrackView:
    return track_view(sheet, _track_block(sheet.game, key), viewer)


def _has_been_played(sheet: Sheet) -> bool:
    character = sheet.character
    has_written = any(gain_in(entry) is None for entry in character.journal)
    return character.locked or has_written or any(map(sheet.stored, sheet.game.track_keys))


def _track_block(game: Game, key: str) -> layout.Track:
    """The track at full size, with the thresholds and the status that the layout gives it."""
    return replace(game.track_blocks.get(key) or layout.Track(key), small=False)


def unplaced_card(sheet: Sheet, view: SheetView, viewer: Viewer) -> CardView:
    """The stored fields that the layout leaves out."""
    shown = view.name, view.portrait, *view.subtitle, *view.house_rules, *view.blocks()
    placed = {key for block in shown for key in stored_keys(block)}
    blocks = tuple(
        layout.ListBlock(field.key) if isinstance(field, ListField) else layout.Entry(field.key)
        for field in sheet.game.fields
        if field.key not in placed
    )
    return _card_view(sheet, layout.Card(tr("Other details"), blocks), viewer)


def _card_view(sheet: Sheet, card: layout.Card, viewer: Viewer) -> CardView:
    blocks = tuple(block_view(sheet, block, viewer) for block in card.blocks)
    aside = block_view(sheet, card.aside, viewer) if card.aside else None
    return CardView(card.title, blocks, card.accent, aside)
