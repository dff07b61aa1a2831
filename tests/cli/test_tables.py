"""`import` of a CSV file, and `roll --pack`."""

import json
from pathlib import Path

import pytest

from sheetapp.cli import main
from tests.compendium.packs import BARROW, write_pack

CLEAN = "d6,Result\n1-2,2d6 rats\n3,Café\n4+,Axe (d8) for d8 damage\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        code, said = main([*map(str, arguments)]), capsys.readouterr()
        return (
            (json.loads(said.out) if "--json" in arguments else said.err) if not code else said.err
        )

    return run


def imported(run, text, *more, encoding="utf-8"):
    Path("Vermin.csv").write_bytes(text.encode(encoding))
    Path("v.pack").unlink(missing_ok=True)
    said = run("import", "Vermin.csv", "--game", "rpg", *more, "-o", "v.pack")
    return run("show", "v.pack", "--json") if Path("v.pack").exists() else said


def rolled(run, name, faces, pack="v.pack"):
    found = run("roll", name, "--pack", pack, "--dice", faces, "--json")
    return found["results"]["text"] if isinstance(found, dict) else found


def test_a_spreadsheets_file_gives_the_same_pack_as_a_clean_one(run):
    saved = (
        "Vermin;\r\n;\r\nD6;Result\r\n1–2;2d6 rats\r\n\r\n3;Café\r\n4+;Axe (d8) for d8 damage\r\n"
    )
    clean = imported(run, CLEAN)
    assert (
        imported(run, saved, encoding="cp1252") == imported(run, saved, encoding="utf-16") == clean
    )
    assert (clean["game"], [each["name"] for each in clean["tables"]]) == ("rpg", ["Vermin"])
    assert rolled(run, "vermin", "2,3,4") == "7 rats"
    assert rolled(run, "Vermin", "6") == "Axe (d8) for d8 damage"


def test_further_columns_follow_the_first_and_a_grid_takes_a_second_die(run):
    imported(run, "d2,Find,Worth\n1,Idol,50\n2,Dust,\n")
    assert [rolled(run, "Vermin", face) for face in "12"] == ["Idol · Worth: 50", "Dust"]
    imported(run, "d2,1-2,3\n1,a,b\n2,c,d\n")
    assert rolled(run, "Vermin", "2,3") == "d"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("2-Jan,a\n3-6,b", "Row 3: “2-Jan” is a date"),
        ("1-2,a\n4-6,b", "Row 4: There is a gap: d6 can show 3,"),
        ("1-2,a\n3-5,b", "Row 4: There is a gap: d6 can show 6,"),
        ("1-3,a\n\n3-6,b", "Row 5: “3-6” overlaps “1-3” at 3"),
        ("1-5,a\n6,{Vermin} twice", "Row 4: The table draws from itself"),
        ("1-6,a\n7,b", "Row 4: d6 never shows “7”"),
        ("a,b\nc,d", "Row 3: “a” is no number"),
    ],
)
def test_a_faulty_table_names_the_row_and_writes_nothing(run, rows, cause):
    assert cause in imported(run, f"Title\nd6,Result\n{rows}\n")


@pytest.mark.parametrize(
    ("words", "faces", "result"),
    [
        ("Roll twice.", "6,1,6,4", "Roll twice: a + b"),
        ("Reroll", "6,4", "Reroll: b"),
        ("Hybrid (roll three times)", "6,1,1,4", "Hybrid (roll three times): a + a + b"),
        ("Zweimal würfeln", "6,4,1", "Zweimal würfeln: b + a"),
        ("Roll again and add 2", "6", "Roll again and add 2"),
        ("Roll twice on the table of gems", "6", "Roll twice on the table of gems"),
        ("Roll again. If this comes again: doom", "6", "Roll again. If this comes again: doom"),
        ("Your foes roll twice", "6", "Your foes roll twice"),
    ],
)
def test_a_result_that_asks_for_more_rolls_on_its_table_makes_them(run, words, faces, result):
    imported(run, f"d6,Result\n1-3,a\n4-5,b\n6,{words}\n")
    assert rolled(run, "Vermin", faces) == result


@pytest.mark.parametrize(
    "words",
    [
        "Roll twice, ignoring duplicates",
        "Roll twice ignoring duplicates",
        "Roll twice (re-roll duplicates)",
        "Roll twice and reroll any duplicate results",
        "Roll twice. Duplicates are re-rolled",
        "Hybrid (roll twice) (no duplicates)",
        "Zweimal würfeln, Doppelte neu würfeln",
        "Tira dos veces, sin duplicados",
        "Lancez deux fois, en ignorant les doublons",
        "Role duas vezes, ignorando repetidos",
    ],
)
def test_a_duplicate_is_thrown_anew_where_the_words_say_so(run, words):
    imported(run, f"d6\tResult\n1-2\ta\n3\ta\n4-5\tb\n6\t{words}\n")
    assert rolled(run, "Vermin", "6,1,2,6,3,4") == f"{words}: a + b"


