import json
import stat
import struct
from contextlib import suppress
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

import pytest

from sheetapp.i18n import Problem
from tests.backup.computers import files_in, restore, zipped
from tests.backup.test_restoring import SAMPLE

SOUND = {"library/Ann.sheet": '{"game": "rpg"}'}


def refusal(archive):
    before = files_in(archive.parent)
    with pytest.raises(Problem, match=f"Cannot read .*{archive.name}: ") as refused:
        restore(archive.parent / "data", archive)
    assert files_in(archive.parent) == before
    return str(refused.value.text)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.zip"


@pytest.mark.parametrize(
    "name", ["../x", "data/../../x", "/tmp/x", "C:/x", "c:x", "data\\..\\..\\x", "\\\\host\\x"]
)
def test_a_path_that_leads_outside(path, name):
    assert "leads outside" in refusal(zipped(path, SOUND | {name: ""}))


def test_a_link(path):
    link = ZipInfo("data/games")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "“data/games” in it is a link" in refusal(zipped(path, SOUND | {link: "../.."}))


def test_a_bomb(path):
    assert "unpacks to 60 MB" in refusal(zipped(path, SOUND | {"data/a": bytes(60_000_000)}))


def test_a_bomb_that_lies_about_its_size(path):
    content = zipped(path, SOUND | {"data/a": bytes(60_000_000)}).read_bytes()
    path.write_bytes(content.replace(struct.pack("<I", 60_000_000), struct.pack("<I", 10)))
    assert "“data/a” in it cannot be read" in refusal(path)


def test_a_compression_whose_size_cannot_be_limited(path):
    member = ZipInfo("data/a")
    member.compress_type = ZIP_BZIP2
    assert "“data/a” in it cannot be read" in refusal(zipped(path, {member: "a"}))


@pytest.mark.parametrize(
    ("files", "manifest", "cause"),
    [
        (SOUND, {"format": 2}, "format 2, from a newer Sheetapp"),
        (SOUND, {"files": []}, "“backup.json” in it cannot be read"),
        (SOUND, {"files": {"library/Bo.sheet": 1}}, "“library/Bo.sheet” in it cannot be read"),
        (SOUND | {"data/party.json": '{"a": '}, {}, "party.json: the file is cut off"),
        (SOUND | {"data/party.json": '{"format": 9}'}, {}, "party.json: it has format 9"),
    ],
)
def test_contents_that_cannot_be_used(path, files, manifest, cause):
    with ZipFile(path, "w") as file:
        file.writestr("backup.json", json.dumps({"format": 1, "files": {}, **manifest}))
        for name, content in files.items():
            file.writestr(name, content)
    assert cause in refusal(path)


def test_other_files(path):
    assert "there is no such file" in refusal(path)
    path.write_bytes(SAMPLE.read_bytes()[:-30])
    assert "it is cut off" in refusal(path)
    ZipFile(path, "w").close()
    assert "not a backup that Sheetapp made" in refusal(path)


def test_a_changed_byte_is_refused_unless_it_changes_nothing(path, tmp_path):
    content, expected = SAMPLE.read_bytes(), restore(tmp_path / "whole", SAMPLE)
    for place in range(0, len(content), 97):
        path.write_bytes(content[:place] + bytes([content[place] ^ 0xFF]) + content[place + 1 :])
        with suppress(Problem):
            assert restore(tmp_path / str(place), path) == expected
            continue
        assert not (tmp_path / str(place)).exists()
