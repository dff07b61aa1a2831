"""Effects, counters, descriptions, the journal and the bundled faces, on paper and back."""

import pytest

from sheetapp.model.game.stock_portraits import FACES, face
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Fight, Seat
from sheetapp.model.values.fields import ListField, NumberField, TrackField
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from sheetapp.view.party.fight import fight_view
from tests.paper.reading import Pdf, changed, example, fields_of, numbered
from tests.support import CATALOG

RPG, STAGE, PRECURSOR = CATALOG["rpg"], CATALOG["stage"], CATALOG["precursor"]
BLESSED = {"name": "Blessed", "adds": {"roll:*": 1}, "ends": "rounds", "rounds": 3}
ARROWS = {"name": "Arrows", "value": 14, "max": 20}
JOURNAL = (
    {"date": "2026-03-14", "title": "Greywater", "text": "Burned the ledger."},
    {"date": "2026-03-07", "title": "The salt road", "text": "Met the boatwright."},
    {"date": "2026-03-07", "game": "rpg", "key": "gold", "amount": 25, "text": "Sold the mule"},
)
both_kinds = pytest.mark.parametrize("fillable", [False, True])


def adding(sheet, **adds):
    return changed(sheet, effects=({"name": "Ring", "adds": adds},))


def with_first_rows(sheet, own):
    lists = (field.key for field in fields_of(sheet.game, ListField))
    rows = {key: sheet.character.values[key] for key in lists if sheet[key]}
    values = {key: ({**first, **own}, *rest) for key, (first, *rest) in rows.items()}
    return CATALOG.sheet(sheet.character.with_values(values))


def seasoned(game):
    """With all that a campaign adds, and an effect on each stored number."""
    numbers = (f.key for f in fields_of(game, NumberField) if not isinstance(f, TrackField))
    ring = {"name": "Ring", "game": game.id, "adds": dict.fromkeys(numbers, 1)}
    own = {"$description": "It hums.\nDo not sell.", "$effect": {"adds": {"roll:*": 1}}}
    return changed(
        with_first_rows(example(game), own),
        effects=(ring, BLESSED, {"name": "Poisoned", "on": False}),
        counters=(ARROWS, {"name": "Favours", "value": 2}),
    )


def assert_tidy(pdf):
    assert pdf.narrowest_margin() >= 34
    assert pdf.overlapping_texts() == 0


def test_a_sheet_without_them_has_no_place_for_them(export, game):
    text = export(example(game), game, journal=True).text
    assert [word for word in ("Effects", "Counters", "Journal") if word in text] == []


def test_effects_move_the_numbers_and_the_odds(export):
    ring = {"name": "Ring", "adds": {"defense": 2, "rage": 1}}
    text = export(changed(example(RPG), effects=(ring, BLESSED))).text
    assert "Rage 3 Test 2d6+4 · 92%" in text
    assert "5 DEFENSE 1 + 2 Chain armor + 2 Ring" in text
    assert "Ring Defense +2, Rage +1" in text
    assert "Blessed Every roll +1 · 3 rounds" in text


def test_an_effect_that_is_off_is_listed_and_moves_nothing(export):
    text = export(changed(example(RPG), effects=({**BLESSED, "on": False},))).text
    assert "Blessed" in text
    assert "Rage 2 Test 2d6+2 · 72%" in text


def test_a_row_s_effect_counts_while_the_row_is_in_use(export):
    def text(in_use):
        cloak = {"name": "Cloak", "in_use": in_use, "$effect": {"adds": {"roll:*": 2}}}
        return export(example(CATALOG["cairn"], inventory=(cloak,))).text

    assert "Cloak Every roll +2" in text(False)
    assert "1d20 · 50%" in text(False)
    assert "1d20 · 60%" in text(True)


@pytest.mark.parametrize(
    ("game", "key", "printed"),
    [
        (STAGE, "rank", "RANK 1 WITH EFFECTS 3"),
        (STAGE, "max_health", "MAXIMUM HEALTH 6 WITH EFFECTS 8"),
        (PRECURSOR, "strength", "STRENGTH · POINTS 2"),
    ],
)
def test_a_stored_number_is_printed_beside_what_effects_make_of_it(export, game, key, printed):
    assert printed in export(adding(example(game), **{key: 2})).text


def test_a_tile_sums_up_many_effects(export):
    effects = tuple({"name": name, "adds": {"defense": 1}} for name in numbered("Ward", 40))
    text = export(changed(example(RPG), effects=effects)).text
    assert "43 DEFENSE 1 + 2 Chain armor + 40 Effects" in text


