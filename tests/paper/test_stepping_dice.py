"""Stepping dice, a row's own health, and columns that only some rows have, on paper."""

import pytest
from pypdf import PdfReader

from sheetapp.model.sheet.sheet import Sheet
from tests.homebrew.stepping import GAME, VALUES
from tests.homebrew.support import cells, game_2
from tests.paper import pdf_tools as tools

MARA = GAME.sheet(VALUES)


def test_a_form_has_a_rating_and_a_present_size_and_no_field_for_a_lacking_column(export):
    fields = export(MARA, fillable=True).fields()
    assert [fields[key] for key in ("bash_max", "bash-now")] == ["d10", "d8"]
    assert [fields[f"allies.0.{key}"] for key in ("health", "health-now")] == ["5", "3"]
    assert {name for name in fields if name.startswith("gear.0.")} == {"gear.0.name", "gear.0.kind"}
    assert fields["gear.2.usage-now"] == "d6"


def test_an_untouched_form_comes_back_as_it_was(export):
    assert export(MARA, fillable=True).character().values == MARA.character.values


@pytest.mark.parametrize("changes", [(), (tools.untie,)])
def test_what_is_entered_comes_back(export, changes):
    pdf = export(MARA, fillable=True)
    entered = {"bash_max": "d12", "bash-now": "d6", "torch-now": "Used up"}
    entered |= {"allies.0.health-now": "1", "allies.0.nerve-now": "0", "gear.2.usage-now": "d4"}
    pdf.set_fields(entered | {"gear.3.name": "Bow", "gear.3.damage": "d8", "gear.3.usage": "d10"})
    tools.rewrite(pdf.path, *changes)
    sheet = Sheet(GAME, pdf.character())
    assert (sheet.gauge("bash_lost"), sheet["torch"]) == ("d6/d12", 0)
    assert cells(sheet, "allies", "health_lost", "nerve_lost") == [("Mule", 4, 2)]
    assert cells(sheet, "gear", "kind", "damage", "usage", "usage_lost")[2:] == [
        ("Oil", "tool", None, "d6", 1),
        ("Bow", "weapon", "d8", "d10", 0),
    ]


def test_a_filled_in_blank_has_full_dice(export):
    pdf = export(GAME, fillable=True)
    pdf.set_fields({"name": "Lou", "dash_max": "d8", "allies.0.name": "Dog"})
    sheet = Sheet(GAME, pdf.character())
    assert (sheet["dash"], cells(sheet, "allies", "health", "health_lost")) == (8, [("Dog", 4, 0)])


def test_a_rested_page_has_nothing_spent(export):
    fields = export(MARA, fillable=True, rested=True).fields()
    assert [fields[key] for key in ("bash-now", "allies.0.health-now")] == ["d10", "5"]


def test_a_row_prints_no_zero_for_a_number_that_it_has_no_use_for(export):
    game = game_2('[fields]\ngear = { type = "list", columns = { a = "number", b = "number" } }')
    sheet = game.sheet({"gear": ({"name": "Rucksack", "a": 0}, {"name": "Mail", "b": 7})})
    words = export(sheet).text.split()
    assert ("7" in words, "0" in words) == (True, False)
    assert export(sheet, fillable=True).character().values == sheet.character.values


def test_a_blank_page_keeps_each_die_s_sizes_on_one_line(export):
    dice = "\n".join(f'{key} = "die"' for key in ("bash", "dash", "sneak", "shoot"))
    cards = 'cards = [{ show = [["bash", "dash", "sneak", "shoot"]] }]'
    pdf = export(game_2(f"[fields]\n{dice}\n[layout]\n{cards}"))
    lines = PdfReader(pdf.path).pages[0].extract_text(extraction_mode="layout").splitlines()
    counts = [(line.count("d4"), line.count("d12")) for line in lines if "d4" in line]
    assert sum(first for first, _ in counts) == 4
    assert all(first == last for first, last in counts)
