"""Which control a field gets, and what a list says of its slots."""

import pytest

from sheetapp import games
from sheetapp.model.values.fields import (
    Choice,
    ChoiceField,
    NumberField,
    TextField,
    ToggleField,
    read_values,
)
from sheetapp.view.sheet.controls import (
    BoxesControl,
    PipsControl,
    StepperControl,
    ToggleControl,
    control_for,
)
from sheetapp.view.sheet.entries import EntryView, value_view
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.tables import TableView


def blocks(game_id, kind, **values):
    game = games.catalog()[game_id]
    sheet = game.sheet(read_values(game.fields, values))
    return [each for each in sheet_view(sheet).blocks() if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("field", "control"),
    [
        (NumberField("a", "A", minimum=-2, maximum=7), StepperControl(-2, 7)),
        (NumberField("a", "A", minimum=-2, pips=4), PipsControl(0, 4)),
        (ToggleField("a", "A"), ToggleControl()),
    ],
)
def test_a_field_gets_its_control(field, control):
    assert control_for(field) == control


def test_a_text_can_suggest_from_its_own_words_or_from_a_list():
    fields = [{}, {"suggestions": ("Axe",)}, {"refers_to": "skills"}]
    controls = [control_for(TextField("a", "A", **each)) for each in fields]
    assert [each.can_suggest for each in controls] == [False, True, True]


@pytest.mark.parametrize(("count", "fits"), [(4, True), (5, False)])
def test_few_choices_are_segments(count, fits):
    choices = tuple(Choice(str(n), str(n)) for n in range(count))
    assert control_for(ChoiceField("a", "A", choices=choices)).fits_segments == fits


def test_boxes_have_the_bounds_of_their_sheet():
    (momentum,) = (e for e in blocks("ironsworn", EntryView) if e.address.key == "momentum")
    assert isinstance(momentum.control, BoxesControl)
    assert (momentum.boxes.low, momentum.boxes.high) == (-6, 10)


def test_a_cell_is_summed_up_only_if_it_is_unusual():
    uses, worn = NumberField("uses", "Uses", default=1), ToggleField("worn", "Worn")
    cells = (uses, 1), (uses, 3), (worn, False), (worn, True)
    assert [str(value_view(*each).summary) for each in cells] == ["", "Uses 3", "", "Worn"]


@pytest.mark.parametrize(
    ("count", "overflowing", "text"),
    [(9, [], "Slots 9/10"), (10, [], "Slots 10/10"), (11, ["11"], "Slots 11/10 · 1 too many")],
)
def test_only_rows_past_the_last_slot_are_too_many(count, overflowing, text):
    (table,) = (e for e in blocks("cairn", TableView, inventory=["Rope"] * count) if e.slots)
    assert [row.place for row in map(table.row, table.ids) if row.overflows] == overflowing
    assert (str(table.slots.text), table.slots.free) == (text, max(0, 10 - count))
