"""Drawing from a bag or a deck on the command line."""

import json

import pytest

from sheetapp import games
from sheetapp.cli import main
from sheetapp.play.commands.bags import TakeToken
from sheetapp.play.commands.players import RollInSecret
from sheetapp.play.core.events import Topic
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.storage.characters.character_file import CharacterFile
from tests.play.files.test_party_files import install, launched
from tests.play.party.test_bags_at_the_table import CARDS, drawn
from tests.play.support import Computer
from tests.web.games import character_of


def test_named_cards_are_judged_and_stay_out_once_applied(tmp_path, capsys):
    catalog, path = games.catalog(), tmp_path / "sibyl.sheet"
    CharacterFile(path, catalog).create(character_of("omens.toml", catalog))
    draw = ["roll", "duel", "--sheet", str(path), "--dice", "7h,ks", "--apply"]
    assert main(draw) == 0
    assert "Success" in capsys.readouterr().out
    assert main(draw) != 0
    assert "7♥ is not left" in capsys.readouterr().err


@pytest.mark.parametrize("is_running", [False, True])
def test_members_draw_from_the_partys_bag_and_the_app_keeps_that(tmp_path, capsys, is_running):
    install(tmp_path, CARDS)
    keeper = PartyKeeper((pc := Computer(tmp_path)).workspace)
    keeper.show_table(True, "g")
    members = [pc.workspace.add(pc.session.party.game.sheet({"name": n}).character) for n in "AB"]
    for each in members:
        keeper.add_member(each)
    pc.workspace.perform(RollInSecret(True))
    pc.workspace.perform(TakeToken(members[0].key, "fate", "1"))
    keeper.show_table(True, "rpg")
    assert pc.workspace.save_all() == []
    paths = [*map(pc.workspace.path_of, members)]
    running = PartyKeeper((pc := Computer(tmp_path)).workspace) if is_running else None
    tokens = []
    for path in paths * 2:
        draw = ["roll", "test", "--sheet", str(path), "--apply", "--json"]
        assert main([*draw, "--data-dir", str(pc.data.root)]) == 0
        tokens += json.loads(capsys.readouterr().out)["dice"]
    assert sorted(tokens) == ["2", "3", "4", "4"]
    if running:
        pc.session.events.emit(Topic.GAME_FILES)
        running.show_table(True, "g")
    else:
        pc = launched(tmp_path, "g")
    assert [drawn(each) for each in pc.session.party.members.values()] == [tokens, tokens]
