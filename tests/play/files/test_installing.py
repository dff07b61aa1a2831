"""Homebrew games: installed, edited, removed, and carried by characters."""

import json

import pytest

from sheetapp.i18n import Problem
from sheetapp.play.core.events import Topic
from tests.play.support import Computer

MINE = 'format = 1\nid = "mine"\nname = "Mine"\n[fields]\njob = { type = "text" }\n'
RENAMED = MINE.replace("Mine", "Ours")


@pytest.fixture
def source(pc, tmp_path):
    (path := tmp_path / "mine.toml").write_text(MINE)
    pc.opener.open(path)
    return path


@pytest.fixture
def friend(tmp_path):
    return Computer(tmp_path / "friend")


def rewrite(pc, path, text):
    path.write_text(text)
    pc.workspace.look_at_files()


def test_an_installed_game_offers_a_character_and_is_no_news_at_the_next_launch(pc, source):
    assert pc.notices == "Mine is installed. Saving its file reloads it."
    pc.choose("New Character")
    assert (pc.mine.shown.sheet.game.id, source in pc.workspace.watched) == ("mine", True)
    pc = pc.restarted()
    assert (pc.game.name, pc.notices) == ("Mine", "")


def test_a_game_that_is_put_in_the_folder_is_announced(pc):
    pc.data.games.mkdir(parents=True)
    rewrite(pc, pc.data.games / "mine.toml", MINE)
    assert pc.notices == "Mine is installed."


def test_open_sheets_and_the_table_follow_an_edited_game(pc, ann, source):
    bo = pc.open("mine", name="Bo")
    pc.seat(bo)
    said, edited = pc.hear(Topic.SAID), pc.hear(Topic.EDITED)
    rewrite(pc, source, RENAMED)
    pc.workspace.look_at_files()
    assert (bo.sheet.game.name, pc.session.party.game.name) == ("Ours", "Ours")
    assert ([*map(str, said)], edited) == (["Reloaded Ours"], [bo])


def test_a_mistake_is_told_once_and_the_last_good_version_stays(pc, source):
    rewrite(pc, source, MINE + "[")
    assert pc.notices.splitlines()[1].startswith("mine.toml")
    assert pc.notices.endswith("\nThe last good version stays in use.")
    assert pc.session.catalog["mine"].source == MINE
    rewrite(pc, source, MINE)
    assert "last good" not in pc.notices
    rewrite(pc, source, MINE + "[")
    pc.stores.notices.withdraw(pc.data.games / "mine.toml")
    pc.workspace.look_at_files()
    assert "last good" not in pc.notices


def test_a_value_that_no_longer_fits_is_named_until_it_does(pc, source):
    bo = pc.open("mine", name="Bo", job="Cook", wings=2)
    rewrite(pc, source, MINE.replace('"text"', '"number"'))
    assert (pc.notices.endswith("come back when they do: job"), bo.sheet["job"]) == (True, 0)
    rewrite(pc, source, MINE)
    assert ("do not fit" in pc.notices, bo.sheet["job"]) == (False, "Cook")


def test_a_game_that_replaces_another_offers_the_way_back(pc, source, tmp_path):
    pc.opener.open(source)
    assert pc.remedies == ["New Character"]
    (other := tmp_path / "ours.toml").write_text(RENAMED)
    pc.opener.open(other)
    assert pc.notices == "Ours has replaced Mine, which had the same id."
    pc.choose("Bring Back")
    assert (pc.session.catalog["mine"].name, pc.stores.games.followed("mine")) == ("Mine", source)


def test_a_removed_game_stays_with_its_characters_and_can_be_brought_back(pc, source):
    bo = pc.open("mine", name="Bo")
    pc.opener.homebrew.remove(bo.sheet.game)
    assert pc.notices == "Mine is removed. Its characters still open, since they carry it."
    assert (pc.session.catalog.installed, pc.session.find_game("mine")) == ({}, bo.sheet.game)
    pc.choose("Bring Back")
    assert list(pc.session.catalog.installed) == ["mine"]


def test_a_game_in_a_guessed_encoding_is_installed_with_a_warning(pc, tmp_path):
    (path := tmp_path / "mine.toml").write_bytes(MINE.replace("Mine", "Épée").encode("cp1252"))
    assert (pc.opener.homebrew.install(path).name, "not Unicode" in pc.notices) == ("Épée", True)


def test_a_carried_game_is_installed_only_when_asked(pc, source, friend):
    pc.open("mine", name="Bo")
    friend.opener.open(pc.shown_path)
    assert friend.notices == "Bo brought a game along: Mine."
    assert friend.session.catalog.installed == {}
    friend.choose("Install It")
    assert friend.session.catalog["mine"].source == MINE


@pytest.mark.parametrize("had_it", [False, True])
def test_a_carried_version_is_offered_unless_it_was_here_before(
    pc, source, friend, tmp_path, had_it
):
    pc.open("mine", name="Bo")
    (theirs := tmp_path / "theirs.toml").write_text(MINE if had_it else RENAMED)
    friend.opener.open(theirs)
    rewrite(friend, theirs, RENAMED)
    friend.opener.open(pc.shown_path)
    assert friend.mine.shown.sheet.game.name == "Ours"
    assert ("carries another version of Mine." in friend.notices) != had_it
    if not had_it:
        friend.choose("Update to That Version")
        assert friend.mine.shown.sheet.game.name == "Mine"


