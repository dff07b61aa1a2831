"""The party's own things on phones and on the watch page."""

from sheetapp.model.party.loot import THE_PARTY
from sheetapp.play.commands.loot import HandOutLoot
from sheetapp.play.commands.things import (
    AddPartyEntry,
    AddThing,
    AddToThing,
    ChangePartyEntry,
    HideThing,
)
from tests.play.party.test_things import RING, add, entries, hold, readings, things


def test_players_take_put_in_count_tick_and_write(table):
    one, two, watcher = table.one, table.two, table.phone(None)
    table.do(AddToThing(things(table)["Gold"].id, 14))
    add(table, "item", "Map", **{"$description": "Torn in two."})
    add(table, "counter", "Torches", value=4, max=6)
    add(table, "clock", "The alarm")
    one.tap("Table", "About Map")
    assert "Torn in two." in one.text
    one.send({"closes": 1})
    two.tap("Table")
    # Both tap before either page is drawn again.
    ticks = [each.find("The alarm", "more")[1]["more"] for each in (one, two)]
    takes = [each.find("Take Map", "tap")[1]["tap"] for each in (one, two)]
    for phone, tick, take in zip((one, two), ticks, takes, strict=True):
        phone.send(tick)
        phone.send(take)
    assert two.said == "The party no longer has that."
    two.tap("Torches: one less", "The party’s Gold")
    two.type("Amount", "9")
    two.tap("Take", "Party journal", "New entry")
    two.type("Entry", "We found a map.")
    one.tap("Put in…", "Map", "Party journal")
    assert one.find("Entry", "write")[1]["text"] == "We found a map."
    assert table.ilse.sheet["gold"] == 9
    assert readings(table) == {"Gold": "5", "Torches": "3/6", "The alarm": "2/4", "Map": ""}
    assert "Gold 5 Torches 3/6 The alarm 2/4 Map" in watcher.text


def test_a_player_reads_what_an_item_does(table):
    hold(table, [RING | {"count": 2}])
    table.one.tap("Table", "About Ring")
    assert table.one.text.endswith("Count: 2 Cold to the touch. Defense +1")


def test_nothing_of_what_is_hidden_reaches_a_page(table):
    phones = table.one, table.phone(None)
    gold = things(table)["Gold"].id
    table.do(HideThing(gold, True))
    add(table, "counter", "Torches")
    before = [[*each.everywhere()] for each in phones]
    assert "Torches" in str(before[0])
    table.do(HandOutLoot({"gold": 777}, [THE_PARTY]))
    for kind in ("item", "counter", "clock"):
        table.do(AddThing(kind, {"name": f"Secret {kind}"}, hidden=True))
    table.do(AddToThing(things(table)["Secret clock"].id, 1))
    table.do(AddPartyEntry(hidden=True))
    table.do(ChangePartyEntry(entries(table)[0].id, {"text": "Secret plan"}))
    assert [[*each.everywhere()] for each in phones] == before
    table.do(HideThing(things(table)["Secret clock"].id, False))
    assert "Secret clock 1/4" in phones[1].text
