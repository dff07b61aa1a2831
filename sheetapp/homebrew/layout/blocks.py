"""BlockReader: makes the layout blocks for a game's keys, and tracks which have been placed."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, partial

from sheetapp.homebrew.formulas import Scope
from sheetapp.homebrew.moves.move import is_for
from sheetapp.homebrew.playing.actions import DeclaredAction
from sheetapp.homebrew.sheet.fields import Stored
from sheetapp.homebrew.sheet.slots import read_takes
from sheetapp.homebrew.source.limits import MAX_SLOTS
from sheetapp.homebrew.source.node import Node
from sheetapp.model.game.layout import (
    Block,
    Button,
    Entry,
    Inline,
    ListBlock,
    Menu,
    Stat,
    Stats,
    Track,
    Value,
)
from sheetapp.model.values.bag_fields import BagField
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.character import NAME, NOTES
from sheetapp.model.values.fields import ListField, NumberField, TextField, ToggleField, TrackField
from sheetapp.structs import replace

_MOST_CELLS = 6


class BlockReader:
    def __init__(
        self,
        stored: Stored,
        derived: Mapping[str, Node],
        actions: Mapping[str, DeclaredAction],
        scope: Scope,
    ) -> None:
        self.stored, self.derived, self.actions, self.scope = stored, derived, actions, scope
        buttons = [key for key, declared in actions.items() if declared.move.rows is None]
        self.keys = dict.fromkeys([*stored.nodes, *derived, *buttons, NOTES.key])
        """What a layout can name, in order. A large game looks thousands of names up in it."""
        self.placed: set[str] = set()
        self.named: Collection[str] = ()
        """Every key that the layout names, also those that it has not come to yet."""
        self._menus: dict[str, list[str]] = {}
        self._of_stat: dict[str, list[str]] = {}
        for key, declared in actions.items():
            self._of_stat.setdefault(declared.stat, []).append(key)
        # A save keeps its buttons even if harm leads to it. In format 1, every follow-up does.
        self._with_stats = {
            each.move
            for each in actions.values()
            if not (each.is_follow_up and each.move.node.is_format_2)
        }

    def set_aside_for_menus(self, shown: Collection[str]) -> None:
        """An action for several stats becomes one menu if the layout names it without a stat."""
        for key, declared in self.actions.items():
            if declared.stat and (name := declared.move.node.key) in shown:
                self._menus.setdefault(name, []).append(key)
        menu_of = {key: name for name, keys in self._menus.items() for key in keys}
        self.keys = dict.fromkeys(menu_of.get(key, key) for key in self.keys)

    def of(
        self, key: str, heads_card: bool = False, accent: str = "", is_named: bool = True
    ) -> tuple[Block, ...]:
        """The blocks for a key that has a line to itself, followed by buttons for its rolls.

        `is_named` says that the card's title already names a list or a long text.
        """
        self.placed.add(key)
        field = self.stored.fields.get(key)
        if isinstance(field, ListField):
            return (self._table(field, headed=not is_named),)
        if self.is_stat(key):
            stat = self._stat(key, accent)
            is_head = heads_card and isinstance(field, NumberField) and field.pips
            return (stat if is_head else Stats((stat,), in_lines=True)), *self._rolls_for(key)
        if track := self.stored.tracks.get(key):
            small = track.node["small"].flag()
            return Track(track.field.key, small=small, status=track.status), *self._rolls_for(key)
        if isinstance(field, ToggleField):
            # A check box would be centred if it were not in an Inline.
            return Inline((self.small(key),)), *self._rolls_for(key)
        if self.is_long(key):
            return (Entry(key, "" if is_named else None),)
        return self.small(key), *self._rolls_for(key)

    def line(self, keys: Sequence[str], accent: str) -> Block:
        """Each key brings the actions that are for it, unless the layout gives them a place."""
        if all(self.is_stat(key) and self._actions_for(key)[0] not in self.named for key in keys):
            return Stats(tuple(self._stat(key, accent) for key in keys))
        rolls = {action for key in keys for action in self._actions_for(key)}
        blocks: list[Block] = []
        for key in keys:
            blocks.append(self._roll(key) if key in rolls else self.small(key))
            blocks += (self._roll(a) for a in self._actions_for(key) if a not in self.named)
        return Inline(tuple(blocks))

    def small(self, key: str) -> Entry | Value | Button | Menu:
        self.placed.add(key)
        if self.is_action(key):
            return self.button(key)
        return Value(key) if key in self.derived else Entry(self._stored_key(key))

    def button(self, key: str, minor: bool = False) -> Button | Menu:
        self.placed.add(key)
        if key not in self._menus:
            return Button(key, minor=minor or self.actions[key].move.throw is None)
        keys = self._menus[key]
        first = self.actions[keys[0]]
        if not keys[1:]:
            return Button(keys[0], first.move.label, minor=minor or first.move.throw is None)
        stats = (self.scope.names[self.actions[each].stat].field.label for each in keys)
        return Menu(first.move.label, first.action.icon, tuple(map(Button, keys, stats)))

    def is_action(self, key: str) -> bool:
        return key in self.actions or key in self._menus

    def is_long(self, key: str) -> bool:
        field = self.stored.fields.get(key)
        return isinstance(field, TextField) and field.multiline and not field.grows

    def is_list(self, key: str) -> bool:
        return isinstance(self.stored.fields.get(key), ListField)

    def is_bag(self, key: str) -> bool:
        return isinstance(self.stored.fields.get(key), BagField)

    def is_stat(self, key: str) -> bool:
        field = self.stored.fields.get(key)
        is_number = isinstance(field, NumberField) and not isinstance(field, BoxesField)
        is_die = key in self.stored.nodes and self.stored.nodes[key]["type"].raw == "die"
        return (is_number or is_die or key in self.stored.dice) and bool(self._actions_for(key))

    def _stored_key(self, key: str) -> str:
        return self.stored.dice[key].key if key in self.stored.dice else key

    @cached_property
    def small_keys(self) -> Collection[str]:
        return dict.fromkeys(filter(self.fits_a_line, self.keys))

    def fits_a_line(self, key: str) -> bool:
        is_tall = key in self.stored.tracks or self.is_bag(key)
        return not (is_tall or self.is_list(key) or self.is_long(key))

    def _actions_for(self, key: str) -> list[str]:
        moves = {name: self.actions[name].move for name in self._of_stat.get(key, ())}
        return [
            name
            for name, move in moves.items()
            if move.node.key not in self._menus and move in self._with_stats
        ]

    def _roll(self, action: str) -> Button:
        """A button beside its stat, so its label leaves out the stat's name."""
        self.placed.add(action)
        return Button(action, self.actions[action].move.label)

    def _stat(self, key: str, accent: str) -> Stat:
        self.placed.add(key)
        action = self._actions_for(key)[0]
        accent = accent or self.actions[action].action.accent
        return Stat(self._stored_key(key), self._roll(action), accent=accent)

    def _rolls_for(self, key: str) -> list[Button]:
        return [self._roll(name) for name in self._actions_for(key) if name not in self.placed]

    def _table(self, rows: ListField, headed: bool) -> ListBlock:
        node = self.stored.nodes[rows.key]
        show = node["show"]
        # A track or a stepping die is one cell, which the file calls by the key of its size.
        columns = {c.left if isinstance(c, TrackField) else c.key: c for c in rows.columns}
        short = {k: c for k, c in columns.items() if k != NAME and not getattr(c, "multiline", 0)}
        cells = [short[each.fitting(short, columns)].key for each in show.items()]
        if not show:
            cells = [c.key for c in short.values() if not isinstance(c, TextField)][:_MOST_CELLS]
        moves = {
            k: d.move for k, d in self.actions.items() if d.move.rows is rows and not d.is_follow_up
        }
        if node["buttons"]:
            roll, named = "", [e.fitting(moves, self.actions) for e in node["buttons"].items()]
        else:
            roll = next((key for key, move in moves.items() if move.throw and not move.only), "")
            named = [key for key in moves if key != roll]
        table = ListBlock(
            rows.key,
            tuple(cells),
            option=rows.key,
            roll=roll,
            buttons=tuple(
                Button(k, minor=True, shown=partial(is_for, moves[k])) for k in dict.fromkeys(named)
            ),
            more=tuple(Button(key) for key in moves if key not in (roll, *named)),
            headed=headed,
        )
        if not node["slots"]:
            return table
        # The number is clamped again, because an effect can take it past its limits.
        return replace(
            table,
            slots=lambda sheet: max(0, min(MAX_SLOTS, sheet[f"{rows.key}_slots"])),
            takes=read_takes(node, self.scope).of,
        )
