import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.model.values.character import Character
from sheetapp.storage.characters import versions
from sheetapp.storage.characters.character_file import CharacterFile, save_copy
from sheetapp.storage.characters.library import Library
from sheetapp.storage.disk.file_names import safe_stem
from sheetapp.storage.disk.files import Unreadable, Unwritable, read_bytes, write_atomic
from sheetapp.storage.disk.folders import DataFolder, temporary_folders
from tests.support import CATALOG

WRITER = """
import itertools, pathlib, sys
from sheetapp.games import catalog
from sheetapp.storage.characters.character_file import CharacterFile
file = CharacterFile(pathlib.Path(sys.argv[1]), catalog())
character = file.read()
for gold in itertools.count(character.values["gold"] + 1):
    file.write(character.with_values({"gold": gold, "notes": "x" * (gold * 7919 % 150_000)}))
    print(gold, flush=True)
"""


def test_a_writer_killed_at_any_moment_leaves_a_whole_file_with_its_last_save(tmp_path):
    library, random = Library(DataFolder(tmp_path), CATALOG), Random(6)
    path = library.add(Character("rpg", {"gold": 0})).path
    for _ in range(12):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE
        ) as writer:
            first = writer.stdout.readline()
            time.sleep(random.uniform(0, 0.02))
            writer.kill()
            saved = int([first, *writer.stdout][-1])
        assert CharacterFile(path, CATALOG).read().values["gold"] in (saved, saved + 1)
        assert list(library.stamps()) == [path]


def test_saving_leaves_another_hard_link_alone(tmp_path):
    (tmp_path / "live").write_bytes(b"old")
    os.link(tmp_path / "live", tmp_path / "snapshot")
    write_atomic(tmp_path / "live", b"new")
    assert [(tmp_path / name).read_bytes() for name in ("live", "snapshot")] == [b"new", b"old"]


def test_saving_keeps_symbolic_links_and_permissions(tmp_path):
    real = tmp_path / "real"
    real.write_bytes(b"a long old text")
    real.chmod(0o640)
    mode = real.stat().st_mode
    with suppress(OSError):
        (tmp_path / "link").symlink_to(real)
    if os.name == "nt" and not (tmp_path / "link").exists():
        pytest.skip("Wine makes no symbolic links, and Windows does only with a privilege")
    write_atomic(tmp_path / "link", b"new")
    assert (real.read_bytes(), real.stat().st_mode) == (b"new", mode)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link", "real"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pipes among its files")
def test_a_pipe_is_refused_rather_than_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Unreadable, match="not an ordinary file"):
        read_bytes(tmp_path / "pipe", 100)


def test_nothing_is_saved_over_a_pdf(tmp_path):
    (tmp_path / "a.sheet").write_bytes(b"%PDF-1.4")
    with pytest.raises(Unwritable, match="it is a PDF"):
        save_copy(tmp_path / "a.sheet", Character("rpg"), CATALOG)


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("CON", "_CON"),
        ("nul.txt", "_nul.txt"),
        ("a/b", "a b"),
        ("..", "Character"),
        ("Zoë. ", "Zoë"),
        ("ж" * 300, "ж" * 40),
    ],
)
def test_names_become_safe_file_names(name, stem):
    assert safe_stem(name) == stem


@given(st.text())
def test_any_name_gives_a_short_plain_visible_file_name(name):
    stem = safe_stem(name)
    assert 0 < len(stem.encode()) <= 81
    assert not set(stem) & set('<>:"/\\|?*\0\n')
    assert stem == stem.strip(". ")


def test_versions_are_kept_daily_and_during_play_within_their_bounds(tmp_path):
    now = datetime(2026, 1, 1, 18)
    kept = versions.Versions(DataFolder(tmp_path), lambda: now)
    for day in range(40):
        for minutes in (0, 4, 11):
            now = datetime(2026, 1, 1, 18) + timedelta(days=day, minutes=minutes)
            kept.before_change("../id", f"{day} {minutes}".encode())
    found = kept.of("../id")
    assert [version.path.read_text() for version in found[:3]] == ["39 11", "39 0", "38 11"]
    assert (sum(v.kind == "day" for v in found), len(found)) == (30, 50)
    assert [path.name for path in tmp_path.iterdir()] == ["versions"]


@pytest.mark.parametrize(
    "cache",
    [
        "local/Microsoft/Windows/INetCache/Content.Outlook/AB12",
        "home/Library/Containers/com.apple.mail/Data/Library/Mail Downloads/1",
    ],
)
def test_the_caches_of_mail_programs_count_as_temporary(tmp_path, monkeypatch, cache):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "local"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.setattr(tempfile, "gettempdir", lambda: str(tmp_path / "tmp"))
    assert any(map((tmp_path / cache).is_relative_to, temporary_folders()))
    assert not any(map((tmp_path / "home/Documents").is_relative_to, temporary_folders()))


def test_a_file_is_never_written_over_what_another_program_put_there(tmp_path):
    file = CharacterFile(tmp_path / "ann.sheet", CATALOG)
    file.create(Character("rpg", {"gold": 1}))
    file.path.write_bytes(theirs := file.content.replace(b'"gold": 1', b'"gold": 2'))
    with pytest.raises(Unwritable, match="another program has changed it"):
        file.write(Character("rpg", {"gold": 3}))
    assert file.path.read_bytes() == theirs


@pytest.mark.parametrize("hours", [-1, -9, -24 * 400, 1, 24 * 400])
def test_a_clock_that_is_set_pushes_out_no_versions(tmp_path, hours):
    now = datetime(2026, 1, 1, 18)
    kept = versions.Versions(DataFolder(tmp_path), lambda: now)
    for number in range(12):
        now += timedelta(minutes=10)
        kept.before_change("id", b"old %d" % number)
    now += timedelta(hours=hours)
    for second in range(0, 30 * 60, 20):
        kept.before_change("id", b"new %d" % second)
        now += timedelta(seconds=20)
    found = [version.path.read_text() for version in kept.of("id")]
    assert found == ["new 1200", "new 600", "new 0", *(f"old {n}" for n in reversed(range(12)))]


def test_restoring_many_versions_pushes_out_none_of_play(tmp_path):
    folder = versions.Versions(DataFolder(tmp_path), lambda: datetime(2026, 1, 1, 18))
    folder.before_change("id", b"day")
    (earlier := folder.of("id")[0].path.with_name("2026-01-01 17.00.00.000000 play.sheet")).touch()
    for _ in range(30):
        folder.before_replacing("id", b"restored")
    assert (len(folder.of("id")), folder.of("id")[-1].path) == (22, earlier)


def test_the_latest_deleted_comes_first_though_the_clock_was_set_back(tmp_path):
    library = Library(DataFolder(tmp_path), CATALOG)
    ann, bo = (library.add(Character("rpg", {"name": name})).path for name in ("Ann", "Bo"))
    os.utime(library.delete(ann), (time.time() + 3600,) * 2)
    library.delete(bo)
    assert [path.stem for path in library.deleted()] == ["Bo", "Ann"]
