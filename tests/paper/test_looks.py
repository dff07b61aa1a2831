"""Each game's face, and what its blank sheet teaches."""

import re

import pytest

from sheetapp import languages
from sheetapp.assets import asset
from sheetapp.homebrew.source.looks import EMBLEMS, LOOKS
from tests.homebrew.support import GAMES, game_2
from tests.paper.reading import example
from tests.support import CATALOG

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
        "Cunning × 2, at least 1 + Coat",
        "Felt +2",
        "2d6 + Brawn",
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


def test_a_track_is_printed_once(export):
    text = export(example(CATALOG["precursor"])).text.lower()
    assert [word for word in ("taken", "left", "condition") if word in text] == []


def test_a_blank_list_has_a_line_for_all_that_a_new_character_gets(export):
    names = export(CATALOG["24xx"], fillable=True, size="letter").fields()
    assert {"skills.3.name", "gear.3.name"} <= names.keys()
