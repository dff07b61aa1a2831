from random import Random

import pytest
from PySide6.QtGui import QImage

from sheetapp.i18n import Message
from sheetapp.model.game.layout import Card, Entry, column
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import (
    ChoiceField,
    ListField,
    NumberField,
    PictureField,
    TextField,
    ToggleField,
)
from sheetapp.paper.typesetting.pictures import portrait_from_image
from sheetapp.structs import replace
from tests.paper.reading import example, fields_of, numbered
from tests.support import CATALOG


@pytest.mark.parametrize(("size", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_an_ordinary_character_fills_one_page_within_its_margins(export, game, size, points):
    sheet = example(game)
    pdf = export(sheet, size=size)
    assert pdf.sizes == [points]
    assert 34 <= pdf.narrowest_margin() <= 37
    assert pdf.overlapping_texts() == 0
    assert sheet["name"] in pdf.text
    assert pdf.title == ""
    assert pdf.warnings == []


def test_several_characters_get_a_page_each(export, game):
    sheets = [game.sheet(game.random_values(Random(seed))) for seed in range(8)]
    pdf = export(*sheets, size="letter")
    assert all(sheet["name"] in page for sheet, page in zip(sheets, pdf.pages, strict=True))


def test_totals_and_odds_are_printed(export):
    text = export(example(CATALOG["rpg"])).text
    assert "Rage 2 Test 2d6+2 · 72%" in text
    assert "10 MAXIMUM WOUNDS (2 + 2 + 1) × 2" in text
    assert "3 DEFENSE 1 + 2 Chain armor" in text


def other_value(field, value):
    match field:
        case ToggleField():
            return not value
        case ChoiceField():
            return next(choice.key for choice in field.choices if choice.key != value)
        case NumberField():
            return (value or 0) + 1
        case PictureField():
            image = QImage(30, 40, QImage.Format.Format_RGB32)
            image.fill(0x336699)
            return portrait_from_image(image)
    return "2d4"


def single_edits(sheet):
    for field in sheet.game.fields:
        value = sheet[field.key]
        if isinstance(field, ListField):
            for each in field.columns:
                first = value[0] if value else field.completed({})
                if isinstance(each, BoxesField) and not each.bounds(sheet, first)[1]:
                    continue
                row = {**first, each.key: other_value(each, first[each.key])}
                yield f"{field.key}.{each.key}", {field.key: (row, *value[1:])}
        else:
            yield field.key, {field.key: other_value(field, value)}


def test_every_stored_value_reaches_paper(export, game):
    # A row shows what it has lost only if it has that track.
    tracked = {
        field.key: tuple(
            field.with_columns(row, [track.key for track in field.tracks])
            for row in example(game)[field.key]
        )
        for field in fields_of(game, ListField)
        if field.tracks
    }
    sheet = example(game, **tracked)
    edits = dict(single_edits(sheet))
    pdf = export(sheet, *(example(game, **tracked | edit) for edit in edits.values()))
    unedited, *edited = pdf.pixels()
    assert [name for name, page in zip(edits, edited, strict=True) if page == unedited] == []


def test_a_blank_sheet_has_nothing_filled_in(export, game):
    pdf = export(game, rules=False)
    assert str(game.name).upper() in pdf.pages[0].upper()
    assert "%" not in pdf.text
    assert set(export(game, fillable=True).fields().values()) <= {"", "/Off", "/Yes"}


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_no_word_is_lost_however_much_there_is(export, game, size):
    values, words = {}, []
    for field in fields_of(game, TextField):
        own = numbered(field.key.replace("_", ""), 300 if field.multiline else 60)
        values[field.key] = " ".join(own[:40]) + "\n" * 200 + " ".join(own[40:])
        words += own
    for field in fields_of(game, ListField):
        own = numbered(field.key, 90)
        values[field.key] = tuple({"name": name} for name in [" ".join(own[:60]), *own[60:]])
        words += own
    pdf = export(example(game, **values), size=size)
    assert set(words) - set(pdf.text.split()) == set()
    assert pdf.narrowest_margin() >= 34
    assert pdf.overlapping_texts() == 0
    for number, page in enumerate(pdf.pages, 1):
        assert f"Page {number} of {len(pdf.pages)}" in page
        own = {word for word in page.split() if not word.startswith("name")} & set(words)
        # One of a game's own pages may hold only rolls. No page is empty.
        assert own or (game.layout.pages and "1d6" in page)


@pytest.mark.parametrize("limit", ["minimum", "maximum"])
def test_extreme_numbers_stay_on_one_page(export, game, limit):
    values = {field.key: getattr(field, limit) for field in fields_of(game, NumberField)}
    pdf = export(example(game, **values), size="letter")
    assert len(pdf.pages) == 1
    assert pdf.narrowest_margin() >= 34
    assert pdf.overlapping_texts() == 0


def test_longer_labels_still_fit(export, game, monkeypatch):
    english = Message.__str__

    def longer(message):
        text = english(message)
        return text if "{" in message.source else text + "e" * min(8, len(text) * 35 // 100)

    monkeypatch.setattr(Message, "__str__", longer)
    pdf = export(example(game), size="letter")
    assert len(pdf.pages) == 1
    assert pdf.narrowest_margin() >= 34
    assert pdf.overlapping_texts() == 0


def test_a_game_with_more_than_a_page_of_fields_prints_them_all(export, game):
    names = numbered("FIELD", 130)
    extra = tuple(NumberField(name.lower(), name) for name in names)
    row = tuple(column(Card("More", (Entry(field.key),))) for field in extra[:7])
    layout = replace(game.layout, rows=(*game.layout.rows, row), pages=())
    pdf = export(replace(game, fields=game.fields + extra, layout=layout))
    assert {name.upper() for name in names} <= set(pdf.text.split())
    assert pdf.narrowest_margin() >= 34
    assert pdf.overlapping_texts() == 0


@pytest.mark.parametrize(
    "name", ["Żaneta Łękówna", "Владимир Щукин", "Ωμέγα Δήμητρα", "Griff <b>O’Ffield-Ash & ‘{co}’"]
)
def test_names_are_searchable_text(export, name):
    pdf = export(example(CATALOG["rpg"], name=name, notes=name))
    assert pdf.text.count(name) == 2
    assert pdf.warnings == []


def test_a_character_that_no_font_has_is_named(export):
    (warning,) = export(example(CATALOG["rpg"], notes="Rune \U000e0fff\U0003fff0")).warnings
    assert "\U0003fff0" in warning
    assert "Ysolde Marsh" in warning


def test_a_broken_portrait_is_named_and_the_rest_is_printed(export):
    pdf = export(example(CATALOG["rpg"], portrait="data:image/png;base64,AAAA"))
    assert "portrait of Ysolde Marsh" in pdf.warnings[0]
    assert pdf.images() == 0
    assert "Longsword" in pdf.text


@pytest.mark.parametrize("colour", [True, False])
def test_ink_saving_uses_no_colour(export, game, colour):
    pdf = export(example(game, portrait=other_value(PictureField("", ""), "")), colour=colour)
    (pixels,) = pdf.pixels()
    assert (pixels[0::4] != pixels[2::4]) == colour
    assert pdf.images() == 1


@pytest.mark.parametrize("rules", [True, False])
def test_the_rules_summary_is_optional(export, game, rules):
    assert (str(next(iter(game.rules.summary.values()))) in export(game, rules=rules).text) == rules
