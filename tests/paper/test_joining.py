"""PDFs that were joined, split or flattened: never a mixture, and never a silent loss."""

from itertools import count

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import AnnotationDictionary
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from sheetapp import languages
from sheetapp.paper.options import PaperOptions
from sheetapp.paper.output.export import export_pdf
from sheetapp.storage.characters import codec
from sheetapp.storage.disk.files import Unreadable
from tests.paper import pdf_tools as tools
from tests.paper.reading import Pdf, changed, example
from tests.support import CATALOG

RPG, STAGE = CATALOG["rpg"], CATALOG["stage"]
BOONS = tuple({"name": f"Boon {n}"} for n in range(40))


def someone(game, name, **values):
    """With no portrait, so that a form's fields alone can give all of the values."""
    sheet = example(game, name=name, **values)
    kept = {key: value for key, value in sheet.character.values.items() if key != "portrait"}
    return changed(sheet, id=name, values=kept)


ANN, BOB = someone(RPG, "Ann"), someone(RPG, "Bob", gold=3, notes="Bob’s own", treasures=())
CY, DI = someone(STAGE, "Cy", boons=BOONS), someone(STAGE, "Di", boons=BOONS)

every_joiner = pytest.mark.parametrize("joiner", tools.JOINERS)
both_formats = pytest.mark.parametrize("tied", [True, False])


@pytest.fixture
def made(tmp_path):
    """With `entries`, a form that holds them."""
    numbers = count()

    def made(*items, entries=None, tied=True, **options):
        path = tmp_path / f"{next(numbers)}.pdf"
        export_pdf(items, path, PaperOptions(fillable=entries is not None, **options), CATALOG)
        if entries:
            Pdf(path).set_fields(entries)
        if not tied:
            tools.rewrite(path, tools.untie)
        return path

    return made


def joined(*paths, joiner=tools.append_to_first):
    out = paths[0].with_name("joined.pdf")
    joiner(paths, out)
    return out


def read(path, *changes):
    if changes:
        tools.rewrite(path, *changes)
    characters, warnings = Pdf(path).imported()
    return list(characters), "\n".join(map(str, warnings))


def filled(sheet, **values):
    return sheet.character.with_values(values)


def values_of(*characters):
    return [CATALOG.sheet(each).stored_values() for each in characters]


@every_joiner
def test_joined_exports_of_every_kind_give_each_character_whole(made, joiner):
    path = joined(
        made(ANN, entries={"gold": "77", "treasures.2.name": "Rope"}),
        made(BOB, entries={"rage": "0"}),
        made(someone(RPG, "Eve")),
        made(RPG, entries={}),
        made(RPG, entries={"name": "Fay", "treasures.0.name": "Lamp"}),
        made(CY, DI, entries={"2.boons.39.name": "Last"}),
        joiner=joiner,
    )
    treasures = ANN.character.values["treasures"]
    assert read(path) == (
        [
            filled(ANN, gold=77, treasures=(*treasures[:2], {**treasures[2], "name": "Rope"})),
            filled(BOB, rage=0),
            someone(RPG, "Eve").character,
            RPG.sheet({"name": "Fay", "treasures": ({"name": "Lamp"},)}).character,
            CY.character,
            filled(DI, boons=(*BOONS[:39], {"name": "Last"})),
        ],
        "",
    )


@every_joiner
def test_joined_forms_of_the_first_release_are_kept_apart(made, joiner):
    ann = made(ANN, entries={"gold": "77"}, tied=False)
    bob = made(BOB, entries={"treasures.0.name": "Rope"}, tied=False)
    characters, warnings = read(joined(ann, bob, joiner=joiner))
    expected = filled(ANN, gold=77), filled(BOB, treasures=({"name": "Rope"},))
    assert values_of(*characters) == values_of(*expected)
    for each in characters:
        assert each.id == ("" if f"{each.name} is read from the form" in warnings else each.name)


@every_joiner
def test_a_plain_page_of_the_first_release_is_read_or_named(made, joiner):
    path = joined(made(ANN, entries={}, tied=False), made(BOB, tied=False), made(CY), joiner=joiner)
    characters, warnings = read(path)
    assert (BOB.character in characters) != ("Page 2 is left out" in warnings)
    assert values_of(characters[0], characters[-1]) == values_of(ANN.character, CY.character)


@pytest.mark.parametrize("entries", [None, {}])
@pytest.mark.parametrize("pages", [(0, 1), (1, 0), (1,)])
def test_a_form_never_takes_the_attachment_of_another(made, entries, pages):
    bob = made(BOB, entries={}, tied=False)
    Pdf(bob).click_and_type({"name": "Ann"})
    path = joined(made(ANN, entries=entries, tied=False), bob)
    characters, warnings = read(path, tools.keep_pages(*pages))
    by_id = {each.id: each for each in characters}
    assert by_id["Ann"] == ANN.character
    assert values_of(by_id[""]) == values_of(filled(BOB, name="Ann"))
    assert ("no page could be matched" in warnings) == (0 not in pages)


