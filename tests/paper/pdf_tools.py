"""What other programs do to a PDF.

A joiner takes the paths, and then where to write. A splitter takes a path, the index of a page,
and where to write that page.
"""

import shutil
import subprocess
from contextlib import closing

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject


def append(paths, out):
    """Keeps no attachment."""
    writer = PdfWriter()
    for path in paths:
        writer.append(path)
    writer.write(out)


def append_to_first(paths, out):
    """Keeps the first file's attachments."""
    writer = PdfWriter(clone_from=paths[0])
    for path in paths[1:]:
        writer.append(path)
    writer.write(out)


def rename_duplicates(paths, out):
    """Keeps every attachment."""
    writer = PdfWriter(clone_from=paths[0])
    for number, path in enumerate(paths[1:], 1):
        reader = PdfReader(path)
        for field in reader.root_object.get("/AcroForm", {"/Fields": []})["/Fields"]:
            field.get_object()[NameObject("/T")] = TextStringObject(f"{field['/T']}_{number}")
        writer.append(reader)
        for file in reader.attachment_list:
            writer.add_attachment(file.name.replace(".", f" ({number})."), file.content)
    writer.write(out)


def add_pages(paths, out):
    """Keeps no attachment, and takes the fields' parents away."""
    writer = PdfWriter()
    for path in paths:
        for page in PdfReader(path).pages:
            writer.add_page(page)
    writer.write(out)


def import_pages(paths, out):
    """Keeps no attachment, and leaves the fields' parents pointing anywhere."""
    with closing(pdfium.PdfDocument.new()) as joined:
        for path in paths:
            with closing(pdfium.PdfDocument(path.read_bytes())) as document:
                joined.import_pages(document)
        joined.save(out)


def qpdf(paths, out):
    _run("qpdf", paths[0], "--pages", *paths, "--", out)


def pdfunite(paths, out):
    _run("pdfunite", *paths, out)


def _run(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.run([program, *arguments], check=True, capture_output=True).stdout


JOINERS = [append, append_to_first, rename_duplicates, add_pages, import_pages, qpdf, pdfunite]


def split_by_append(path, index, out):
    writer = PdfWriter()
    writer.append(path, pages=[index])
    writer.write(out)


def split_by_add_page(path, index, out):
    writer = PdfWriter()
    writer.add_page(PdfReader(path).pages[index])
    writer.write(out)


def split_by_pdfium(path, index, out):
    with (
        closing(pdfium.PdfDocument.new()) as page,
        closing(pdfium.PdfDocument(path.read_bytes())) as document,
    ):
        page.import_pages(document, [index])
        page.save(out)


def split_by_qpdf(path, index, out):
    """Keeps what belongs to the document as a whole, as Poppler does."""
    # qpdf warns about the count of objects that pdfunite writes.
    _run("qpdf", "--warning-exit-0", path, "--pages", ".", str(index + 1), "--", out)


def split_by_poppler(path, index, out):
    _run("pdfseparate", "-f", str(index + 1), "-l", str(index + 1), path, out)


SPLITTERS = [split_by_append, split_by_add_page, split_by_pdfium, split_by_qpdf, split_by_poppler]


def qpdf_check(path):
    """Raises on a warning too."""
    return _run("qpdf", "--check", path).decode()


def text_in_poppler(path, rect=None):
    """That of the first page, or of one rectangle on it."""
    page = PdfReader(path).pages[0].mediabox
    left, bottom, right, top = rect or page
    area = {"-x": left, "-y": page.height - top, "-W": right - left, "-H": top - bottom}
    crop = [part for flag, points in area.items() for part in (flag, str(round(points)))]
    text = _run("pdftotext", "-raw", "-enc", "UTF-8", "-l", "1", *crop, path, "-")
    return " ".join(text.decode().split())


def ask_to_redraw_fields(writer):
    """As Firefox does when it saves a letter that the form's font lacks."""
    writer.set_need_appearances_writer(True)


def rewrite(path, *changes):
    writer = PdfWriter(clone_from=path)
    for change in changes:
        change(writer)
    writer.write(path)


def widgets(writer):
    annotations = (each.get_object() for page in writer.pages for each in page.get("/Annots", ()))
    return [each for each in annotations if each["/Subtype"] == "/Widget"]


def attached(reader):
    """The files on the pages, by their names."""
    annotations = (each.get_object() for page in reader.pages for each in page.get("/Annots", ()))
    files = (each["/FS"] for each in annotations if each["/Subtype"] == "/FileAttachment")
    return {file["/F"]: file["/EF"]["/F"].get_data() for file in files}


def drop_page_ties(writer):
    for page in writer.pages:
        page.pop("/PieceInfo", None)


def untie(writer):
    """Leaves what the first release wrote."""
    drop_page_ties(writer)
    for widget in widgets(writer):
        del widget["/NM"]
    _nest_fields(writer)
    annotations = (each.get_object() for page in writer.pages for each in page.get("/Annots", ()))
    files = {each["/FS"]["/F"]: each.raw_get("/FS") for each in annotations if "/FS" in each}
    if files:
        writer.remove_annotations("/FileAttachment")
        names = [part for name, file in files.items() for part in (name, file)]
        tree = DictionaryObject({NameObject("/Names"): ArrayObject(names)})
        trees = DictionaryObject({NameObject("/EmbeddedFiles"): tree})
        writer.root_object[NameObject("/Names")] = trees


def _nest_fields(writer):
    """Makes each part of a dotted name a field, and the parent of the next."""
    if "/AcroForm" not in writer.root_object:
        return
    top = writer.root_object["/AcroForm"]["/Fields"]
    parents = {}

    def place(field, name):
        above, _, own = name.rpartition(".")
        field[NameObject("/T")] = TextStringObject(own)
        if above and above not in parents:
            parents[above] = DictionaryObject({NameObject("/Kids"): ArrayObject()})
            writer._add_object(parents[above])
            place(parents[above], above)
        if above:
            field[NameObject("/Parent")] = parents[above].indirect_reference
        (parents[above]["/Kids"] if above else top).append(field.indirect_reference)

    top.clear()
    for widget in widgets(writer):
        place(widget, widget["/T"])


def drop_attachments(writer):
    writer.root_object.pop("/Names", None)
    writer.remove_annotations("/FileAttachment")
    writer.compress_identical_objects(remove_duplicates=False)


def drop_fields(writer):
    writer.remove_annotations("/Widget")
    del writer.root_object["/AcroForm"]


def keep_pages(*indexes):
    def change(writer):
        tree = writer.root_object["/Pages"]
        tree["/Kids"][:] = [tree["/Kids"][index] for index in indexes]
        tree[NameObject("/Count")] = type(tree["/Count"])(len(indexes))

    return change
