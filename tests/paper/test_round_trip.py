import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from pypdf import PdfWriter

from sheetapp.model.values.fields import TrackField
from sheetapp.storage.characters.character_file import MAX_PDF_SIZE
from sheetapp.storage.disk.files import Unreadable
from sheetapp.structs import replace
from tests.paper.pdf_tools import keep_pages, pdfunite, rewrite
from tests.paper.reading import changed, example, fields_of, read_back
from tests.support import CATALOG

SAMPLES = Path(__file__).parent / "samples"
both_kinds = pytest.mark.parametrize("fillable", [False, True])


@both_kinds
def test_an_untouched_pdf_gives_exactly_the_character(export, game, fillable):
    odd = "  Żółć (a\\b)\n\n\tЩукин\x07 \ud83d "
    sheet = changed(
        example(game, name=odd, notes=odd * 80, homemade=[1, 2]),
        locked_sheets=("rpg",),
        favourites=({"name": "Fireball", "expr": "8d6"},),
        unknown={"campaign": "Greywater"},
    )
    assert export(sheet, fillable=fillable).character() == sheet.character


@both_kinds
def test_a_party_comes_back_in_order_without_its_blank_sheets(export, fillable):
    party = [example(game, name=f"Number {n}") for n, game in enumerate(list(CATALOG) * 4)]
    imported = export(CATALOG["rpg"], *party, fillable=fillable).imported()
    assert imported == (tuple(sheet.character for sheet in party), ())


@both_kinds
def test_a_rested_pdf_holds_the_rested_character(export, game, fillable):
    tired = example(game, **{track.key: 1 for track in fields_of(game, TrackField)})
    rested = CATALOG.sheet(export(tired, rested=True, fillable=fillable).character())
    assert not any(rested[track.key] for track in fields_of(game, TrackField))
    assert export(tired, rested=True).pixels() == export(rested).pixels()


@both_kinds
def test_a_hidden_secret_is_nowhere_in_the_file(export, fillable):
    sheet = changed(
        example(
            CATALOG["stage"],
            secret="Werebadger",
            old_secret="Werebadger",
            banes=({"name": "Moonlight", "why": "Werebadger"},),
        ),
        unknown={"backup": {"secret": "Werebadger"}},
        favourites=({"name": "Bite", "expr": "1d6", "note": "Werebadger"},),
    )
    assert "Werebadger" in export(sheet, fillable=fillable).everything()
    hidden = export(sheet, fillable=fillable, hide_secrets=True)
    assert "Werebadger" not in hidden.everything()
    assert hidden.character().values["banes"] == ({"name": "Moonlight"},)


def test_only_the_printed_game_goes_in(export):
    stage = example(CATALOG["stage"], secret="Werebadger").character
    stage = replace(stage, favourites=({"name": "Werebadger", "game": "stage"},))
    assert "Werebadger" not in export(CATALOG.sheet(stage.switched_to("rpg"))).everything()


def test_pdfs_of_the_first_release_are_still_read():
    plain = read_back(SAMPLES / "plain.pdf")
    assert [(c.id, c.game, c.name) for c in plain.characters] == [("cafe", "rpg", "Ysolde Marsh")]
    (grusk,), warnings = read_back(SAMPLES / "filled-in.pdf")
    assert (grusk.id, grusk.values["hits_taken"], warnings) == ("cafe", 4, ())
    assert grusk.values["boons"][3] == {"name": "Wrestling", "physical": True}


def test_pdfs_of_the_first_release_that_poppler_joined_are_read_whole(tmp_path):
    paths = [SAMPLES / "filled-in.pdf", SAMPLES / "plain.pdf"]
    pdfunite(paths, tmp_path / "joined.pdf")
    apart = tuple(read_back(path).characters[0] for path in paths)
    assert read_back(tmp_path / "joined.pdf") == (apart, ())


def test_a_pdf_of_format_2_is_still_read():
    """Two exports that PDFium joined, which dropped the attachments and the fields' parents."""
    (ysolde, grusk), warnings = read_back(SAMPLES / "joined-format-2.pdf")
    assert (ysolde.id, ysolde.name, grusk.id, warnings) == ("cafe", "Ysolde Marsh", "beef", ())
    assert grusk.values["boons"][3] == {"name": "Wrestling", "physical": True}


