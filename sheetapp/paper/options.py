"""PaperOptions: the settings that printing and PDF export share."""

from typing import Literal, TypeAlias

from msgspec import Struct
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

PaperSize: TypeAlias = Literal["a4", "letter"]
PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

# The countries for which Unicode's locale data gives US Letter.
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


class PaperOptions(Struct, frozen=True):
    size: PaperSize = "a4"
    colour: bool = True
    rules: bool = True
    hide_secrets: bool = False
    rested: bool = False
    fillable: bool = False
    journal: bool = False
    two_up: bool = False


def default_size() -> PaperSize:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES.split() else "a4"
