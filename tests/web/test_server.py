"""The server, over real sockets."""

import gzip
import io
import json
import logging
import re
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest
from pypdf import PdfReader
from websockets import ConnectionClosed, InvalidStatus

from sheetapp import games
from sheetapp.i18n import Problem
from sheetapp.model.game.stock_portraits import face
from sheetapp.model.values.character import Character
from sheetapp.play.commands.journal import AddEntry, ChangeEntry
from sheetapp.play.commands.seats import AddMember
from sheetapp.play.files.launch import Launch
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.ui.client import Client
from sheetapp.web import limits, static
from sheetapp.web.addresses import Names, listen, read_outside
from tests.paper.pdf_tools import attached
from tests.support import ScriptedDice
from tests.ui.player import settle
from tests.web.network import acknowledged, aside, frame_with, get, greeted, socket_to

GOLD = {"id": 1, "do": ["AddToValue", 0, ["gold"], 1]}


class Served:
    def __init__(self, folder):
        launch = Launch(DataFolder(folder), games.catalog(), dice=ScriptedDice())
        self.client = client = Client(launch)
        values = {"name": "Zoë <b>/", "portrait": face("elf")}, {"name": "Ilse", "notes": "Hers"}
        self.own, self.other = (client.workspace.add(Character("rpg", each)) for each in values)
        client.show_table(True)
        for each in (self.own, self.other):
            client.do(AddMember(each.key))
        self.sharing = client.share()
        self.sharing.settings.port = 0
        self.start()

    def start(self):
        self.sharing.start(self.client.session.party)
        shared = self.sharing.shared
        self.url, self.other_url, self.watch_url = map(shared.url, shared.links)
        self.root, self.port = shared.names.url("")[:-1], shared.names.port


@pytest.fixture
def served(qtbot, tmp_path):
    made = Served(tmp_path / "data")
    yield made
    made.sharing.stop()
    made.client.workspace.save_all()
    # Left to Python, its running timers could be collected in the next test's server thread.
    made.client.deleteLater()
    settle()


def test_the_page_comes_under_a_strict_policy_and_names_no_other_site(served):
    status, headers, body = get(served.url, Accept_Language="fr-CH,fr;q=0.9")
    policy = headers["Content-Security-Policy"]
    assert (status, headers["Referrer-Policy"]) == (200, "no-referrer")
    assert "default-src 'none'; script-src 'self'" in policy
    assert "unsafe" not in policy
    assert b'lang="fr"' in body
    for file in (*static.files().values(), static.index("en")):
        if file.kind.startswith("text/"):
            assert re.findall(rb"https?://(?!www\.w3\.org/2000/svg)", file.data) == []


def test_all_that_a_first_load_fetches_is_under_500_kb_even_unzipped(served):
    bodies = [get(served.url + name)[2] for name in ("", *static.files())]

    def first_frame():
        with socket_to(served.url) as own:
            return json.dumps(greeted(own))

    assert 300_000 < sum(map(len, bodies)) + len(aside(first_frame)) < 500_000
    zipped = get(served.url + "main.js", Accept_Encoding="gzip, br")[2]
    assert gzip.decompress(zipped) == static.files()["main.js"].data


@pytest.mark.parametrize(
    "path",
    ["", "main.js", "0" * 32 + "/", "{token}/../main.js", "{token}/wire.d.ts", "{token}/face/0"],
)
def test_nothing_else_is_served(served, path):
    token = served.url.removeprefix(served.root).strip("/")
    status, headers, _ = get(served.root + path.format(token=token))
    assert (status, headers["Content-Type"]) == (404, "text/plain; charset=utf-8")


def test_a_link_that_lost_its_last_slash_is_given_it_back(served):
    status, headers, _ = get(served.url[:-1])
    assert (status, served.root + headers["Location"]) == (302, served.url)


