"""Choosing the game to run, from the start page."""

from collections.abc import Callable, Sequence
from functools import partial

from sheetapp.forms.form import Button, Click, Form, FormContext, Menu
from sheetapp.i18n import tr
from sheetapp.model.game.game import Cover


def run_game_form(games: Sequence[Cover], run: Callable[[str], object], _: FormContext) -> Form:
    """`run` is given the id of the chosen game."""
    items = [
        Button(game.name, Click(call=partial(run, game.id), closes=1), "flat", icon=game.icon)
        for game in games
    ]
    return Form(tr("Which game will you run?"), [Menu(items)])
