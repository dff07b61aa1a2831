"""The commands of $SHEETAPP_PROGRAM, on any system."""

import json
from urllib.request import ProxyHandler, build_opener

import pytest
from pypdf import PdfReader

from tests.packaging.player import PATIENCE_SECONDS, Player, choices_in, games

each_game = pytest.mark.parametrize("game", games())


def test_notation_rolls(player: Player) -> None:
    assert player.ask("roll", "3d6kh2+1", "--dice", "6,2,5")["total"] == 12


def test_piped_output_is_utf_8(player: Player) -> None:
    assert "Zoë Ж" in player.sheetapp("show", player.new_character("rpg", "Zoë Ж"))


@pytest.mark.parametrize("encoding", ["utf-16", "windows-1252"])
def test_a_file_from_notepad_is_read(player: Player, encoding: str) -> None:
    sheet = player.new_character("rpg", "Zoë")
    sheet.write_text(json.dumps(json.loads(sheet.read_bytes()), ensure_ascii=False), encoding)
    assert player.ask("show", sheet)["values"]["name"] == "Zoë"


@each_game
def test_an_action_rolls(player: Player, game: str) -> None:
    sheet = player.new_character(game, "Zoë")
    refusal = player.try_sheetapp("roll", "no_such_action", "--sheet", sheet)

    def throws_dice(action: str) -> bool:
        outcome = player.try_sheetapp("roll", action, "--sheet", sheet, "--json")
        assert outcome.returncode in (0, 2), outcome.stderr  # Some need an option.
        return outcome.returncode == 0 and bool(json.loads(outcome.stdout)["dice"])

    assert any(map(throws_dice, choices_in(refusal)))


@each_game
@pytest.mark.parametrize("flags", [[], ["--fillable"]], ids=["plain", "fillable"])
def test_an_export_reads_back(player: Player, game: str, flags: list[str]) -> None:
    sheet = player.new_character(game, "Zoë")
    pdf = sheet.with_suffix(".pdf")
    player.sheetapp("export", sheet, "-o", pdf, *flags)

    assert player.ask("show", pdf) == player.ask("show", sheet)
    document = PdfReader(pdf)
    assert bool(document.get_fields()) == bool(flags)
    fonts = document.pages[0]["/Resources"]["/Font"].values()
    assert any("SourceSerif" in font["/BaseFont"] for font in fonts)


@pytest.mark.parametrize(("kind", "mark"), [("png", b"PNG"), ("jpg", b"JFIF"), ("webp", b"WEBP")])
def test_the_formats_of_portraits_are_there(player: Player, kind: str, mark: bytes) -> None:
    picture = player.documents / f"window.{kind}"
    player.sheetapp("--screenshot", picture)
    assert mark in picture.read_bytes()[:16]


def test_the_table_is_served(player: Player) -> None:
    direct = build_opener(ProxyHandler({}))
    with player.serving(player.new_character("rpg", "Zoë")) as url:
        for name, mark in {"": b"main.js", "theme.css": b".icon-x", "sheet.pdf": b"%PDF"}.items():
            with direct.open(url + name, timeout=PATIENCE_SECONDS) as answer:
                assert mark in answer.read()
