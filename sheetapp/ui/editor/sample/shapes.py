"""Tells whether the widgets that were built for one version of a game will do for the next."""

from collections.abc import Hashable, Mapping

from msgspec import Struct
from msgspec.structs import astuple

from sheetapp.view.sheet.buttons import Outlook
from sheetapp.view.sheet.tables import TableView


def shape_of(view: object) -> Hashable:
    """Everything in a view but its dice and odds, which a widget can follow by itself."""
    match view:
        case str() | int() | None:
            return view
        case Outlook():
            return bool(view.shares), bool(view.formula)
        case TableView():
            shown = [value for name, value in vars(view).items() if not name.startswith("_")]
            return shape_of([shown, view.headings, [*map(view.row, view.ids)]])
        case Struct():
            return type(view), shape_of(astuple(view))
        case Mapping():
            return shape_of([*view.items()])
        case tuple() | list():
            return tuple(map(shape_of, view))
    return None if callable(view) else repr(view)
