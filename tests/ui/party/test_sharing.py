"""Sharing the table and posting to Discord, from the window."""

import json
import re
import socket
from contextlib import ExitStack

import pytest
import segno
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.play.commands.players import Undo
from tests.ui.player import LEFT, NO_KEYS
from tests.ui.table import health, share
from tests.web.discord_stand_in import ADDRESS, TOKEN
from tests.web.network import acknowledged, aside, get, greeted, socket_to, until


def link_of(player, name):
    return player.find(f"Link of {name}", QLineEdit).text()


@pytest.fixture
def phone():
    with ExitStack() as held:

        def connect(url):
            own = aside(lambda: held.enter_context(socket_to(url, close_timeout=0)))
            aside(greeted, own)
            return own

        yield connect


def test_until_share_is_clicked_nothing_listens(table):
    assert (table.client.sharing, table.all("Sharing")) == (None, [])
    assert not (table.data.root / "sharing.json").exists()


def test_share_first_says_who_could_connect_and_waits_for_a_click(table, monkeypatch):
    asked = []

    def listen_on_loopback(host, _port):
        asked.append(host)
        return socket.create_server(("127.0.0.1", 0))

    networks = {"192.0.2.7": "wlan0", "198.51.100.7": "tun0"}
    monkeypatch.setattr("sheetapp.web.addresses.own_addresses", lambda: networks)
    monkeypatch.setattr("sheetapp.web.addresses.listen", listen_on_loopback)
    table.click("Share")
    assert "Every device on the network of 192.0.2.7" in " ".join(table.words())
    assert any(each.startswith("Nothing is encrypted.") for each in table.words())
    table.click("Cancel", "Share", "Apply", "Network", "198.51.100.7 · tun0")
    assert "Every device on the network of 198.51.100.7" in " ".join(table.words())
    assert (asked, table.all("Sharing")) == ([], [])
    # The VPN drops. The table must not go to the Wi-Fi in its place.
    del networks["198.51.100.7"]
    table.click("Start sharing")
    assert asked == ["198.51.100.7"]
    assert link_of(table, "Ilse").startswith("http://198.51.100.7:")
    table.click("Stop sharing", "Share")
    assert (len(asked), table.client.sharing.shared) == (1, None)


