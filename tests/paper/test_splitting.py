"""A page that is taken out of a PDF carries the characters printed on it, and no other."""

import re
import zlib
from contextlib import suppress

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QTextLayout

from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import Fight, Seat
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from sheetapp.paper.output.paint_run import COMMON_LETTERS
from sheetapp.paper.typesetting.fonts import load_fonts
from sheetapp.paper.typesetting.looks import LOOKS
from sheetapp.paper.typesetting.text_metrics import font
from sheetapp.storage.disk.files import Unreadable
from sheetapp.view.party.fight import fight_view
from tests.paper import pdf_tools as tools
from tests.paper.reading import Pdf, changed, example, read_back
from tests.support import CATALOG

STAGE = CATALOG["stage"]
HOMEBREW = """
format = 1
id = "moot"
name = "Moot"
tagline = "Dorothea’s own game"

[fields]
secret = { type = "text", label = "Secret", secret = true }
"""


def player(name, letter, **values):
    """Its secret has a letter that nobody else uses, which would show in a shared font."""
    sheet = example(STAGE, name=name, secret=f"{name}secret {letter}", **values)
    return changed(sheet, id=name, journal=({"date": "2026-01-02", "text": f"{name}diary"},))


LETTERS = {"Annika": "Ж", "Bertram": "Щ", "Cyrano": "Ю", "Dorothea": "Я"}
ANNIKA, CYRANO = player("Annika", "Ж"), player("Cyrano", "Ю")
BERTRAM = player("Bertram", "Щ", boons=tuple({"name": f"Boon {n}"} for n in range(40)))

every_splitter = pytest.mark.parametrize("splitter", tools.SPLITTERS)
both_kinds = pytest.mark.parametrize("fillable", [False, True])


@pytest.fixture
def dorothea():
    CATALOG.load_homebrew(HOMEBREW, "moot")
    sheet = player("Dorothea", "Я")
    values = {key: sheet[key] for key in ("name", "secret")}
    return changed(sheet, game="moot", values=values, games={"moot": HOMEBREW})


@pytest.fixture
def pages_of(tmp_path):
    def pages_of(splitter, *sheets, roster=None, **options):
        path = tmp_path / "party.pdf"
        export_pdf(sheets, path, PaperOptions(**options), CATALOG, roster=roster)
        pages = [tmp_path / f"page{index}.pdf" for index in range(len(PdfReader(path).pages))]
        for index, page in enumerate(pages):
            splitter(path, index, page)
        return pages

    return pages_of


def unpacked(path):
    """Every byte, used or not, with the streams inflated and the strings decoded."""
    data = path.read_bytes()
    found = [data]
    for start in re.finditer(rb"stream\r?\n", data):
        with suppress(zlib.error):
            found.append(zlib.decompressobj().decompress(data[start.end() :]))
    reader = PdfReader(path)
    found += [repr(reader.get_object(number)).encode() for number in reader.xref[0]]
    return b"\n".join(found)


def traced(path):
    """The names of those of whom the file holds a word, or a letter in a painted font."""
    data = unpacked(path)
    painted = b" ".join(re.findall(rb"\[(?:<\w{4}> )+", data))
    return {
        name
        for name, letter in LETTERS.items()
        if name.encode() in data or b"<%04X>" % ord(letter) in painted
    }


def opened(path):
    return [each.name for each in read_back(path).characters]


@every_splitter
@both_kinds
@pytest.mark.parametrize(
    ("options", "printed"),
    [
        ({}, ["Annika", "Bertram", "Bertram", "Cyrano", "Dorothea"]),
        ({"two_up": True}, ["Annika", "Bertram", "Cyrano Dorothea"]),
        (
            {"two_up": True, "journal": True},
            ["Annika", "Bertram", "Bertram", "Cyrano", "Dorothea"],
        ),
    ],
)
def test_a_page_carries_those_printed_on_it(
    pages_of, dorothea, splitter, fillable, options, printed
):
    pages = pages_of(splitter, ANNIKA, BERTRAM, CYRANO, dorothea, fillable=fillable, **options)
    assert [traced(page) for page in pages] == [set(names.split()) for names in printed]
    assert [opened(page) for page in pages] == [names.split() for names in printed]


def large_party(secret):
    """Enough sheets with common letters to share their fonts, and one that cannot."""
    names = ["Bertram", "Cyrano", "Dorothea", "Emil", "Fay"]
    first, *others = (example(STAGE, name=name, secret=f"{name} {secret}") for name in names)
    return first, ANNIKA, *others


@every_splitter
@both_kinds
def test_a_page_of_a_large_party_carries_only_its_own(pages_of, splitter, fillable):
    pages = pages_of(splitter, *large_party("lies"), fillable=fillable)[:3]
    assert [traced(page) for page in pages] == [{"Bertram"}, {"Annika"}, {"Cyrano"}]
    assert [opened(page) for page in pages] == [["Bertram"], ["Annika"], ["Cyrano"]]