@pytest.mark.parametrize(
    "words", ["Roll twice", "Roll twice, keeping duplicates", "Roll twice; don’t reroll duplicates"]
)
def test_a_duplicate_stands_otherwise(run, words):
    imported(run, f"d6\tResult\n1-3\ta\n4-5\tb\n6\t{words}\n")
    assert rolled(run, "Vermin", "6,1,2") == f"{words}: a + a"


def test_a_duplicate_stands_if_the_table_has_nothing_else(run):
    imported(run, "d6,Result\n1-3,a\n4-5,b\n6,Roll three times (no duplicates)\n")
    assert rolled(run, "Vermin", "6,1,4,2").endswith(": a + b + a")


@pytest.mark.parametrize("ranges", ["1 bis 3|4 oder mehr", "1 à 3|4 ou plus", "1 a 3|4 o más"])
def test_ranges_in_the_words_of_other_languages(run, ranges):
    low, high = ranges.split("|")
    assert imported(run, f"d6;R\n{low};a\n{high};b\n") == imported(run, "d6,R\n1-3,a\n4+,b\n")


def test_entries_for_a_list(run):
    text = "Loot\n\nItem;KIND;Count;Tags;Found in;Description\n"
    text += 'Wine;Golden elixir;2;a, b;Crypt;"Old\nred"\nRope\nTotal;;2\n'
    wine, rope = imported(run, text, "--list", "treasures")["entries"]
    assert wine["columns"] == {"count": 2, "kind": "golden_elixir"}
    assert (wine["description"], wine["tags"]) == ("Old\nred\nFound in: Crypt", ["a", "b"])
    assert rope == {"id": "rope", "list": "treasures", "name": "Rope"}
    names = imported(run, "Rope, 50 ft\nChalk\n", "--list", "treasures")["entries"]
    assert [each["name"] for each in names] == ["Rope, 50 ft", "Chalk"]


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        ("Name,Count\nWine,many\n", "treasures", 'Row 2: Count: "many" is not a whole number'),
        ("Name,Count\n,2\n", "treasures", "Row 2: Its name is missing"),
        ("Wine,2\nRope,1\n", "treasures", "No row names the columns"),
        ("Name\n", "treasures", "no entries"),
        ("Name\nWine\n", "loot", "no list “loot”. Use one of: treasures"),
        ("PK\x03\x04", "treasures", "Save the sheet as CSV"),
    ],
)
def test_faulty_entries_name_the_cause(run, text, key, cause):
    assert cause in imported(run, text, "--list", key)


def test_import_never_writes_over_a_file(run):
    imported(run, CLEAN)
    Path("v.pack").write_text("mine", "utf-8")
    assert "v.pack" in run("import", "Vermin.csv", "--game", "rpg", "-o", "v.pack")
    assert Path("v.pack").read_text("utf-8") == "mine"


def test_a_result_gives_an_entry_by_its_id(run):
    assert rolled(run, "Hoard", "5", BARROW) == "Flame tongue"
    assert "Too many dice" in rolled(run, "Hoard", "5,1", BARROW)
    assert "no table called “Horde”.\n  Treasure / Hoard" in rolled(run, "Horde", "5", BARROW)


def test_tables_of_one_name_are_told_apart_by_their_collection(run, tmp_path):
    def table(collection):
        return {"name": "Peril", "collection": collection, "rows": [{"text": collection}] * 2}

    write_pack(tmp_path / "v.pack", tables=[table("Site / Ruin"), table("Sea"), table("")])
    known = "\n  Site / Ruin / Peril\n  Sea / Peril\n  Peril (#peril-3)"
    assert known in rolled(run, "Peril", "1")
    found = [rolled(run, name, "1") for name in ("ruin/peril", "Sea: Peril", "#peril-3")]
    assert found == ["Site / Ruin", "Sea", ""]


def test_a_packs_faulty_table_is_refused_and_its_others_work(run, tmp_path):
    rows = [{"range": "1", "text": "{b}"}, {"range": "3", "text": "x"}]
    tables = [{"name": "A", "rows": rows}, {"name": "B", "rows": [{"text": "y"}] * 2}]
    write_pack(tmp_path / "v.pack", tables=tables)
    assert "A: Row 2: There is a gap" in rolled(run, "A", "1,1")
    assert rolled(run, "B", "1") == "y"
