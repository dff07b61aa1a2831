"""Changed data is written into a TOML text, and the rest of the text stays."""

import copy
import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.editor.document.rewriting import with_data

ODD = '''\
# About the file
format = 2   # the format
name = 'Mice'
party.health = "hp"
story = """
One line,
and "another" # that is no comment
"""

[fields]
# Money
gold = "number"  # short
hp = {type="track", states.first.label = "Down", default=6}
"a.b" = [ 1, 2, 3 ]

# The moves
[actions.move]
outcomes = [
  # The best
  { when = "10+", verdict = "Yes ]" },  # hooray
  { when = "7-9", verdict = "But" }, { verdict = "No" }
  # That is all
]

[fields.gear]
type = "list"
columns.worn = "toggle"
  columns.size = { type = "number" }

[[layout.cards]]  # first
show = ["gold"]
[[layout.cards.notes]]
text = "inner"

[tables.odd]
1-2 = "a"

# The second card
[[layout.cards]]
show = ["hp"]

[actions.rest]
gain.hp = 1
# The end
'''


def changed(text, change):
    old = tomllib.loads(text)
    change(new := copy.deepcopy(old))
    result = with_data(text, old, new)
    assert tomllib.loads(result) == new
    return result


def reverse(table):
    for key in reversed(list(table)):
        table[key] = table.pop(key)


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda d: d.update(name="Rats"), "'Mice'", "'Rats'"),
        (lambda d: d["fields"]["hp"].update(default=7), "default=6", "default=7"),
        (lambda d: d["fields"]["a.b"].append(4), "[ 1, 2, 3 ]", "[ 1, 2, 3, 4 ]"),
        (lambda d: d["party"].update(harm="x"), '"hp"\nstory', '"hp"\nparty.harm = "x"\nstory'),
        (
            lambda d: d["fields"].update(gold={"type": "number", "min": 0}),
            '"number"  # short',
            '{ type = "number", min = 0 }  # short',
        ),
        (
            lambda d: d["fields"]["gear"]["columns"].update(uses="number"),
            '{ type = "number" }\n',
            '{ type = "number" }\ncolumns.uses = "number"\n',
        ),
        (lambda d: d["actions"]["rest"].update(icon="bed"), "= 1\n#", '= 1\nicon = "bed"\n#'),
        (lambda d: d["fields"].pop("gold"), 'gold = "number"  # short\n', ""),
        (lambda d: d["tables"].update(odd={"1-3": "a"}), '1-2 = "a"', '1-3 = "a"'),
        (
            lambda d: d["actions"].update(hide={"roll": "d6"}),
            "# The end",
            '\n[actions.hide]\nroll = "d6"\n# The end',
        ),
    ],
)
def test_only_the_changed_words_differ(change, old, new):
    assert changed(ODD, change) == ODD.replace(old, new)


def test_a_moved_item_takes_its_comments_along():
    text = changed(ODD, lambda d: d["actions"]["move"]["outcomes"].reverse())
    assert '  # The best\n  { when = "10+", verdict = "Yes ]" }  # hooray\n  # That is all' in text
    text = changed(ODD, lambda d: d["layout"]["cards"].reverse())
    assert text.index('# The second card\n[[layout.cards]]\nshow = ["hp"]') < text.index("# first")


@pytest.mark.parametrize("section", ["fields", "actions"])
def test_keys_can_be_put_in_another_order(section):
    text = changed(ODD, lambda d: reverse(d[section]))
    assert list(tomllib.loads(text)[section]) == list(reversed(tomllib.loads(ODD)[section]))


def test_a_file_with_no_last_line_break_gets_none():
    assert changed("a = 1", lambda d: d.update(b=2)) == "a = 1\nb = 2"


KEYS = st.sampled_from(["a", "b", "gold", "two words", "1-2", "é", ""])
VALUES = st.recursive(
    st.integers(-3, 3)
    | st.booleans()
    | st.text("a#'\"\\\n]{, é\t", max_size=4)
    | st.just("x" * 99),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from containers(each)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data())
def test_any_change_is_written_and_keeps_the_comment_lines(data):
    def change(top):
        for _ in range(data.draw(st.integers(1, 3))):
            found = list(containers(top))
            holder = found[data.draw(st.integers(0, len(found) - 1))]
            is_table = isinstance(holder, dict)
            places = list(holder) if is_table else list(range(len(holder)))
            verb = data.draw(st.sampled_from(["add", "set", "remove", "move"])) if places else "add"
            place = data.draw(st.sampled_from(places or [0]))
            if verb == "remove" and not (holder is top and place == "format"):
                holder.pop(place)
            elif verb == "set":
                holder[place] = data.draw(VALUES)
            elif is_table:
                key = data.draw(KEYS) if verb == "add" else place
                holder[key] = data.draw(VALUES) if verb == "add" else holder.pop(key)
            else:
                holder.insert(0, data.draw(VALUES) if verb == "add" else holder.pop(place))

    text = ODD
    for _ in range(3):
        text = changed(text, change)
    assert {*re.findall(r"(?m)^# .*", ODD)} <= {*re.findall(r"# .*", text)}
