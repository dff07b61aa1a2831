"""The contract between the views and the page."""

from random import Random
from typing import get_args

import pytest

from sheetapp import games
from sheetapp.dice import random_faces
from sheetapp.play.commands.counters import AddCounter
from sheetapp.play.commands.effects import AddEffect
from sheetapp.play.commands.journal import AddEntry
from sheetapp.play.commands.seats import AddFoes
from sheetapp.view.sheet.blocks import BlockView, NoteView, WordsView, stored_keys
from sheetapp.view.sheet.buttons import ButtonView
from sheetapp.view.sheet.figures import FigureView
from sheetapp.view.sheet.sheet import sheet_view
from sheetapp.view.sheet.tables import TableView
from sheetapp.web.commands import OFFERED
from tests.web.games import GAMES, character_of
from tests.web.support import TAPS, Host, elements, name_of, text_of


def seated(folder, game, seed=1):
    host = Host(folder, random_faces(Random(seed)))
    own = host.workspace.add(character_of(game, host.session.catalog))
    for command in (AddEffect(own.key, {"ends": "rounds"}), AddCounter(own.key, {"max": 3})):
        host.do(command)
    host.do(AddEntry(own.key))
    host.share(own)
    host.do(AddFoes({"name": "Wolf ×2"}))
    return own, host.phone(own)


def test_the_games_have_every_kind_of_block_between_them():
    catalog = games.catalog()
    sheets = (catalog.sheet(character_of(each, catalog)) for each in GAMES)
    kinds = {type(block) for sheet in sheets for block in sheet_view(sheet).blocks()}
    assert kinds == {*get_args(BlockView)}


@pytest.mark.parametrize("game", GAMES)
def test_every_block_is_on_the_page(tmp_path, game):
    own, phone = seated(tmp_path, game)
    drawn = [each for tree in phone.everywhere() for each in elements(tree)]
    taps = [each[1][kind] for each in drawn for kind in TAPS if kind in each[1]]
    commands = [tap["do"] for tap in taps if "do" in tap]
    words = "\n".join(f"{name_of(each)} {text_of(each)}" for each in drawn)
    edited = {
        do[2][0] if isinstance(do[2], list) else do[2]
        for do in commands
        if len(do) > 2 and isinstance(do[2], list | str)
    }
    rolled = [(do[2], do[3].items()) for do in commands if do[0] == "StartRoll"]
    view = sheet_view(own.sheet)
    for block in (view.name, *view.subtitle, *view.house_rules, *view.blocks()):
        assert stored_keys(block) <= edited
        match block:
            case FigureView():
                assert f"{block.name}: {block.text}" in words
            case WordsView(text) | NoteView(text):
                assert str(text) in words
            case TableView():
                assert all(str(block.row(each).name) in words for each in block.ids)
            case ButtonView(asks=None) if not (block.has_own_icon and not block.labelled):
                assert f"{block.outlook.refusal or block.outlook.formula}" in words
                assert f"{block.outlook.chance}" in words
    for button in view.buttons_anywhere():
        assert any(
            a == button.action and all(o in given for o in button.options.items())
            for a, given in rolled
        )


@pytest.mark.parametrize("game", GAMES)
def test_every_control_has_a_name(tmp_path, game):
    _, phone = seated(tmp_path, game)
    controls = [
        each
        for tree in phone.everywhere()
        for each in elements(tree)
        if each[0].split(".")[0] in ("button", "input", "textarea", "a") or "role" in each[1]
    ]
    assert len(controls) > 40
    assert [
        each
        for each in controls
        if not name_of(each).strip() and each[1].get("role") not in ("log",)
    ] == []


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_on_the_page_can_be_tapped(tmp_path, game):
    """Any tap of the page's own is understood, though the rules may refuse it."""
    random, given = Random(game), set()
    _, phone = seated(tmp_path, game)
    for _ in range(400):
        usable = [(e[1], k) for e in elements(phone.front) for k in (*TAPS, "keeps") if k in e[1]]
        properties, kind = random.choice(usable)
        text = random.choice(["2", "1", "2d6", "<b>"])
        tap = {"sets": {properties[kind]: text}} if kind == "keeps" else properties[kind]
        phone.send({**tap, "given": {"text": text, "base": "", "run": "1"}})
        given.add(tap.get("do", [""])[0])
    assert phone.reason is None
    assert len(given & OFFERED.keys()) >= 6
