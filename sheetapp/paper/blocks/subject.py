"""What is being printed, a character or a blank sheet, and what of it may be shown."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import Any

from sheetapp.i18n import Text, joined
from sheetapp.model.game.game import Game
from sheetapp.model.game.teaching import Instruction
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.changes import apply
from sheetapp.model.sheet.secrets import without_secrets, without_unknown_keys
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import Values, refilled
from sheetapp.model.values.records import PARTS, is_for, records, with_records
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.typesetting.looks import LOOKS
from sheetapp.paper.typesetting.style import accent_named
from sheetapp.structs import replace
from sheetapp.view.sheet.blank_sheet_hints import BlankSheetHints
from sheetapp.view.sheet.blocks import BlockView, stored_keys
from sheetapp.view.sheet.buttons import ButtonView
from sheetapp.view.sheet.controls import TextControl
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.sheet import CardView, SheetView, sheet_view, unplaced_card
from sheetapp.view.sheet.viewer import Viewer


class Subject:
    """One sheet to print. Its pages and its attached file are both made from `sheet`."""

    def __init__(
        self,
        item: Sheet | Game,
        options: PaperOptions,
        hints_of: Callable[[Game], BlankSheetHints] = BlankSheetHints,
    ) -> None:
        """Sheets of one game can share its hints through `hints_of`, as they are slow to word."""
        self.options, self._hints_of = options, hints_of
        self.blank = isinstance(item, Game)
        self.sheet = (
            item.sheet() if isinstance(item, Game) else Sheet(item.game, _on_paper(item, options))
        )
        self.game = self.sheet.game
        self.look = LOOKS[self.game.look.name]
        self.own_accent = accent_named(self.game.accent, options.colour)
        self._viewer = Viewer(hides_secrets=options.hide_secrets and not self.blank)

    @cached_property
    def view(self) -> SheetView:
        """Built on first use, since attaching the character needs only `sheet`."""
        return sheet_view(self.sheet, self._viewer)

    @cached_property
    def unplaced(self) -> CardView:
        return unplaced_card(self.sheet, self.view, self._viewer)

    @property
    def title(self) -> Text:
        return self.game.name if self.blank else self.view.title

    @cached_property
    def hints(self) -> BlankSheetHints:
        return self._hints_of(self.game)

    def value(self, entry: EntryView) -> Any:
        """The value to print. On a blank sheet it is None, unless it is a game's default text."""
        if self.blank:
            return (entry.value or None) if isinstance(entry.control, TextControl) else None
        return entry.value

    def derived(self, text: Text) -> Text:
        return "" if self.blank else text

    def formula(self, key: str, dice: Text = "") -> Text:
        """How to work out a derived value. Only a blank sheet prints that."""
        return str(self.hints.formula(key, dice)) if self.blank else ""

    def roll(self, button: ButtonView | None) -> str:
        """A roll's dice and odds. Empty for an action that throws no dice or is refused."""
        if button is None:
            return ""
        picks = any(each.picks_dice for each in button.switches)
        words = str(self.hints.roll(button.action)) if self.blank or picks else ""
        # A pool that is only picked dice has no numbers of this character's, which stand in [].
        if self.blank or (picks and "[" not in words):
            return words
        return str(joined(" · ", [button.outlook.formula, button.outlook.chance]))

    def instructions(self, block: BlockView | None) -> Iterator[Instruction]:
        """A blank sheet's instructions for `block`. None gives those that fit no single block."""
        if not self.blank:
            return
        keys = stored_keys(block) if block else set()
        for each in self.hints.instructions:
            homes = (own for own in self._keys_by_block if own.issuperset(each.keys))
            if next(homes, set()) == keys and (keys or not block):
                yield each

    @cached_property
    def _keys_by_block(self) -> list[set[str]]:
        cards = (card for row in self.view.rows for column in row for card in column.cards)
        return [stored_keys(block) for card in (*cards, self.unplaced) for block in card.blocks]

    def accent(self, name: str) -> str:
        return self.own_accent if self.look.one_colour else accent_named(name, self.options.colour)


def _on_paper(sheet: Sheet, options: PaperOptions) -> Character:
    """The character without what the options leave out, so that it cannot leak."""
    if options.rested:
        sheet = apply(sheet, effect_expiry.at_rest(sheet))
    character, fields = sheet.character, sheet.game.fields
    values = character.values
    favourites = tuple(
        each for each in character.favourites if each.get("game", character.game) == character.game
    )
    unknown = character.unknown
    if options.rested:
        values = refilled(fields, values)
    if options.hide_secrets:
        values, unknown = without_secrets(fields, values), {}
        favourites = tuple(
            {key: each[key] for key in ("name", "expr", "target") if key in each}
            for each in favourites
        )
    for part in PARTS:
        kept: Iterable[Values] = records(character, part)
        if part == "journal":
            kept = kept if options.journal else ()
        else:
            kept = (each for each in kept if is_for(each, character.game))
        if options.hide_secrets:
            kept = map(partial(without_unknown_keys, part), kept)
        character = with_records(character, part, kept)
    return replace(
        character, values=values, other_sheets={}, favourites=favourites, unknown=unknown
    )
