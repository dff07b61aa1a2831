import re

import pytest
from pypdf import PdfReader
from pypdf.generic import DictionaryObject

from sheetapp.model.values.fields import ListField, PictureField, TrackField
from tests.paper import pdf_tools as tools
from tests.paper.reading import example
from tests.support import CATALOG

RPG, STAGE, PRECURSOR = CATALOG["rpg"], CATALOG["stage"], CATALOG["precursor"]


def test_every_stored_key_is_a_field_and_every_list_has_a_spare_row(export, game):
    for item in (game, example(game)):
        names = set(export(item, fillable=True, size="letter").fields())
        for field in game.fields:
            if isinstance(field, ListField):
                spare = 0 if item is game else len(item[field.key])
                cells = (c.written if isinstance(c, TrackField) else c for c in field.columns)
                assert {f"{field.key}.{spare}.{cell.key}" for cell in cells} <= names
            elif not isinstance(field, PictureField):
                assert field.key in names


def test_a_field_holds_the_stored_value_and_not_the_total(export):
    sheet = example(RPG)
    fields = export(sheet, fillable=True).fields()
    assert (fields["precog"], sheet["precog_total"]) == ("1", 2)
    assert (fields["armor"], fields["shield"], fields["damage_taken"]) == ("chain", "/Off", "3")


def test_a_form_looks_like_the_printed_sheet_in_any_script(export):
    sheet = example(STAGE, name="Владимир Łękówna")
    (form,), (plain,) = export(sheet, fillable=True).pixels(), export(sheet).pixels()
    top = slice(1, 4 * 595 * 190, 4)
    ink = [sum(level < 100 for level in pixels[top]) for pixels in (form, plain)]
    assert 0.9 < ink[0] / ink[1] < 1.1


def test_what_is_typed_in_a_viewer_comes_back(export):
    before = example(RPG)
    pdf = export(before, fillable=True)
    pdf.click_and_type({"name": "Żaneta", "grace": "3", "shield": "", "treasures.3.name": "Rope"})
    after = CATALOG.sheet(pdf.character())
    assert after.character.values == {
        **before.character.values,
        "name": "Żaneta",
        "grace": 3,
        "shield": True,
        "treasures": (*before.character.values["treasures"], {"name": "Rope"}),
    }
    assert (after["defense"], after.character.id) == (6, "cafe")


def test_a_value_that_cannot_be_read_is_named_and_the_rest_is_kept(export):
    pdf = export(example(RPG), fillable=True)
    pdf.set_fields(
        {"rage": "lots", "gold": "50", "treasures.2.count": "-1", "armor": "Plate armor"}
    )
    (character,), warnings = pdf.imported()
    assert [character.values[key] for key in ("rage", "gold", "armor")] == [2, 50, "plate"]
    first, second = map(str, warnings)
    assert "Rage" in first
    assert '"lots" is not a whole number' in first
    assert "treasures.2.count" in second


def test_a_filled_in_blank_is_a_new_character(export):
    pdf = export(PRECURSOR, fillable=True)
    assert set(pdf.fields().values()) == {"", "/Off"}
    pdf.set_fields(
        {"name": "Oru", "spirit": "−1", "notes": "a\rb", "skills.2.name": "Dodge", "hits": "24"}
    )
    character = pdf.character()
    assert character.id == ""
    assert character.values == {
        "name": "Oru",
        "spirit": -1,
        "notes": "a\nb",
        "skills": ({"name": "Dodge"},),
        "hits": 24,
    }


def test_erasing_resets_a_value_and_removes_a_row(export):
    pdf = export(example(RPG), fillable=True)
    erased = {"gold": "", "treasures.0.kind": "", "treasures.2.name": ""}
    pdf.set_fields({**erased, "spell_criticals": "/Off"})
    sheet = CATALOG.sheet(pdf.character())
    assert (sheet["gold"], sheet["spell_criticals"]) == (0, False)
    assert [row["kind"] for row in sheet["treasures"]] == ["white_tome"]


def test_rows_on_a_further_page_are_fields_too(export):
    boons = tuple({"name": f"Boon {n}"} for n in range(40))
    pdf = export(example(STAGE, boons=boons), fillable=True)
    pdf.set_fields({"boons.39.physical": "/Yes"})
    assert len(pdf.pages) == 2
    assert pdf.character().values["boons"] == (*boons[:39], {"name": "Boon 39", "physical": True})


