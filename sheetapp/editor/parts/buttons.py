"""Buttons that stand by themselves."""

from sheetapp.editor.lines import Spot
from sheetapp.editor.parts.adding import Adding, keys_of_type
from sheetapp.i18n import storable_text, tr, trc


def roll(adding: Adding) -> None:
    adding.show(("actions", adding.declare("actions", trc("verb", "Roll"), {"roll": "d6"})))


def rest(adding: Adding) -> None:
    draft = adding.draft
    full = [k for k in keys_of_type(draft, "boxes") if draft.get(("fields", k, "empties"))]
    refilled = [*keys_of_type(draft, "track", "stepping_die"), *full]
    key = adding.new_rest(None if adding.spot == Spot() else adding.spot)
    draft.set(("actions", key, "restore"), refilled[:20] or None)
    draft.selection = "actions", key


def table(adding: Adding) -> None:
    draft = adding.draft
    key = draft.new_key(tr("Results"))
    entries = [storable_text(tr("Result {number}", number=n)) for n in range(1, 7)]
    draft.set(("tables", key), entries)
    adding.show(("actions", adding.declare("actions", tr("Roll on a table"), {"table": key})))
