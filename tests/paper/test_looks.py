"""Each game's face, and what its blank sheet teaches."""

import re

import pytest
from PySide6.QtGui import QTransform

from sheetapp import languages
from sheetapp.assets import asset
from sheetapp.games.precursor.words import WEAPONS
from sheetapp.model.game.look import EMBLEMS, LOOKS
from sheetapp.paper.blocks.subject import Subject
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.pages.sheet_pages import pages_of
from sheetapp.paper.pages.sides import Area
from sheetapp.paper.typesetting.fonts import load_fonts
from sheetapp.paper.typesetting.marks import Slot, Stroke, walk
from tests.homebrew.support import GAMES, game_2
from tests.paper.reading import example
from tests.support import CATALOG

AREA = Area(523, 770, 1, QTransform())
MICE = """
[fields]
brawn = { type = "number", min = 0, max = 3 }
cunning = { type = "number", min = 0, max = 3 }
grit = { type = "track", max = "4 + brawn" }
job = { type = "choice", choices = ["Cook", "Scout"] }
pack = "list"

[fields.coat]
type = "choice"
choices = { none = "No coat", felt = { label = "Felt", adds = { guard = 2 } } }

[derived]
guard = "max(1, cunning * 2)"

[actions.try]
for = ["brawn", "cunning"]
roll = "2d6 + this"
outcomes = [
  { when = "total >= 10", verdict = "Yes" },
  { when = "total >= 7", verdict = "Yes, but" },
  { verdict = "No" },
]

[kits.job.Scout]
gain = { cunning = 1 }
add_row = { pack = "Spyglass" }

[random]
"brawn, cunning" = 4
"""


def fonts_of(pdf):
    return set(re.findall(r"'/BaseFont': '/(?:\w+\+)?([A-Z][a-z]+)", pdf.everything()))


def test_every_emblem_ships_with_its_credit():
    files = {path.stem: path for path in asset("resources", "emblems").glob("*.svg")}
    assert files.keys() == set(EMBLEMS)
    assert all("CC BY 3.0" in path.read_text("utf-8") for path in files.values())


@pytest.mark.parametrize("credit", ["By Pip", "By Pip."])
def test_the_authors_credit_ends_before_the_emblems_begins(export, credit):
    assert "By Pip. Emblem from" in export(game_2(f'emblem = "oak"\ncredit = "{credit}"')).text


def test_each_look_has_a_type_of_its_own_and_embeds_no_other(export):
    pdfs = (export(game_2(f'look = "{look}"\nemblem = "oak"\n{MICE}')) for look in LOOKS)
    own = sorted(sorted(fonts_of(pdf) - {"Inter", "Source"}) for pdf in pdfs)
    assert own == [[], ["Cinzel"], ["Limelight"], ["Oswald"], ["Oxanium"]]


@pytest.mark.parametrize(
    ("game", "lessons"),
    [
        (
            "rpg",
            [
                "Share 4 points",
                "(Rage + Precog + Grace) × 2",
                "Plate −2 4 +3",
                "Shield −1 – +1",
                "Precog, modified by Armor and Shield",
                "1d6, modified by Armor",
                "Leather armor, Bow",
            ],
        ),
        ("stage", ["Name 3 things", "Starts at 6", "WOUNDED AT 3"]),
        ("precursor", ["Share 12 points", "Share 15 levels", "6–8 Good success ×3", "Whip 1d4"]),
    ],
)
def test_a_blank_sheet_says_how_to_make_a_character(export, game, lessons):
    blank, filled = export(CATALOG[game]), export(example(CATALOG[game]))
    assert [each for each in lessons if each not in blank.text] == []
    assert (len(blank.pages), lessons[0] in filled.text) == (1, False)


def test_a_game_files_blank_sheet_is_read_off_its_formulas(export):
    text = export(game_2(MICE)).text
    lessons = [
        "Brawn, Cunning: share 4 points. At most 3 in each.",
        "4 + Brawn",
        "Cunning × 2, at least 1, modified by Coat",
        "Felt +2",
        "2d6 + Stat",
        "Scout. Cunning +1, Spyglass",
        "10+ Yes 7–9 Yes, but ≤ 6 No",
    ]
    assert [each for each in lessons if each not in text] == []
    assert "6 + Brawn" in export(game_2(MICE.replace("4 + brawn", "6 + brawn"))).text


@pytest.mark.parametrize("name", GAMES)
def test_every_game_file_has_a_tidy_blank_sheet(export, name):
    pdf = export(GAMES[name], size="letter")
    assert len(pdf.pages) <= (3 if name == "mausritter" else 2)  # It lists 36 backgrounds.
    assert (pdf.narrowest_margin() >= 34, pdf.overlapping_texts()) == (True, 0)


