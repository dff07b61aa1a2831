"""The schema of a game file: every key that it may have, and the kind of its value.

Anything that depends on the rest of the file, such as a formula's names, is checked when read.
"""

from sheetapp.homebrew.schema.actions import ACTION, OFFER
from sheetapp.homebrew.schema.common import COLOR, ICON, LABEL, PROSE, WARNING, WHOLE
from sheetapp.homebrew.schema.fields import DERIVED, FIELD, OPTION
from sheetapp.homebrew.schema.kinds import (
    Entries,
    ListOf,
    NamedEntries,
    OneOf,
    TableKind,
    TextKind,
)
from sheetapp.homebrew.schema.layout import LAYOUT
from sheetapp.homebrew.schema.party import PARTY
from sheetapp.homebrew.schema.tables import KIT, RANDOM, TABLE
from sheetapp.homebrew.source import limits
from sheetapp.homebrew.source.limits import MAX_CASES
from sheetapp.model.game.look import EMBLEMS, LOOKS

GAME = TableKind(
    {
        "format": WHOLE,
        "id": TextKind(limits.MAX_KEY),
        "name": TextKind(60),
        "short_name": TextKind(20),
        "tagline": LABEL,
        "icon": ICON,
        "color": COLOR,
        "look": OneOf(LOOKS),
        "emblem": OneOf(EMBLEMS),
        "credit": PROSE,
        "rulings": ListOf(PROSE, MAX_CASES),
        "rules": Entries(PROSE),
        "tables": NamedEntries(TABLE),
        "ladders": NamedEntries(Entries(LABEL)),
        "fields": NamedEntries(FIELD, limits.MAX_FIELDS),
        "derived": NamedEntries(DERIVED),
        "advice": NamedEntries(WARNING, MAX_CASES),
        "options": NamedEntries(OPTION),
        "offers": NamedEntries(OFFER),
        "actions": NamedEntries(ACTION, limits.MAX_ACTIONS),
        "kits": Entries(Entries(KIT)),
        "random": RANDOM,
        "layout": TableKind(LAYOUT),
        "party": TableKind(PARTY),
    },
    required=("id", "name"),
)