def test_share_shows_a_code_and_a_link_for_each_player_and_one_for_watching(table):
    links = share(table)
    assert [*links] == ["Brannock", "Ilse", "For watching"]
    assert len({*links.values()}) == 3
    image = table.find("QR code of Ilse", QWidget).grab().toImage()
    wanted = [[*map(bool, each)] for each in segno.make_qr(links["Ilse"]).matrix_iter()]
    cell = image.width() // len(wanted)
    centres = [(image.width() - cell * len(wanted)) // 2 + n * cell + 1 for n in range(len(wanted))]
    assert [[image.pixelColor(x, y).black() > 128 for x in centres] for y in centres] == wanted
    table.click("Copy", index=1)
    assert QGuiApplication.clipboard().text() == links["Ilse"]
    assert any("on this computer only" in each for each in table.words())


def test_the_window_says_who_is_there_and_follows_a_phone(table, phone):
    links = share(table)
    table.click("Done")
    assert table.find("Sharing").accessibleDescription() == "nobody is here yet"
    own, _ = phone(links["Brannock"]), phone(links["For watching"])
    aside(acknowledged, own, {"id": 1, "do": ["ChangeTrack", 0, "damage_taken", 3]})
    assert health(table)["Brannock"] == "3/8"
    assert table.status == "Brannock · Wounds: 3/8"
    table.menu("View", "Party Table")
    assert table.find("Sharing").accessibleDescription() == "Brannock, 1 watching"
    aside(own.close)
    until(lambda: table.find("Sharing").accessibleDescription() == "1 watching")
    table.click("Sharing", "Stop sharing")
    assert table.all("Sharing") == []


def test_the_caret_stays_by_its_words_while_a_phone_writes_before_them(table, phone):
    own = phone(share(table)["Ilse"])
    table.click("Done")
    table.menu("View", "Party Table")
    table.window.activateWindow()
    table.type("Notes", "gate well")
    table.press("Left")
    write = ["WriteText", 0, ["notes"], "the 😀 gate", 1, "gate"]
    aside(acknowledged, own, {"id": 1, "do": write})
    QTest.keyClicks(table.box("Notes"), "!")
    assert table.sheet["notes"] == "the 😀 gate wel!l"


def test_links_survive_a_restart_until_they_are_revoked(table):
    before = share(table)
    table.click("Revoke…", index=1)
    table.click("Revoke the link")
    assert get(before["Ilse"])[0] == 404
    renewed = link_of(table, "Ilse")
    table.restart()
    assert share(table) == {**before, "Ilse": renewed}
    assert [get(each)[0] for each in (before["Ilse"], renewed)] == [404, 200]


def test_a_port_in_use_is_named_and_another_can_be_given(table):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert share(table, port) == {}
        assert f"Port {port} is in use by another program. Choose another port." in table.words()
        table.box("Port").setText("eighty")
        table.click("Apply")
        assert 'Port: "eighty" is not a whole number' in table.words()
        table.box("Port").setText("0")
        table.box("Outside address").setText("gm.vpn.test:99")
        table.click("Apply")
    assert link_of(table, "Ilse").startswith("http://gm.vpn.test:99/")


def test_a_busy_port_leaves_the_sharing_that_worked(table, phone):
    links = share(table)
    own = phone(links["Brannock"])
    with socket.create_server(("127.0.0.1", 0)) as other:
        table.box("Port").setText(str(other.getsockname()[1]))
        table.click("Apply")
        assert any("is in use by another program" in each for each in table.words())
    aside(acknowledged, own, {"id": 1, "do": ["ChangeTrack", 0, "damage_taken", 3]})
    assert health(table)["Brannock"] == "3/8"
    table.restart()
    assert share(table) == links


def test_revoke_asks_first_and_no_card_moves(table):
    def places():
        return [table.find(f"Link of {name}", QLineEdit).parent().pos() for name in links]

    table.dice.will_show(1, *[6] * 9)
    table.click("Roll initiative")
    links = share(table)
    before = places()
    table.click("Revoke…", "Cancel")
    assert get(links["Brannock"])[0] == 200
    table.do(Undo())
    table.click("Revoke…", "Revoke the link")
    assert get(links["Brannock"])[0] == 404
    assert places() == before


def test_the_gm_rolls_in_secret(table, phone):
    url = share(table)["For watching"]
    table.click("Done", "Roll in secret")
    assert table.window.statusBar().in_force.text() == "Next roll: in secret"
    table.click("d20")
    table.roll("Throw", 17)
    table.click("Roll in secret", "d12")
    table.roll("Throw", 11)

    def watched():
        with socket_to(url) as own:
            return json.dumps(greeted(own))

    # A random id may hold "d20" too.
    sent = re.sub("[0-9a-f]{16,}", "", aside(watched))
    assert ("d12" in sent, "d20" in sent) == (True, False)
    assert "[in secret]" in table.log[1]


def test_a_lone_player_pastes_a_webhook_once(fighter, discord):
    fighter.menu("Dice", "Post to Discord")
    fighter.type("Webhook address", "https://discord.com/channels/1/2")
    fighter.click("Connect")
    assert any("not the address of a webhook" in each for each in fighter.words())
    fighter.type("Webhook address", ADDRESS)
    assert TOKEN not in fighter.box("Webhook address").displayText()
    fighter.click("Done")
    fighter.restart()
    fighter.roll("Rage test", 5, 4)
    until(lambda: discord.messages)
    discord.is_deleted = True
    fighter.roll("Rage test", 1, 2)
    until(lambda: "The webhook has been deleted" in fighter.notices)


def test_a_party_posts_until_it_is_told_to_stop(table, discord):
    table.menu("Dice", "Post to Discord")
    table.type("Webhook address", ADDRESS)
    table.click("Connect", "Done", "d20")
    table.roll("Throw", 17)
    until(lambda: discord.messages)
    table.menu("Dice", "Post to Discord")
    table.click("Stop posting", "Done")
    table.roll("Throw", 3)
    assert not table.client.discord.is_busy
    assert [each["username"] for each in discord.messages.values()] == ["GM"]


@pytest.mark.parametrize("width", [1366, 500])
def test_one_click_on_a_result_copies_it(fighter, width):
    fighter.resize(width, 768)
    fighter.roll("Rage test", 5, 4)
    QGuiApplication.clipboard().clear()
    QTest.mouseClick(fighter.find("Latest roll", QWidget), LEFT, NO_KEYS, QPoint(4, 20))
    assert QGuiApplication.clipboard().text().startswith("Brannock · Rage test: Success\n")
    assert fighter.status == "Copied the result"
