"""Fights from the first release, and foes and encounters that are damaged."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetapp.dice import random_faces
from sheetapp.i18n import Problem
from sheetapp.model.party.quick_foes import foe_values
from sheetapp.play.commands import preparing
from sheetapp.play.commands.attacks import HarmOrHeal
from sheetapp.play.commands.fights import NextTurn, RollInitiative
from sheetapp.play.commands.parties import RenameParty
from sheetapp.play.commands.seats import AddFoes, EditFoe, RemoveSeat
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.storage.app_files import app_file
from sheetapp.view.party.prepared import encounter_roster, foe_summary
from tests.homebrew.support import SOURCES
from tests.play.support import Computer, write_character
from tests.support import CATALOG

FIGHTS = Path(__file__).parents[2] / "storage" / "samples" / "format-1" / "fights" / "party.json"


def launched(folder, game="", **files):
    folder.mkdir(exist_ok=True)
    for name, document in files.items():
        (folder / f"{name}.json").write_text(json.dumps(document))
    pc = Computer(folder, random_faces(Random(1)))
    PartyKeeper(pc.workspace).show_table(True, game)
    return pc


def stored(pc, name):
    assert pc.workspace.save_all() == []
    return json.loads((pc.data.root / f"{name}.json").read_bytes())


def install(folder, source):
    (path := folder / "game.toml").write_text(source)
    (pc := Computer(folder)).opener.open(path)
    assert pc.workspace.save_all() == []


def sound(game, name="rat"):
    return {"game": game, "values": {"name": name, "$given": {"max_wounds": 5}}}


def party_of(game, **characters):
    seats = [{"id": k, "name": k, "side": "foes", "character": c} for k, c in characters.items()]
    return {"format": 2, "shown": "p", "parties": {"p": {"game": game, "seats": seats}}}


@pytest.mark.parametrize("game", ["rpg", "stage", "precursor", "cairn", "24xx", "delve"])
def test_a_fight_of_the_first_release_is_intact(tmp_path, game):
    install(tmp_path, SOURCES["delve"])
    shutil.copy(FIGHTS, tmp_path)
    ann = {"game": game, "id": "b2", "values": {"name": "Ann"}}
    write_character(tmp_path / "characters" / "Ann.sheet").write_text(json.dumps(ann))
    old = json.loads(FIGHTS.read_bytes())["fights"][game]["seats"]
    # The first launch writes it anew without having looked at it.
    stored(launched(tmp_path), "party")
    for _ in range(2):
        pc = launched(tmp_path, game)
        everyone = pc.session.party.everyone()
        assert [(e.name, e.seat.initiative) for e in everyone] == [
            (seat["name"], seat["initiative"]) for seat in old
        ]
        foes = [(each.health, each.acts) for each in everyone if each.is_foe]
        assert foes == [((4, 6), True), ((0, 4), False), ((9998, 9999), True)]
        for each, seat in zip(everyone, old, strict=True):
            values = foe_values(each.sheet)
            for key in ("protection", "bonus") if each.is_foe else ():
                assert values.get(key, 0) == seat[key]
        assert (pc.acting, pc.notices) == (("Round 2", "hurt"), "")
        assert stored(pc, "party")["format"] == 3
    assert [pc.do(NextTurn()) for _ in "ab"] == ["Round 2: Ann", "Round 2: huge"]
    pc.attack("huge", "hurt")


DAMAGED = [
    ("rpg", {"game": "rpg", "values": {"name": "orc", "rage": "lots"}}, "values.rage"),
    ("cairn", {"game": "cairn", "values": {"name": "orc", "gold": "lots"}}, "values.gold"),
    ("rpg", {"game": "rpg", "format": 99, "values": {"name": "orc"}}, "newer Sheetapp"),
    ("rpg", {"values": {"name": "orc"}}, "names no “game”"),
]
MISPLACED = [
    ("rpg", {"game": "gone", "values": {"name": "orc"}}, "not installed"),
    ("rpg", {"game": "stage", "values": {"name": "orc", "rank": 1}}, "another game"),
]


@pytest.mark.parametrize(
    ("game", "orc", "cause"),
    [*DAMAGED, *MISPLACED, ("rpg", {"quick_foe": {"health": 0}}, "health")],
)
def test_a_damaged_foe_is_named_once_and_kept_and_the_rest_fight_on(tmp_path, game, orc, cause):
    pc = launched(tmp_path, party=party_of(game, orc=orc, rat=sound(game)))
    pc.do(NextTurn())
    assert (pc.notices.count("orc cannot be read: "), cause in pc.notices) == (1, True)
    assert (
        str(pc.views.fight().combatants[0 if game == "cairn" else 1].condition.label)
        == "Cannot be read"
    )
    assert pc.acting == ("Round 1", "rat")
    pc.refused(EditFoe("orc", {}), "no longer at the table")
    assert orc in [seat["character"] for seat in stored(pc, "party")["parties"]["p"]["seats"]]
    assert pc.do(RemoveSeat("orc")) == "Remove orc"


@pytest.mark.parametrize(("game", "orc", "cause"), DAMAGED)
def test_a_damaged_foe_in_the_bestiary_is_named_and_kept(tmp_path, game, orc, cause):
    pc = launched(tmp_path, game, prepared={"foes": [orc, sound(game)]})
    bad, good, *_ = pc.session.preparation.foes(pc.game)
    assert (bad.name, cause in str(foe_summary(bad))) == ("orc", True)
    pc.refused(preparing.AddSavedFoes(bad.id), "orc: ")
    pc.do(preparing.AddSavedFoes(good.id))
    pc.do(preparing.SaveQuickFoe({"name": "orc"}))
    assert stored(pc, "prepared")["foes"][:2] == [orc, sound(game)]


@pytest.mark.parametrize(("game", "orc", "cause"), [*DAMAGED, *MISPLACED])
def test_an_encounter_names_its_damaged_foes_and_starts_with_the_rest(tmp_path, game, orc, cause):
    foes = [{"character": orc}, {"character": sound(game), "count": 0}, {}, {}]
    pc = launched(tmp_path, game, prepared={"encounters": [{"name": [1], "foes": foes}]})
    (encounter,) = pc.session.preparation.encounters(pc.game)
    named = [str(each).split(":")[0] for each in encounter.problems]
    assert (named, cause in str(encounter.problems[0])) == (
        ["orc", "rat", "Foe", "Foe", "name"],
        True,
    )
    pc.do(preparing.StartEncounter(encounter.id))
    pc.do(preparing.SetFoeCount(encounter.id, 3, 0))
    assert list(pc.health) == ["rat"]
    assert stored(pc, "prepared")["encounters"] == [{"name": [1], "foes": foes[:3]}]


def test_an_encounters_overlong_name_does_not_spoil_the_partys_file(tmp_path):
    long = {"name": "x" * 2001, "foes": [{"character": sound("rpg")}]}
    pc = launched(tmp_path, prepared={"encounters": [long]})
    pc.do(preparing.StartEncounter(pc.session.preparation.encounters(pc.game)[0].id))
    stored(pc, "party")
    pc = launched(tmp_path)
    assert (list(pc.health), pc.notices) == (["rat"], "")


def test_a_file_is_not_written_too_large_to_be_read_again(tmp_path, monkeypatch):
    (pc := launched(tmp_path)).do(AddFoes({"name": "rat"}))
    stored(pc, "party")
    monkeypatch.setattr(app_file, "_LARGEST", 5_000)
    pc.do(AddFoes({"name": "orc ×50"}))
    assert (len(pc.workspace.save_all()), "larger than" in pc.notices) == (1, True)
    assert list(launched(tmp_path).health) == ["rat"]


def test_foes_outlast_an_edit_to_their_game_and_its_absence(tmp_path):
    install(tmp_path, SOURCES["delve"])
    (pc := launched(tmp_path, "delve")).do(AddFoes({"name": "rat", "health": 5}))
    pc.do(preparing.SaveFoe(pc.seat_id("rat")))
    stored(pc, "party")
    (source,) = pc.stores.games.folder.glob("*.toml")
    source.unlink()
    (pc := launched(tmp_path, "rpg")).do(preparing.SaveQuickFoe({"name": "orc"}))
    stored(pc, "party")
    source.write_text(SOURCES["delve"].replace("default = 8 }", "sides = [10, 12], default = 10 }"))
    pc = launched(tmp_path, "delve")
    pc.do(preparing.AddSavedFoes(pc.session.preparation.foes(pc.game)[0].id))
    assert pc.health == {"rat": "5/5", "rat 1": "5/5"}


WORDS = "name game values foes count character notes quick_foe health taken $given effects counters"
WORDS += " favourites expr adds value max other_sheets games format rpg 24xx"
JSON = st.recursive(
    st.sampled_from([None, True, 0, 1, -5, 999, 10**30, 0.5, "", "\ud800", *WORDS.split()]),
    lambda v: (
        st.lists(v, max_size=2) | st.dictionaries(st.sampled_from(WORDS.split()), v, max_size=3)
    ),
    max_leaves=4,
)


def characters_for(game):
    """Mostly such as can be read, since noise alone would seldom come to the table."""
    numbers = st.sampled_from([-(10**30), -7, 0, 1, 10**30]) | JSON
    keyed = st.dictionaries(st.sampled_from([*game.declared, "health"]), numbers, max_size=3)
    counter = st.fixed_dictionaries({"value": numbers, "max": numbers})
    parts = {"counters": st.lists(counter, max_size=1) | JSON, "effects": JSON, "favourites": JSON}
    values = st.fixed_dictionaries({"$given": keyed | JSON}) | keyed
    readable = st.fixed_dictionaries({"game": st.just(game.id), "values": values}, optional=parts)
    return st.one_of(readable, JSON, st.fixed_dictionaries({"quick_foe": keyed | JSON}))


def try_each(pc, *commands):
    for command in commands:
        with suppress(Problem):
            pc.do(command)
        for each in pc.views.fight().combatants:
            assert str(each.details) is not None
            pc.row(each.name)


@pytest.mark.parametrize("game", list(CATALOG), ids=CATALOG.ids)
@settings(max_examples=30)
@given(data=st.data())
def test_any_json_in_a_seat_is_played_or_named_and_is_written_back(game, data):
    odd = data.draw(characters_for(game).filter(lambda each: each is not None))
    with TemporaryDirectory() as folder:
        pc = launched(Path(folder), party=party_of(game.id, odd=odd, rat=sound(game.id)))
        pc.do(RenameParty("Ours"))
        kept = stored(pc, "party")["parties"]["p"]["seats"][0]["character"]
        if "odd" in pc.session.party.faults:
            assert ("odd cannot be read" in pc.notices, kept in (odd, {"values": odd})) == (
                True,
                True,
            )
        else:
            again = launched(Path(folder)).session.party.member("odd")
            assert again.character == pc.session.party.member("odd").character
        edit, harm = EditFoe("odd", {"health": 3}), HarmOrHeal(["odd"], "damage", 2)
        try_each(pc, RollInitiative(), harm, preparing.SaveFoe("odd"), edit)
        stored(pc, "party")
        assert "Cannot read" not in launched(Path(folder)).notices


@pytest.mark.parametrize("game", list(CATALOG), ids=CATALOG.ids)
@settings(max_examples=20)
@given(data=st.data())
def test_any_json_that_is_prepared_is_shown_and_is_written_back(game, data):
    entry = st.fixed_dictionaries({"character": characters_for(game)}, optional={"count": JSON})
    optional = {"foes": st.lists(entry | JSON, max_size=2) | JSON, "name": JSON, "notes": JSON}
    foe = data.draw(characters_for(game))
    encounter = data.draw(st.fixed_dictionaries({}, optional=optional))
    with TemporaryDirectory() as folder:
        pc = launched(Path(folder), game.id, prepared={"foes": [foe], "encounters": [encounter]})
        first, (ours,) = (
            pc.session.preparation.foes(game)[0],
            pc.session.preparation.encounters(game),
        )
        assert str(foe_summary(first)) is not None
        assert len(encounter_roster(game, ours).combatants) == sum(n for _, n in ours.foes)
        pc.do(preparing.AddEncounter())
        kept = stored(pc, "prepared")
        assert kept["foes"] == [foe if isinstance(foe, dict) else {"name": foe}]
        assert kept["encounters"][0] == encounter
        try_each(
            pc,
            preparing.StartEncounter(ours.id),
            preparing.AddSavedFoes(first.id),
            preparing.AddToEncounter(ours.id, first.id),
            preparing.SaveQuickFoe({"health": 2}, first.id),
        )
        stored(pc, "party")
        assert "Cannot read" not in launched(Path(folder)).notices