def test_a_small_counter_has_boxes_and_a_large_one_its_number(export):
    def printed(**counter):
        return export(changed(example(RPG), counters=({**ARROWS, **counter},)))

    assert "14/20" not in printed().text
    assert printed().pixels() != printed(value=13).pixels()
    assert "Arrows 14/50" in printed(max=50).text
    assert "Arrows 25/20" in printed(value=25).text


def test_a_few_of_each_leave_a_character_on_one_page(export, game):
    counters = ARROWS, {"name": "Favours that the ferryman owes", "value": 2}
    pdf = export(changed(example(game), effects=(BLESSED,), counters=counters), size="letter")
    assert len(pdf.pages) == 1
    assert_tidy(pdf)


def test_a_sheet_that_they_push_onto_a_second_page_continues_no_list(export):
    sheet = changed(seasoned(PRECURSOR), counters=(ARROWS,) * 40)
    pdf = export(sheet, size="letter", fillable=True)
    assert len(pdf.pages) == 2
    assert "continued" not in pdf.text.lower()


@both_kinds
def test_they_come_back_from_an_untouched_pdf(export, game, fillable):
    sheet = seasoned(game)
    pdf = export(sheet, fillable=fillable)
    assert pdf.character() == sheet.character
    assert "It hums. Do not sell." in pdf.text
    assert_tidy(pdf)


def test_a_form_holds_stored_numbers_and_takes_no_bonus_into_them(export, game):
    sheet, plain = seasoned(game), export(example(game), fillable=True).fields()
    keys = sheet.character.effects[0]["adds"]
    pdf = export(sheet, fillable=True)
    assert {key: pdf.fields()[key] for key in keys} == {key: plain[key] for key in keys}
    # Typing in the very number that an effect made of it is an edit like any other.
    edited = next(iter(keys))
    pdf.set_fields({"name": "Żaneta", edited: str(sheet[edited])})
    back = pdf.character()
    assert back == sheet.character.with_values({"name": "Żaneta", edited: sheet[edited]})
    assert CATALOG.sheet(back)[edited] == sheet[edited] + 1


def test_a_row_keeps_its_description_and_effect_when_a_form_changes_the_list(export):
    cloak = {"name": "Cloak", "$description": "It hums.", "$effect": {"adds": {"defense": 1}}}
    pdf = export(example(RPG, treasures=({"name": "Rope"}, cloak)), fillable=True)
    pdf.set_fields({"treasures.0.name": "", "treasures.1.name": "Cape", "treasures.2.name": "Lamp"})
    assert pdf.character().values["treasures"] == ({**cloak, "name": "Cape"}, {"name": "Lamp"})


@both_kinds
def test_faulty_and_unknown_ones_are_named_and_kept(export, fillable):
    sheet = changed(
        with_first_rows(example(RPG), {"$effect": "sharp"}),
        effects=(
            {"name": "Staff", "adds": {"mana": 2, "defense": 5000}, "colour": "blue"},
            {"name": "Hex", "ends": "someday"},
        ),
        counters=({"name": "Doom", "value": "plenty", "clock": 6},),
    )
    pdf = export(sheet, fillable=fillable)
    assert pdf.character() == sheet.character
    assert [w for w in ("has no such number", "someday", "plenty") if w not in pdf.text] == []
    assert_tidy(pdf)


def test_those_past_the_limit_are_kept(export):
    effects = tuple({"name": name} for name in numbered("Hex", 205))
    counters = tuple({"name": name} for name in numbered("Tally", 105))
    sheet = changed(example(RPG), effects=effects, counters=counters)
    assert export(sheet).character() == sheet.character


def test_those_of_another_game_stay_out(export):
    theirs = {"name": "Werebadger", "game": "stage"}
    pdf = export(changed(example(RPG), effects=(theirs, BLESSED), counters=(theirs,)))
    assert "Werebadger" not in pdf.everything()
    assert pdf.character().effects == (BLESSED,)


def test_a_rested_pdf_refills_counters_and_ends_what_a_rest_ends(export):
    tired = {"name": "Tired", "adds": {"roll:*": -1}, "ends": "rest"}
    luck = {"name": "Luck", "value": 0, "max": 3, "refills": True}
    pdf = export(changed(example(RPG), effects=(tired,), counters=(luck, ARROWS)), rested=True)
    assert pdf.character().effects == ({**tired, "on": False},)
    assert pdf.character().counters == ({**luck, "value": 3}, ARROWS)
    assert "Rage 2 Test 2d6+2 · 72%" in pdf.text