def test_the_last_good_version_is_the_last_edit_that_worked(pc, source):
    said = pc.hear(Topic.SAID)
    pc.workspace.look_at_files()
    assert said == []
    rewrite(pc, source, RENAMED)
    rewrite(pc, source, "[")
    assert pc.session.catalog["mine"].name == "Ours"


def test_a_game_with_a_mistake_is_refused_by_its_files_name(pc, tmp_path):
    (path := tmp_path / "bad.toml").write_text(MINE + "[")
    for way in (pc.opener.open_or_raise, pc.opener.look_at):
        with pytest.raises(Problem, match=r"bad\.toml"):
            way(path)


def test_a_games_own_field_is_never_named_as_a_value_that_does_not_fit(pc, source):
    rewrite(pc, source, MINE + 'former_job = "text"')
    pc.open("mine", name="Bo", former_job="Cook")
    rewrite(pc, source, RENAMED + 'former_job = "text"')
    assert "do not fit" not in pc.notices


@pytest.mark.parametrize("carried", ["[", MINE.replace('"mine"', '"another"')])
def test_a_carried_game_that_is_damaged_or_another_is_not_offered(pc, source, tmp_path, carried):
    (path := tmp_path / "bo.sheet").write_text(
        json.dumps({"game": "mine", "games": {"mine": carried}})
    )
    pc.opener.open(path)
    assert (pc.game.name, {"Install It", "Update to That Version"} & {*pc.remedies}) == (
        "Mine",
        set(),
    )


def put_in_folder(pc, **sources):
    pc.data.games.mkdir(parents=True, exist_ok=True)
    for name, text in sources.items():
        (pc.data.games / f"{name}.toml").write_text(text)
    return Computer(pc.data.root)


def loads(pc):
    return pc.session.catalog.load_homebrew.cache_info().misses


def test_a_game_is_listed_at_launch_and_loaded_only_when_it_is_needed(pc):
    pc = put_in_folder(pc, a=MINE, b=RENAMED.replace('"mine"', '"ours"'))
    pc.workspace.look_at_files()
    covers = pc.session.catalog.covers()
    assert ([each.name for each in covers if each.is_homebrew], loads(pc)) == (["Mine", "Ours"], 0)
    assert (pc.open("ours", name="Bo").sheet.game.cover, loads(pc)) == (covers[-1], 1)


def test_a_new_file_is_checked_once_after_the_launch(pc):
    pc = put_in_folder(pc, bad=MINE.replace('"mine"', '"bad"') + "[", mine=MINE)
    pc.clock.wait(1000)
    assert (pc.notices.startswith("bad.toml"), [*pc.session.catalog.installed]) == (True, ["mine"])
    (pc.data.games / "bad.toml").unlink()
    (pc := pc.restarted()).clock.wait(1000)
    assert loads(pc) == 0
    pc = put_in_folder(pc, mine=MINE + "[")
    assert (pc.notices.startswith("mine.toml"), pc.session.catalog["mine"].source) == (True, MINE)


def test_a_character_of_a_game_with_a_mistake_opens_with_the_one_that_it_carries(pc, tmp_path):
    pc = put_in_folder(pc, mine=RENAMED + "[")
    (path := tmp_path / "bo.sheet").write_text(
        json.dumps({"game": "mine", "games": {"mine": MINE}})
    )
    pc.opener.open(path)
    assert (pc.game.name, "mine.toml" in pc.notices) == ("Mine", True)


@pytest.mark.parametrize(("first", "name"), [(MINE, "Mine"), (MINE + "[", "Ours")])
def test_the_first_sound_game_of_an_id_is_used(pc, first, name):
    pc = put_in_folder(pc, a=first, b=RENAMED)
    assert (pc.session.catalog["mine"].name, bool(pc.notices)) == (name, True)


@pytest.mark.parametrize(
    "top",
    [
        'tagline = """\nTwo\nlines"""',
        'credit = """\nname = "Not this"\n[nor this]\n"""\ncolor = "red"',
        "  'tagline' = ' Spaced  out ' # note\nlook = 'ancient'\nemblem = 'oak'",
        'credit = """\n[A bracket]\n"""\ncolor = "red"',
    ],
)
def test_a_cover_is_that_of_the_loaded_game_however_its_keys_are_written(pc, top):
    catalog = put_in_folder(pc, mine=MINE.replace("[fields]", f"{top}\n[fields]")).session.catalog
    assert catalog.covers()[-1] == catalog["mine"].cover


@pytest.mark.parametrize("top", ['color = "pink"', "icon = 5", 'emblem = "../x"'])
def test_a_game_with_a_mistake_in_its_cover_is_not_listed(pc, top):
    pc = put_in_folder(pc, mine=MINE.replace("[fields]", f"{top}\n[fields]"))
    assert ("mine" in pc.session.catalog.ids, "mine.toml" in pc.notices) == (False, True)
