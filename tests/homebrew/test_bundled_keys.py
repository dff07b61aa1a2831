"""Cairn and 24XX keep what their first files offered."""

from random import Random

import pytest

from sheetapp.model.values.fields import ListField, read_values
from tests.homebrew.support import GAMES

both = pytest.mark.parametrize("name", ["cairn", "24xx"])


def names_in(game):
    columns = (
        f"{field.key}.{column.key}"
        for field in game.fields
        if isinstance(field, ListField)
        for column in field.columns
    )
    options = (f"{each.key}:{option.key}" for each in game.actions for option in each.options)
    return {*game.declared, *columns, *(each.key for each in game.actions), *options}


@both
def test_every_key_action_and_option_is_still_there(name):
    assert names_in(GAMES[f"{name}-format-1"]) - names_in(GAMES[name]) == set()


@both
def test_a_character_has_the_values_that_it_had(name):
    old, new = GAMES[f"{name}-format-1"], GAMES[name]
    for seed in range(30):
        values = old.random_values(Random(seed))
        then, now = old.sheet(values), new.sheet(read_values(new.fields, values))
        keys = [key for key, each in old.declared.items() if not isinstance(each, ListField)]
        assert [now[key] for key in keys] == [then[key] for key in keys]
        assert now.character.values == then.character.values