@pytest.mark.parametrize("code", ["de", "es", "fr", "pt_BR"])
def test_an_example_takes_one_page_in_every_language(export, game, code):
    with languages.speaking(code):
        pdf = export(example(game), size="letter")
    assert (len(pdf.pages), pdf.overlapping_texts(), pdf.warnings) == (1, 0, [])


def test_lines_and_boxes_are_as_many_as_the_game_needs(export):
    names = export(CATALOG["stage"], fillable=True).fields()
    assert sum(name.startswith("hits_taken~") for name in names) == 6
    assert sum(name.startswith("boons.") and name.endswith("name") for name in names) == 4


def test_a_blank_sheet_lists_weapons_in_a_table(export):
    text = export(CATALOG["precursor"]).text
    assert text.count("WEAPON DAMAGE ATTACK DEFENSE") == 3
    assert "Sword 2d8 +1 +1" in text
    assert [each for each in WEAPONS if f"{each.label} {each.values['damage']}" not in text] == []


def test_a_half_size_blank_keeps_its_weapons_on_one_page(export):
    text = export(CATALOG["precursor"], two_up=True).text
    assert (text.count("Trident"), "Page 1" in text) == (2, False)


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_a_crowded_character_has_a_spare_row_for_a_vow(size):
    load_fonts()
    area = AREA if size == "a4" else Area(540, 720, 1, QTransform())
    (page,) = pages_of(Subject(example(CATALOG["ironsworn"]), PaperOptions()), None, area, "")
    assert "vows.2.name" in {m.name for _, _, m in walk(page.piece.marks) if isinstance(m, Slot)}


def test_a_card_that_its_neighbour_stretches_is_ruled():
    load_fonts()
    cards = '[{ row = 1, title = "Luck", show = ["luck"] }, { row = 1, show = ["notes"] }]'
    game = game_2(f'[fields]\nluck = "number"\n[layout]\ncards = {cards}')
    (page,) = pages_of(Subject(game, PaperOptions()), None, AREA, "")
    ends = [x + m.points[-1][0] for x, _, m in walk(page.piece.marks) if isinstance(m, Stroke)]
    assert sum(end < AREA.width / 2 for end in ends) > 20


def test_what_all_stats_share_is_said_once_and_a_difference_is_kept(export):
    assert export(game_2(MICE)).text.count("2d6 +") == 1
    text = export(game_2(MICE.replace("2d6 + this", "2d6 + this + brawn"))).text
    assert ("2d6 + Cunning + Brawn" in text, "Stat" in text) == (True, False)


def test_a_choice_with_kits_is_listed_once(export):
    assert "Cook" in export(game_2(MICE)).text
    text = export(game_2(MICE + '[kits.job.Cook]\nadd_row = { pack = "Pan" }')).text
    assert (text.count("Cook"), text.count("Scout")) == (1, 1)


def test_a_blank_line_has_its_label_under_it():
    load_fonts()
    (page,) = pages_of(Subject(CATALOG["stage"], PaperOptions()), None, AREA, "")
    marks = list(walk(page.piece.marks))
    (line,) = (
        (x, y + m.rect.y + m.rect.height)
        for x, y, m in marks
        if isinstance(m, Slot) and m.name == "race"
    )
    (label,) = ((x, y + m.baseline) for x, y, m in marks if getattr(m, "text", "") == "RACE")
    assert label[0] == line[0]
    assert 0 < label[1] - line[1] < 9


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_a_blank_of_several_pages_leaves_room_in_its_lists(export, size):
    pdf = export(CATALOG["ironsworn"], fillable=True, size=size)
    assert (len(pdf.pages), "vows.3.name" in pdf.fields()) == (2, True)


@pytest.mark.parametrize("code", ["en", "de"])
def test_a_blank_sheet_takes_one_page(export, game, code):
    with languages.speaking(code):
        pdf = export(game, size="letter", fillable=True)
    assert (len(pdf.pages), pdf.overlapping_texts()) == (2 if game.id == "ironsworn" else 1, 0)


def test_a_track_is_printed_once(export):
    text = export(example(CATALOG["precursor"])).text.lower()
    assert [word for word in ("taken", "left", "condition") if word in text] == []


def test_a_blank_list_has_a_line_for_all_that_a_new_character_gets(export):
    names = export(CATALOG["24xx"], fillable=True, size="letter").fields()
    assert {"skills.3.name", "gear.3.name"} <= names.keys()
