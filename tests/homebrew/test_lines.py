"""Every mistake has the line that its author must change."""

import tomllib

import pytest

from sheetapp.homebrew.review import review
from sheetapp.homebrew.source.lines import Lines
from tests.homebrew.support import HEAD_2, SOURCES

AWKWARD = '''\
a = """
[not.a.table]
x = "1" # ""
"""
"b.c" . 'd' = 1979-05-27 07:32:00.5 # [comment]
e = [ # {
  [1.5, "]",
   { f.g = '}', h = [
     2] }],
  -3,
]
[[i.j]]
[[i.j]]
[i.j.k]
l = ""
[[i.j.m]]
n = {}
[i]
"\\u006f" = []
'''


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_line_of_each_kind_of_value(ending):
    lines = Lines("\ufeff" + AWKWARD.replace("\n", ending))
    expected = {
        ("a",): 1, ("b.c", "d"): 5, ("e",): 6, ("e", 0, 1): 7, ("e", 0, 2, "f", "g"): 8,
        ("e", 0, 2, "h", 0): 9, ("e", 1): 10, ("i", "j", 0): 12, ("i", "j", 1): 13,
        ("i", "j", 1, "k", "l"): 15, ("i", "j", 1, "m", 0, "n"): 17, ("i",): 18, ("i", "o"): 19,
        ("i", "j", 1, "k", "absent"): 14, ("not",): 1,
    }  # fmt: skip
    assert {path: lines.of(path) for path in expected} == expected


def paths_in(raw, path=()):
    yield path, raw
    if isinstance(raw, dict | list):
        for key, inner in raw.items() if isinstance(raw, dict) else enumerate(raw):
            yield from paths_in(inner, (*path, key))


@pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
def test_each_value_of_a_game_stands_on_its_line(source):
    lines, text = Lines(source), source.split("\n")
    for path, raw in paths_in(tomllib.loads(source)):
        assert path in lines
        if isinstance(raw, str) and raw.isidentifier():
            assert raw in text[lines.of(path) - 1]


def marked(body):
    """The lines that end in `#!`, and the mistakes that a review finds."""
    source = HEAD_2 + body
    wanted = [n for n, line in enumerate(source.split("\n"), 1) if line.rstrip().endswith("#!")]
    return wanted, review(source).mistakes


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("[fields]\nx = { type = 'number', #!\n max = 3 }\n", "close on the line"),
        ("[fields]\nx = { #!\n type = 'number'\n}\n", "close on the line"),
        ("[fields]\nx = { type = 'number', } #!\n", "Remove the comma"),
        ("rulings = [\n'a' #!\n\n# more\n'b',\n]\n", "comma is missing"),
        ("rulings = [ #!\n'a',\n\n[fields]\nx = 'number'\n", "Add ]"),
        ("rulings = [ #!\n'a'\ntagline = 'b'\n", "Add ]"),
        ("rulings = [ #!\n'a',\n", "Add ]"),
        ('tagline = "a #!\nicon = "eye"\n', 'Add "'),
        ('tagline = """a #!\nicon = "eye"\n', 'Add """'),
        ('tagline = "C:\\games" #!\n', "backslash"),
        ("\n[fields]\nStrength = 'number' #!\n[derived]\nx = 'strength'", "lower case"),
        ("[fields]\n'Hit Points' = 'number' #!\n", "“hit_points”"),
        ("[fields]\nstrength = 'number'\n[derived]\nx = 'Strength' #!", "lower case"),
        ("[fields]\ny = 'text'\n[fields.x] #!\ntype = 'boxes'\n", "max = 6"),
        ("[actions.a]\nroll = 'd6'\nabove = 1\nbelow = 3 #!\n", "not both"),
        ("[actions.a]\nroll = 'd6 + x' #!\n[actions.b]\nlike = 'a'\n", "no “x”"),
        (
            "[fields]\nx = 'number'\n[actions.a]\nfor = 'x'\nroll = 'd6 + this'\n"
            "[actions.b]\nlabel = 'B'\nlike = 'a' #!\n",
            "no “this”",
        ),
        (
            "[actions.a]\nroll = 'd6'\n[[actions.a.outcomes]]\nwhen = 6\n"
            "[[actions.a.outcomes]]\nverdict = 'x'\nlose.hp = 1 #!\n",
            "no “hp”",
        ),
        ("[actions.a]\nroll = 'd6'\npool = true #!", "highest"),
        ("[layout]\ncards = [\n{ show = [\n'notes',\n['x'], #!\n] },\n]", "no “x”"),
    ],
)
def test_a_mistake_has_its_line_and_its_advice(body, advice, ending):
    wanted, found = marked(body.replace("\n", ending))
    assert [each.line for each in found] == wanted
    assert advice in str(found[0].text)


RENAMED = """
[fields]
brawn = "number"
wits = "number"
hp = { type = "track", max = "6 + might" } #!
[derived]
load = "10 + might" #!
[advice]
weak = { when = "might < 0", text = "Weak" } #!
[actions.test]
for = ["might", "wits"] #!
roll = "2d6 + this"
[actions.train]
gain = { might = 1 } #!
[actions.lift]
for = "might" #!
roll = "d6 + this"
text = "You have {might}" #!
[random]
might = "3d6" #!
[kits.might.low] #!
[kits.might.high] #!
[layout]
cards = [
  { show = ["might"] }, #!
  { show = [["wits", "might"]] }, #!
]
[party]
numbers = ["might", "wits"] #!
"""


def test_every_stale_name_after_a_rename_is_reported_at_once():
    wanted, found = marked(RENAMED)
    assert [each.line for each in found] == wanted
    assert all("no “might”" in str(each.text) for each in found)


@pytest.mark.parametrize(
    "body",
    [
        "[actions.a]\nfor = 'gear' #!\nonly = 'this.sharp'\nroll = 'd{this.size}'\n",
        "[actions.a]\nlike = 'gone' #!\nat_least = 7\ntext = '{total}'\n",
    ],
)
def test_what_only_follows_from_a_stale_name_is_not_reported(body):
    wanted, found = marked(body)
    assert [each.line for each in found] == wanted
