"""Whatever is done in the editor, the file loads, and undoing it all gives back its bytes."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp import homebrew
from sheetapp.editor.arranging import MoveCard, MoveCardToPage, MoveThing, Spot
from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.commands import Select, SetText
from sheetapp.editor.lines import entries
from sheetapp.editor.opening import edit_game
from sheetapp.editor.parts import PARTS, AddPart
from sheetapp.editor.removing import RemovePart
from sheetapp.editor.session import Editor
from sheetapp.forms.form import Button
from sheetapp.i18n import Problem
from sheetapp.play.commands.players import Undo
from sheetapp.view.sheet.sheet import sheet_view
from tests.editor.support import EVERY_GAME, controls_in, form_of

TEXTS = ["", " ", "Grit", "7", "-2", "d6 + 1", "6 +", 'a "b" # c\\', "Élan, 力", "{x}", "a\nb"]
SIDES = ["above", "below", "left", "right", "corner", "header", "new_card"]


def things_in(data):
    parts = [(s, key) for s in ("fields", "derived", "actions") for key in data.keys((s,))]
    texts = [path for path, entry in entries(data) if isinstance(entry, dict) or entry == "---"]
    return [*parts, *texts, ("fields", "notes")]


def any_part(data, random):
    columns = [
        ("fields", key, "columns", column)
        for key in data.keys(("fields",))
        for column in data.keys(("fields", key, "columns"))
    ]
    others = [(s, key) for s in ("offers", "options", "advice") for key in data.keys((s,))]
    cards = [(*CARDS, n) for n in range(len(data.items(CARDS)))]
    return random.choice([*things_in(data), *columns, *others, *cards])


def use_a_control(editor, form, random):
    controls = [*controls_in([*form.parts, *form.buttons])]
    if not controls:
        return
    control = random.choice(controls)
    if isinstance(control, Button):
        click = control.click
    elif control.write:
        editor.do(control.write(random.choice(TEXTS), random.choice([1, 2]), None))
        return
    else:
        click = control.step(random.choice([-9, 1])) if control.step else control.set(True)
    if click and click.command:
        editor.do(click.command)
    elif click and click.opens:
        use_a_control(editor, form_of(editor, click.opens), random)


def do_something(editor, random):
    data, card = editor.data, lambda: random.randrange(len(editor.places.cards))
    beside = random.choice([None, random.choice(things_in(data))])
    spot = Spot(card(), beside, random.choice(SIDES))
    key = random.choice([*PARTS])
    way = random.choice(["left", "right", "above", "below", "row_above", "row_below"])
    command = random.choice(
        [
            AddPart(key, random.choice([Spot(), spot]), random.choice(["", *PARTS[key].variants])),
            RemovePart(any_part(data, random)),
            MoveThing(random.choice(things_in(data)), spot),
            MoveCard(card(), card(), way),
            MoveCardToPage(card(), random.choice([*editor.places.pages, "Back"])),
            Undo(redo=random.random() < 0.5),
            SetText(editor.source + random.choice(["\n# A note\n", "\n[oops"])),
            *[Select(any_part(data, random))] * 5,
        ]
    )
    editor.do(command)
    for _ in range(3 if isinstance(command, Select | AddPart) else 0):
        use_a_control(editor, form_of(editor), random)


def run(path, seed, steps):
    original, random = path.read_text("utf-8"), Random(seed)
    editor = Editor(original)
    for _ in range(steps):
        with suppress(Problem):
            do_something(editor, random)
        assert homebrew.load(editor.source, "edited").id == editor.game.id
        assert editor.sample.sheet.game.source == editor.source
        assert sheet_view(editor.sample.sheet).rows
        assert form_of(editor).parts
        if editor.problem:
            editor.do(SetText(editor.source))
    last = editor.text
    undone = 0
    while editor.can_undo:
        editor.do(Undo())
        undone += 1
    assert editor.text == editor.source == original
    for _ in range(undone):
        editor.do(Undo(redo=True))
    assert editor.text == last


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.sampled_from(EVERY_GAME), st.integers(0, 10**6))
def test_any_run_of_commands_leaves_a_file_that_loads_and_can_be_undone(path, seed):
    run(path, seed, steps=10)


@pytest.mark.parametrize("path", EVERY_GAME, ids=lambda path: path.stem)
def test_every_game_opens_shows_each_inspector_and_closes_unchanged(path, pc, tmp_path):
    own = tmp_path / "mine.toml"
    content = path.read_bytes().replace(b'\nid = "', b'\nid = "own-', 1)
    own.write_bytes(content)
    file = edit_game(pc.workspace, pc.opener.homebrew.install(own))
    editor = file.editor
    for thing in [*things_in(editor.data), *((*CARDS, n) for n in range(len(editor.places.cards)))]:
        editor.do(Select(thing))
        assert editor.selection == thing
        assert form_of(editor).parts
    file.finish()
    assert own.read_bytes() == content
    assert (editor.can_undo, pc.stores.games.unfinished()) == (False, [])
