"""Whatever a client sends is understood, or refused with nothing changed."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sheetapp.dice import random_faces
from sheetapp.web.commands import OFFERED
from sheetapp.web.limits import Allowance
from sheetapp.web.messages import Hello, Malformed, Tapped, read_message
from tests.play.support import snapshot
from tests.web.games import character_of
from tests.web.support import TAPS, Host, elements

WORDS = st.sampled_from(["", "name", "gold", "notes", "skills", "adds", "max", "text", "$typed"])
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 9)
    | st.integers()
    | st.floats()
    | WORDS
    | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


@pytest.mark.parametrize(
    "command",
    [
        ["SwitchGame", 0, "stage"],
        ["ReplaceCharacter", 0, {}, "file"],
        ["RollInSecret", True],
        ["NextTurn"],
        ["Show", 2],
        ["SetValue", 0, ["portrait"], "data:image/svg+xml;base64,AAAA"],
        ["AddToValue", 0, ["gold"], "5"],
        ["AddToValue", 0, ["gold"], 10**30],
        [["SetValue"]],
        [],
    ],
)
def test_what_no_page_sends_is_refused(table, command):
    before = snapshot(table.session)
    with pytest.raises(Malformed):
        table.one.send({"do": command})
    assert snapshot(table.session) == before


def test_a_command_is_for_the_links_character_whichever_it_names(table):
    table.one.send({"do": ["SetValue", table.ilse.key, ["gold"], 7]})
    assert (table.brannock.sheet["gold"], table.ilse.sheet["gold"]) == (7, 0)


@pytest.mark.parametrize("kind", [Hello, Tapped])
@pytest.mark.parametrize(
    "data",
    ["", "{", "[]", '{"id": "1"}', b"\xff", '{"id":1,"do":' + "[" * 10**5, '{"page":"\\ud800"}'],
)
def test_what_is_no_message_is_malformed(data, kind):
    with pytest.raises(Malformed):
        read_message(data, kind)


@pytest.mark.parametrize("game", ["rpg", "precursor", "ironsworn"])
def test_a_real_tap_with_one_thing_changed_harms_nobody_else(tmp_path, game):
    host = Host(tmp_path, random_faces(Random(1)))
    own, other = (host.workspace.add(character_of(game, host.session.catalog)) for _ in range(2))
    host.share(own, other)
    phone, untouched = host.phone(own), other.sheet
    phone.tap("Add an effect or a counter", "Blessed", "Add an effect or a counter", "Arrows")
    phone.tap("Journal", "New entry")
    taps = [
        e[1][k] for tree in phone.everywhere() for e in elements(tree) for k in TAPS if k in e[1]
    ]
    real = {tap["do"][0]: tap["do"] for tap in taps if "do" in tap}
    known = [
        real.get(name, [name, *[0] * len(kind.__struct_fields__)]) for name, kind in OFFERED.items()
    ]

    def changed(value, data):
        if isinstance(value, list | dict) and value and data.draw(st.booleans()):
            key = data.draw(
                st.sampled_from([*value] if isinstance(value, dict) else range(len(value)))
            )
            value = value.copy()
            value[key] = changed(value[key], data)
            return value
        return data.draw(VALUES)

    @settings(max_examples=500, suppress_health_check=[HealthCheck.too_slow])
    @given(st.sampled_from([each for each in known if each[1:]]), st.integers(0, 9), st.data())
    def send(command, place, data):
        command, place = [*command], 1 + place % (len(command) - 1)
        command[place] = changed(command[place], data)
        with suppress(Malformed):
            phone.send({"do": command, "given": {"text": "a", "base": "", "run": "1"}})
        assert other.sheet is untouched

    send()
    assert host.workspace.save_all() == []


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.dictionaries(
        st.sampled_from(
            ["tab", "page", "language", "theme", "notation", "goal", "earlier", ".amount"]
        ),
        st.text(max_size=8)
        | st.sampled_from(["dice", "journal", "²", "9" * 2000, "1000d1000", "d"]),
    ),
    st.sampled_from(["", "*", "more", "track/wounds", "nothing"]),
)
def test_a_page_is_drawn_wherever_it_says_that_it_is(table, values, dialog):
    table.one.send({"sets": values, "opens": dialog, "closes": 9})
    assert "Brannock" in json.dumps(table.one.tree("page"))


def test_an_allowance_fills_up_again_but_no_further_than_at_first():
    now = [0.0]
    allowance = Allowance(2, 3, lambda: now[0])
    assert [allowance.take() for _ in range(4)] == [True, True, True, False]
    now[0] = 0.5
    assert [allowance.take() for _ in range(2)] == [True, False]
    now[0] = 100
    assert not allowance.take(4)
