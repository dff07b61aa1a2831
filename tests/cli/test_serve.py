"""`sheetapp serve`, as a process of its own."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.play.support import values_in, write_character
from tests.web.network import acknowledged, greeted, socket_to

# Windows has no signal that lets a program save.
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it is ended by SIGTERM")
SERVE = [sys.executable, "-m", "sheetapp", "serve"]


@contextmanager
def serving(*arguments):
    command = [*SERVE, *arguments, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            yield json.loads(process.stdout.readline())
        finally:
            process.send_signal(signal.SIGTERM)
        assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 0)


def refusal(*arguments):
    done = subprocess.run([*SERVE, *arguments], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


def tokens(links):
    return [url.split("/")[3] for url in (links["url"], *(each["url"] for each in links["seats"]))]


def test_it_serves_a_party_and_saves_when_it_is_ended(tmp_path):
    ann = write_character(tmp_path / "ann.sheet", name="Ann", gold=4)
    bo = write_character(tmp_path / "bo.sheet", game="stage", name="Bo")
    with serving(ann, bo, ann) as links:
        assert [each["name"] for each in links["seats"]] == ["Ann", "Bo"]
        assert links["url"].startswith("http://127.0.0.1:")
        with (
            socket_to(links["seats"][0]["url"]) as own,
            socket_to(links["seats"][1]["url"]) as other,
        ):
            assert "Boons" in json.dumps(greeted(other))
            greeted(own)
            acknowledged(own, {"id": 1, "do": ["AddToValue", 0, ["gold"], 3]})
        assert "already open" in refusal(ann, "--port", "0")
    assert values_in(ann)["gold"] == 7
    assert not (tmp_path / "data" / "party.json").exists()
    with serving(ann, bo) as again:
        assert tokens(again) == tokens(links)
    with serving(ann, bo, "--new-links") as renewed:
        assert not {*tokens(renewed)} & {*tokens(links)}
    with serving(ann, "--new-links"):
        pass
    with serving(ann, bo) as last:
        assert {*tokens(last)} & {*tokens(renewed)} == {renewed["seats"][1]["url"].split("/")[3]}


def test_copies_of_one_file_each_get_a_seat(tmp_path):
    files = [write_character(tmp_path / f"{name}.sheet", "same", name=name) for name in "AB"]
    with serving(*files) as links:
        assert len({*tokens(links)}) == 3


def test_what_stops_it_is_named(tmp_path):
    ann = write_character(tmp_path / "ann.sheet", name="Ann")
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal(ann, "--port", str(port))
    assert "from 0 to 65535" in refusal(ann, "--port", "70000")
    assert "none.sheet" in refusal(tmp_path / "none.sheet", "--port", "0")
    assert "is not an address such as" in refusal(ann, "--outside", "a b")
