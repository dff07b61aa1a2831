"""Which of a journal's entries are listed, and in what order."""

import pytest

from sheetapp.view.sheet.journal import journal_view
from tests.play.support import Client, new_session

JOURNAL = [
    {"date": "2026-03-02", "title": "The bridge", "text": "A troll wants gold."},
    {"date": "2026-03-02", "key": "gold", "amount": -5, "text": "Toll for the troll"},
    {"date": "2026-03-03", "key": "gold", "amount": 30},
    {"date": "2026-03-01", "title": "Setting out", "text": "Written down late."},
]


@pytest.fixture
def sheet():
    return Client(new_session()).load("rpg", {"name": "Ann"}, journal=JOURNAL).sheet


def listed(sheet, **asked):
    entries, more = journal_view(sheet, **asked)
    return [each.gain or str(each.title) for each in entries], more


@pytest.mark.parametrize(
    ("asked", "entries", "more"),
    [
        ({}, [30, -5, "The bridge", "Setting out"], 0),
        ({"kind": "written"}, ["The bridge", "Setting out"], 0),
        ({"kind": "gains"}, [30, -5], 0),
        ({"wanted": "TROLL"}, [-5, "The bridge"], 0),
        ({"wanted": "troll bridge"}, ["The bridge"], 0),
        ({"wanted": "troll", "kind": "gains"}, [-5], 0),
        ({"most": 1}, [30], 3),
        ({"most": 1, "kind": "written"}, ["The bridge"], 1),
    ],
)
def test_the_matching_entries_are_listed_with_the_latest_first(sheet, asked, entries, more):
    assert listed(sheet, **asked) == (entries, more)


def test_a_gain_is_good_and_a_loss_is_bad(sheet):
    entries, _ = journal_view(sheet, "gains")
    assert [each.tone for each in entries] == ["good", "bad"]