def test_each_character_of_a_party_has_its_own_fields(export):
    pdf = export(example(RPG), example(RPG), fillable=True)
    pdf.set_fields({"2.gold": "99"})
    assert [each.values["gold"] for each in pdf.imported().characters] == [35, 99]


def test_the_large_number_is_the_total_on_a_form_too(export):
    sheet = example(RPG, precog=3, purple_elixirs=1)
    assert "Precognition 4" in export(sheet).text
    assert "Precognition 4" in export(sheet, fillable=True).text


def test_a_ticked_box_shows_in_every_viewer(export):
    """Poppler finds no tick in states that are an object of their own."""
    widgets = PdfReader(export(example(RPG), fillable=True).path).pages[0]["/Annots"]
    boxes = [each for each in (w.get_object() for w in widgets) if each.get("/FT") == "/Btn"]
    assert {type(each["/AP"].raw_get("/N")) for each in boxes} == {DictionaryObject}


@pytest.mark.parametrize(("boxes", "damage"), [([4, 9], 5), ([1, 2], 1)])
def test_boxes_that_are_clicked_in_a_viewer_come_back_as_damage(export, boxes, damage):
    pdf = export(example(RPG), fillable=True)
    pdf.click_and_type({f"damage_taken~{box}": "" for box in boxes})
    assert pdf.character().values["damage_taken"] == damage


@pytest.mark.parametrize(("number", "is_told"), [("4", False), ("6", True)])
def test_boxes_and_a_number_that_were_both_changed_must_agree(export, number, is_told):
    pdf = export(example(RPG), fillable=True)
    pdf.set_fields({"damage_taken~4": "/Yes", "damage_taken": number})
    (character,), warnings = pdf.imported()
    assert character.values["damage_taken"] == int(number)
    assert ["make 4, but its number (damage_taken) says 6" in str(w) for w in warnings] == [
        True
    ] * is_told


def test_a_scale_and_ticks_in_a_row_come_back(export):
    pdf = export(example(CATALOG["ironsworn"]), fillable=True)
    before = pdf.character().values["vows"][0]["progress"]
    pdf.click_and_type({"momentum~-2": "", "vows.0.progress~40": ""})
    values = pdf.character().values
    assert (values["momentum"], values["vows"][0]["progress"]) == (-2, before + 4)


@pytest.mark.parametrize("typed", ["Łucja Őry", "Nguyễn Ağa", "Ґанна Щукина", "Ωμέγα’s 5 µ"])
def test_the_form_s_font_has_the_letters_that_are_typed(export, typed):
    """Firefox looks them up in the font's table, and Poppler draws from it."""
    pdf = export(example(STAGE), fillable=True)
    font = PdfReader(pdf.path).root_object["/AcroForm"]["/DR"]["/Font"]["/Serif"]
    table = re.findall(rb"^<\w{4}> <(\w{4})>$", font["/ToUnicode"].get_data(), re.MULTILINE)
    assert set(typed) <= {chr(int(code, 16)) for code in table}
    pdf.set_fields({"name": typed, "notes": typed})
    tools.rewrite(pdf.path, tools.ask_to_redraw_fields)
    assert tools.text_in_poppler(pdf.path).count(typed) == 2


def test_redrawn_fields_cut_nothing_off(export):
    wrapped = "Strong as an ox that has eaten its oats, slept well and eaten more oats Wrappedend"
    shrunk = "Once the cook of a caravan that crossed the desert Shrunkend"
    typed = "Typed into a spare row, and far longer than that row is wide Typedend"
    pdf = export(example(STAGE, boons=({"name": wrapped},), occupation=shrunk), fillable=True)
    pdf.set_fields({"boons.1.name": typed})
    tools.rewrite(pdf.path, tools.ask_to_redraw_fields)
    fields = {each["/V"]: each["/Rect"] for each in tools.widgets(PdfReader(pdf.path))}
    for text in (wrapped, shrunk, typed):
        assert tools.text_in_poppler(pdf.path, fields[text]) == text
