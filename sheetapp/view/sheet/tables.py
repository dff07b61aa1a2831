"""A list. It may have thousands of rows, so each is worked out when it is asked for."""

from collections.abc import Mapping
from itertools import accumulate

from msgspec import Struct

from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.game.layout import Button, Caption, ListBlock
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import DESCRIPTION, Choice, ListField, TrackField, Values
from sheetapp.view.sheet.boxes import boxes_view
from sheetapp.view.sheet.buttons import ButtonView, button_view
from sheetapp.view.sheet.controls import BoxesControl
from sheetapp.view.sheet.entries import EntryView, entry_view, gauge_entry, value_view
from sheetapp.view.sheet.viewer import Viewer


class RowView(Struct, frozen=True):
    id: int
    name: Text
    kind: Choice | None
    """The choice that gives the row its icon, and its name if it has none."""
    caption: Caption | None
    cells: Mapping[str, EntryView]
    """Those that the row has. A track or a stepping die is one cell, under its `_lost` key."""
    roll: ButtonView | None
    buttons: tuple[ButtonView | None, ...]
    """One for each of the list's buttons, and None where that is not for this row."""
    description: str
    slots: int = 1
    """How many of the list's slots the row fills."""
    place: str = ""
    """The numbers of those slots, such as "2–3"."""
    overflows: bool = False

    @property
    def details_label(self) -> Text:
        return tr("Details of {name}", name=self.name)


class SlotsView(Struct, frozen=True):
    size: int
    used: int

    @property
    def free(self) -> int:
        return max(0, self.size - self.used)

    @property
    def gauge(self) -> str:
        return f"{self.used}/{self.size}"

    @property
    def text(self) -> Text:
        gauge = tr("Slots {gauge}", gauge=self.gauge)
        if (over := self.used - self.size) <= 0:
            return gauge
        return joined(" · ", [gauge, trn("{n} too many", "{n} too many", over)])


def more_rows_label(count: int) -> Text:
    return trn("{n} more row", "{n} more rows", count)


class TableView:
    def __init__(self, sheet: Sheet, block: ListBlock, viewer: Viewer) -> None:
        self._sheet, self._block, self._viewer = sheet, block, viewer
        self._field = sheet.game.find(block.key, ListField)
        self.key, self.label = block.key, self._field.label
        self.columns = block.columns
        """The columns that are drawn in each row. The others are only in its details."""
        self.add_label, self.in_use = self._field.add_label, self._field.in_use
        self.is_chosen_at_creation = self._field.locks
        self.has_roll = bool(block.roll)
        self.frozen = sheet.is_locked(block.key)
        self.has_actions = bool(block.roll or block.buttons)
        self.ids = tuple(sheet.rows(block.key))
        self.asks_details = self.has_roll or bool(self._field.rules)
        """Whether a new row needs more than can be entered where it stands."""
        sizes = {track.size for track in self._field.tracks}
        self._drawn = [column for column in self._field.columns if column.key not in sizes]
        self.headed = block.headed
        self.lines = block.lines
        self.slots: SlotsView | None = None
        self._last_slots: dict[int, int] = {}
        if block.slots:
            ends = [*accumulate(map(self._takes, sheet[block.key]), initial=0)]
            self.slots = SlotsView(block.slots(sheet), ends[-1])
            self._last_slots = dict(zip(self.ids, ends[1:], strict=True))

    def on(self, sheet: Sheet, viewer: Viewer) -> "TableView":
        """The same list on a later state of the sheet."""
        return TableView(sheet, self._block, viewer)

    @property
    def headings(self) -> dict[str, Text]:
        """Only homebrew games get column headings. A built-in game's columns need none."""
        keys = self.columns if self._sheet.game.source else ()
        return {key: self._field.column(key).label for key in keys}

    def slots_on(self, sheet: Sheet) -> int:
        """How many slots this list has on another character's sheet."""
        return self._block.slots(sheet) if self._block.slots else 0

    def row(self, row_id: int) -> RowView:
        sheet, block, field = self._sheet, self._block, self._field
        row = sheet.row(block.key, row_id)
        lacking = field.lacking(row)
        addresses = (Address(block.key, row_id, c.key) for c in self._drawn if c.key not in lacking)
        takes, last = self._takes(row), self._last_slots.get(row_id, 0)
        place = "·" if takes < 1 else str(last) if takes == 1 else f"{last - takes + 1}–{last}"
        return RowView(
            row_id,
            field.row_name(row),
            field.kind(row),
            block.caption(sheet, row) if block.caption else None,
            {each.column: entry_view(sheet, each, self._viewer) for each in addresses},
            self._button(Button(block.roll), row_id) if block.roll else None,
            tuple(
                None if each.shown and not each.shown(row) else self._button(each, row_id)
                for each in block.buttons
            ),
            row.get(DESCRIPTION.key, "").strip(),
            takes,
            place if self.slots else "",
            bool(self.slots and takes and last > self.slots.size),
        )

    def row_after(self, row_id: int, steps: int) -> int | None:
        """The row that would follow this one, once it has moved down by `steps`, or up."""
        others = [each for each in self.ids if each != row_id]
        place = max(0, self.ids.index(row_id) + steps)
        return others[place] if place < len(others) else None

    def blank_cells(self) -> list[EntryView]:
        """The cells of a row that has not been added, for paper's empty lines."""
        cells = []
        for column in self._drawn:
            cell = value_view(column, column.default)
            if isinstance(column, BoxesField):
                bounds = column.bounds(self._sheet, self._field.completed({}))
                cell = cell._replace(control=BoxesControl(boxes_view(column, 0, *bounds)))
            elif isinstance(column, TrackField):
                stored = None if column.limits else self._field.column(column.size)
                size = value_view(stored, stored.default) if stored else None
                cell = gauge_entry(cell, column, size, 0, 0)
            cells.append(cell)
        return cells

    def blank_cell(self, row_id: int, column: str) -> EntryView:
        """Stands in for a cell that the row lacks, so that a renderer can keep a place for it."""
        cell = next(each for each in self.blank_cells() if each.address.key == column)
        return cell._replace(address=Address(self.key, row_id, column))

    def switches(self, row_id: int) -> list[tuple[str, Text, bool]]:
        """The columns that the row can be given or rid of: key, label, and whether it has it."""
        row = self._sheet.row(self.key, row_id)
        ruled = ((column, self._field.rules.get(column.key)) for column in self._drawn)
        return [
            (column.key, column.label, rule.holds(row))
            for column, rule in ruled
            if rule and (rule.is_optional or (not rule.holds(row) and rule.turn_on(row)))
        ]

    def description(self, row_id: int) -> EntryView:
        return entry_view(self._sheet, Address(self.key, row_id, DESCRIPTION.key), self._viewer)

    def more(self, row_id: int) -> tuple[ButtonView, ...]:
        """A row's rarer actions."""
        return tuple(self._button(each, row_id) for each in self._block.more)

    def _takes(self, row: Values) -> int:
        return self._block.takes(self._sheet, row) if self._block.takes else 1

    def _button(self, block: Button, row_id: int) -> ButtonView:
        return button_view(self._sheet, block, self._viewer, {self._block.option: row_id})
