"""The GM's page, for a party and for an encounter."""

import pytest

from sheetapp import languages
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import MOST_SEATS, Fight, Seat
from sheetapp.model.party.prepared import Encounter, SavedFoe
from sheetapp.model.party.quick_foes import quick_foe
from sheetapp.model.party.things import HIDDEN, KEY, MOST_THINGS, new_thing
from sheetapp.model.values.rows import Row
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from sheetapp.paper.pages.gm_summary import roster_pages
from sheetapp.paper.typesetting.fonts import load_fonts
from sheetapp.paper.typesetting.marks import Box, Stroke, TextRun, walk
from sheetapp.play.core.preparation import Preparation
from sheetapp.view.party.fight import fight_view
from sheetapp.view.party.prepared import encounter_roster
from tests.homebrew.support import game_2
from tests.paper.reading import Pdf, example, numbered
from tests.support import CATALOG

RPG, STAGE, PRECURSOR = CATALOG["rpg"], CATALOG["stage"], CATALOG["precursor"]
MM = 72 / 25.4


@pytest.fixture
def summary(tmp_path):
    def summary(roster, **options):
        path = tmp_path / "summary.pdf"
        pdf = Pdf(path, export_pdf([], path, PaperOptions(**options), CATALOG, roster=roster))
        assert pdf.narrowest_margin() >= 34
        assert pdf.overlapping_texts() == 0
        return pdf

    return summary


def foe(game, name="Rat", hurt=0, **values):
    each = Combatant(Seat(name, name, "foes", kept={}), quick_foe(game, {"name": name, **values}))
    return each.after([each.lose_health(hurt)])


def party(game, *foes, **fight):
    everyone = [Combatant(Seat("cafe", ""), example(game)), *foes]
    return fight_view(game, Fight(game.id, **fight), everyone)


def encounter(game, count=1, notes="", foes=()):
    kinds = tuple((each, count) for each in foes or Preparation(CATALOG).foes(game))
    return encounter_roster(game, Encounter(1, "The toll bridge", notes, kinds, ()))


def marks(roster, kind):
    """Each with the scale of its page."""
    load_fonts()
    pages = roster_pages(roster, PaperOptions(), 523, 770)
    found = ((mark, page.scale) for page in pages for _, _, mark in walk(page.piece.marks))
    return [(mark, scale) for mark, scale in found if isinstance(mark, kind)]


def lines(roster):
    return [words.text for words, _ in marks(roster, TextRun)]


def test_a_member_s_weapons_and_spells_are_printed(summary):
    text = summary(party(RPG)).text
    assert "Longsword 2d6+2, damage 1d6+2" in text
    assert "Black Magic 1/2" in text


def test_every_weapon_of_a_well_armed_member_is_printed(summary):
    names = ["Axe", "Bow", "Club", "Dart", "Flail", "Glaive"]
    sheet = PRECURSOR.sheet({"weapons": tuple({"name": name} for name in names)})
    roster = fight_view(PRECURSOR, Fight(PRECURSOR.id), [Combatant(Seat("cafe", ""), sheet)])
    text = summary(roster).text
    assert [name for name in names if name in text] == names


@pytest.mark.parametrize("colour", [True, False])
def test_an_encounter_has_its_name_its_notes_and_each_foe(summary, game, colour):
    roster = encounter(game, 2, "They run at dusk.")
    pdf = summary(roster, colour=colour)
    assert (pdf.title, len(pdf.pages)) == ("", 1)
    assert "They run at dusk." in pdf.text
    assert all(str(each.name) in pdf.text for each in roster.combatants)
    assert "Foe" not in pdf.text
    (pixels,) = pdf.pixels()
    assert (pixels[0::4] == pixels[2::4]) != colour


def test_only_a_foe_has_boxes_and_its_damage_is_struck(game):
    roster = party(game, foe(game, health=7, hurt=3))
    strikes = [each for each, _ in marks(roster, Stroke) if each.points[0][1] != each.points[1][1]]
    assert (len(marks(roster, Box)), len(strikes)) == (7, 3)


def test_a_foe_of_great_health_has_its_number_and_no_boxes(summary, game):
    roster = party(game, foe(game, health=9999, hurt=2))
    assert "9997/9999" in summary(roster).text
    assert marks(roster, Box) == []


@pytest.mark.parametrize("code", ["de", "es", "fr", "pt_BR"])
def test_no_heading_is_broken_within_a_word(summary, game, code):
    with languages.speaking(code):
        roster = party(game, foe(game, health=9999))
        headings = [roster.order_label, game.health_label, *roster.number_labels]
        words = {word for each in headings for word in str(each).upper().split()}
        assert words - set(summary(roster).text.split()) == set()


def test_notes_keep_their_lines():
    assert {"Treasure:", "- a map"} <= set(lines(encounter(RPG, notes="Treasure:\n\n- a map")))


@pytest.mark.parametrize("count", [50, 52, 54, 56, 58, 300])
def test_an_encounter_s_long_notes_are_printed_whole_before_its_foes(summary, count):
    notes = numbered("Note", count)
    pdf = summary(encounter(RPG, 2, "\n".join(notes)))
    assert set(notes) <= set(pdf.text.split())
    assert pdf.text.index(notes[-1]) < pdf.text.index("Ditch goblin 1")
    assert all(("INITIATIVE" in page) == ("Standing" in page) for page in pdf.pages)


@pytest.mark.parametrize(("count", "pages"), [(40, 1), (100, 2)])
def test_a_party_s_long_notes_are_printed_whole(summary, count, pages):
    notes = numbered("Note", count)
    pdf = summary(party(RPG, encounter="Ambush", notes="\n".join(notes)))
    assert "Ambush Note0x" in pdf.text
    assert set(notes) <= set(pdf.text.split())
    assert len(pdf.pages) == pages


