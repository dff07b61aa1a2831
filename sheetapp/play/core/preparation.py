"""The bestiary and the encounters, with an undo history."""

from collections.abc import Iterator, Mapping
from functools import cache

from sheetapp.assets import asset
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.game.refitting import translated_example
from sheetapp.model.party.prepared import MOST_OF_A_KIND, Encounter, Prepared, SavedFoe
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NumberField, TextField, Values
from sheetapp.model.values.records import RecordReader, is_for, name_of, read_rows
from sheetapp.model.values.rows import Row
from sheetapp.play.core.history import History
from sheetapp.storage.characters.embedded_characters import read_kept
from sheetapp.storage.disk import json_text
from sheetapp.structs import replace

ENCOUNTER_TEXTS = (TextField("name", tr("Name")), TextField("notes", tr("Notes"), multiline=True))
_COUNT = NumberField("count", tr("How many"), default=1, minimum=1, maximum=MOST_OF_A_KIND)


class Preparation(History[Prepared]):
    def __init__(self, catalog: Catalog, prepared: Prepared | None = None) -> None:
        super().__init__(prepared or Prepared())
        self._catalog = catalog
        self._read: dict[tuple[int, Game], tuple[object, SavedFoe]] = {}

    @property
    def title(self) -> Text:
        return tr("The bestiary and the encounters")

    def foes(self, game: Game) -> list[SavedFoe]:
        """The GM's own by name, and then the examples."""
        own = [
            replace(self.read_foe(row, game), id=row.id)
            for row in self.state.foes
            if is_for(row, game.id)
        ]
        return [*sorted(own, key=lambda foe: str(foe.name).casefold()), *self._examples(game)]

    def foe(self, game: Game, foe_id: int) -> SavedFoe:
        if (found := next((each for each in self.foes(game) if each.id == foe_id), None)) is None:
            raise Problem(tr("That is not on offer."))
        return found

    def encounters(self, game: Game) -> list[Encounter]:
        return [self._encounter(row, game) for row in self.state.encounters if is_for(row, game.id)]

    def encounter(self, game: Game, encounter_id: int) -> Encounter:
        for row in self.state.encounters:
            if row.id == encounter_id and is_for(row, game.id):
                return self._encounter(row, game)
        raise Problem(tr("That is not on offer."))

    def _encounter(self, row: Row, game: Game) -> Encounter:
        foes, problems = [], list[Text]()
        for place, entry in enumerate(read_rows(row.get("foes"))):
            foe = replace(self.read_foe(entry.get("character"), game), id=place)
            reading = RecordReader(entry)
            foes.append((foe, reading.value(_COUNT)))
            problems += [joined(": ", [foe.name, p]) for p in (foe.problem, *reading.problems) if p]
        reading = RecordReader(row)
        name, notes = map(reading.value, ENCOUNTER_TEXTS)
        problems += reading.problems
        return Encounter(row.id, name, notes, tuple(foes), tuple(problems))

    def read_foe(self, document: object, game: Game) -> SavedFoe:
        """Cached, because each keystroke in an encounter's notes asks for every foe."""
        key = id(document), game
        if key not in self._read:
            self._read[key] = document, _saved_foe(document, game, self._catalog)
        return self._read[key][1]

    def _examples(self, game: Game) -> Iterator[SavedFoe]:
        for place, document in enumerate(_example_documents(game.id), 1):
            foe = self.read_foe(document, game)
            assert foe.sheet is not None
            sheet = Sheet(game, translated_example(game, foe.sheet.character))
            yield SavedFoe(-place, sheet.title, sheet, is_example=True)


@cache
def _example_documents(game_id: str) -> list[Values]:
    path = asset("resources", "foes", f"{game_id}.json")
    return json_text.loads(path.read_text("utf-8")) if path.is_file() else []


def _saved_foe(document: object, game: Game, catalog: Catalog) -> SavedFoe:
    if not isinstance(document, Mapping):
        return SavedFoe(0, tr("Foe"), None, tr("it is not a Sheetapp character"))
    try:
        sheet = read_kept(document, game, catalog)
    except Problem as problem:
        values = document.get("values")
        name = name_of(values if isinstance(values, Mapping) else document)
        return SavedFoe(0, name or tr("Foe"), None, problem.text)
    return SavedFoe(0, sheet.title, sheet)
