"""Lists, and the rolls that their rows can have."""

from typing import Any

from sheetapp.editor.draft import Draft
from sheetapp.editor.lines import Spot
from sheetapp.editor.mending import mend_all
from sheetapp.editor.parts.adding import Adding, unique
from sheetapp.editor.parts.stats import usual_roll, with_name
from sheetapp.homebrew.schema.party import MOST_AT_A_GLANCE
from sheetapp.i18n import Text, storable_text, tr


def plain(adding: Adding) -> None:
    adding.field(tr("List"), {"type": "list"})


def gear(adding: Adding) -> None:
    key = adding.field(tr("Gear"), {"type": "list", "slots": 10})
    # With no `goods`, the game's present lists count by their names, which this would undo.
    goods = adding.draft.get(("party", "goods"))
    if goods is not None and len(adding.draft.items(("party", "goods"))) < MOST_AT_A_GLANCE:
        adding.draft.insert(("party", "goods"), key)


def weapons(adding: Adding) -> None:
    add_attack(adding.draft, adding.field(tr("Weapons"), {"type": "list"}), 6)


def skills(adding: Adding) -> None:
    add_row_roll(adding.draft, adding.field(tr("Skills"), {"type": "list"}))


def add_column(draft: Draft, key: str, label: Text, settings: dict[str, Any]) -> str:
    columns = "fields", key, "columns"
    words = unique(label, [draft.label((*columns, each)) for each in draft.keys(columns)])
    column = draft.new_key(label, columns)
    draft.set((*columns, column), {"type": settings["type"], "label": words, **settings})
    if draft.get(("fields", key, "show")) is not None and settings["type"] != "text":
        draft.insert(("fields", key, "show"), column)
    return column


def add_attack(draft: Draft, key: str, usual_die: int = 0) -> str:
    """A row that is given a damage die gets a button to attack with. Returns the action's key."""
    die = {"type": "die", "sides": [0, 4, 6, 8, 10, 12], "default": usual_die}
    damage = "this." + add_column(draft, key, tr("Damage"), die)
    text = storable_text(tr("{total} damage", total="{total}"))
    action = {"for": key, "only": damage, "roll": f"d{{{damage}}}", "text": text, "deals": "total"}
    return _add_action(draft, key, tr("Attack"), action)


def add_row_roll(draft: Draft, key: str) -> str:
    """Each row gets a number, which rolls as the game's stats do. Returns the action's key."""
    settings, action = usual_roll(draft, ("number", "stepping_die", "die"))
    settings.pop("locks", None)
    column = add_column(draft, key, tr("Level"), settings)
    label = action.pop("label")
    own = _add_action(
        draft, key, label, {**with_name(action, "this", f"this.{column}"), "for": key}
    )
    mend_all(draft)
    return own


def _add_action(draft: Draft, key: str, label: Text, action: dict[str, Any]) -> str:
    own = Adding(draft, Spot()).declare("actions", label, action)
    if draft.get(("fields", key, "buttons")) is not None:
        draft.insert(("fields", key, "buttons"), own)
    return own
