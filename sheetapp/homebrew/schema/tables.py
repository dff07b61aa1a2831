"""The schema of `[tables]`, `[random]` and `[kits]`."""

from sheetapp.homebrew.schema.actions import CHANGES
from sheetapp.homebrew.schema.common import ANY
from sheetapp.homebrew.schema.kinds import (
    Either,
    Entries,
    ListOf,
    TableKind,
)
from sheetapp.homebrew.source import limits
from sheetapp.homebrew.source.limits import MAX_COLUMNS

RANDOM = Entries(Either({list: ListOf(ANY), dict: Entries(ANY)}, ANY))
TABLE = ListOf(Either({dict: Entries(ANY, MAX_COLUMNS + 3)}, ANY), limits.MAX_TABLE)
KIT = TableKind({**CHANGES, "random": RANDOM})