@both_kinds
def test_fonts_that_sheets_share_are_the_same_whatever_the_secrets(export, fillable):
    def fonts(secret):
        pages = PdfReader(export(*large_party(secret), fillable=fillable).path).pages
        first, last = (pages[index]["/Resources"]["/Font"] for index in (0, -1))
        assert first == last
        described = (first[key]["/DescendantFonts"][0]["/FontDescriptor"] for key in first)
        files = [each["/FontFile2"].get_data() for each in described]
        return files, [first[key]["/ToUnicode"].get_data() for key in first]

    assert fonts("is a Quixotic Zebra, ÿ£§") == fonts("lies")


@pytest.mark.parametrize("face", ["serif", "serif bold", "sans", "sans bold", *LOOKS])
def test_no_pair_of_common_letters_needs_a_further_glyph(qapp, face):
    """A ligature would be added to a shared font, and show that someone has that pair."""

    def glyphs(text):
        layout = QTextLayout(text, font(face, False))
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        runs = layout.glyphRuns()
        return {(run.rawFont().familyName(), each) for run in runs for each in run.glyphIndexes()}

    load_fonts()
    used = (glyphs(letter.join(["", *COMMON_LETTERS, ""])) for letter in COMMON_LETTERS)
    assert set().union(*used) == glyphs(COMMON_LETTERS)


@every_splitter
def test_a_sheet_s_first_side_does_not_lead_to_whoever_shares_its_last(pages_of, splitter):
    pages = pages_of(
        splitter, BERTRAM, changed(ANNIKA, journal=()), two_up=True, journal=True, fillable=True
    )
    assert [traced(page) for page in pages] == [{"Bertram"}, {"Bertram", "Annika"}]


@every_splitter
@both_kinds
def test_the_gm_s_page_carries_no_character(pages_of, splitter, fillable):
    roster = fight_view(STAGE, Fight(STAGE.id), [Combatant(Seat("Annika", ""), ANNIKA)])
    _, summary = pages_of(splitter, ANNIKA, roster=roster, fillable=fillable)
    assert b"Annikasecret" not in unpacked(summary)
    with pytest.raises(Unreadable):
        opened(summary)


@every_splitter
def test_a_player_s_page_has_nothing_of_the_gm_s(pages_of, splitter):
    seated = [Combatant(Seat(each["name"], ""), each) for each in (ANNIKA, CYRANO)]
    roster = fight_view(STAGE, Fight(STAGE.id, notes="Cyrano lies: Ю"), seated)
    assert traced(pages_of(splitter, ANNIKA, roster=roster)[0]) == {"Annika"}


@every_splitter
def test_a_blank_sheet_carries_nobody(pages_of, splitter):
    assert [traced(page) for page in pages_of(splitter, ANNIKA, STAGE)] == [{"Annika"}, set()]


@both_kinds
def test_a_hidden_secret_is_not_on_its_own_page_either(pages_of, fillable):
    pages = pages_of(tools.split_by_add_page, ANNIKA, CYRANO, hide_secrets=True, fillable=fillable)
    assert opened(pages[0]) == ["Annika"]
    assert b"Annikasecret" not in unpacked(pages[0])


@pytest.mark.parametrize(
    ("splitter", "joiner"),
    [
        (tools.split_by_append, tools.append),
        (tools.split_by_add_page, tools.add_pages),
        (tools.split_by_pdfium, tools.import_pages),
        (tools.split_by_qpdf, tools.qpdf),
        (tools.split_by_poppler, tools.pdfunite),
    ],
)
@both_kinds
def test_pages_that_were_handed_out_can_be_joined_again(pages_of, splitter, joiner, fillable):
    party = [changed(each, journal=()) for each in (ANNIKA, BERTRAM, CYRANO)]
    pages = pages_of(splitter, *party, fillable=fillable)
    expected = [each.character for each in party]
    if fillable:
        Pdf(pages[3]).set_fields({"3.race": "Elf"})
        expected[2] = expected[2].with_values({"race": "Elf"})
    joined = pages[0].with_name("joined.pdf")
    joiner(pages, joined)
    assert read_back(joined) == (tuple(expected), ())


@pytest.mark.parametrize("joiner", tools.JOINERS)
@both_kinds
def test_a_page_of_joined_exports_carries_only_its_own(tmp_path, joiner, fillable):
    party = [changed(each, journal=()) for each in (ANNIKA, CYRANO)]
    paths, joined = [tmp_path / f"{each['name']}.pdf" for each in party], tmp_path / "joined.pdf"
    for sheet, path in zip(party, paths, strict=True):
        export_pdf([sheet], path, PaperOptions(fillable=fillable), CATALOG)
    joiner(paths, joined)
    for splitter in tools.SPLITTERS:
        for index, sheet in enumerate(party):
            splitter(joined, index, page := tmp_path / "page.pdf")
            assert traced(page) == {sheet["name"]}, splitter
            assert read_back(page).characters == (sheet.character,), splitter


@both_kinds
@pytest.mark.parametrize("two_up", [False, True])
@pytest.mark.parametrize("party", [[ANNIKA], [ANNIKA, BERTRAM, CYRANO]])
def test_qpdf_finds_no_flaw_in_an_export(export, party, fillable, two_up):
    path = export(*party, fillable=fillable, two_up=two_up).path
    assert "No syntax or stream encoding errors" in tools.qpdf_check(path)
