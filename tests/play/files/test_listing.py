"""The list of the library's characters."""

import shutil
from itertools import count

import pytest

from sheetapp.play.core.events import Topic
from sheetapp.play.files import listing as module
from tests.play.support import edit_outside, write_character


@pytest.fixture
def listing(pc):
    return pc.workspace.listing


def names(listing):
    return sorted(str(each.name) for each in listing.summaries.values())


def test_a_summary_has_what_is_shown_and_searched(pc, listing):
    path = write_character(pc.data.library / "a.sheet", "z", "stage", name="Zoë", hits_taken=1)
    summary = listing.complete()[path]
    assert (summary.id, summary.name, summary.games) == ("z", "Zoë", ("stage",))
    assert (str(summary.detail), summary.portrait) == ("S.T.A.G.E. · 5/6", 0)
    assert summary.searched == "zoe s.t.a.g.e. s.t.a.g.e."
    edit_outside(path, portrait="data:,")
    assert listing.complete()[path].portrait != 0


def test_a_file_that_cannot_be_read_is_listed_by_its_name(pc, listing):
    write_character(path := pc.data.library / "Éa.sheet").write_text("{")
    summary = listing.complete()[path]
    assert (summary.id, summary.name, str(summary.detail)) == ("", "Éa", "Cannot be read")
    assert (summary.searched, summary.readable) == ("ea", False)


def test_a_scan_tells_only_of_a_change(pc, listing):
    path, heard = write_character(pc.data.library / "a.sheet", name="Bo"), pc.hear(Topic.LIBRARY)
    for _ in range(2):
        listing.rescan()
    assert (names(listing), len(heard)) == (["Bo"], 1)
    listing.forget_all()
    listing.rescan()
    assert len(heard) == 2
    path.unlink()
    listing.rescan()
    assert (names(listing), len(heard)) == ([], 3)


def test_a_slow_library_is_read_in_slices_and_told_of_at_the_first_and_last(
    pc, listing, monkeypatch
):
    monkeypatch.setattr(module, "perf_counter", count(0, 0.005).__next__)
    for name in "ABC":
        write_character(pc.data.library / f"{name}.sheet", name=name)
    sizes = []
    pc.session.events.subscribe(Topic.LIBRARY, lambda _: sizes.append(len(listing.summaries)))
    listing.rescan()
    assert sizes == [1]
    pc.clock.wait(0)
    assert sizes == [1, 3]


def test_a_sync_tools_copy_is_named_once(pc, listing):
    files = {"Bo (conflict)": "b", "Bo": "b", "Bob": "c", "Other": "b", "Cy": "", "Cy 2": ""}
    for stem, character_id in files.items():
        write_character(pc.data.library / f"{stem}.sheet", character_id)
    listing.complete()
    (notice,) = pc.stores.notices.shown
    assert notice.startswith("Bo (conflict).sheet is a second version of Bo.sheet,")
    pc.stores.notices.withdraw(notice)
    listing.forget_all()
    listing.complete()
    assert pc.notices == ""


def test_a_library_that_is_away_is_not_taken_for_an_empty_one(pc, listing, tmp_path):
    (drive := tmp_path / "drive").mkdir()
    pc.workspace.move_library(drive)
    shutil.rmtree(drive)
    listing.rescan()
    assert pc.notices.startswith(f"The library cannot be listed. Cannot read {drive}")
    assert pc.remedies == ["Try Again"]
    drive.mkdir()
    pc.choose("Try Again")
    assert pc.remedies == ["Try Again", "Use the Empty Folder"]
    pc.choose("Use the Empty Folder")
    assert pc.notices == ""


def test_each_portrait_has_its_own_number(pc, listing):
    for stem, portrait in (("a", ""), ("b", "data:,b"), ("c", "data:,c")):
        write_character(pc.data.library / f"{stem}.sheet", portrait=portrait)
    assert len({each.portrait for each in listing.complete().values()}) == 3


def test_the_first_scan_alone_sweeps_away_drafts(pc, listing, monkeypatch):
    swept = []
    monkeypatch.setattr("sheetapp.play.files.stores.sweep_drafts", swept.append)
    for _ in range(2):
        listing.rescan()
    assert swept == [pc.data.library]
