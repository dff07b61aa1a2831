"""Tables roll alike in the window and on a phone, and what the GM keeps reaches no phone."""

import json

import pytest

from sheetapp.forms.form import FormContext
from sheetapp.forms.rolls.any_roll import any_roll_form
from sheetapp.i18n import Problem
from sheetapp.model.party.loot import THE_PARTY
from sheetapp.play.commands.giving import GiveResult
from sheetapp.play.commands.parties import ShowTable
from sheetapp.play.commands.players import Undo
from sheetapp.play.commands.rolls import RollAgain
from sheetapp.play.commands.tables import RollTable
from sheetapp.play.files.opener import Opener
from sheetapp.play.tables import tables_for
from tests.compendium.packs import install
from tests.forms.users import PhoneUser, WindowUser, story
from tests.homebrew.support import HEAD_2, client_with, game_2
from tests.play.support import Computer


def start(user, pack=(), **values):
    compendium = user.gm.workspace.session.compendium
    install(compendium.data, **dict(pack))
    compendium.of("rpg").reload()
    user.start("rpg", name="Ann", **values)


def to_the_dice(user):
    user.click(*([] if isinstance(user, WindowUser) else ["Dice"]))


@story
def test_a_table_rolls_from_the_tray_and_its_result_is_given(user):
    start(user)
    to_the_dice(user)
    user.dice.will_show(4, 1, 3, 4)
    user.click("Roll on a table", "Roll on Treasure / Hoard", "Give to Ann", "Give to The party")
    (wine,) = user.sheet["treasures"]
    assert (wine["name"], wine["count"]) == ("Grave wine", 2)
    assert wine["$description"] == "Sealed with black wax."
    assert "Grave wine" in [thing.name for thing in user.gm.workspace.session.party.things]
    gold = user.sheet["gold"]
    user.click("Roll again", "Give to Ann", "Put the roll in the journal")
    assert user.sheet["gold"] == gold + 7
    assert "7 gold" in user.sheet.character.journal[-1]["text"]


@story
def test_a_table_rolls_from_its_name_in_a_note(user):
    start(user, notes="Under the altar: a hoard. Hoarding is no table.")
    user.dice.will_show(5)
    user.click("Roll on Hoard")
    assert "Flame tongue" in user.gm.log[0]


@pytest.mark.parametrize(
    ("tables", "has_button"),
    [
        ("", False),
        ('[tables]\nnames = ["Al", "Bo"]\nlevels = { 0-1 = 1, "2+" = 2 }', False),
        ('[tables]\nmood = { 1-3 = "Cross", 4 = "Glad" }', True),
        ('[tables]\nmood = ["Cross", "Glad"]\n[actions.ask]\ntext = "{mood}"', True),
    ],
)
def test_the_tray_offers_tables_only_if_one_is_meant_for_rolling(tables, has_button):
    client, _ = client_with(game_2(tables))
    keys = any_roll_form(FormContext(client.session, client.player)).parts[0].buttons
    assert ("Roll on a table" in [str(key.name) for key in keys]) == has_button


def table(name, text, **more):
    return {"name": name, "rows": [{"text": text}] * 2, **more}


def test_nothing_of_what_the_gm_keeps_is_sent(tmp_path):
    user = PhoneUser(tmp_path)
    hidden = {"entries": [{"list": "treasures", "name": "Zed crown"}], "hidden": True}
    install(user.gm.session.compendium.data, "vault", tables=[table("Zed vault", "Zed")], **hidden)
    tables = [
        table("Zed plot", "Zed did it", hidden=True),
        table("Zed news", "{zed-plot}"),
        table("Zed more", "{Zed news}"),
        table("Zed prize", "{zed-crown}"),
        table("Weather", "Rain"),
    ]
    start(user, {"tables": tables}, notes="weather")
    session, gm, friend = user.gm.session, user.gm, user.add_friend(name="Bo")
    guest = next(each for each in session.players if each.is_guest)
    assert [each.id for each in tables_for(session, guest) if each.pack != "rpg"] == ["weather"]
    gm.do(ShowTable(True, "rpg"))
    user.dice.will_show(*[1] * 12)
    for pack, key in [
        ("vault", "zed-vault"),
        *(("barrow", f"zed-{e}") for e in ("plot", "more", "prize")),
    ]:
        gm.do(RollTable("rpg", pack, key))
        gm.do(RollAgain({}))
        assert "Zed" in gm.log[0]
        assert session.log.entries[0].in_public is None
        with pytest.raises(Problem, match="not on offer"):
            session.perform(guest, RollTable("rpg", pack, key))
        user.dice.will_show(*[1] * 6)
    gm.do(GiveResult(friend.id))
    assert friend.sheet["treasures"][0]["name"] == "Zed crown"
    user.click("Table", "Dice", "Roll on a table")
    assert "Weather" in user.text
    assert "Zed" not in json.dumps([frame.parts for frame in user.phone.frames])


