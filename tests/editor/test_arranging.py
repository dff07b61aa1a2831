"""Moving things and cards, and finding a drawn block's place in the file."""

import pytest

from sheetapp.editor.arranging import MoveCard, MoveCardToPage, MoveThing, RenamePage, Spot
from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.commands import Set
from sheetapp.editor.key_help import name_of
from sheetapp.editor.lines import card_of
from sheetapp.editor.loading import load
from sheetapp.editor.moves import moves_of
from sheetapp.editor.parts import PARTS, AddPart
from sheetapp.editor.removing import RemovePart
from sheetapp.editor.session import Editor
from sheetapp.i18n import Problem
from sheetapp.model.game import layout
from tests.editor.support import EVERY_GAME, small

GAME = """
[fields]
a = "number"
b = "number"
c = "number"
hp = "track"

[layout]
cards = [
  { title = "One", show = ["a", "b", { text = "Mind" }] },  # The first
  { title = "Two", show = ["c", "hp"] },
  { title = "Three", row = 2, show = ["notes"] },
]
"""
A, B, C, HP = (("fields", key) for key in ("a", "b", "c", "hp"))


def titles(editor):
    rows = editor.game.layout.rows
    return [["/".join(str(card.title) for card in each.cards) for each in row] for row in rows]


def shown(editor, card):
    return editor.data.get((*CARDS, card, "show"))


@pytest.mark.parametrize(
    ("thing", "spot", "show"),
    [
        (A, Spot(1), ["c", "hp", "a"]),
        (A, Spot(1, C, "above"), ["a", "c", "hp"]),
        (A, Spot(1, C, "left"), [["a", "c"], "hp"]),
        (A, Spot(1, HP, "right"), ["c", "hp", "a"]),
        (HP, Spot(1, C, "left"), ["hp", "c"]),
        ((*CARDS, 0, "show", 2), Spot(1, C, "below"), ["c", {"text": "Mind"}, "hp"]),
    ],
)
def test_a_thing_goes_where_it_is_put_or_as_near_as_it_can(thing, spot, show):
    editor = small(GAME)
    editor.do(MoveThing(thing, spot))
    assert shown(editor, 1) == show


@pytest.mark.parametrize(
    ("edit", "rows"),
    [
        (MoveCard(0, 1, "right"), [["Two", "One"], ["Three"]]),
        (MoveCard(0, 2, "left"), [["Two"], ["One", "Three"]]),
        (MoveCard(2, 0, "row_above"), [["Three"], ["One", "Two"]]),
        (MoveCard(0, 0, "row_below"), [["Two"], ["One"], ["Three"]]),
        (MoveCard(2, 0, "below"), [["One/Three", "Two"]]),
        (MoveCard(2, 1, "above"), [["One", "Three/Two"]]),
    ],
)
def test_a_card_moves_with_its_comment_and_stays_selected(edit, rows):
    editor = small(GAME)
    name = name_of(editor.data, (*CARDS, edit.card))
    editor.do(edit)
    assert titles(editor) == rows
    assert name_of(editor.data, editor.selection) == name
    assert '"One"' in next(line for line in editor.source.split("\n") if "# The first" in line)


def test_new_cards_come_before_the_notes():
    editor = small()
    for key in ("stat", "health"):
        editor.do(AddPart(key))
    names = [str(name_of(editor.data, (*CARDS, n))) for n in range(3)]
    assert names == ["Stats", "Condition", "Notes"]


def every_title(editor):
    cards = (card for row in editor.game.layout.rows for each in row for card in each.cards)
    return [str(card.title) for card in cards]


@pytest.mark.parametrize("spot", [Spot(), Spot(side="new_card")])
@pytest.mark.parametrize("key", PARTS)
def test_no_part_lands_on_an_untitled_card(key, spot):
    for variant in ("", *PARTS[key].variants):
        editor = small()
        editor.do(AddPart(key, spot, variant))
        assert all(every_title(editor)), variant


def test_a_choice_is_not_filed_under_condition_but_armor_is():
    editor = small()
    for key in ("health", "number", "choice"):
        editor.do(AddPart(key))
    homes = [card_of(editor.data, ("fields", key)) for key in ("number", "choice")]
    assert [every_title(editor)[each] for each in homes] == ["Condition", "Details"]


