"""Making a pack from a Datasworn file."""

import pytest

from sheetapp.cli import main
from sheetapp.i18n import Problem
from sheetapp.model.compendium.entries import entry_values
from sheetapp.model.compendium.problems import pack_problems
from sheetapp.model.compendium.table_names import table_named
from sheetapp.model.compendium.tables import Shelf
from sheetapp.model.tables.drawing import Drawing
from sheetapp.storage.packs.datasworn import read_datasworn
from sheetapp.storage.packs.importers import importer_for
from sheetapp.storage.progress import unwatched
from tests.compendium.datasworn import (
    BOOK,
    as_version_0_0_5,
    group,
    oracle,
    roll_on,
    row,
    write_book,
)
from tests.homebrew.support import after, cells
from tests.support import CATALOG

IRONSWORN = CATALOG["ironsworn"]


@pytest.fixture
def imported(tmp_path):
    return read_datasworn(write_book(tmp_path))


def drawn(pack, name, *totals):
    shelf, waiting = Shelf((), [pack]), [*totals]
    table = shelf.table(*table_named(shelf.listed, name)[:2])
    result = str(Drawing(lambda _label, _dice: waiting.pop(0)).draw(table))
    assert waiting == []
    return result


@pytest.mark.parametrize(
    ("name", "totals", "result"),
    [
        ("Mood", [51], "Bright (sic)"),
        ("Omen", [1, 3, 3, 4], "Bird (no duplicates): Heron, Rook"),
        ("Omen", [21, 50, 6], "Grey Rook"),
        ("Omen", [41], "A feeling (→ Mood)"),
        ("Omen", [61], "An action"),
        (
            "Omen",
            [100, 61, 90, 62, 41],
            "Roll twice (no duplicates): An action + A feeling (→ Mood)",
        ),
        ("Ruin / Feature", [], "ruin · Danger: Low"),
        ("Pay the Price", [61], "The tide turns"),
        ("The Flood", [], "It came from: rain"),
        ("Bog / Features", [20], "Look this roll up in the theme"),
        ("Slips", [31], "B"),
        ("Slips", [91, 95, 1], "Roll again: A"),
    ],
)
def test_each_kind_of_oracle_is_a_table(imported, name, totals, result):
    assert drawn(imported[0], name, *totals) == result


@pytest.mark.parametrize(
    ("duplicates", "totals", "result"),
    [
        ("reroll", [100, 1, 2, 51], "Roll twice (no duplicates): Rain + Snow"),
        ("keep", [100, 1, 2], "Roll twice: Rain + Rain"),
        ("make_it_worse", [100, 1, 2], "Roll twice: Rain + Rain"),
    ],
)
def test_duplicates_are_kept_or_thrown_anew_as_the_book_says(tmp_path, duplicates, totals, result):
    twice = [{**roll_on(None, times=2)[0], "duplicates": duplicates}]
    rows = row(1, 50, "Rain"), row(51, 90, "Snow"), row(91, 100, "Roll twice", oracle_rolls=twice)
    book = {**BOOK, "oracles": {"core": group("Core", sky=oracle("sky", "Sky", *rows))}}
    assert drawn(read_datasworn(write_book(tmp_path, book))[0], "Sky", *totals) == result


def test_the_pack_is_sound_and_credits_its_book(imported):
    pack, _ = imported
    assert [*pack_problems(IRONSWORN, pack)] == []
    assert (pack.id, pack.credit) == ("datasworn-fen", "The Fen · A. Tester · https://example.org")
    first, second = pack.licence.splitlines()
    assert first.startswith("CC BY 4.0")
    assert second.startswith("Beasts: CC BY-NC-SA 4.0")


def test_what_is_not_carried_over_is_named(imported):
    named = [str(each).rpartition(": ")[2] for each in imported[1][1:]]
    assert named == ["The Mire", "Slips", "Slinger", "Omen"]


def test_the_oldest_version_gives_the_same_pack(imported, tmp_path):
    assert read_datasworn(write_book(tmp_path, as_version_0_0_5(BOOK)))[0] == imported[0]


