"""Drawing from a bag or a deck on the command line."""

from sheetapp import games
from sheetapp.cli import main
from sheetapp.storage.characters.character_file import CharacterFile
from tests.web.games import character_of


def test_named_cards_are_judged_and_stay_out_once_applied(tmp_path, capsys):
    catalog, path = games.catalog(), tmp_path / "sibyl.sheet"
    CharacterFile(path, catalog).create(character_of("omens.toml", catalog))
    draw = ["roll", "duel", "--sheet", str(path), "--dice", "7h,ks", "--apply"]
    assert main(draw) == 0
    assert "Success" in capsys.readouterr().out
    assert main(draw) != 0
    assert "7♥ is not left" in capsys.readouterr().err
