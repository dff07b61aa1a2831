"""All that a link is ever sent, searched for what is not its own."""

import json
import re
from itertools import count
from random import Random

import pytest

from sheetapp.dice import random_faces
from sheetapp.model.effects.effect import EVERY_ROLL
from sheetapp.model.party.quick_foes import foe_form
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.fields import ListField, TextField
from sheetapp.play.commands.attacks import HarmOrHeal, SetHealth
from sheetapp.play.commands.effects import AddEffect
from sheetapp.play.commands.fights import NextTurn
from sheetapp.play.commands.journal import AddEntry, ChangeEntry
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import RollInSecret
from sheetapp.play.commands.rolls import Abandon, RollNotation
from sheetapp.play.commands.seats import AddFoes, AddMember, SetSide
from sheetapp.play.commands.values import AddRow, WriteText
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.structs import replace
from tests.web.games import GAMES, character_of
from tests.web.support import Host, elements

# Unlike any number that a sheet or a roll has.
FOE_HEALTH = 987


def fill_with(host, own, word):
    for field in own.sheet.game.fields:
        if isinstance(field, TextField) and field.key != "name" and not field.check:
            host.do(WriteText(own.key, Address(field.key), word))
        elif isinstance(field, ListField):
            host.do(AddRow(own.key, field.key))
            row = own.sheet[field.key][-1].id
            for column in ("name", "$description"):
                host.do(WriteText(own.key, Address(field.key, row, column), word))
    host.do(AddEntry(own.key))
    host.do(ChangeEntry(own.key, own.character.journal[-1].id, {"text": word}))


@pytest.mark.parametrize("game", GAMES)
def test_no_link_is_sent_anothers_secrets(tmp_path, monkeypatch, game):
    # Rolls are numbered through the whole process, and could be up to the foe's health by now.
    monkeypatch.setattr("sheetapp.play.core.active_roll._NUMBERS", count(1))
    host = Host(tmp_path / "HIDDEN-FOLDER", random_faces(Random(2)))
    own, other, villain = (
        host.workspace.add(character_of(game, host.session.catalog)) for _ in range(3)
    )
    host.do(WriteText(own.key, Address("name"), "Ann"))
    fill_with(host, own, "own-words")
    fill_with(host, other, "HIDDEN-OTHER")
    fill_with(host, villain, "HIDDEN-VILLAIN")
    host.share(own, other)
    phone, watcher = host.phone(own), host.phone(None)
    phone.tap("Table")
    party = host.session.party
    host.do(AddMember(villain.key, "foes"))
    numbers = {f.key: FOE_HEALTH for f in foe_form(party.game) if f.key == "health"}
    host.do(AddFoes({"name": "Wolf", **numbers}))
    wolf = party.member(host.seat_id("Wolf"))
    party.state = replace(party.state, encounter="HIDDEN-ENCOUNTER", notes="HIDDEN-NOTES")
    host.do(AddEffect(wolf.key, {"name": "HIDDEN-EFFECT", "adds": {EVERY_ROLL: 1}}))
    host.do(NextTurn())
    host.do(RollInSecret(True))
    host.do(RollNotation("1d20", None, "HIDDEN-ROLL"))
    host.do(RollInSecret(False))
    host.do(HarmOrHeal([wolf.id], "damage", 2))
    host.do(Abandon(everything=True))
    for _ in range(3):
        if host.attacks("Wolf") and host.combatant("Ann").can_be_harmed:
            host.attack("Wolf", "Ann")
            host.do(Abandon(everything=True))
        phone.tap("Dice")
        phone.type("Dice notation", "1d6")
        phone.tap("Throw", "Sheet")
        strike(phone, "Wolf")
    for each in (phone, watcher):
        assert len([*each.everywhere()]) > 1
    sent, watched = (
        "\n".join(
            {text for frame in each.frames for text in (*frame.parts.values(), str(frame.said))}
        )
        for each in (phone, watcher)
    )
    assert "own-words" in sent
    assert "Wolf" in watched
    assert "HIDDEN-ROLL" in "".join(host.log)
    assert host.combatant("Wolf").health[1] == FOE_HEALTH
    for text in (sent, watched):
        assert re.findall(r"HIDDEN.{0,40}", text)[:5] == []
        assert re.findall(r"(?<![\w.:])9[78]\d(?!\w).{0,40}", text)[:5] == []
        assert not any(token in text for token in host.table.links)
    assert not re.search("own-words", watched) or "own-words" in "".join(host.log)


def strike(phone, foe):
    """Each roll of the sheet, handed to that foe where it can be."""
    rolls = [
        e[1]["tap"]
        for e in elements(phone.front)
        if e[1].get("tap", {}).get("do", [""])[0] == "StartRoll"
    ]
    for roll in rolls:
        phone.send(roll)
        if "Apply to…" in phone.text:
            phone.tap("Apply to…")
            if phone.tree("dialog"):
                phone.tap(foe)
        phone.send({"do": ["Abandon", True], "closes": 9})
        phone.send({"closes": 9})


def test_a_secret_that_the_sheet_hides_is_not_sent_to_its_own_phone(host):
    own = host.open("stage", name="Grusk", secret="Heir to a throne")
    host.share(own)
    host.phone(own).tap("Hide the secret")
    phone = host.phone(own)
    assert [*phone.everywhere()]
    assert not any(
        "Heir" in part
        for frame in phone.frames
        for part in frame.parts.values()
        if '"chip"' not in part
    )
    phone.tap("Show the secret")
    assert phone.find("Secret", "write")[1]["text"] == "Heir to a throne"


def test_tokens_are_in_their_own_file_alone(table):
    table.stores.saver.add(table.file)
    table.one.tap("Rage test", dice=[5, 4])
    assert table.workspace.save_all() == []
    holders = {
        path.name
        for path in table.data.root.rglob("*")
        if path.is_file()
        and any(token.encode() in path.read_bytes() for token in table.table.links)
    }
    assert holders == {"sharing.json"}
    assert all(re.fullmatch("[0-9a-f]{32}", token) for token in table.table.links)


@pytest.mark.parametrize("is_from_library", [False, True])
def test_a_foe_that_joins_the_party_still_hides_its_numbers(table, is_from_library):
    if is_from_library:
        table.do(AddMember(table.open("rpg", name="Ogre", rage=3).key, "foes"))
        table.do(ShowTable(True, "rpg"))
    else:
        table.do(AddFoes({"name": "Ogre", "health": 33}))
    ogre, watcher = table.seat_id("Ogre"), table.phone(None)
    table.do(SetHealth(ogre, 2))
    table.do(SetSide(ogre, "party"))
    table.do(HarmOrHeal([ogre], "healing", 1))
    assert "2 + 1 = 3" in table.log[0]
    assert "Ogre Hurt" in watcher.text
    assert watcher.text.endswith("Ogre Healing 1 healed 20:15 · Ogre · Healing")
    assert len(table.table.links) == 3
    stored = PartyFile(table.data)
    stored.fights = table.session.fights
    stored.take(json.loads(stored.content()))
    assert stored.fights["rpg"].seat(ogre).hides_numbers


def test_a_member_hides_their_numbers_only_while_among_the_foes(table):
    watcher = table.phone(None)
    table.do(SetSide(table.ilse.id, "foes"))
    assert "Ilse Unhurt" in watcher.text
    table.do(SetSide(table.ilse.id, "party"))
    assert re.search(r"Ilse [^/]*/.* 8 / 8", watcher.text)