def test_a_move_is_plain_text_without_addresses_and_with_its_table(imported):
    texts = {each.action: each.text for each in imported[0].texts}
    assert texts["face_danger"].splitlines() == [
        "When you wade in, see the guide.",
        "• Quickly: roll +edge",
        "• Slowly: roll +iron a map",
        "Depth · Add",
        "Knee · 1",
    ]
    assert texts["pay_the_price"] == "Roll:\n1-60  You lose a boot\n61-100  The tide turns"


def test_an_asset_has_its_abilities_and_its_tracks(imported):
    otter, slinger, *_ = imported[0].entries
    assert otter.description == "○ Slick: It swims.\n○ It bites."
    assert otter.columns == {"abilities": 1, "health": 3, "details": "Name: "}
    assert (slinger.columns["meter"], "health" in slinger.columns) == (6, False)


def test_a_companion_endures_harm_and_recovers_in_camp(imported):
    rows = tuple(entry_values(IRONSWORN, each) for each in imported[0].entries[:2])
    sheet = IRONSWORN.sheet({"assets": rows, "heart": 2})
    missed = after(sheet, "harm_companion", [3, 9, 9], assets="Otter", amount=4)
    assert cells(missed, "assets", "health_lost") == [("Otter", 3), ("Slinger", None)]
    assert missed["momentum"] == 0
    rallied = after(sheet, "harm_companion", [3, 1, 1], assets="Otter", amount=2)
    assert (rallied["assets"][0]["health_lost"], rallied["momentum"]) == (1, 2)


def test_an_npc_is_a_foe_to_fight_alone_and_at_the_table(imported):
    pack, _ = imported
    listed = [(e.name, e.columns["rank"]) for e in pack.entries if e.list_key == "foes"]
    assert listed == [("Eel", "dangerous"), ("Eel king", "extreme")]
    king = IRONSWORN.sheet(pack.foes[1].character["values"])
    assert (king["health"], king["harm"], king["notes"]) == (20, 4, "Drives: Eat; Hide")


def test_oracles_that_draw_from_each_other_can_still_be_rolled(tmp_path):
    def pointing(own, other):
        return oracle(own, own, row(1, 100, own, oracle_rolls=roll_on(f"fen/{other}")))

    circle = {"all": group("All", a=pointing("a", "b"), b=pointing("b", "a"))}
    pack, _ = read_datasworn(write_book(tmp_path, oracles=circle))
    assert drawn(pack, "a") == "a: b (→ a)"


def test_a_faulty_part_is_named_and_the_rest_is_kept(tmp_path):
    broken = {"all": group("All", bad={"name": "Bad", "abilities": 3})}
    pack, warnings = read_datasworn(write_book(tmp_path, assets=broken))
    assert any("format" in str(each) and str(each).endswith("bad") for each in warnings)
    assert drawn(pack, "Bird", 1) == "Heron"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"datasworn_version": "0.1.0"}', "no oracle"),
        ('{"datasworn_version": "0.1.0", "oracles": []}', "does not fit"),
        ('{"datasworn_version": "0.1.0", "oracles": {', "cut off"),
    ],
)
def test_a_file_that_gives_nothing_is_refused_by_name(tmp_path, text, cause):
    (path := tmp_path / "book.json").write_text(text)
    with pytest.raises(Problem, match=f"book.json.*{cause}"):
        importer_for(path).read(path, IRONSWORN, unwatched)


def test_a_character_whose_notes_name_the_format_is_no_book(tmp_path):
    (path := tmp_path / "ann.json").write_text(r'{"notes": "\"datasworn_version\": 1"}')
    assert importer_for(path) is None


def test_the_command_imports_a_book_for_ironsworn_and_no_other_game(tmp_path, capsys):
    book, out = str(write_book(tmp_path)), tmp_path / "fen.pack"
    assert main(["import", book, "--game", "rpg", "-o", str(out)]) == 2
    assert ("--game ironsworn" in capsys.readouterr().err, out.exists()) == (True, False)
    assert main(["import", book, "--game", "ironsworn", "-o", str(out)]) == 0
    assert "The Mire" in capsys.readouterr().err
    assert main(["roll", "Pay the Price", "--pack", str(out), "--dice", "60"]) == 0
    assert "You lose a boot" in capsys.readouterr().out
