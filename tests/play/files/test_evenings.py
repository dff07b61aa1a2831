"""Whose rolls the log shows, and a past evening as text."""

from datetime import date, datetime

import pytest

from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.fights import RestParty
from sheetapp.play.commands.players import ClearLog, Show
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.commands.seats import RemoveSeat
from sheetapp.play.commands.values import WriteText
from sheetapp.play.core import log
from sheetapp.play.core.events import Topic
from sheetapp.play.files.evening_export import evenings, save_evening
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.play.log_filters import EVERYONE, LogFilter, filtered, filters_on_offer

FIRST, SECOND = date(2026, 3, 7), date(2026, 3, 14)


def by_filter(gm):
    """The faces that each filter shows, the earliest first."""
    entries = gm.session.log.entries[::-1]
    return {
        str(each.label): [int(str(e.headline)) for e in filtered(gm.session, entries, each)]
        for each in filters_on_offer(gm.session)
    }


def roll_d20(gm, by, face):
    gm.do(Show(by and by.key))
    gm.do(RollNotation("d20"), face)


def test_the_log_filters_by_party_and_by_character(gm):
    assert by_filter(gm) == {"Everyone": []}
    zed, ann, wren = gm.open("rpg", name="Zed"), gm.open("rpg"), gm.open("stage", name="wren")
    roll_d20(gm, zed, 1)
    gm.seat(zed, ann)
    gm.do(RollNotation("d20"), 2)
    for by, face in ((ann, 3), (wren, 4), (None, 5)):
        roll_d20(gm, by, face)
    gm.do(WriteText(ann.key, Address("name"), "Ann"))
    roll_d20(gm, ann, 6)
    gm.do(RemoveSeat(ann.id))
    roll_d20(gm, ann, 7)
    gm.seat(wren, zed)
    roll_d20(gm, zed, 8)
    assert list(by_filter(gm).items()) == [
        ("Everyone", [1, 2, 3, 4, 5, 6, 7, 8]),
        ("Party · RPG", [1, 2, 3, 6, 8]),
        ("Party · S.T.A.G.E.", [1, 4]),
        *(("Ann", [3, 6, 7]), ("wren", [4]), ("Zed", [1, 8])),
    ]


def test_a_party_is_known_after_a_restart_and_an_empty_one_is_not_offered(pc, ann):
    PartyKeeper(pc.workspace).show_table(True, "stage")
    pc.seat(ann)
    roll_d20(pc, ann, 3)
    PartyKeeper((pc := pc.restarted()).workspace)
    assert by_filter(pc) == {"Everyone": [3], "Party · RPG": [3], "Ann": [3]}


@pytest.fixture
def later(pc, monkeypatch):
    """Two evenings, the first past midnight, with a log of two rolls and restarts between."""
    monkeypatch.setattr(log, "MOST_ENTRIES", 2)
    pc.open("rpg", name="Zoë")
    for face, (day, hour) in enumerate([(7, 20), (7, 23), (8, 5), (14, 19)], 1):
        pc.session.now = lambda day=day, hour=hour: datetime(2026, 3, day, hour)
        pc.do(RollNotation("d6"), face)
        pc = pc.restarted()
    return pc


def saved(pc, evening, chosen=EVERYONE):
    save_evening(pc.workspace, evening, chosen, path := pc.data.root / "evening.txt")
    return path.read_text("utf-8")


def test_an_evening_is_saved_whole_though_the_log_has_pushed_its_rolls_out(later):
    said = later.hear(Topic.SAID)
    assert (len(later.log), evenings(later.workspace)) == (2, [SECOND, FIRST])
    assert saved(later, FIRST) == (
        "Rolls of 2026-03-07 · Everyone\n\n"
        "20:00 Zoë · d6: 1\n  1d6: 1\n23:00 Zoë · d6: 2\n  1d6: 2\n05:00 Zoë · d6: 3\n  1d6: 3\n"
    )
    assert str(said[0]).startswith("Saved 3 rolls in ")
    assert saved(later, SECOND).count("Zoë") == 1
    assert saved(later, FIRST, LogFilter("Bo", "other")) == "Rolls of 2026-03-07 · Bo\n\n"


def test_a_roll_that_is_pushed_out_is_there_once_before_and_after_the_next_save(later):
    later.session.now = lambda: datetime(2026, 3, 21, 20)
    for face in (5, 6, 1):
        later.do(RollNotation("d6"), face)
    for pc in (later, later.restarted()):
        days = evenings(pc.workspace)
        assert [saved(pc, day).count("Zoë") for day in days] == [3, 1, 3]


def test_rolls_that_are_brought_back_to_a_full_log_are_not_lost(later):
    later.do(ClearLog())
    later.do(RollNotation("d6"), 5)
    later.do(ClearLog(bring_back=True))
    assert saved(later, FIRST).count("Zoë") == 4


def test_a_line_that_was_cut_short_is_named_and_spoils_no_other(later):
    path = later.data.evenings / "2026-03-07.jsonl"
    content = path.read_bytes()
    path.write_bytes(content[: content.rindex("ë".encode()) + 1])
    (later.data.evenings / "notes.jsonl").touch()
    later.session.now = lambda: datetime(2026, 3, 14, 21)
    later.do(RollNotation("d6"), 5)
    pc = later.restarted()
    assert (evenings(pc.workspace), saved(pc, FIRST).count("Zoë")) == ([SECOND, FIRST], 2)
    assert "line 3: the file is cut off" in pc.notices


def test_a_groups_roll_is_the_partys_though_a_sheet_is_in_view(table, fighter):
    table.do(Show(fighter.key))
    table.do(RestParty("rest_camp"))
    assert table.session.log.entries[0].party == "rpg"


def test_a_snapshot_of_an_evening_is_left_alone(pc, tmp_path):
    pc.do(RollNotation("d20"), 7)
    kept = pc.stores.log.evenings
    kept.unsaved += pc.session.log.entries
    kept.save()
    (snapshot := tmp_path / "snapshot").hardlink_to(next(pc.data.evenings.iterdir()))
    before = snapshot.read_bytes()
    kept.unsaved += pc.session.log.entries
    kept.save()
    assert (snapshot.read_bytes(), len(kept.read(FIRST)[0])) == (before, 2)