@pytest.mark.parametrize("host", ["table.test", "127.0.0.1.table.test", "a@127.0.0.1", "", "x;y"])
def test_another_host_name_is_refused(served, host):
    assert get(served.url, Host=host)[0] == 403
    assert get(served.url, Host=f"localhost:{served.port}")[0] == 200


@pytest.mark.parametrize("origin", [None, "null", "http://table.test", "http://127.0.0.1:1"])
def test_a_page_of_another_origin_gets_no_socket(served, origin):
    def knock():
        with socket_to(served.url, origin=origin):
            pass

    with pytest.raises(InvalidStatus, match="403"):
        aside(knock)


def test_an_outside_address_is_in_the_links_and_is_answered(served):
    local = served.url
    served.sharing.settings.outside = "HTTPS://Table.test/game/"
    served.start()
    assert served.url == "https://table.test/game" + urlsplit(local).path
    assert get(local, Host="table.test", Origin="https://table.test")[0] == 200
    assert get(local, Origin="https://table.test")[0] == 200
    assert get(local, Origin="http://table.test")[0] == 403


@pytest.mark.parametrize(
    "text",
    ["ftp://a.test", "http://", "a b", "http://a.test:x", "http://u@a.test", "http://a.test/?x"],
)
def test_what_is_no_outside_address_is_named(text):
    with pytest.raises(Problem, match="is not an address such as"):
        read_outside(text)


def test_a_bare_name_or_an_ipv6_address_will_do_for_outside():
    assert read_outside(" gm.vpn.test:8417 ") == "http://gm.vpn.test:8417"
    assert read_outside("http://[::1]:80/") == "http://[::1]:80"
    assert Names("::1", 5).url("t") == "http://[::1]:5/t/"