def test_a_guest_gives_only_to_their_own_character_or_the_party(tmp_path):
    user = PhoneUser(tmp_path)
    start(user)
    friend, session = user.add_friend(name="Bo"), user.gm.session
    guest = next(each for each in session.players if each.is_guest)
    user.dice.will_show(5)
    session.perform(guest, RollTable("rpg", "barrow", "hoard"))
    with pytest.raises(Problem, match="not on offer"):
        session.perform(guest, GiveResult(friend.id))
    session.perform(guest, GiveResult(THE_PARTY))
    session.perform(guest, GiveResult(user.character.id))
    assert len(user.sheet["treasures"]) == 1
    session.perform(guest, Undo())
    assert user.sheet["treasures"] == ()


def test_an_entry_for_a_secret_is_set_and_told_to_nobody_else(tmp_path):
    user = PhoneUser(tmp_path)
    session, entries = user.gm.session, [{"list": "secret", "name": "Zed heir"}]
    tables = [table("Plots", "{zed-heir}", hidden=True)]
    install(
        session.compendium.data, game="stage", entries=entries, tables=tables, foes=[], texts=[]
    )
    user.start("stage", name="Ann")
    friend = user.add_friend(name="Bo", secret="Old")
    user.gm.do(ShowTable(True, "stage"))
    user.dice.will_show(1)
    user.gm.do(RollTable("stage", "barrow", "plots"))
    with pytest.raises(Problem, match="Only a character"):
        session.perform(user.gm.player, GiveResult(THE_PARTY))
    user.gm.do(GiveResult(friend.id))
    assert (friend.sheet["secret"], friend.sheet.character.journal) == ("Zed heir", ())
    user.click("Table")
    assert "Zed" not in json.dumps([frame.parts for frame in user.phone.frames])


def test_a_phone_shows_a_cards_table_as_text(tmp_path):
    user = PhoneUser(tmp_path)
    source = HEAD_2 + '[tables]\nmood = { 1-3 = "<b>Cross", 4 = "Glad" }\n'
    (path := tmp_path / "test.toml").write_text(
        source + '[layout]\ncards = [{ show = "mood" }]', "utf-8"
    )
    Opener(user.gm.workspace).open(path)
    user.start("test", name="Ann")
    assert "d4 1–3 <b>Cross 4 Glad" in " ".join(user.text.split())


def test_a_kept_tables_name_stays_out_of_the_journal_of_a_character_who_is_not_seated_yet(tmp_path):
    gm = Computer(tmp_path)
    install(gm.data, tables=[table("Zed plot", "{grave-wine} and 3 gold", hidden=True)])
    ann = gm.open("rpg", name="Ann")
    gm.do(RollTable("rpg", "barrow", "zed-plot"), 1)
    gm.do(GiveResult(""))
    assert {each["text"] for each in ann.character.journal} == {"Loot"}


@story
def test_a_given_result_says_so_in_place_of_its_button(user):
    start(user)
    to_the_dice(user)
    user.dice.will_show(5)
    user.click("Roll on a table", "Roll on Treasure / Hoard")

    def says(words):
        return bool(user.gm.all(words)) if isinstance(user, WindowUser) else words in user.text

    assert not says("Given to Ann")
    user.click("Give to Ann")
    assert says("Given to Ann")
    assert not says("Given to The party")


def test_a_result_is_paid_once_to_each_character_unless_that_is_undone(tmp_path):
    gm = Computer(tmp_path)
    install(gm.data, tables=[table("Purse", "12 gold")])
    ann = gm.open("rpg", name="Ann", gold=0)
    gm.do(RollTable("rpg", "barrow", "purse"), 1)
    gm.do(GiveResult(""))
    with pytest.raises(Problem, match="not on offer"):
        gm.session.perform(gm.player, GiveResult(""))
    gm.do(Undo())
    assert ann.sheet["gold"] == 0
    gm.do(GiveResult(""))
    assert ann.sheet["gold"] == 12