def test_a_large_encounter_takes_the_pages_that_its_boxes_need(summary):
    roster = encounter(PRECURSOR, 15)
    boxes = marks(roster, Box)
    assert len(boxes) == sum(each.health[1] for each in roster.combatants)
    assert min(box.rect.width * scale for box, scale in boxes) > 2.5 * MM
    pages = summary(roster).pages
    assert len(pages) > 1
    for number, page in enumerate(pages, 1):
        assert "The toll bridge INITIATIVE" in page
        assert f"Page {number} of {len(pages)}" in page


@pytest.mark.parametrize(("count", "least_type"), [(30, 8), (55, 7)])
def test_a_party_with_a_crowd_is_one_page_without_boxes(summary, count, least_type):
    roster = party(RPG, *(foe(RPG, f"Rat {number}") for number in range(count)))
    (page,) = summary(roster).pages
    assert all(f"{each.name} " in page for each in roster.combatants)
    assert page.count("Attack 2d6+1") == 1
    assert marks(roster, Box) == []
    sizes = [
        w.style.size * scale for w, scale in marks(roster, TextRun) if w.text.startswith("Rat")
    ]
    assert min(sizes) >= least_type


@pytest.mark.parametrize("count", [98, MOST_SEATS - 1])
def test_a_crowd_too_large_to_read_on_one_page_takes_more_at_full_size(summary, count):
    roster = party(RPG, *(foe(RPG, f"Rat {number}") for number in range(count)))
    pdf = summary(roster)
    assert all(f"{each.name} " in pdf.text for each in roster.combatants)
    assert {scale for _, scale in marks(roster, TextRun)} == {1}


def test_a_foe_that_cannot_be_read_is_named_among_the_rest(summary):
    foes = [SavedFoe(0, "Wight", None, "damaged"), SavedFoe(1, "Rat", foe(RPG).sheet)]
    assert "Wight Cannot be read Rat 6/6" in summary(encounter(RPG, foes=foes)).text


def test_an_encounter_without_foes_is_its_notes_and_no_empty_table(summary):
    for count, pages in ((3, 1), (100, 2)):
        notes = numbered("Note", count)
        pdf = summary(encounter_roster(RPG, Encounter(1, "Riddles", "\n".join(notes), (), ())))
        assert set(notes) <= set(pdf.text.split())
        assert (len(pdf.pages), "INITIATIVE" in pdf.text) == (pages, False)


def test_the_notes_on_foes_of_a_kind_are_printed_once_and_a_member_s_are_not(summary):
    rats = (foe(RPG, f"Rat {number}", notes="Flees from fire.") for number in (1, 2))
    text = summary(party(RPG, *rats)).text
    assert (text.count("Rat Flees from fire."), "ferryman" in text) == (1, False)


def test_a_full_table_with_long_headings_breaks_no_word(summary):
    labels = ["Widerstandsfähigkeitsgrenzwert", *(f"Konzentrationsvermögen {n}" for n in "ABCDE")]
    fields = (f'n{n} = {{ type = "number", label = "{each}" }}' for n, each in enumerate(labels))
    game = game_2(
        "\n".join(["[fields]", *fields, "[party]", f"numbers = {[f'n{n}' for n in range(6)]}"])
    )
    everyone = [Combatant(Seat(str(n), ""), game.sheet({"name": "Ann"})) for n in range(MOST_SEATS)]
    for page in summary(fight_view(game, Fight(game.id), everyone)).pages:
        assert [each for each in (*labels, "ORDER", "CONDITION") if each not in page] == []


THINGS = (
    new_thing("money", {KEY: "gold", "value": 140}),
    new_thing("item", {"name": "Rope", "count": 3, "$description": "Fifty feet each"}),
    new_thing("counter", {"name": "Rations", "value": 4, "max": 9}),
    new_thing("clock", {"name": "Ambush", "value": 2, "max": 6, HIDDEN.key: True}),
    new_thing("entry", {"title": "Diary"}),
)


def test_the_party_s_own_things_follow_the_table(summary):
    roster = party(RPG, things=THINGS)
    text = summary(roster).text
    shown = ["The party’s own Gold 140", "Rope ×3 Fifty feet each", "Rations 4/9", "Ambush Hidden"]
    assert [each for each in shown if each not in text] == []
    strikes = [each for each, _ in marks(roster, Stroke) if each.points[0][1] != each.points[1][1]]
    assert (len(marks(roster, Box)), len(strikes), "Diary" in text) == (6, 2, False)
    assert "party’s own" not in summary(party(RPG)).text


def test_leaving_out_secrets_leaves_out_hidden_things(summary):
    text = summary(party(RPG, things=THINGS), hide_secrets=True).text
    assert ("Rations" in text, "Ambush" in text) == (True, False)


def test_the_most_things_take_further_pages_without_the_table_s_headings(summary):
    names = numbered("Thing", MOST_THINGS)
    things = tuple(Row(n, {"name": name}) for n, name in enumerate(names))
    pdf = summary(party(RPG, things=things))
    assert set(names) <= set(pdf.text.split())
    assert pdf.text.count("INITIATIVE") == 1


def test_a_secret_is_on_neither_page(summary):
    sheet = example(STAGE, secret="Xyzzy")
    seated = fight_view(STAGE, Fight(STAGE.id), [Combatant(Seat("cafe", ""), sheet)])
    for roster in (seated, encounter(STAGE, foes=[SavedFoe(0, "Spy", sheet)])):
        assert "Xyzzy" not in summary(roster).everything()
