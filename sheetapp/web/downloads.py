"""The files that the server makes for a player's browser: portraits, and a character's PDF."""

from collections.abc import Mapping
from functools import lru_cache

from sheetapp import languages
from sheetapp.forms.paper_choices import PaperChoices
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.party.fight import MOST_SEATS
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.paper.options import PaperOptions, default_size
from sheetapp.paper.output.job import Job
from sheetapp.paper.typesetting.pictures import encoded, thumbnail
from sheetapp.web.page.screen import PublicTable, portrait_name
from sheetapp.web.static import StaticFile

_THUMBNAIL_SIZE = 96


def portrait(table: PublicTable, name: str) -> StaticFile | None:
    stored = (each.portrait for each in table.seats if each.portrait)
    return next((_thumbnail_file(each) for each in stored if portrait_name(each) == name), None)


@lru_cache(maxsize=MOST_SEATS)
def _thumbnail_file(stored: str) -> StaticFile | None:
    """The portrait is encoded anew, so that its metadata is not sent."""
    image = thumbnail(stored, _THUMBNAIL_SIZE)
    return None if image is None else StaticFile(*encoded(image), is_cacheable=True)


def pdf(sheet: Sheet, choices: Mapping[str, str], language: str, catalog: Catalog) -> StaticFile:
    options = PaperOptions(**PaperChoices([sheet], default_size()).options(choices))
    return _pdf(sheet, options, language, catalog)


@lru_cache(maxsize=4)
def _pdf(sheet: Sheet, options: PaperOptions, language: str, catalog: Catalog) -> StaticFile:
    from sheetapp.paper.output.document import pdf_of

    with languages.speaking(language):
        return StaticFile("application/pdf", pdf_of(Job([sheet], options, None), options, catalog))
