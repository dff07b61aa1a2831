"""Between a pack's entry and a row of a sheet."""

from collections.abc import Container

from sheetapp.i18n import Problem, joined, storable_text, tr
from sheetapp.model.compendium.pack import Entry
from sheetapp.model.game.game import Game
from sheetapp.model.tables.drawing import in_full
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import (
    DESCRIPTION,
    ROW_EFFECT,
    BadValue,
    ListField,
    TextField,
    TrackField,
    Values,
    read_values,
    without_controls,
)
from sheetapp.structs import replace


def entry_values(game: Game, entry: Entry) -> Values:
    """What a row is made of. Raises a Problem, naming the entry, if the game cannot hold it."""
    field = game.declared.get(entry.list_key)
    if not isinstance(field, ListField | TextField):
        cause = tr("{game} has no list “{key}”", game=game.name, key=entry.list_key[:60])
        raise Problem(joined(": ", [entry.name[:60], cause]))
    cells = field.cells if isinstance(field, ListField) else (DESCRIPTION,)
    notes = {each.key for each in cells if isinstance(each, TextField) and each.multiline}
    try:
        values = read_values(cells, _fitted(entry, {each.key for each in cells}).row())
    except BadValue as error:
        raise Problem(joined(": ", [entry.name[:60], error.text])) from None
    return {
        key: without_controls(value, key in notes) if isinstance(value, str) else value
        for key, value in values.items()
    }


def _fitted(entry: Entry, known: Container[str]) -> Entry:
    """A column that the game no longer has goes into the description, where it can be read."""
    lost = {key: value for key, value in entry.columns.items() if key not in known}
    if not lost:
        return entry
    cells = {k: v if isinstance(v, int) else str(v) for k, v in lost.items() if v is not None}
    lines = filter(None, [entry.description, storable_text(in_full(cells))])
    columns = {key: value for key, value in entry.columns.items() if key not in lost}
    return replace(entry, columns=columns, description="\n".join(lines))


def entry_of_row(field: ListField, row: Values) -> Entry:
    """The row as new, without what is spent of it."""
    kept = (each for each in field.columns if not isinstance(each, TrackField))
    columns = {e.key: row[e.key] for e in kept if row.get(e.key) not in (None, e.default)}
    effect = row.get(ROW_EFFECT)
    return Entry(
        list_key=field.key,
        name=row.get(NAME, "").strip() or storable_text(field.row_name(field.completed(row))),
        columns={key: value for key, value in columns.items() if key != NAME},
        description=row.get(DESCRIPTION.key, ""),
        effect=dict(effect) if isinstance(effect, dict) and effect else None,
    )