@both_formats
def test_a_renamed_character_keeps_its_attachment(made, tied):
    path = made(ANN, entries={}, tied=tied)
    Pdf(path).click_and_type({"name": "Żaneta", "gold": "1"})
    assert read(path) == ([filled(ANN, name="Żaneta", gold=1)], "")


def test_an_attachment_that_is_not_listed_is_used_only_for_its_page(made):
    def unlist(writer):
        del writer.root_object["/Names"]

    path = made(ANN, BOB, tied=False)
    assert read(path, tools.keep_pages(1), unlist) == ([BOB.character], "")


def test_filled_in_blanks_of_the_first_release_are_kept_apart(made):
    entries = [{}, {"name": "Fay", "rage": "2"}, {"name": "Gus", "rage": "2", "gold": "9"}]
    characters, _ = read(joined(*(made(RPG, entries=each, tied=False) for each in entries)))
    assert [each.values for each in characters] == [
        {"name": "Fay", "rage": 2},
        {"name": "Gus", "rage": 2, "gold": 9},
    ]


@every_joiner
def test_the_same_export_twice_is_one_character(made, joiner):
    path = made(CY, entries={"hits_taken": "4"})
    assert read(joined(path, path, joiner=joiner)) == ([filled(CY, hits_taken=4)], "")


def test_two_fillings_of_one_export_stay_two_though_their_pages_are_shuffled(made, tmp_path):
    first, second = made(CY, entries={}), tmp_path / "second.pdf"
    second.write_bytes(first.read_bytes())
    for path, word in ((first, "One"), (second, "Two")):
        Pdf(path).set_fields({"race": word, "boons.39.name": word})
    characters, _ = read(joined(first, second), tools.keep_pages(0, 2, 1, 3))
    assert [(c.values["race"], c.values["boons"][39]["name"]) for c in characters] == [
        ("One", "One"),
        ("Two", "Two"),
    ]


@both_formats
def test_further_pages_find_their_sheets_in_any_order(made, tied):
    paths = [made(each, entries={"boons.39.name": each["name"]}, tied=tied) for each in (CY, DI)]
    characters, _ = read(joined(*paths), tools.keep_pages(3, 0, 2, 1))
    assert {c.name: c.values["boons"][39]["name"] for c in characters} == {"Cy": "Cy", "Di": "Di"}


def test_a_further_page_of_a_stranger_is_left_out(made):
    cyrus = made(someone(STAGE, "Cyrus", boons=BOONS), entries={"boons.39.name": "X"}, tied=False)
    path = joined(made(CY, entries={}, tied=False), cyrus)
    characters, warnings = read(path, tools.keep_pages(0, 3))
    assert characters == [CY.character]
    assert "Page 2 is left out" in warnings


def test_a_plain_party_opens_after_an_editor_discarded_its_private_data(made):
    assert read(made(ANN, CY, BOB), tools.drop_page_ties) == (
        [ANN.character, CY.character, BOB.character],
        "",
    )


def test_a_character_of_the_first_release_whose_page_was_deleted_is_named(made):
    path = made(ANN, BOB, entries={"2.gold": "99"}, tied=False)
    assert read(path, tools.keep_pages(1)) == (
        [filled(BOB, gold=99), ANN.character],
        "Ann is attached, but no page could be matched to it.",
    )


def test_a_missing_page_of_a_form_is_reported(made):
    characters, warnings = read(made(CY, entries={}), tools.keep_pages(0))
    assert characters == [CY.character]
    assert "Cy: part of the form is gone" in warnings


def test_lists_that_cannot_be_told_apart_are_reported(made):
    sheet = someone(CATALOG["precursor"], "Oru", faults=({"name": "Lame"},))
    path = joined(made(sheet, entries={}, tied=False), joiner=tools.import_pages)
    (character,), warnings = read(path)
    assert not {"faults", "benefits"} & character.values.keys()
    assert "has lost its names" in warnings


@both_formats
def test_another_program_s_form_changes_nothing(made, tmp_path, tied):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    for name in ("name", "gold"):
        field = AnnotationDictionary()
        field[NameObject("/Subtype")] = NameObject("/Widget")
        field[NameObject("/T")] = TextStringObject(name)
        field[NameObject("/V")] = TextStringObject("7")
        writer.add_annotation(0, field)
    writer.write(tmp_path / "order.pdf")
    path = joined(made(ANN, entries={}, tied=tied), tmp_path / "order.pdf")
    assert read(path) == ([ANN.character], "")