@pytest.mark.parametrize("version", [2, 3])
def test_a_party_s_form_of_each_format_is_read(version):
    (ysolde, grusk), warnings = read_back(SAMPLES / f"party-format-{version}.pdf")
    assert (ysolde.id, ysolde.name, grusk.id, warnings) == ("cafe", "Ysolde Marsh", "beef", ())
    assert grusk.values["hits_taken"] == 4
    assert grusk.values["secret"] == "Heir to a throne that he does not want"


def test_a_form_of_one_sheet_in_format_3_is_read():
    (grusk,), warnings = read_back(SAMPLES / "one-format-3.pdf")
    assert (grusk.name, grusk.values["race"], warnings) == ("Grusk", "Orc", ())


def test_a_character_of_format_2_whose_page_was_deleted_is_named(tmp_path):
    path = tmp_path / "party.pdf"
    path.write_bytes((SAMPLES / "party-format-2.pdf").read_bytes())
    rewrite(path, keep_pages(1))
    characters, (warning,) = read_back(path)
    assert [each.id for each in characters] == ["beef", "cafe"]
    assert str(warning) == "Ysolde Marsh is attached, but no page could be matched to it."


def from_elsewhere(path):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    writer.add_attachment("invoice.xml", b"<invoice/>")
    writer.write(path)


def with_aes(path):
    """Only its label: nothing here can encrypt with AES, or would get further in reading it."""
    cipher = "/CF << /StdCF << /CFM /AESV3 >> >> /StmF /StdCF /StrF /StdCF"
    keys = " ".join(f"/{key} <{'80' * 48}>" for key in ("O", "U", "OE", "UE", "Perms"))
    entry = f"/Encrypt << /Filter /Standard /V 5 /R 6 /Length 256 /P -4 {cipher} {keys} >> /Root"
    before, _, after = path.read_bytes().rpartition(b"/Root")
    path.write_bytes(before + entry.encode() + after)


def oversized(path):
    with path.open("r+b") as file:
        file.truncate(MAX_PDF_SIZE + 1)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (from_elsewhere, "holds no character"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_text("{}"), "is not a PDF"),
        (lambda path: rewrite(path, lambda pdf: pdf.encrypt("swordfish")), "is encrypted"),
        pytest.param(
            with_aes,
            "AES, which Sheetapp cannot read even if it needs no password",
            marks=pytest.mark.skipif(
                any(map(find_spec, ["cryptography", "Crypto"])), reason="pypdf can read AES here"
            ),
        ),
        (oversized, "larger than 200 MB"),
    ],
)
def test_an_unusable_pdf_says_why(export, spoil, cause):
    pdf = export(example(CATALOG["rpg"]))
    spoil(pdf.path)
    with pytest.raises(Unreadable, match=rf"sheet\.pdf: .*{cause}"):
        pdf.imported()


def test_a_flaw_that_can_be_worked_around_is_not_logged(export):
    """In a process of its own, since pytest would catch the log."""
    path = export(example(CATALOG["rpg"])).path
    path.write_bytes(path.read_bytes().rpartition(b"startxref")[0] + b"startxref\n99\n%%EOF\n")
    script = """
import pathlib, sys
from sheetapp.games import catalog
from sheetapp.storage.pdf.reading import read_pdf
print(read_pdf(pathlib.Path(sys.argv[1]), catalog()).characters[0].name)
"""
    run = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("Ysolde Marsh\n", "")


@both_kinds
def test_an_untouched_blank_gives_no_character(export, game, fillable):
    with pytest.raises(Unreadable, match="blank sheet with nothing filled in"):
        export(game, fillable=fillable).imported()


def test_one_unreadable_character_does_not_cost_the_others(export):
    pdf = export(example(CATALOG["rpg"]))
    rewrite(pdf.path, lambda w: w.add_attachment("sheetapp-0002.sheet", b'{"game": "chess"}'))
    (character,), (warning,) = pdf.imported()
    assert character.name == "Ysolde Marsh"
    assert "Sheet 2 is left out: The game “chess” is not installed" in str(warning)
