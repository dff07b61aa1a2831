"""Adding many entries, or a table, from a spreadsheet: pasted, or read from a CSV file."""

from functools import lru_cache, partial
from typing import NamedTuple

from sheetapp.forms.compendium.browsing import (
    KIND,
    NOTHING_CHOSEN,
    PACK,
    SEARCH,
    Browsing,
    WindowActions,
    choose,
)
from sheetapp.forms.compendium.pack_list import NEW_PACK, new_pack
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftNotes,
    DraftText,
    Heading,
    Part,
    Prose,
    Remark,
    Row,
    draft_chips,
)
from sheetapp.i18n import Problem, Text, joined, storable_text, tr, trn
from sheetapp.model.compendium.entries_from_text import entries_from_text
from sheetapp.model.compendium.pack import Content, Entry, PackTable, free_id
from sheetapp.model.compendium.table_from_text import table_from_text
from sheetapp.model.game.game import Game
from sheetapp.model.tables.placeholders import placeholders
from sheetapp.model.tables.table import folded
from sheetapp.model.values.fields import ListField, TrackField
from sheetapp.play.commands.compendium import PutItems, PutPack
from sheetapp.storage.progress import READING, Progress, unwatched
from sheetapp.structs import replace
from sheetapp.view.compendium.search import TABLES
from sheetapp.view.compendium.words import entry_summary, one_line, shown_name

IMPORT_TITLE = tr("Paste or import")
IMPORT_TEXT, IMPORT_AS, IMPORT_NAME, AS_NEW_PACK = (
    "import text",
    "import as",
    "import name",
    "as pack",
)
_MOST_PREVIEWED = 5
_START = 200_000
"""How many characters at most are looked at to guess what a text is."""


class _Read(NamedTuple):
    items: tuple[Content, ...] = ()
    warnings: tuple[Text, ...] = ()
    problem: Text = ""


@lru_cache(maxsize=16)
def _readings(_text: str, _game: Game) -> dict[tuple[str, str], _Read]:
    """What the text has been read as so far, by kind and name."""
    return {}


def _read(
    text: str, game: Game, kind: str, name: str = "", progress: Progress = unwatched
) -> _Read:
    # A table's name matters only if the table draws from it. Typing any other reads nothing again.
    name = name if kind == TABLES and folded(name) in _drawn_names(text) else ""
    known = _readings(text, game)
    if (kind, name) not in known:
        known[kind, name] = _read_anew(text, game, kind, name, progress)
    return known[kind, name]


@lru_cache(maxsize=2)
def _drawn_names(text: str) -> set[str]:
    return {*map(folded, placeholders(text))}


def _read_anew(text: str, game: Game, kind: str, name: str, progress: Progress) -> _Read:
    try:
        if not text.strip():
            return _Read()
        count = partial(progress, READING)
        if kind == TABLES:
            return _Read((table_from_text(text, name, count),))
        return _Read(*entries_from_text(text, game, kind, count))
    except Problem as problem:
        return _Read(problem=problem.text)


def _likeliest_kind(browsing: Browsing, text: str) -> str:
    """A list whose columns the header names. A table's ranges would be left over as a column."""
    start = "\n".join(text[:_START].splitlines()[:40])
    read = {key: _read(start, browsing.game, key) for key in browsing.lists}

    def filled(key: str) -> tuple[int, int]:
        entries = [each for each in read[key].items if isinstance(each, Entry)]
        columns = {column for each in entries for column in each.columns}
        return len(columns), any(e.description or e.tags for e in entries) - len(read[key].warnings)

    best = max(read, key=filled, default=TABLES)
    return best if best != TABLES and filled(best) > (0, 0) else TABLES


def read_ahead(browsing: Browsing, text: str, name: str, progress: Progress) -> None:
    """Does the long part of showing a file for import, so that it can be watched and cancelled."""
    _read(text, browsing.game, _likeliest_kind(browsing, text), name, progress)


def import_parts(actions: WindowActions, browsing: Browsing) -> list[Part | None]:
    context, game = browsing.context, browsing.game
    text, kinds = context.text(IMPORT_TEXT), {**browsing.lists, TABLES: tr("A random table")}
    kind = context.text(IMPORT_AS)
    kind = kind if kind in kinds else _likeliest_kind(browsing, text)
    read = _read(text, game, kind, context.text(IMPORT_NAME).strip())
    is_new_pack = bool(context.text(AS_NEW_PACK))
    what = draft_chips(IMPORT_AS, kinds, kind)
    places = {"": shown_name(browsing.destination.name), "yes": NEW_PACK}
    where = draft_chips(AS_NEW_PACK, places, "yes" if is_new_pack else "")
    name = DraftText(IMPORT_NAME, tr("Name"), tr("Unnamed"))
    add = _add(browsing, read.items, is_new_pack) if read.items else None
    buttons = [
        Button(tr("Add"), add, "solid"),
        Button(tr("Open a CSV file…"), Click(call=actions.open_spreadsheet), icon="folder-open"),
        Button(tr("Cancel"), Click(sets=_FINISHED), "quiet"),
    ]
    return [
        Heading(IMPORT_TITLE),
        Chips(what, tr("What is it?")),
        DraftNotes(IMPORT_TEXT, tr("Rows from a spreadsheet")),
        Remark(_how(game, kind)),
        Chips(where, tr("Where does it go?")),
        Row([name], name.name) if kind == TABLES or is_new_pack else None,
        Chips(buttons),
        Remark(read.problem, "bad"),
        *(Remark(each, "warning") for each in read.warnings[:_MOST_PREVIEWED]),
        Prose(joined("\n", _preview(game, read.items))),
    ]


_FINISHED = {**NOTHING_CHOSEN, IMPORT_TEXT: "", IMPORT_AS: "", IMPORT_NAME: "", AS_NEW_PACK: ""}


def _how(game: Game, kind: str) -> Text:
    if kind == TABLES:
        return tr("Give each result a row. A range before it, such as 1–2, is optional.")
    field = game.declared[kind]
    own = field.columns if isinstance(field, ListField) else ()
    labels = [each.label for each in own if not isinstance(each, TrackField)] or [tr("Name")]
    columns = joined(", ", [*labels, tr("Description"), tr("Tags")])
    return tr("The first row names the columns: {columns}", columns=columns)


def _preview(game: Game, items: tuple[Content, ...]) -> list[Text]:
    if items and isinstance(table := items[0], PackTable):
        count = trn("{n} result", "{n} results", len(table.rows))
        rows = (one_line(f"{e.range} {e.text}", 80) for e in table.rows[:_MOST_PREVIEWED])
        return [joined(" · ", [count, table.roll]), *rows]
    lines = (
        joined(" · ", filter(str, [one_line(each.name, 60), entry_summary(game, each)]))
        for each in items[:_MOST_PREVIEWED]
        if isinstance(each, Entry)
    )
    return [trn("{n} entry", "{n} entries", len(items)), *lines] if items else []


def _add(browsing: Browsing, items: tuple[Content, ...], is_new_pack: bool) -> Click:
    name = browsing.context.text(IMPORT_NAME).strip() or storable_text(tr("Unnamed"))
    pack = new_pack(browsing.game, name) if is_new_pack else browsing.destination
    sets = {**_FINISHED, PACK: pack.id, KIND: "", SEARCH: ""}
    if isinstance(table := items[0], PackTable):
        key = free_id(name, {each.id for each in pack.contents()})
        items, sets = (replace(table, id=key, name=name),), {**sets, **choose(pack.id, key).sets}
    put = PutItems(pack.game, pack.id, items)
    return Click(PutPack(put.into(pack)) if is_new_pack else put, sets)
