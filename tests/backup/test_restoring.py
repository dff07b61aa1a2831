import json
import shutil
from datetime import timedelta
from itertools import count
from pathlib import Path

import pytest

from sheetapp.i18n import Problem
from sheetapp.play.commands.parties import RenameParty
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.storage.characters.versions import Versions
from sheetapp.storage.disk.folders import DataFolder
from tests.backup.computers import (
    MINE,
    age,
    all_rolls,
    back_up,
    files_in,
    fill,
    party_names,
    restore,
    write_foes,
    write_json,
    write_pack,
    write_rolls,
    zipped,
)
from tests.play.support import NOW, Computer, edit_outside, names_in, values_in, write_character

SAMPLE = Path(__file__).parents[1] / "storage" / "samples" / "backup-1.zip"


@pytest.fixture
def archive(tmp_path):
    """The computer that made it is gone."""
    made = back_up(fill(tmp_path / "gone"), tmp_path / "all.zip")
    shutil.rmtree(tmp_path / "gone")
    return made


@pytest.fixture
def here(tmp_path):
    return tmp_path / "here"


@pytest.fixture
def there(tmp_path):
    return tmp_path / "there"


def versions(root, owner, suffix=".sheet"):
    return [each.path for each in Versions(DataFolder(root), lambda: NOW, suffix).of(owner)]


@pytest.mark.parametrize("is_sample", [False, True])
def test_everything_arrives_on_a_new_computer(archive, here, is_sample):
    restore(here, SAMPLE if is_sample else archive)
    pc = Computer(here)
    assert (pc.library, pc.notices) == (["Ann.sheet", "Bo.sheet", "Cy.sheet"], "")
    assert (str(pc.mine.shown.title), len(versions(here, pc.mine.shown.id))) == ("Ann", 2)
    assert (party_names(pc), pc.session.catalog["mine"].name) == (["Ann", "Cy"], "Mine, revised")
    assert [each.name for each in pc.session.compendium.of("rpg").state] == ["Loot"]
    assert str(pc.session.preparation.foes(pc.game)[0].name) == "Troll"
    assert (len(pc.session.log.entries), len(all_rolls(here))) == (500, 520)
    assert (pc.stores.settings["theme"], pc.stores.library.folder) == ("dark", here / "characters")


def test_restoring_again_adds_nothing_even_after_play(archive, here):
    restore(here, archive)
    pc = Computer(here)
    party_names(pc)
    pc.do(RenameParty("Tuesdays"))
    pc.restarted()
    edit_outside(here / "characters" / "Ann.sheet", gold=9)
    write_pack(here, "Axe")
    (here / "games" / "mine.toml").write_text(MINE.replace("job", "trade"))
    write_json(here / "prepared.json", {"foes": [{"values": {"name": "Troll", "grace": 2}}]})
    before = files_in(here)
    assert (restore(here, archive), files_in(here)) == ([], before)


def test_the_record_of_an_earlier_releases_restore_still_counts(here):
    restore(here, SAMPLE)
    shutil.copy(SAMPLE.with_name("restored-1.txt"), here / "restored.txt")
    edit_outside(here / "characters" / "Bo.sheet", job="Smith")
    write_pack(here, "Axe")
    write_json(here / "party.json", {"format": 3, "parties": {"rpg": {"name": "Tuesdays"}}})
    write_json(here / "prepared.json", {"foes": [{"values": {"name": "Troll", "grace": 2}}]})
    assert restore(here, SAMPLE) == []


def test_a_backup_adds_nothing_to_the_computer_that_made_it(tmp_path):
    root = fill(tmp_path / "own")
    archive, before = back_up(root, tmp_path / "all.zip"), files_in(tmp_path / "own")
    assert (restore(root, archive), files_in(tmp_path / "own")) == ([], before)


def test_a_character_that_was_lost_since_comes_back(archive, here):
    restore(here, archive)
    (here / "characters" / "Bo.sheet").unlink()
    assert restore(here, archive) == ["Characters: 1 (Bo)"]


def test_a_used_computer_keeps_all_of_its_own(archive, here):
    write_pack(here, "Axe")
    write_foes(here, "Troll", "Imp")
    write_rolls(here, "Zed", 490, NOW - timedelta(minutes=30))
    write_json(here / "settings.json", {"theme": "light"})
    pc = Computer(here)
    (keeper := PartyKeeper(pc.workspace)).show_table(True, "rpg")
    keeper.add_member(pc.open("rpg", name="ANN", gold=5))
    pc.restarted()
    assert "Added as copies, because yours differ: 2 (Loot, Party)" in restore(here, archive)
    pc = Computer(here)
    assert pc.library == ["ANN.sheet", "Ann 2.sheet", "Bo.sheet", "Cy.sheet"]
    assert (party_names(pc), pc.stores.settings["theme"]) == (["ANN"], "light")
    (copy,) = (f for f in pc.session.fights.values() if f.name == "Party (from a backup)")
    assert [seat.path for seat in copy.seats] == ["Cy.sheet", "Ann 2.sheet"]
    packs = {p.name: [e.name for e in p.entries] for p in pc.session.compendium.of("rpg").state}
    assert packs == {"Loot": ["Axe"], "Loot (from a backup)": ["Sword"]}
    assert [row["values"]["name"] for row in pc.session.preparation.state.foes] == ["Troll", "Imp"]
    rollers = [each.who for each in all_rolls(here)]
    assert (rollers.count("Zed"), rollers.count("Ann"), restore(here, archive)) == (490, 520, [])


