"""Between a pack's entry and a row of a sheet."""

from sheetapp.i18n import Problem, joined, storable_text, tr
from sheetapp.model.compendium.pack import Entry
from sheetapp.model.game.game import Game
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


def entry_values(game: Game, entry: Entry) -> Values:
    """What a row is made of. Raises a Problem, naming the entry, if the game cannot hold it."""
    field = game.declared.get(entry.list_key)
    if not isinstance(field, ListField | TextField):
        cause = tr("{game} has no list “{key}”", game=game.name, key=entry.list_key[:60])
        raise Problem(joined(": ", [entry.name[:60], cause]))
    cells = field.cells if isinstance(field, ListField) else (DESCRIPTION,)
    notes = {each.key for each in cells if isinstance(each, TextField) and each.multiline}
    try:
        values = read_values(cells, entry.row())
    except BadValue as error:
        raise Problem(joined(": ", [entry.name[:60], error.text])) from None
    return {
        key: without_controls(value, key in notes) if isinstance(value, str) else value
        for key, value in values.items()
    }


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