def test_it_answers_under_the_computers_own_local_name(served, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Annas-MacBook.fritz.box")
    own, other = (f"{name}.local:{served.port}" for name in ("annas-macbook", "bens-macbook"))
    assert get(served.url, Host=own, Origin=f"http://{own}")[0] == 200
    assert get(served.url, Host=other)[0] == 403
    assert get(served.url, Host=own, Origin=f"http://{other}")[0] == 403


def test_a_port_in_use_is_named(served):
    with pytest.raises(Problem, match=f"Port {served.port} is in use"):
        listen("127.0.0.1", served.port)


def test_only_what_has_changed_is_sent(served):
    def play():
        with socket_to(served.url) as own:
            return greeted(own), acknowledged(own, GOLD)

    first, second = aside(play)
    assert served.own.sheet["gold"] == 1
    assert 0 < len(json.dumps(second)) < len(json.dumps(first)) / 3


@pytest.mark.parametrize(
    ("messages", "reason"),
    [(["{"], "did not understand"), ([""] * (2 * limits.MESSAGES_AT_ONCE), "too much at once")],
)
def test_a_client_that_misbehaves_is_ended_and_the_others_play_on(served, messages, reason):
    def play():
        with socket_to(served.url, max_queue=None) as bad, socket_to(served.other_url) as good:
            greeted(bad), greeted(good)
            with suppress(ConnectionClosed):
                for message in messages:
                    bad.send(message)
            return frame_with(bad, "end")["end"], acknowledged(good, GOLD)

    assert reason in aside(play)[0]
    assert served.other.sheet["gold"] == 1


def test_a_message_past_the_limit_ends_its_connection(served):
    def play():
        with socket_to(served.url) as own:
            greeted(own)
            acknowledged(own, {**GOLD, "given": {"text": "a" * limits.LARGEST_MESSAGE}})

    with pytest.raises(ConnectionClosed):
        aside(play)
    assert served.own.sheet["gold"] == 0


def test_connections_past_the_limit_are_dropped(served, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FROM_ONE_ADDRESS", 3)

    def crowd():
        with ExitStack() as held:
            own = held.enter_context(socket_to(served.url))
            greeted(own)
            idle = [
                held.enter_context(socket.create_connection(("127.0.0.1", served.port), 30))
                for _ in range(3)
            ]
            with suppress(ConnectionResetError):
                assert idle[-1].recv(1) == b""
            acknowledged(own, GOLD)

    aside(crowd)
    assert served.own.sheet["gold"] == 1


def test_a_seat_downloads_its_own_pdf_and_no_more_than_a_few_at_once(served, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    status, headers, body = get(served.url + "sheet.pdf?language=de")
    reader = PdfReader(io.BytesIO(body))
    everything = "".join(page.extract_text() for page in reader.pages) + str(attached(reader))
    assert status == 200
    assert re.fullmatch(
        r"attachment; filename\*=UTF-8''Zo%C3%AB[\w%.-]*\.pdf", headers["Content-Disposition"]
    )
    assert "Zorn" in everything
    assert "sheetapp-0001.sheet" in everything
    assert not re.search(f"Hers|{urlsplit(served.url).path[1:-1]}", everything)
    assert [get(served.url + "sheet.pdf?language=de")[0] for _ in range(3)] == [200, 200, 429]
    assert get(served.other_url)[0] == 200
    assert get(served.watch_url + "sheet.pdf")[0] == 404


def test_a_pdf_has_the_choices_that_the_phone_made(served):
    served.client.do(AddEntry(served.own.key))
    served.client.do(
        ChangeEntry(
            served.own.key, served.own.character.journal[0].id, {"text": "The miller is gone."}
        )
    )
    plain, chosen = (
        PdfReader(io.BytesIO(get(f"{served.url}sheet.pdf?{query}")[2]))
        for query in ("size=a4", "size=letter&journal=true&fillable=true")
    )
    texts = ["".join(page.extract_text() for page in each.pages) for each in (plain, chosen)]
    assert ["miller" in each for each in texts] == [False, True]
    assert [round(each.pages[0].mediabox.width) for each in (plain, chosen)] == [595, 612]
    assert [bool(each.get_fields()) for each in (plain, chosen)] == [False, True]


def test_a_pdf_that_takes_too_long_is_refused_in_words(served, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_FOR_A_PDF", 0)
    status, _, body = get(served.url + "sheet.pdf")
    assert (status, body.startswith(b"This PDF takes too long.")) == (503, True)


def test_a_large_file_reaches_a_slow_reader_whole(served, monkeypatch):
    large = static.StaticFile("font/ttf", bytes(range(256)) * 40_000)
    monkeypatch.setitem(static.files(), "serif.ttf", large)
    assert get(served.url + "serif.ttf", pause=0.3)[2] == large.data


def test_a_portrait_goes_out_as_pixels(served):
    def name():
        with socket_to(served.watch_url) as own:
            return re.search(r"face/\w+", json.dumps(greeted(own)))[0]

    _, headers, body = get(served.watch_url + aside(name))
    assert (headers["Content-Type"], body[1:4]) == ("image/png", b"PNG")


def test_stopping_frees_the_port_and_the_links_stay(served, caplog):
    caplog.set_level(logging.DEBUG)
    before = served.url
    assert get(before)[0] == 200
    with socket.create_connection(("127.0.0.1", served.port)):
        served.sharing.stop()
    with pytest.raises(ConnectionRefusedError):
        get(before)
    served.start()
    assert (served.url, get(before)[0]) == (before, 200)
    assert urlsplit(before).path not in caplog.text


def test_a_revoked_link_is_told_so_and_then_not_found(served):
    with ExitStack() as held:
        own = aside(lambda: held.enter_context(socket_to(served.url)))
        aside(greeted, own)
        served.sharing.revoke(served.sharing.shared.links[0])
        assert "Ask the GM" in aside(frame_with, own, "end")["end"]
    assert get(served.url)[0] == 404
    assert (
        urlsplit(served.url).path[1:-1]
        not in (served.client.stores.data.root / "sharing.json").read_text()
    )