def ann(root, **values):
    return write_character(root / "characters" / "Ann.sheet", "ann", name="Ann", **values)


def test_an_older_state_of_a_character_becomes_a_version(here, there):
    age(ann(there, gold=1))
    ours = ann(here, gold=2).rename(here / "characters" / "Renamed.sheet")
    assert restore(here, back_up(there)) == [
        "Added as earlier versions, because yours differ: 1 (Ann)"
    ]
    assert (names_in(ours.parent), values_in(ours)["gold"]) == (["Renamed.sheet"], 2)
    assert [values_in(each)["gold"] for each in versions(here, "ann")] == [1]


def test_a_later_state_that_grew_out_of_ours_takes_its_place(here, there):
    age(ours := ann(here, gold=1))
    Versions(DataFolder(there), lambda: NOW).before_change("ann", ours.read_bytes())
    ann(there, gold=2)
    restore(here, back_up(there))
    assert [values_in(each)["gold"] for each in (ours, *versions(here, "ann"))] == [2, 1]


def test_a_later_state_that_lacks_our_edits_becomes_a_copy(here, there):
    age(ours := ann(here, gold=1))
    ann(there, gold=2)
    restore(here, back_up(there))
    copy = json.loads((here / "characters" / "Ann (from a backup).sheet").read_bytes())
    assert (values_in(ours)["gold"], copy["values"]["gold"], copy["id"] != "ann") == (1, 2, True)
    assert restore(here, back_up(there)) == []


def test_a_backups_versions_never_push_out_ours(here, there):
    days = (NOW + timedelta(days=n) for n in count())
    for root in (here, there):
        for n in range(30):
            kept = Versions(DataFolder(root), next(days).replace)
            kept.before_change("ann", f"{root.name} {n}".encode())
    restore(here, back_up(there))
    Versions(DataFolder(here), next(days).replace).before_change("ann", b"here last")
    owners = [each.read_text().split()[0] for each in versions(here, "ann")]
    assert owners == ["here"] * 30 + ["there"] * 30


@pytest.mark.parametrize("grew_out_of_ours", [False, True])
def test_two_texts_of_a_game_are_both_kept(here, there, grew_out_of_ours):
    theirs = MINE.replace("Mine", "Theirs")
    for root, texts in ((here, [MINE]), (there, [MINE, theirs] if grew_out_of_ours else [theirs])):
        for text in texts:
            pc = Computer(root)
            pc.stores.games.install(text, None)
    age(here / "games" / "mine.toml")
    restore(here, back_up(there))
    texts = [Computer(here).session.catalog["mine"].source]
    texts += [each.read_text() for each in versions(here, "mine", ".toml")]
    assert texts == ([theirs, MINE] if grew_out_of_ours else [MINE, theirs])


def test_names_are_made_fit_for_every_system(here, tmp_path):
    names = ["CON", "a:b?", "ann", "ANN", "Zoë", "Zoe\u0308", "x" * 300]
    files = {f"library/{name}.sheet": json.dumps({"id": name}) for name in names}
    restore(here, zipped(tmp_path / "a.zip", files | {"data/aux./note. ": "hello"}))
    stems = ["ANN 2", "Zoe\u0308 2", "Zoë", "_CON", "a_b_", "ann", "x" * 80]
    assert names_in(here / "characters") == [f"{stem}.sheet" for stem in stems]
    assert (here / "_aux" / "note").read_text() == "hello"


def test_an_archive_plants_no_webhook_and_no_path(here, tmp_path):
    settings = json.dumps({"library": str(tmp_path / "elsewhere"), "theme": "dark"})
    planted = "discord.json", "Discord.json.", "last-good/party.json", "games/a.origin", "inbox/a"
    files = {f"data/{name}": "{}" for name in (*planted, "Party.json")}
    assert restore(here, zipped(tmp_path / "a.zip", files | {"data/settings.json": settings})) == [
        "Settings: 1"
    ]
    assert Computer(here).stores.library.folder == here / "characters"


def test_cancelling_at_any_moment_changes_nothing(archive, here):
    ann(here)
    before, steps = files_in(here), []
    restore(here.with_name("trial"), archive, lambda *step: steps.append(step))
    for moment in range(0, len(steps), 3):
        calls = count()

        def progress(*_, calls=calls, moment=moment):
            if next(calls) == moment:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            restore(here, archive, progress)
        assert files_in(here) == before


def test_a_failure_at_the_very_end_takes_everything_back(archive, here):
    write_foes(here, "Imp")
    write_json(here / "settings.json", {}).chmod(0o444)
    before = files_in(here)
    with pytest.raises(Problem, match=r"settings\.json: the file is read-only"):
        restore(here, archive)
    assert files_in(here) == before