@both_formats
@pytest.mark.parametrize("language", languages.available())
def test_a_flattened_form_is_reported_and_a_plain_page_is_not(made, tied, language):
    languages.speak(language)
    try:
        form, plain = made(ANN, entries={"gold": "77"}, tied=tied), made(CY, tied=tied)
    finally:
        languages.speak(languages.ENGLISH)
    characters, warnings = read(form, tools.drop_fields)
    assert characters == [ANN.character]
    assert warnings.startswith("Ann: the form is gone, so its entries could not be read")
    assert read(plain) == ([CY.character], "")


@both_formats
def test_a_flattened_blank_is_not_called_empty(made, tied):
    with pytest.raises(Unreadable, match="the form is gone"):
        read(made(RPG, entries={"name": "Fay"}, tied=tied), tools.drop_fields)


@pytest.mark.parametrize("dropped", [tools.drop_attachments, tools.drop_page_ties])
def test_either_the_attachment_or_the_page_gives_the_whole_character(made, dropped):
    path = made(ANN, BOB, entries={"2.gold": "77"})
    assert read(path, dropped) == ([ANN.character, filled(BOB, gold=77)], "")


@pytest.mark.parametrize("dropped", [tools.untie, tools.drop_page_ties])
def test_the_fields_alone_give_the_character_but_for_its_portrait(made, game, dropped):
    sheet = example(game)
    path = made(sheet, entries={"name": "Żaneta"})
    characters, warnings = read(path, dropped, tools.drop_attachments)
    assert values_of(*characters) == values_of(filled(sheet, name="Żaneta", portrait=""))
    assert warnings.startswith("Żaneta is read from the form alone")


@both_formats
def test_what_chrome_writes_into_another_sheet_is_not_taken(made, tied):
    path = joined(made(ANN, entries={}, tied=tied), made(BOB, entries={}, tied=tied))
    Pdf(path).click_and_type({"gold": "77"}, page=1)
    characters, warnings = read(path)
    assert values_of(*characters) == values_of(ANN.character, BOB.character)
    assert 'joined sheets share that field, so "77" may be another’s' in warnings


def test_what_firefox_writes_into_every_sheet_is_not_taken(made):
    path = joined(made(ANN, entries={"rage": "3"}), made(BOB, entries={"rage": "3"}))
    writer = PdfWriter(path, incremental=True)
    for widget in tools.widgets(writer):
        if widget["/T"] == "gold":
            widget[NameObject("/V")] = TextStringObject("77")
    writer.write(path)
    characters, warnings = read(path)
    assert characters == [filled(ANN, rage=3), filled(BOB, rage=3)]
    assert warnings.count('"77" may be another’s') == 2


def test_namesakes_that_joining_made_one_field_are_not_taken(made):
    def unite(writer):
        golds = [each for each in tools.widgets(writer) if each["/T"] == "gold"]
        field = DictionaryObject({NameObject(key): golds[0][key] for key in ("/T", "/V")})
        field[NameObject("/Kids")] = ArrayObject(each.indirect_reference for each in golds)
        parent = writer._add_object(field)
        for each in golds:
            del each["/T"], each["/V"]
            each[NameObject("/Parent")] = parent

    characters, warnings = read(joined(made(ANN, entries={}), made(BOB, entries={})), unite)
    assert characters == [ANN.character, BOB.character]
    assert warnings.startswith("Bob: the form’s Gold (gold) is ignored")


def test_a_script_finds_the_names_of_the_first_release(made):
    path = made(ANN, entries={})
    data = tools.attached(PdfReader(path))["sheetapp-0001.sheet"]
    assert codec.decode(data, CATALOG) == ANN.character
    entries = {"gold": "77", "treasures.0.name": "Rope"}
    tools.rewrite(path, lambda pdf: pdf.update_page_form_field_values(None, entries))
    first, *others = ANN.character.values["treasures"]
    treasures = ({**first, "name": "Rope"}, *others)
    assert read(path) == ([filled(ANN, gold=77, treasures=treasures)], "")


def test_the_ties_leave_a_sound_file(made):
    reader = PdfReader(made(ANN, CY), strict=True)
    records = [page["/PieceInfo"]["/Sheetapp"]["/Private"] for page in reader.pages]
    assert [(each["/Attachment"], each["/Page"], each["/Pages"]) for each in records] == [
        ("sheetapp-0001.sheet", 1, 1),
        ("sheetapp-0002.sheet", 1, 2),
        ("sheetapp-0002.sheet", 2, 2),
    ]