@both_kinds
def test_the_journal_is_in_the_file_only_when_it_is_printed(export, fillable):
    sheet = changed(example(RPG), journal=JOURNAL)
    without = export(sheet, fillable=fillable)
    assert "boatwright" not in without.everything()
    assert without.character() == example(RPG).character
    assert export(sheet, fillable=fillable, journal=True).character() == sheet.character


def test_the_journal_has_pages_of_its_own_with_the_earliest_entry_first(export):
    words = numbered("rune", 300)
    sheet = with_first_rows(example(RPG), {"$description": " ".join(words)})
    *others, last = export(changed(sheet, journal=JOURNAL), journal=True).pages
    order = ["The salt road", "Met the boatwright.", "+25 Gold · Sold the mule", "Greywater"]
    assert sorted(order, key=last.index) == order
    assert set(words) <= set(" ".join(others).split())


@both_kinds
def test_with_secrets_hidden_no_unknown_key_of_theirs_is_in_the_file(export, fillable):
    leak = {"copy": "Werebadger"}
    sheet = changed(
        with_first_rows(example(STAGE), {"$description": "It hums.", "$effect": BLESSED | leak}),
        effects=(BLESSED | leak,),
        counters=(ARROWS | leak,),
        journal=(JOURNAL[0] | leak,),
    )
    assert "Werebadger" in export(sheet, fillable=fillable, journal=True).everything()
    hidden = export(sheet, fillable=fillable, journal=True, hide_secrets=True)
    assert "Werebadger" not in hidden.everything()
    back = hidden.character()
    assert (back.effects, back.counters, back.journal) == ((BLESSED,), (ARROWS,), JOURNAL[:1])
    boon = back.values["boons"][0]
    assert (boon["$description"], boon["$effect"]) == ("It hums.", BLESSED)


def test_a_player_s_text_stays_text(export):
    words = "<b>{name}&amp;%s"
    sheet = changed(
        with_first_rows(example(RPG), {"$description": words}),
        effects=({"name": words},),
        counters=({"name": words},),
        journal=({"date": words, "title": words, "text": words},),
    )
    assert export(sheet, journal=True).text.count(words) == 6


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_no_word_is_lost_however_many_there_are(export, size):
    effects, counters, entries = numbered("hex", 200), numbered("tally", 100), numbered("day", 500)
    name, description, title, text = (numbered(stem, 24) for stem in "abcd")
    description += numbered("rune", 900)
    title += numbered("heading", 200)
    text += numbered("tale", 900)
    named = [" ".join(name), *effects[1:]]
    sheet = changed(
        example(RPG, treasures=({"name": "Scroll", "$description": " ".join(description)},)),
        effects=tuple({"name": each, "adds": {"grace": 1, "roll:*": -1}} for each in named),
        counters=tuple({"name": each, "value": 1, "max": n} for n, each in enumerate(counters)),
        journal=(
            {"date": "Third of Frostfall", "title": " ".join(title), "text": " ".join(text)},
            *({"date": "2026-03-07", "title": each, "text": "Rain."} for each in entries[1:]),
        ),
    )
    pdf = export(sheet, size=size, journal=True)
    words = {*name, *description, *title, *text, *effects[1:], *counters, *entries[1:]}
    assert words - set(pdf.text.split()) == set()
    assert_tidy(pdf)


def test_the_gm_s_summary_names_the_effects_in_force_and_marks_where_it_stops(tmp_path):
    hexes = ({"name": name} for name in numbered("Hex", 100))
    sheet = changed(example(RPG), effects=(BLESSED, {"name": "Poisoned", "on": False}, *hexes))
    seat, path = Seat("cafe", ""), tmp_path / "party.pdf"
    roster = fight_view(RPG, Fight(RPG.id, seats=(seat,)), [Combatant(seat, sheet)])
    export_pdf([], path, PaperOptions(), CATALOG, roster=roster)
    pdf = Pdf(path)
    assert "Blessed +1, Hex0x" in pdf.text
    assert "Hex24… Longsword" in pdf.text
    assert "Hex25" not in pdf.text
    assert_tidy(pdf)


def test_every_bundled_face_prints(export):
    pdf = export(*(example(RPG, portrait=each) for each in ("", *map(face, FACES))))
    assert pdf.warnings == []
    assert len(set(pdf.pixels())) == len(FACES) + 1


def test_a_bundled_face_prints_in_grey_and_comes_back_as_it_was(export):
    pdf = export(example(RPG, portrait=face("fox")), colour=False)
    (pixels,) = pdf.pixels()
    assert (pdf.images(), pixels[0::4] == pixels[2::4]) == (1, True)
    assert pdf.character().values["portrait"] == face("fox")
