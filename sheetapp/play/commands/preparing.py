"""Keeping a bestiary and encounters, and bringing them to the table."""

import json
from typing import Any

from sheetapp.i18n import Problem, Text, joined, storable_text, tr
from sheetapp.model.compendium.pack import PackFoe
from sheetapp.model.game.game import Game
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.prepared import MOST_OF_A_KIND, MOST_PREPARED, SavedFoe, unnumbered
from sheetapp.model.party.quick_foes import quick_foe, rested_copy, with_foe_values
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import Values
from sheetapp.model.values.names import free_name
from sheetapp.model.values.records import read_rows, updated
from sheetapp.model.values.rows import Row, new_row
from sheetapp.play import seating
from sheetapp.play.acting.turns import begin_next_round
from sheetapp.play.commands.checks import checked_values
from sheetapp.play.commands.compendium import PutItems, pack_or_own
from sheetapp.play.commands.fights import EndFight
from sheetapp.play.commands.seats import checked_foe
from sheetapp.play.core.command import Command
from sheetapp.play.core.compendium import find_in
from sheetapp.play.core.preparation import ENCOUNTER_TEXTS, Preparation
from sheetapp.play.core.transaction import Transaction
from sheetapp.storage.characters.embedded_characters import kept_document
from sheetapp.structs import replace
from sheetapp.view.sheet.effect_suggestions import EFFECTS


def _preparation(tx: Transaction) -> Preparation:
    tx.party()
    if tx.play.preparation is None:
        raise Problem(tr("That is not on offer."))
    return tx.play.preparation


def _readable(foe: SavedFoe) -> Sheet:
    if foe.sheet is None:
        raise Problem(joined(": ", [foe.name, foe.problem]))
    return foe.sheet


def _game(tx: Transaction, game_id: str) -> Game:
    return tx.play.find_game(game_id) or tx.party().game


def _pack_foe(tx: Transaction, game: Game, pack_id: str, foe_id: str) -> Sheet:
    preparation = _preparation(tx)
    foe = find_in(tx.play.compendium.pack(game.id, pack_id, is_guest=False), foe_id)
    if not isinstance(foe, PackFoe):
        raise Problem(tr("That is not on offer."))
    return _readable(preparation.read_foe(foe.character, game))


def _store(tx: Transaction, part: str, old: int | None, new: Values | None, label: Text) -> None:
    """`new` takes the place of the `old` one. With only one of them, it adds or removes."""
    preparation = _preparation(tx)
    state = tx.get(preparation)
    rows: list[Row] = []
    for row in getattr(state, part):
        rows += [row] if row.id != old else [] if new is None else [Row(row.id, new)]
    if old is None and new is not None:
        if len(rows) >= MOST_PREPARED:
            raise Problem(tr("A list holds at most {limit} rows.", limit=MOST_PREPARED))
        rows.append(new_row(new))
    tx.put(preparation, state._replace(**{part: tuple(rows)}), label)


def _save(tx: Transaction, sheet: Sheet, old: int | None = None) -> None:
    """Saves a foe. If a different foe has the same name, the new one is numbered."""
    sheet, foes = _unhurt(sheet), _preparation(tx).foes(sheet.game)
    own, title = [each for each in foes if not each.is_example], storable_text(sheet.title)
    new = _document(tx, sheet)
    if old is None:
        alike = (each for each in own if each.sheet and _is_same(_document(tx, each.sheet), new))
        old = next((each.id for each in alike), None)
    if (name := free_name(title, (storable_text(e.name) for e in own if e.id != old))) != title:
        sheet = Sheet(sheet.game, sheet.character.with_values({NAME: name}))
    tx.said = tr("{name} is in the bestiary", name=sheet.title)
    _store(tx, "foes", old, _document(tx, sheet), tx.said)


def _document(tx: Transaction, sheet: Sheet) -> Values:
    return kept_document(sheet.character, tx.play.catalog)


