"""Tables that a page prints with several results on a line."""

import pytest

from sheetapp.i18n import Problem
from sheetapp.model.compendium.table_from_text import table_from_text
from sheetapp.model.tables.importing import read_table

D66 = [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]


def read(text):
    return "/".join(f"{row.range} {row.text}" for row in table_from_text(text, "x").rows)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1. Fez 2. Cap", "1 Fez/2 Cap"),
        ("Hat (d4): 1 Fez, 2 Top, 3-4 Cap", "1 Fez/2 Top/3-4 Cap"),
        ("1-2: Rats 3-5: 6 cats 6: A dog", "1-2 Rats/3-5 6 cats/6 A dog"),
        ("1. A 2. Big\nhat 3. C 4. D", "1 A/2 Big hat/3 C/4 D"),
        ("1 A 2 B\n3 C 4 D", "1 A/2 B/3 C/4 D"),
        ("Fez,Top,Cap", "1 Fez/2 Top/3 Cap"),
        ("1 A   4 D\n2 Has 5 Legs   5 E\n3 C   6 F", "1 A/2 Has 5 Legs/3 C/4 D/5 E/6 F"),
        ("d4\n1 A 3 C\n2 B 4 D", "1 A/2 B/3 C/4 D"),
        ("1 Fez 4 Cap\n2 Top 5 Hood\n3 Helm 6 Wig", "1 Fez/2 Top/3 Helm/4 Cap/5 Hood/6 Wig"),
        ("1 Orc   3 NPC\n2 Rat   4 Bat", "1 Orc/2 Rat/3 NPC/4 Bat"),
        ("1. A 4. D\n2. B 5. E\n3. C", "1 A/2 B/3 C/4 D/5 E"),
        ("1\tA\t3\tC\n2\tB\t4\tD", "1 A/2 B/3 C/4 D"),
        ("1 A tall   3 C\n  hat        too\n2 B        4 D", "1 A tall hat/2 B/3 C too/4 D"),
        ("1. Roll 2. Then run\n2. B\n3. C", "1 Roll 2. Then run/2 B/3 C"),
        ("1 Two cats and 2 dogs\n2 B\n3 C", "1 Two cats and 2 dogs/2 B/3 C"),
        ("1 Lose 3 coins\n2 Lose 4 coins", "1 Lose 3 coins/2 Lose 4 coins"),
        ("1 Gain 3 HP\n2 Gain 4 HP", "1 Gain 3 HP/2 Gain 4 HP"),
        ("d2\n1 Gain 3 HP\n2 Gain 4 HP", "1 Gain 3 HP/2 Gain 4 HP"),
        ("1 Axe   9 gp\n2 Bow   7 gp", "1 Axe 9 gp/2 Bow 7 gp"),
    ],
)
def test_each_result_gets_a_row_and_keeps_its_own_numbers(text, rows):
    assert read(text) == rows


@pytest.mark.parametrize("gap", [" ", "    ", "\t"])
@pytest.mark.parametrize(("height", "columns"), [(18, 2), (12, 3), (6, 3), (6, 6)])
def test_a_d66_table_in_columns(gap, height, columns):
    cells = [f"{n} Hat{n}" for n in D66]
    blocks = (cells[at : at + height * columns] for at in range(0, 36, height * columns))
    lines = [gap.join(block[row::height]) for block in blocks for row in range(height)]
    assert read("\n".join(["d66 Hats", *lines])) == "/".join(cells)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("1 A tall 4 D\nhat\n2 B 5 E\n3 C 6 F", 2),
        ("1 A   4 D\n2 B   55 E\n3 C   6 F", 2),
        ("1 A 5 E\n2 B 6 F\n3 C 77 G\n4 D 8 H", 3),
    ],
)
def test_what_cannot_be_told_apart_is_refused_by_row(text, row):
    with pytest.raises(Problem, match=f"Row {row}: .*cannot be told apart"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "1 Gain 3 HP\n2 Lose 4 XP",
        "1 Find 3 Gems\n2 Meet 4 Orcs",
        "1-2 Gain 5 HP\n3-4 Lose 6 XP",
        "1 Gain 4 HP\n2 Lose 5 XP\n3 Find 6 GP",
        "1 Gain 4 Gold\n2 Lose 5 Silver\n3 Gain 6 Copper",
        "1 Find 4 Gems\n2 Meet 5 Gems\n3 Fight 6 Orcs",
        "1 Gain 4 Gold\n2 Lose 5 Silver\n3 Nothing",
        "1 Gain 5 Gold\n2 Lose 6 Silver\n3 Nothing\n4 Rest",
        "1 Axe   3 gp\n2 Bow   4 gp",
        "1 Axe   3 GP\n2 Bow   7 GP",
    ],
)
def test_lines_stay_whole_where_amounts_count_on_by_chance(text):
    assert read(text) == "/".join(" ".join(line.split()) for line in text.splitlines())


NINE = [f"{n} Hat{n}" for n in range(1, 10)]


@pytest.mark.parametrize("heading", ["", "d10\n", "1D10 Hats\n"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("\n".join([*NINE, "0 Wig"]), [*NINE, "10 Wig"]),
        ("\n".join([*NINE, "0 Wig"]).replace(" ", "\t"), [*NINE, "10 Wig"]),
        ("1-4 Fez\n5–7 Cap\n8–0 Wig", ["1-4 Fez", "5-7 Cap", "8-10 Wig"]),
        ("1-8,Fez\n9/0,Wig", ["1-8 Fez", "9-10 Wig"]),
        ("1-8. Fez 9. Cap 0. Wig", ["1-8 Fez", "9 Cap", "10 Wig"]),
        ("1-4 Fez   9 Cap\n5-8 Top   0 Wig", ["1-4 Fez", "5-8 Top", "9 Cap", "10 Wig"]),
    ],
)
def test_a_d10_s_zero_is_ten(heading, text, rows):
    assert read(heading + text) == "/".join(rows)
    assert table_from_text(heading + text, "x").roll == "d10"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("d10\n0 Wig\n1-9 Fez", "10 Wig/1-9 Fez"),
        ("d10\n0-4 Wig\n5-9 Fez", "1-4, 10 Wig/5-9 Fez"),
        ("d10-1\n0 Wig\n1-9 Fez", "0 Wig/1-9 Fez"),
        ("d10\n0- Wig\n1-9 Fez\n10+ Cap", "0- Wig/1-9 Fez/10+ Cap"),
    ],
)
def test_a_zero_at_the_top_is_ten_only_on_a_plain_d10_that_has_none(text, rows):
    assert read(text) == rows


def test_a_table_to_look_up_in_keeps_its_zero():
    keys = [line.key.label for line in read_table("0,None\n1-9,Some", "x").lines]
    assert keys == ["0", "1-9"]
