"""Maps what is drawn on the sheet back to its place in the game's file."""

from collections.abc import Iterator
from typing import Any

from sheetapp.editor.card_grid import Card, page_titles, positions
from sheetapp.editor.draft import Path
from sheetapp.homebrew.game import Reading
from sheetapp.model.game import layout
from sheetapp.model.values.fields import TrackField


class Places:
    def __init__(self, reading: Reading, written: list[Card]) -> None:
        """`written` are the cards that the file declares."""
        self._reading, self._game = reading, reading.game
        self._drawn = self._game.layout.rows
        self.pages = page_titles(written)
        places = positions(written)
        in_order = sorted({at[:2] for at in places}, key=lambda e: (self.pages.index(e[0]), e[1]))
        self._indexes: list[list[list[int]]] = []
        for row in in_order:
            columns = sorted({at.column for at in places if at[:2] == row})
            self._indexes.append(
                [[n for n, at in enumerate(places) if at == (*row, each)] for each in columns]
            )
        self.cards = list(written)
        """Every card that is drawn: those of the file, then those of the default layout."""
        last_row = int(in_order[-1][1]) if in_order else 0
        for number, columns_drawn in enumerate(self._drawn[len(in_order) :], last_row + 1):
            self._indexes.append([[len(self.cards) + n] for n in range(len(columns_drawn))])
            self.cards += (self._written_out(each.cards[0], number) for each in columns_drawn)
        if self.cards[len(written) :] and places and places[-1].page != self.pages[-1]:
            self.cards[len(written)]["page"] = self.pages[-1]

    def card_at(self, row: int, column: int, index: int) -> int:
        """The index in `cards` of the card at `layout.rows[row][column].cards[index]`."""
        return self._indexes[row][column][index]

    def of(self, block: layout.Block, card: int | None = None) -> Path:
        """What a click on the block selects. A fixed text or a line needs its `card`."""
        if isinstance(block, layout.Button | layout.Menu):
            first = block if isinstance(block, layout.Button) else block.buttons[0]
            return self.of_action(first.action)
        if key := self._key(block):
            return "derived" if self._reading.top["derived"][key] else "fields", key
        return () if card is None else self._of_keyless(block, card)

    def of_action(self, key: str) -> Path:
        """An action that the file does not declare, such as a bag's draw, gives its bag."""
        node = self._reading.actions[key].move.node
        is_declared = bool(self._reading.top["actions"][node.key])
        return ("actions", node.key) if is_declared else ("fields", key.partition("_")[2])

    def _key(self, block: layout.Block) -> str:
        """The file's key for the value that the block shows, or "" if it shows none."""
        key: str = getattr(block, "key", "")
        field = self._game.declared.get(key)
        return field.left if isinstance(field, TrackField) else key

    def _of_keyless(self, block: layout.Block, card: int) -> Path:
        drawn = next(
            self._drawn[row][column].cards[stack.index(card)]
            for row, columns in enumerate(self._indexes)
            for column, stack in enumerate(columns)
            if card in stack
        )
        blocks = [each for each in drawn.blocks if self._is_keyless(each)]
        show = self.cards[card]["show"]
        lines = [
            n
            for n, line in enumerate(show if isinstance(show, list) else [show])
            if isinstance(line, dict) or line == "---" or self._is_table(line)
        ]
        own = (line for line, each in zip(lines, blocks, strict=False) if each is block)
        line = next(own, None)
        return ("layout", "cards", card, *(() if line is None else ("show", line)))

    def _is_keyless(self, block: layout.Block) -> bool:
        holders = layout.Button, layout.Menu, layout.Stats, layout.Inline
        return not (self._key(block) or isinstance(block, holders))

    def _is_table(self, line: object) -> bool:
        sections = self._reading.top["fields"], self._reading.top["derived"]
        is_part = any(each[str(line)] for each in (*sections, self._reading.top["actions"]))
        return bool(self._reading.top["tables"][str(line)]) and not is_part

    def _written_out(self, card: layout.Card, row: int) -> Card:
        show = [*self._lines(card)]
        field = self._game.declared.get(str(show[0]))
        # The card of a list or a long text takes that field's label by itself.
        title = "" if field and field.label == card.title else str(card.title)
        keys = {"row": row, "title": title, "color": card.accent, "show": show}
        return {key: value for key, value in keys.items() if value}

    def _lines(self, card: layout.Card) -> Iterator[Any]:
        for block in card.blocks:
            match block:
                case layout.Stats(stats, in_lines):
                    keys = [*map(self._key, stats)]
                    yield from keys if in_lines else [keys]
                case layout.Inline(blocks):
                    yield from map(self._key, blocks)
                case layout.Button(action, label):
                    # A button with a label of its own has come along with its stat.
                    yield from [action] if label is None else []
                case _:
                    yield self._key(block)