def _is_same(one: object, other: object) -> bool:
    """Compares as JSON, since a list that was read back from the file is no longer a tuple."""
    return json.dumps(one, sort_keys=True) == json.dumps(other, sort_keys=True)


def _unhurt(sheet: Sheet) -> Sheet:
    return Sheet(sheet.game, rested_copy(sheet, {str(each.label) for each in EFFECTS}))


def _as_a_kind(each: Combatant) -> Sheet:
    """The foe without the number that the table added to its name."""
    assert each.sheet is not None
    name = each.seat.kind if unnumbered(str(each.name)) == each.seat.kind else str(each.name)
    return Sheet(each.sheet.game, each.sheet.character.with_values({NAME: name}))


class SaveFoe(Command, frozen=True):
    """Saves a copy of someone at the table in the bestiary."""

    seat: str

    def run(self, tx: Transaction) -> None:
        _save(tx, _as_a_kind(tx.party().present(self.seat)))


class SaveQuickFoe(Command, frozen=True):
    values: Values
    foe: int | None = None
    """The id of the saved foe to change. An example foe is copied instead."""
    game: str = ""
    """The id of the foe's game, if that is not the party's."""

    def run(self, tx: Transaction) -> None:
        game = _game(tx, self.game)
        values = checked_foe(game, self.values)
        if self.foe is None:
            _save(tx, quick_foe(game, values))
        else:
            old = _preparation(tx).foe(game, self.foe)
            _save(tx, with_foe_values(_readable(old), values), None if old.is_example else old.id)


class RemoveSavedFoe(Command, frozen=True):
    foe: int
    game: str = ""

    def run(self, tx: Transaction) -> None:
        foe = _preparation(tx).foe(_game(tx, self.game), self.foe)
        tx.require_offered(not foe.is_example)
        _store(tx, "foes", foe.id, None, tr("Remove {name}", name=foe.name))


class AddSavedFoes(Command, frozen=True):
    foe: int
    number: int = 1

    def run(self, tx: Transaction) -> None:
        sheet = _readable(_preparation(tx).foe(tx.party().game, self.foe))
        seating.add_foes(tx, sheet, self.number)


class SavePackFoe(Command, frozen=True):
    """Copies a pack's foe into the bestiary."""

    game: str
    pack: str
    foe: str

    def run(self, tx: Transaction) -> None:
        _save(tx, _pack_foe(tx, _game(tx, self.game), self.pack, self.foe))


class ChangePackFoe(Command, frozen=True):
    game: str
    pack: str
    foe: str
    values: Values
    """The numbers of a quick foe."""

    def run(self, tx: Transaction) -> None:
        game = _game(tx, self.game)
        sheet = _pack_foe(tx, game, self.pack, self.foe)
        old = find_in(pack_or_own(tx.play, self.game, self.pack), self.foe)
        assert isinstance(old, PackFoe)
        changed = with_foe_values(sheet, checked_foe(game, self.values)).character
        new = replace(old, character=kept_document(changed, tx.play.catalog))
        PutItems(self.game, self.pack, (new,)).run(tx)


class AddPackFoes(Command, frozen=True):
    pack: str
    foe: str
    number: int = 1

    def run(self, tx: Transaction) -> None:
        seating.add_foes(tx, _pack_foe(tx, tx.party().game, self.pack, self.foe), self.number)


class AddEncounter(Command, frozen=True):
    of_table: bool = False
    """Whether it starts with the foes that are at the table."""

    def run(self, tx: Transaction) -> None:
        party, entries = tx.party(), list[dict[str, Any]]()
        for each in party.everyone() if self.of_table else ():
            if each.is_foe and each.sheet:
                _count_in(entries, _document(tx, _unhurt(_as_a_kind(each))))
        new = {"game": party.game.id, "name": "", "notes": "", "foes": entries}
        _store(tx, "encounters", None, new, tr("New encounter"))


def _count_in(entries: list[dict[str, Any]], document: Values) -> None:
    for entry in entries:
        count = entry.get("count", 1)
        has_room = type(count) is int and count < MOST_OF_A_KIND
        if has_room and _is_same(entry.get("character"), document):
            entry["count"] = count + 1
            return
    entries.append({"count": 1, "character": document})


