"""Values as people write them."""

from pathlib import PurePosixPath

import pytest

from sheetapp.model.values.fields import (
    BadValue,
    Choice,
    ChoiceField,
    ListField,
    NumberField,
    PictureField,
    TextField,
    ToggleField,
    quoted,
    read_values,
    without_controls,
)

NAME, ON, FACE = TextField("name", ""), ToggleField("on", ""), PictureField("face", "")
LEVEL = NumberField("level", "", minimum=-2, maximum=9, words={"max": "Highest"})
KINDS = Choice("plain", "Plain"), Choice("red_elixir", "Red elixir", icon="flask")
KIND = ChoiceField("kind", "", choices=KINDS, aliases={"red": "red_elixir"})
GEAR = ListField("gear", "", columns=(NAME, LEVEL, KIND), add_label="")


@pytest.mark.parametrize(
    ("field", "raw", "value"),
    [
        (NAME, "a\r\nb\rc", "a\nb\nc"),
        (NAME, 7, "7"),
        (LEVEL, " −2 ", -2),
        (LEVEL, "+3,00", 3),
        (LEVEL, 9.0, 9),
        (LEVEL, "MAX", "max"),
        (KIND, " Red - Elixir", "red_elixir"),
        (KIND, "red", "red_elixir"),
        (ON, " Yes", True),
        (ON, 1.0, True),
        (ON, "off", False),
        (FACE, "data:,", "data:,"),
        (GEAR, ["Rope", {"level": " ", "x": 1}], ({"name": "Rope"}, {"x": 1})),
    ],
)
def test_what_is_read(field, raw, value):
    assert field.read(raw) == value


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        ([], "[] is not a set of keys and values"),
        ({"name": True}, "name: true is not text"),
        ({"name": ["é"]}, 'name: ["é"] is not text'),
        ({"name": "x" * 2001}, "name: the text is longer than 2000 characters"),
        ({"level": "1.000"}, 'level: "1.000" is neither a whole number nor one of: max'),
        ({"level": 10}, "level: 10 is not between −2 and 9"),
        ({"kind": "blue"}, 'kind: "blue" is not one of: plain, red_elixir'),
        ({"on": 2}, "on: 2 is neither true nor false"),
        ({"face": 2}, "face: 2 is not a picture"),
        ({"gear": 2}, "gear: 2 is not a list"),
        ({"gear": ["a"] * 5001}, "gear: the list has more than 5000 rows"),
        (
            {"gear": ["a", {"level": 1.5}]},
            "gear[1].level: 1.5 is neither a whole number nor one of: max",
        ),
    ],
)
def test_what_is_refused_is_named_with_its_place(raw, reason):
    with pytest.raises(BadValue) as caught:
        read_values((NAME, LEVEL, KIND, ON, FACE, GEAR), raw)
    assert str(caught.value.text) == reason


def test_a_text_and_a_list_may_be_as_long_as_their_limits():
    assert (len(NAME.read("x" * 2000)), len(GEAR.read([{}] * 5000))) == (2000, 5000)


@pytest.mark.parametrize(
    ("field", "value", "shown"),
    [
        (NAME, "a", "a"),
        (NAME, None, ""),
        (LEVEL, None, ""),
        (LEVEL, "max", "Highest"),
        (KIND, None, ""),
        (ON, False, "no"),
    ],
)
def test_what_is_shown(field, value, shown):
    assert str(field.show(value)) == shown


def test_a_quoted_value_is_cut_at_forty_characters():
    assert [quoted("x" * n) for n in (38, 39)] == [f'"{"x" * 38}"', f'"{"x" * 38}…']
    assert quoted(PurePosixPath("a")) == '"a"'


def test_a_row_with_no_name_goes_by_its_kind_if_that_has_an_icon():
    rows = [(" Rope ", "red_elixir"), (" ", "red_elixir"), ("", "plain")]
    names = [str(GEAR.row_name({"name": name, "kind": kind})) for name, kind in rows]
    assert names == ["Rope", "Red elixir", "Unnamed"]


def test_pasted_text_keeps_its_lines_only_where_there_may_be_several():
    text = "a\r\nb\u2028c\td\u202e\x00"
    assert (without_controls(text), without_controls(text, True)) == ("a b c d", "a\nb\nc\td")
