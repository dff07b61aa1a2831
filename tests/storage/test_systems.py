"""Where Windows' files differ from those of other systems."""

import os
import time
from threading import Timer

import pytest

from sheetapp.model.values.character import Character
from sheetapp.storage.characters.library import Library
from sheetapp.storage.disk.files import Unwritable, write_atomic
from sheetapp.storage.disk.folders import DataFolder
from tests.support import CATALOG

on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows guards a file that is open")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes for folders")
def test_a_read_only_folder_is_refused(tmp_path):
    (tmp_path / "shelf").mkdir(mode=0o555)
    with pytest.raises(Unwritable, match="the folder is read-only"):
        write_atomic(tmp_path / "shelf" / "a", b"")


@on_windows
def test_a_save_waits_for_a_scanner_to_let_go(tmp_path):
    path = tmp_path / "a"
    path.write_bytes(b"old")
    with path.open("rb") as held:
        Timer(0.2, held.close).start()
        write_atomic(path, b"new")
    assert path.read_bytes() == b"new"


@on_windows
def test_a_file_that_stays_held_is_named_and_left_whole(tmp_path):
    path = tmp_path / "held"
    path.write_bytes(b"old")
    with path.open("rb"), pytest.raises(Unwritable, match="held: "):
        write_atomic(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_the_deleted_are_listed_by_when_they_were_deleted_not_made(tmp_path):
    def slowly(step, things):
        for each in things:
            yield step(each)
            time.sleep(0.03)  # A file's times are coarse.

    library = Library(DataFolder(tmp_path), CATALOG)
    a, b, c = slowly(lambda name: library.add(Character("rpg", {"name": name})).path, "ABC")
    deleted = list(slowly(library.delete, [b, c, a]))
    assert library.deleted() == deleted[::-1]
