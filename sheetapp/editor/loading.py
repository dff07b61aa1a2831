"""A text of the game that loads, with its data and its game."""

from functools import cached_property, lru_cache
from typing import Any

from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.document.rewriting import with_data
from sheetapp.editor.draft import Draft
from sheetapp.editor.places import Places
from sheetapp.homebrew.checking import readings
from sheetapp.homebrew.game import Reading
from sheetapp.homebrew.layout.empty_cards import without_empty_cards
from sheetapp.homebrew.review import report_on
from sheetapp.homebrew.review.findings import Report
from sheetapp.homebrew.source.document import read_document
from sheetapp.homebrew.source.node import GameFile, Mistake, Node
from sheetapp.i18n import Problem, tr
from sheetapp.model.game.game import Game
from sheetapp.structs import replace

_UNWRITABLE = tr("This cannot be written into the file. Change it in the Text tab.")


class Loaded:
    def __init__(self, source: str) -> None:
        """Raises the text's first Mistake."""
        top = read_document(source, "", str)
        found = _first_reading(top, source, is_strict=True)
        self.passes_check = isinstance(found, Reading)
        """A game can load, and still have mistakes that only `check` refuses."""
        found = found if self.passes_check else _first_reading(top, source, is_strict=False)
        if not isinstance(found, Reading):
            raise found or Problem(_UNWRITABLE)
        self.source, self.game = source, found.game
        self.raw: dict[str, Any] = top.raw
        self.reading = found

    @cached_property
    def game_for_players(self) -> Game:
        return replace(self.game, layout=without_empty_cards(self.game.layout))

    @cached_property
    def report(self) -> Report:
        return report_on(self.reading)

    @cached_property
    def places(self) -> Places:
        return Places(self.reading, Draft(self.raw).items(CARDS))

    @cached_property
    def raw_with_cards(self) -> dict[str, Any]:
        """The data, as if the file also declared the cards of the default layout."""
        if len(self.places.cards) == len(Draft(self.raw).items(CARDS)):
            return self.raw
        return {**self.raw, "layout": {**self.raw.get("layout", {}), "cards": self.places.cards}}

    def as_written(self, draft: Draft) -> dict[str, Any]:
        """The draft's data, without the default layout's cards if it has changed no card."""
        raw = dict(draft.raw)
        if draft.items(CARDS) == self.places.cards:
            layout = {**raw.get("layout", {}), "cards": self.raw.get("layout", {}).get("cards")}
            raw["layout"] = {key: value for key, value in layout.items() if value is not None}
        # An emptied section stays only where its heading is there to stay.
        return {
            key: value
            for key, value in raw.items()
            if value != {} or self.raw.get(key) == {} or f"\n[{key}]" in self.source
        }

    def holding(self, raw: dict[str, Any]) -> "Loaded":
        """This text with other data. Raises a Mistake if that is no game."""
        text = with_data(self.source, self.raw, raw)
        changed = self if text == self.source else load(text)
        if changed.raw != raw:
            raise Problem(_UNWRITABLE)
        return changed


# Each game that is kept makes Python's garbage collection pause for longer.
load = lru_cache(maxsize=4)(Loaded)


def _first_reading(top: Node, source: str, is_strict: bool) -> Reading | Mistake | None:
    file = top.file
    file.formulas, file.word_keys, file.keeps_empty_cards, file.is_strict = [], [], True, is_strict
    found = next(readings(top, source))
    file.is_strict = False
    return found


def first_mistake(raw: dict[str, Any]) -> Mistake | None:
    """Checks data that has no text yet."""
    file = GameFile("", "", str)
    file.format = raw.get("format", 1)
    found = next(readings(Node(file, raw), ""))
    return found if isinstance(found, Mistake) else None
