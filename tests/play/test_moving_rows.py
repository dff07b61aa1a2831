import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.i18n import Problem
from sheetapp.model.merging.characters import merge_characters
from sheetapp.model.merging.row_order import merged_order
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.characters import SetLock
from sheetapp.play.commands.players import Show, Undo
from sheetapp.play.commands.values import AddRow, MoveRow, RemoveRow, SetValue
from sheetapp.storage.characters import codec
from tests.play.party.test_guests import join
from tests.support import CATALOG


def rows(letters):
    return [{"name": each} for each in letters]


def order(opened, key="treasures"):
    return "".join(row["name"] for row in opened.sheet[key])


def test_a_move_is_one_step_and_no_gain_or_loss(gm):
    ann = gm.open("rpg", treasures=rows("ABCD"))
    assert gm.do(MoveRow(ann.key, "treasures", 3, 1)) == "Move D"
    assert (order(ann), ann.character.journal) == ("ADBC", ())
    gm.do(MoveRow(ann.key, "treasures", 3, 1))
    gm.do(MoveRow(ann.key, "treasures", 3, 3))
    gm.do(Undo())
    assert order(ann) == "ABCD"


def test_a_row_passes_an_equal_one(gm):
    ann = gm.open("rpg", treasures=rows("AAB"))
    gm.do(MoveRow(ann.key, "treasures", 0, 2))
    assert [*ann.sheet.rows("treasures")] == [1, 0, 2]


@pytest.mark.parametrize(("row", "before"), [(7, 0), (0, 7)])
def test_a_row_that_is_gone_is_refused(gm, row, before):
    ann = gm.open("rpg", treasures=rows("AB"))
    with pytest.raises(Problem, match="no longer on the sheet"):
        gm.do(MoveRow(ann.key, "treasures", row, before))


def test_the_lock_keeps_the_order_of_the_lists_that_it_freezes(gm):
    oru = gm.open("precursor", skills=rows("AB"), weapons=rows("AB"))
    gm.do(SetLock(oru.key, True))
    gm.do(MoveRow(oru.key, "weapons", 0, None))
    with pytest.raises(Problem, match="Unlock"):
        gm.do(MoveRow(oru.key, "skills", 0, None))
    assert (order(oru, "skills"), order(oru, "weapons")) == ("AB", "BA")


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (lambda key: SetValue(key, Address("treasures", 0, "name"), "Z"), "ZBCDE"),
        (lambda key: AddRow(key, "treasures", None, "F"), "ABCDEF"),
        (lambda key: RemoveRow(key, "treasures", 0), "BCDE"),
        (lambda key: RemoveRow(key, "treasures", 1), "ACDE"),
        (lambda key: MoveRow(key, "treasures", 4, 3), "ABCED"),
    ],
)
def test_undoing_a_move_keeps_what_another_player_did_since(gm, later, expected):
    ann = gm.open("rpg", treasures=rows("ABCDE"))
    gm.seat(ann)
    gm.do(Show(ann.key))
    gm.do(MoveRow(ann.key, "treasures", 0, 3))
    join(gm, ann).do(later(ann.key))
    gm.do(Undo())
    assert order(ann) == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("BCADEF", "ABCFDE", "BCAFDE"),
        ("FABCDE", "FABCDE", "FABCDE"),
        ("BCDEFA", "ABCXDEF", "BCXDEFA"),
        ("ABXCDEF", "CABDEF", "CABXDEF"),
        ("BACDEF", "ACDEFB", "ACDEFB"),
        ("FEDCBA", "ABDEF", "FEDBA"),
    ],
)
def test_two_apps_keep_the_moves_of_both(ours, theirs, expected):
    base, *sides = (
        codec.from_json({"game": "rpg", "values": {"treasures": rows(each)}}, CATALOG)
        for each in ("ABCDEF", ours, theirs)
    )
    for one, other in (sides, sides[::-1]):
        merged = merge_characters(base, one, other, CATALOG)
        names = "".join(row["name"] for row in merged.character.values["treasures"])
        assert (names, merged.has_conflict) == (expected, False)


sides = st.lists(st.integers(0, 9), unique=True)


@given(sides, sides, st.permutations(range(7)))
def test_a_merged_order_has_each_row_once_and_follows_a_lone_mover(ours, theirs, shuffled):
    assert sorted(merged_order(7, ours, theirs)) == sorted({*ours, *theirs})
    assert merged_order(7, shuffled, [*range(7)]) == shuffled
    assert merged_order(7, [*range(7)], shuffled) == shuffled
