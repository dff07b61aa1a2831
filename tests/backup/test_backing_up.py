import json
import shutil

import pytest

from sheetapp.cli import main
from sheetapp.i18n import Problem
from tests.backup.computers import MINE, TOKEN, WEBHOOK, back_up, files_in, fill, members, restore
from tests.play.support import Computer, write_character


@pytest.fixture
def root(tmp_path):
    return fill(tmp_path / "old")


def run(root, *words):
    return main([*map(str, words), "--data-dir", str(root), "--lang", "en"])


def test_the_commands_say_what_they_saved_and_added(root, tmp_path, capsys):
    assert run(root, "backup", "-o", out := tmp_path / "all.zip") == 0
    assert "\nCharacters: 3\nGames: 1\nPacks: 1\nParties: 1\n" in capsys.readouterr().out
    assert run(tmp_path / "new", "restore", out) == 0
    assert "It added:\nCharacters: 3 (Ann, Bo, Cy)\n" in capsys.readouterr().out
    assert run(tmp_path / "new", "restore", out) == 0
    assert capsys.readouterr() == ("Everything in this backup is here already.\n", "")


def test_the_command_never_writes_over_a_file(root, tmp_path, capsys):
    (out := tmp_path / "all.zip").write_text("precious")
    assert (run(root, "backup", "-o", out), out.read_text()) == (2, "precious")
    assert "exists already" in capsys.readouterr().err


def test_no_token_or_webhook_is_anywhere_in_it(root, tmp_path):
    copies = "last-good/{}.json", "{}.json.damaged", "last-good/{}.format-1.json", "Copy of {}.json"
    for kind in ("sharing", "discord"):
        for name in (*copies, "{}.json 2.original", ".sheetapp-{}.tmp", "inbox/{}"):
            (root / "inbox").mkdir(exist_ok=True)
            shutil.copy(root / f"{kind}.json", root / name.format(kind))
    revoked = "f" * 32
    (root / "sharing.json.damaged").write_text(f'{{"watch": {{"rpg": "{revoked}", "x', "utf-16")
    pasted = f"Join at http://10.0.0.2:8417/{TOKEN} or /{revoked}, and post to {WEBHOOK} please"
    (root / "errors.log").write_text(pasted)
    (root / "notes.txt").write_text(pasted)
    write_character(tmp_path / "old" / "library" / "Di.sheet", "d" * 32, name="Di", notes=pasted)
    held = members(archive := back_up(root, root / "inside.zip"))
    everything = b"".join([archive.read_bytes(), *held.values()])
    assert [each for each in (TOKEN, revoked, "SECRET") if each.encode() in everything] == []
    assert [n for n in held if any(w in n for w in ("sharing", "discord", "errors", "zip"))] == []
    di = json.loads(held["library/Di.sheet"])
    assert (di["id"], di["values"]["notes"].endswith("/webhooks/... please")) == ("d" * 32, True)
    assert restore(root, archive) == []


def test_a_followed_file_with_a_mistake_comes_with_its_last_good_version(root, tmp_path):
    (tmp_path / "old" / "mine.toml").write_text(MINE + "[")
    restore(tmp_path / "new", back_up(root))
    pc = Computer(tmp_path / "new")
    assert (pc.session.catalog["mine"].source, "last good" in pc.notices) == (MINE, True)
    assert (pc.data.games / "mine.toml").read_text() == MINE + "["


def test_a_damaged_file_is_kept_beside_its_stand_in(root, tmp_path):
    (root / "party.json").write_text("{ oops")
    assert "Parties: 1 (Party)" in restore(new := tmp_path / "new", back_up(root))
    assert (new / "party.json.damaged").read_text() == "{ oops"


def test_a_missing_member_is_named(root, tmp_path, capsys):
    (tmp_path / "old" / "far" / "Cy.sheet").unlink()
    assert run(root, "backup", "-o", tmp_path / "all.zip") == 0
    assert "The file of Cy is missing. It is not in the backup." in capsys.readouterr().err


def test_there_is_no_backup_while_the_library_is_away(root, tmp_path):
    shutil.rmtree(tmp_path / "old" / "library")
    with pytest.raises(Problem, match="library"):
        back_up(root)


def test_cancelling_leaves_the_earlier_backup(root, tmp_path):
    def cancel(_step, done, _total):
        if done == 3:
            raise KeyboardInterrupt

    back_up(root)
    before = files_in(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        back_up(root, progress=cancel)
    assert files_in(tmp_path) == before
