import pytest

from sheetapp.i18n import Problem
from sheetapp.model.tables.importing import read_table

CLEAN = 'd6,Result\n1-2,Rats\n3,"Bats, many"\n4+,Café\n'


def parts(text):
    table = read_table(text, "x")
    lines = [(line.key.label, *line.cells) for line in table.lines]
    return table.written_roll, [key.label for key in table.columns], lines


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "Result;d6\nRats;1-2\nBats, many;3\nCafé;4+",
        "d6 Vermin;\r\n;\r\n1D6;Result\r\n1–2;Rats\r\n;\r\n3;Bats, many\r\n4+;Café\r\n;\r\n",
        'sep=;\nW6;Result;\n="1-2";Rats;\n3.0; Bats, many ;\n4 +;Café;\nSource: page 3;;\n',
        '\tRoll (d6)\tResult\r\t01 - 02\tRats\r\t3\t"Bats,\nmany"\r\t4+\tCafe\u0301',
        'd6,Result,d6,Result\n1-2,Rats,4+,Café\nd6,Result,d6,Result\n3,"Bats, many",,\n',
        "Vermin\nd6 Result\n1–2 Rats\n3 Bats, ma-\nny\n4+ Café",
        "d6\n1–2\nRats\n3.\nBats,\nmany\n4+\nCafé",
    ],
)
def test_each_way_of_saving_or_copying_gives_the_same_table(text):
    assert parts(text) == ("d6", [], [("1-2", "Rats"), ("3", "Bats, many"), ("4+", "Café")])


def test_a_wrapped_line_that_starts_with_a_number_is_no_row():
    lines = [("1", "A pit of 10 feet"), ("2", "A net"), ("3", "Darts")]
    assert parts("1 A pit of\n10 feet\n2 A net\n3 Darts") == ("d3", [], lines)


def test_plain_lines_are_numbered():
    assert parts("Rope, 50 ft\n2 torches\n") == (
        "d2",
        [],
        [("1", "Rope, 50 ft"), ("2", "2 torches")],
    )


def test_empty_columns_beside_plain_lines_are_left_out():
    assert parts("Rope;\nChalk;\n") == ("d2", [], [("1", "Rope"), ("2", "Chalk")])


@pytest.mark.parametrize(("corner", "margin"), [("Weapon", ""), ("", ""), ("", "\t")])
def test_a_table_by_two_keys(corner, margin):
    found = parts(f"{margin}{corner}\t1-\t2\t3+\n{margin}Sword\t4\t6\t8\n{margin}Axe\t2\t−2\td6\n")
    assert found[1:] == (["1-", "2", "3+"], [("Sword", 4, 6, 8), ("Axe", 2, -2, "d6")])


@pytest.mark.parametrize(
    "date",
    ["2-Jan", "Jan-02", "02. Jan", "01/02/2024", "2024-01-02", "02.01.24", "45293", "1-févr."],
)
def test_a_range_that_became_a_date_names_its_row(date):
    with pytest.raises(Problem, match=r"Row 4: .* is a date"):
        read_table(f"Vermin\n\nd6;Result\n{date};Rats\n3-6;Bats\n", "x")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("d6,Result\none,Rats\n2-6,Bats", "Row 2: “one” is no number"),
        ("d6,Result\n1,Rats\n,Mice\n2-6,Bats", "Row 3: Its number or range is missing"),
        ("d0,Result\n1,Rats\n", "Row 1: A die needs"),
        (" \n", "no table"),
        ("d6,Result\n", "no table"),
        ("x\n" * 10_001, "Row 10001: .* at most 10000 rows"),
    ],
    ids=range(6),
)
def test_mistakes_name_their_row(text, cause):
    with pytest.raises(Problem, match=cause):
        read_table(text, "x")