@pytest.mark.parametrize(("title", "left"), [("Details", ["Notes"]), ("Purse", ["Purse", "Notes"])])
def test_an_emptied_card_stays_only_with_the_authors_own_title(title, left):
    editor = small()
    editor.do(AddPart("number"))
    editor.do(Set((*CARDS, 0, "title"), title))
    editor.do(RemovePart(("fields", "number")))
    assert every_title(editor) == left


def test_players_get_no_empty_card_or_page():
    editor = small(GAME)
    editor.do(AddPart("card"))
    editor.do(MoveCard(editor.selection[2], 0, "row_above"))
    editor.do(AddPart("card", variant="page"))
    editor.do(MoveCardToPage(2, "Back"))
    played = editor.printed_sample.game.layout
    assert (len(editor.game.layout.rows), len(played.rows)) == (5, 3)
    assert [(e.title, e.rows) for e in played.pages] == [("Main", range(2)), ("Back", range(2, 3))]


def test_a_row_holds_four_cards():
    editor = small(GAME)
    for _ in range(2):
        editor.do(AddPart("card"))
        editor.do(MoveCard(editor.selection[2], 0, "left"))
    with pytest.raises(Problem, match="room for 4 cards"):
        editor.do(MoveCard(4, 0, "left"))


def test_pages_come_and_go_with_their_cards():
    editor = small(GAME)
    editor.do(MoveCardToPage(0, "Back"))
    editor.do(Set((*CARDS, 0, "also_on"), ["Back"]))
    editor.do(RenamePage("Back", "Rear"))
    assert [(str(e.title), e.rows_on_screen) for e in editor.game.layout.pages] == [
        ("Main", (0, 1)),
        ("Rear", (0, 2)),
    ]
    editor.do(MoveCardToPage(2, "Main"))
    assert (editor.game.layout.pages, titles(editor)) == ((), [["Two"], ["Three", "One"]])


def test_the_keyboard_takes_a_thing_along_its_line_and_on_to_the_next_card():
    editor = small(GAME)
    seen = []
    for way in ("right", "right", "down", "down", "down"):
        editor.do(moves_of(editor, A)[way])
        seen.append([each for each in shown(editor, 0) if not isinstance(each, dict)])
    assert seen[:3] == [[["a", "b"]], [["b", "a"]], [["b"], "a"]]
    assert shown(editor, 1) == ["c", "hp", "a"]


def drawn(editor):
    """Each card's title, and what a click on each of its blocks selects."""
    for r, row in enumerate(editor.game.layout.rows):
        for c, column in enumerate(row):
            for n, card in enumerate(column.cards):
                index = editor.places.card_at(r, c, n)
                blocks = [
                    leaf
                    for block in card.blocks
                    for leaf in getattr(block, "stats", getattr(block, "blocks", [block]))
                ]
                rolls = [each.roll for each in blocks if isinstance(each, layout.Stat)]
                paths = [editor.places.of(each, index) for each in (*blocks, *rolls)]
                yield (r, c, index), str(card.title), card.accent, paths


@pytest.mark.parametrize("path", EVERY_GAME, ids=lambda path: path.stem)
def test_every_block_has_a_place_and_default_cards_are_written_out_as_they_look(path):
    source = path.read_text("utf-8")
    editor = Editor(source)
    own = editor.data.get(("layout",), {})
    for cards in (own.get("cards"), None):
        editor.do(Set(("layout", "cards"), cards))
        before = [*drawn(editor)]
        for *_, paths in before:
            assert all(e == ("fields", "notes") or (e and editor.data.get(e)) for e in paths)
        editor.do(Set((*CARDS, 0, "width"), 5))
        assert [*drawn(editor)] == before
        assert len(load(editor.source).raw["layout"]["cards"]) == len(before)


def test_a_layout_that_no_edit_touches_is_not_written_out():
    editor = small('[fields]\ngold = "number"\n')
    editor.do(Set(("fields", "gold", "min"), 0))
    assert "layout" not in editor.source
