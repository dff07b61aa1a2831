"""Computers with something of everything on them, and ways to look at their files."""

import json
import os
from datetime import timedelta
from zipfile import ZIP_DEFLATED, ZipFile

from sheetapp import games
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.storage.app_files.roll_log import RollLog
from sheetapp.storage.backup import making, restoring
from sheetapp.storage.disk.folders import DataFolder
from tests.play.support import NOW, Computer, write_character

MINE = 'format = 1\nid = "mine"\nname = "Mine"\n[fields]\njob = { type = "text" }\n'
TOKEN, WEBHOOK = "0123456789abcdef" * 2, "https://discord.com/api/webhooks/123/SECRET-hook_1"


def back_up(root, out=None, progress=lambda *_: None):
    out = out or root.with_suffix(".zip")
    making.back_up(DataFolder(root), games.catalog(), out, progress, replaces=True)
    return out


def restore(root, archive, progress=lambda *_: None):
    summary = restoring.restore(DataFolder(root), games.catalog(), archive, progress)
    return [*map(str, summary.lines())]


def files_in(folder):
    found = folder.rglob("*")
    return {str(e.relative_to(folder)): e.is_file() and e.read_bytes() for e in found}


def members(archive):
    with ZipFile(archive) as file:
        return {name: file.read(name) for name in file.namelist()}


def zipped(path, files, **manifest):
    with ZipFile(path, "w", ZIP_DEFLATED) as file:
        file.writestr("backup.json", json.dumps({"format": 1, "files": {}, **manifest}))
        for name, content in files.items():
            file.writestr(name, content)
    return path


def write_json(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document), "utf-8")
    return path


def write_pack(root, *entries):
    rows = [{"id": name.lower(), "name": name, "list": "treasures"} for name in entries]
    pack = {"id": "loot", "game": "rpg", "name": "Loot", "entries": rows}
    return write_json(root / "packs" / "rpg" / "loot.pack", pack)


def write_foes(root, *names):
    foes = [{"game": "rpg", "values": {"name": name}} for name in names]
    write_json(root / "prepared.json", {"foes": foes, "encounters": []})


def write_rolls(root, who, count, start=NOW):
    """Those beyond the log's 500 go to the evenings."""
    times = (start - timedelta(minutes=n) for n in range(count))
    rolls = [LogEntry(time, "", who, "d6", "4", "plain", ()) for time in times]
    log = RollLog(DataFolder(root))
    log.entries, log.evenings.unsaved = rolls[:500], rolls[500:][::-1]
    log.save()


def all_rolls(root):
    log = RollLog(DataFolder(root))
    return log.entries + [e for day in log.evenings.days() for e in log.evenings.read(day)[0]]


def age(path, days=1):
    os.utime(path, (path.stat().st_mtime - days * 86_400,) * 2)


def fill(folder):
    """A data folder whose library, one game and one seated character are all elsewhere."""
    root = folder / "data"
    write_pack(root, "Sword")
    write_foes(root, "Troll")
    write_rolls(root, "Ann", 520)
    pc = Computer(root)
    (folder / "library").mkdir()
    pc.workspace.move_library(folder / "library")
    (game := folder / "mine.toml").write_text(MINE)
    pc.opener.open(game)
    pc.open("mine", name="Bo", job="Cook")
    keeper = PartyKeeper(pc.workspace)
    keeper.show_table(True, "rpg")
    far = write_character(folder / "far" / "Cy.sheet", "cy", name="Cy")
    keeper.add_member(pc.workspace.load(far))
    keeper.add_member(ann := pc.open("rpg", name="Ann"))
    pc.workspace.savers[ann].keep_version()
    pc.stores.remember("theme", "dark")
    assert pc.workspace.save_all() == []
    game.write_text(MINE.replace("Mine", "Mine, revised"))
    write_json(root / "sharing.json", {"seats": {ann.id: TOKEN}})
    write_json(root / "discord.json", {"parties": {"rpg": WEBHOOK}})
    return root


def party_names(pc):
    PartyKeeper(pc.workspace).show_table(True, "rpg")
    return sorted(str(each.title) for each in pc.session.party.members.values())
