"""The GM's request to roll outlasts a restart."""

import json
import shutil
from pathlib import Path

import pytest

from sheetapp.forms.form import FormContext
from sheetapp.forms.party.everyone import asked_of
from sheetapp.play.commands.everyone import EveryoneRolls, StopWaiting, ThrowAsked
from sheetapp.play.commands.parties import NewParty
from sheetapp.play.commands.players import RollInSecret, Undo
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.storage.disk.folders import DataFolder
from tests.play.party.test_guests import join, public

SAMPLE = Path(__file__).parents[2] / "storage" / "samples" / "request-format-3"


@pytest.fixture
def gm(pc):
    keeper = PartyKeeper(pc.workspace)
    for name in ("Ann", "Bo", "Cy"):
        keeper.add_member(pc.open("rpg", name=name, rage=1))
    pc.do(AddFoes({"name": "ogre", "rage.": 17}))
    return pc


def ask(gm, *others):
    """Ann, and any `others`, are thrown for with two ones."""
    thrown, asked = ([*map(gm.seat_id, names)] for names in (("Ann", *others), ("Bo", "Cy")))
    command = EveryoneRolls([("test_rage", {"modifier": 2})], thrown + asked, asked)
    gm.do(command, *[1, 1] * len(thrown))


def restarted(gm):
    gm = gm.restarted()
    gm.keeper = PartyKeeper(gm.workspace)
    return gm


def phone(gm, name):
    return join(gm, gm.session.party.member(gm.seat_id(name)))


def request_to(guest):
    return asked_of(FormContext(guest.session, guest.player))


def answer(guest, *faces):
    guest.do(ThrowAsked(guest.player.state.shown.key), *faces)


def group_entry(gm):
    (entry,) = (each for each in gm.session.log.entries if str(each.who) == "Everyone")
    return entry


def test_the_answers_join_the_results_from_before(gm):
    ask(gm)
    button, before = request_to(phone(gm, "Bo")), group_entry(gm)
    gm = restarted(gm)
    bo = phone(gm, "Bo")
    assert (request_to(bo).label, request_to(bo).outlook) == (button.label, button.outlook)
    answer(bo, 6, 5)
    assert str(group_entry(gm).headline) == "1 of 2 passed · 1 still to throw"
    gm = restarted(gm)
    assert request_to(phone(gm, "Bo")) is None
    answer(phone(gm, "Cy"), 6, 5)
    after = group_entry(gm)
    assert (str(after.headline), after.what) == ("2 of 3 passed", before.what)
    assert [*map(str, after.lines)] == [*map(str, before.lines)]
    assert [str(each.name) for each in after.changes] == ["Ann", "Bo", "Cy"]
    assert gm.session.latest_tests[gm.session.party.id].failed == [gm.seat_id("Ann")]
    assert restarted(gm).session.latest_tests == {}


def test_an_answer_can_be_undone_and_the_request_withdrawn(gm):
    ask(gm)
    gm = restarted(gm)
    answer(bo := phone(gm, "Bo"), 6, 5)
    bo.do(Undo())
    assert str(group_entry(gm).headline) == "0 of 1 passed · 2 still to throw"
    gm.do(StopWaiting())
    assert str(group_entry(gm).headline) == "0 of 1 passed"
    assert request_to(phone(restarted(gm), "Bo")) is None


@pytest.mark.parametrize("is_secret", [False, True])
def test_what_was_the_gm_s_stays_so(gm, is_secret):
    gm.do(RollInSecret(is_secret))
    ask(gm, "ogre")
    gm = restarted(gm)
    answer(phone(gm, "Bo"), 6, 5)
    assert "17" in group_entry(gm).chat_text
    told = "\n".join(public(gm))
    assert ("17" in told, "ogre" in told, "Everyone" in told) == (False, False, not is_secret)


def test_it_waits_while_another_party_is_at_the_table(gm):
    ask(gm)
    first = gm.session.party.id
    gm.do(NewParty("Fridays"))
    gm = restarted(restarted(gm))
    gm.keeper.show_table(True, "rpg", first)
    assert request_to(phone(gm, "Bo"))


def test_it_needs_no_entry_in_the_log(gm):
    ask(gm)
    gm = gm.restarted()
    gm.session.log.clear()
    PartyKeeper(gm.workspace)
    answer(phone(gm, "Bo"), 6, 5)
    assert gm.session.latest_tests[gm.session.party.id].waiting == [gm.seat_id("Cy")]


def test_the_sample_is_read_and_written_as_it_is(tmp_path):
    file = PartyFile(DataFolder(shutil.copytree(SAMPLE, tmp_path / "data")))
    assert (file.requests["rpg"].asked, file.requests["rpg"].passed) == (("b",), {"a": False})
    assert json.loads(file.content()) == json.loads((SAMPLE / "party.json").read_bytes())
