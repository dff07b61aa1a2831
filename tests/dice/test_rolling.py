from itertools import repeat

import pytest

from sheetapp.dice import FATE, Dice, Die, Face, OpenEnded, Rolled, pool
from sheetapp.dice.expression import Chain, Constant
from sheetapp.dice.notation import parse
from sheetapp.i18n import Problem

D6 = Die(6)


def roll(dice: Dice | str, *faces: int) -> Rolled:
    """Fails unless exactly these faces are asked for."""
    waiting = list(faces)

    def source(die: Die) -> int:
        assert waiting[0] in die.faces
        return waiting.pop(0)

    rolled = (parse(dice) if isinstance(dice, str) else dice).roll(source)
    assert [face.value for face in rolled.faces] == list(faces)
    return rolled


@pytest.mark.parametrize(
    ("text", "faces", "arithmetic", "total"),
    [
        ("2d6", [4, 3], "4 + 3", 7),
        ("0d6", [], "0", 0),
        ("d%", [100], "100", 100),
        ("4dF", [-1, 0, 1, -1], "−1 + 0 + 1 − 1", -1),
        ("2d66", [3, 5, 6, 1], "35 + 61", 96),
        ("4d6kh3", [5, 4, 3, 1], "5 + 4 + 3", 12),
        ("3d6kl", [2, 5, 2], "2", 2),
        ("3d6dh1", [6, 1, 2], "1 + 2", 3),
        ("2d6dl5", [6, 1], "0", 0),
        ("2d6ro1", [1, 1, 4], "1 + 4", 5),
        ("1d6rr<=2", [1, 2, 3], "3", 3),
        ("1d6!", [6, 2], "6! + 2", 8),
        ("2d10!>=9", [9, 10, 1, 4], "9! + 10! + 1 + 4", 24),
        ("2d6!!kl1", [6, 1, 5], "5", 5),
        ("1d6ro1!", [1, 6, 1, 3], "6! + 3", 9),
        ("2d6min2max5", [1, 6], "1→2 + 6→5", 7),
        ("1d6max5!", [6, 2], "6!→5 + 2", 7),
        ("1d6max7!!", [6, 4], "[6! + 4]→7", 7),
        ("3d10>=8", [8, 7, 10], "[8✓, 7, 10✓]", 2),
        ("3d10<=3", [3, 4, 1], "[3✓, 4, 1✓]", 2),
        ("3d10>=6f1", [1, 1, 6], "[1✗, 1✗, 6✓]", -1),
        ("2d10>=8!", [10, 8, 3], "[10!✓, 8✓, 3]", 2),
        ("2d6>=8!!", [6, 2, 5], "[6! + 2✓, 5]", 1),
        ("3d6>=4kl2", [6, 4, 1], "[4✓, 1]", 1),
        ("3d6x10", [3, 4, 2], "(3 + 4 + 2) × 10", 90),
        ("2+1d6*3", [4], "2 + 4 × 3", 14),
        ("10-2d6", [3, 4], "10 − (3 + 4)", 3),
        ("-2d6", [3, 4], "−(3 + 4)", -7),
        ("1d6+-3", [1], "1 + −3", -2),
        ("(1d6-4)/2", [1], "(1 − 4) ÷ 2", -2),
        ("12/2/3", [], "12 ÷ 2 ÷ 3", 2),
        ("3*(1d6/2)", [3], "3 × (3 ÷ 2)", 3),
        ("max(1, 1d4-2)", [1], "max(1, 1 − 2)", 1),
        ("min(d6, d8, 5)", [6, 2], "min(6, 2, 5)", 2),
    ],
)
def test_a_roll_shows_its_arithmetic(
    text: str, faces: list[int], arithmetic: str, total: int
) -> None:
    rolled = roll(text, *faces)
    assert (rolled.arithmetic, rolled.total) == (arithmetic, total)


def test_faces_say_what_became_of_them() -> None:
    assert roll("2d6ro1!!kh1", 1, 6, 2, 5).faces == (
        Face(D6, 1, dropped=True),
        Face(D6, 6, exploded=True),
        Face(D6, 2),
        Face(D6, 5, dropped=True),
    )


def test_a_d66_is_two_d6_that_are_dropped_together() -> None:
    assert roll("2d66kh1", 1, 6, 2, 1).faces == (
        Face(D6, 1, dropped=True),
        Face(D6, 6, dropped=True),
        Face(D6, 2),
        Face(D6, 1),
    )


def test_dice_know_their_names_and_faces() -> None:
    assert (str(Die(100).name), Die(100).faces) == ("d100", range(1, 101))
    assert (str(FATE.name), FATE.faces) == ("dF", range(-1, 2))


def test_an_open_ended_roll_goes_on_only_from_its_maximum() -> None:
    dice = OpenEnded(pool(2, 6), pool(1, 6, explode=True))
    assert roll(dice, 6, 5).total == 11
    rolled = roll(dice, 6, 6, 6, 2)
    assert (rolled.arithmetic, rolled.total) == ("6 + 6 + 6! + 2", 20)
    assert [face.exploded for face in rolled.faces] == [True, True, True, False]
    assert str(dice.notation) == "2d6"


def test_pools_made_in_code_equal_those_typed() -> None:
    assert pool(2, 6, highest=1) == parse("2d6kh1") != pool(2, 6, lowest=1)
    assert pool(1, 6, explode=True) == parse("d6!")
    assert pool(3, 6, lowest=2, explode=True) == parse("3d6!!kl2")


def test_a_pool_that_cannot_be_thrown_is_a_programming_error() -> None:
    with pytest.raises(ValueError, match="either"):
        pool(3, 6, highest=1, lowest=1)
    with pytest.raises(ValueError, match="1d1"):
        pool(1, 1, explode=True)


def test_shared_trees_cannot_be_changed() -> None:
    with pytest.raises(AttributeError):
        pool(2, 6).count = 3


def test_what_the_source_raises_passes_through() -> None:
    with pytest.raises(IndexError):
        roll("2d6", 4)


def test_a_roll_stops_after_ten_thousand_throws() -> None:
    assert roll("1d6!", *repeat(6, 9_999), 1).total == 59_995
    with pytest.raises(Problem, match="10000 throws"):
        roll("1d6!", *repeat(6, 10_000))


def test_explosions_cannot_take_a_total_past_the_limit() -> None:
    with pytest.raises(Problem, match="total can be at most"):
        roll("1d6!*1000000*1000000", 2)


def test_a_tree_built_in_code_cannot_divide_by_a_thrown_zero() -> None:
    with pytest.raises(Problem, match="zero"):
        roll(Chain(Constant(6), (("/", parse("dF")),)), 0)
