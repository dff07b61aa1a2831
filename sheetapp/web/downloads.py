"""The portraits that the server makes for a player's browser."""

from functools import lru_cache

from sheetapp.model.party.fight import MOST_SEATS
from sheetapp.paper.typesetting.pictures import encoded, thumbnail
from sheetapp.web.page.parts.screen import PublicTable, portrait_name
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