def _record(tx: Transaction, encounter_id: int) -> Row:
    found = _preparation(tx).encounter(tx.party().game, encounter_id)
    return next(row for row in tx.get(_preparation(tx)).encounters if row.id == found.id)


def _edit(tx: Transaction, encounter_id: int, values: Values) -> None:
    title = values.get("name") or _preparation(tx).encounter(tx.party().game, encounter_id).title
    new = updated(_record(tx, encounter_id), values)
    _store(tx, "encounters", encounter_id, new, tr("Edit {field}", field=title))


def _entries(tx: Transaction, encounter_id: int) -> list[dict[str, Any]]:
    return [dict(entry) for entry in read_rows(_record(tx, encounter_id).get("foes"))]


class ChangeEncounter(Command, frozen=True):
    encounter: int
    values: Values
    """The encounter's `name` or `notes`."""
    run_id: int | None = None

    def run(self, tx: Transaction) -> None:
        preparation, values = _preparation(tx), checked_values(ENCOUNTER_TEXTS, self.values)
        tx.join_run(preparation, (self.encounter, *values), self.run_id)
        _edit(tx, self.encounter, values)


class AddToEncounter(Command, frozen=True):
    """Adds a copy of a foe, so that editing the bestiary does not change the encounter."""

    encounter: int
    foe: int | Values
    """The id of a foe in the bestiary, or the numbers of a quick foe."""

    def run(self, tx: Transaction) -> None:
        game = tx.party().game
        if isinstance(self.foe, int):
            sheet = _readable(_preparation(tx).foe(game, self.foe))
        else:
            sheet = quick_foe(game, checked_foe(game, self.foe))
        entries = _entries(tx, self.encounter)
        _count_in(entries, _document(tx, sheet))
        _edit(tx, self.encounter, {"foes": entries})


class SetFoeCount(Command, frozen=True):
    encounter: int
    place: int
    number: int
    """0 takes that kind of foe out of the encounter."""

    def run(self, tx: Transaction) -> None:
        entries = _entries(tx, self.encounter)
        tx.require_offered(0 <= self.place < len(entries) and 0 <= self.number <= MOST_OF_A_KIND)
        if self.number:
            entries[self.place]["count"] = int(self.number)
        else:
            del entries[self.place]
        _edit(tx, self.encounter, {"foes": entries})


class RemoveEncounter(Command, frozen=True):
    encounter: int

    def run(self, tx: Transaction) -> None:
        gone = _preparation(tx).encounter(tx.party().game, self.encounter)
        _store(tx, "encounters", gone.id, None, tr("Remove {name}", name=gone.title))


class StartEncounter(Command, frozen=True):
    """Shows an encounter's notes. Its foes replace a finished fight, or join a running one."""

    encounter: int

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        encounter = _preparation(tx).encounter(party.game, self.encounter)
        kinds = [(foe.sheet.character, count) for foe, count in encounter.foes if foe.sheet]
        if encounter.foes and not kinds:
            raise Problem(joined("\n", encounter.problems))
        label = tr("Start {name}", name=encounter.title)
        foes = [each for each in party.everyone() if each.is_foe]
        if (kinds or foes) and not any(each.acts for each in foes):
            EndFight().run(tx)
        title = storable_text(encounter.title)
        named = replace(tx.get(party), encounter=title, notes=encounter.notes)
        tx.put(party, named, label)
        if not kinds:
            return
        newcomers = seating.seat_foes(tx, kinds, label)
        if named.round:
            seating.take_places(tx, newcomers, label)
        else:
            begin_next_round(tx, party, label)


class LeaveEncounter(Command, frozen=True):
    """Puts the encounter's notes away. A fight that is running goes on."""

    def run(self, tx: Transaction) -> None:
        party = tx.party()
        tx.put(party, replace(party.state, encounter="", notes=""), tr("Move on"))
