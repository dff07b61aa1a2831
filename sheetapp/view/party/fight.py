"""A party and its foes, in the order in which they act."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from sheetapp.i18n import Text, joined, number, tr
from sheetapp.model.actions.action import Action
from sheetapp.model.game.game import Game
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.fight import MOST_SEATS, Fight
from sheetapp.model.party.things import Things
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import PORTRAIT
from sheetapp.model.values.derived import Derived, State
from sheetapp.model.values.fields import NO_VALUES, Field, TrackField
from sheetapp.model.values.stepping_dice import die_name
from sheetapp.view.sheet.extras import extras_view


class Column(Struct, frozen=True):
    key: str
    label: Text
    is_protection: bool = False


class OfSheet(NamedTuple):
    """What a combatant's row shows of its sheet."""

    numbers: tuple[tuple[Text, Text], ...] = ()
    """Pairs of a label and a value."""
    effects: tuple[Text, ...] = ()
    """The titles of the effects that are in force."""
    reserves: tuple[Text, ...] = ()
    """What is left of its spells and the like."""
    cells: Mapping[str, Text] = NO_VALUES
    """Its numbers and reserves, by the keys of the table's columns."""
    portrait: str = ""


class CombatantView(Struct, frozen=True):
    id: str
    name: Text
    is_foe: bool
    side_label: Text
    initiative: str
    acts: bool
    acts_now: bool
    health: tuple[int, int] | None
    health_text: str
    condition: State
    is_missing: bool
    turned_to: str
    """The other game that its own sheet shows, if it was switched away from the party's."""
    is_kept: bool
    """Whether the combatant has no file: a quick foe, or a copy of a saved one."""
    is_out: bool
    is_down: bool
    acts_while_down: bool
    can_be_harmed: bool
    actions: int | None
    """How many it has taken this round. None unless the game counts them."""
    sheet: Sheet | None
    shown: OfSheet

    @property
    def turned_note(self) -> Text:
        return self.turned_to and tr("Sheet turned to {game}", game=self.turned_to)

    @property
    def details(self) -> Text:
        parts = (joined(" ", pair) for pair in self.shown.numbers)
        return joined(" · ", [self.side_label, self.turned_note, *self.shown.reserves, *parts])


class FightView(Struct, frozen=True):
    game: Game
    name: Text
    title: Text
    encounter: str
    notes: str
    things: Things
    combatants: tuple[CombatantView, ...]
    order_label: Text
    number_labels: tuple[Text, ...]
    harm_hint: Text
    can_advance: bool
    can_roll_initiative: bool
    keeps_order: bool
    can_end: bool
    contestants: tuple[CombatantView, ...]
    """Empty unless the game has contests and at least two are present."""
    rests: tuple[Action, ...]
    """Empty during a fight."""
    has_loot: bool
    result: Text
    """Says so once one side has nobody left standing."""
    columns: tuple[Column, ...]
    """The game's numbers, and then each reserve that someone at the table has."""

    @property
    def acting(self) -> CombatantView | None:
        return next((each for each in self.combatants if each.acts_now), None)

    @property
    def has_foes_standing(self) -> bool:
        return any(each.is_foe and each.acts for each in self.combatants)


def fight_view(
    game: Game,
    fight: Fight,
    everyone: Sequence[Combatant],
    turned_to: Mapping[str, str] = NO_VALUES,
    faults: Mapping[str, Text] = NO_VALUES,
) -> FightView:
    """`turned_to` names the other game of each seat whose sheet was switched to one."""
    rules = game.party
    views = tuple(
        _combatant_view(each, fight, turned_to.get(each.seat.id, ""), faults.get(each.seat.id, ""))
        for each in everyone
    )
    present = tuple(view for view in views if not view.is_missing)
    has_members = any(not view.is_foe for view in present)
    is_fighting = bool(fight.round) and any(view.is_foe and view.acts for view in views)
    protection = game.declared[rules.protection].label if rules.protection else ""
    return FightView(
        game,
        fight.title,
        tr("Round {round}", round=fight.round) if fight.round else fight.title,
        fight.encounter,
        fight.notes,
        fight.things,
        views,
        tr("Initiative") if rules.initiative or rules.initiative_tokens else tr("Order"),
        tuple(game.declared[key].label for key in rules.numbers),
        protection and tr("{protection} comes off damage.", protection=protection),
        any(view.acts for view in views),
        bool(rules.initiative and views),
        fight.keeps_order,
        fight != fight.ended(),
        present if rules.contest and len(present) > 1 else (),
        tuple(map(game.action, rules.rests)) if has_members and not is_fighting else (),
        has_members and bool(rules.money or rules.goods),
        _result(everyone),
        _columns(game, views),
    )


def _columns(game: Game, views: Sequence[CombatantView]) -> tuple[Column, ...]:
    rules = game.party
    reserves = (key for key in rules.reserves if any(key in each.shown.cells for each in views))
    return tuple(
        Column(key, game.declared[key].label, key == rules.protection)
        for key in (*rules.numbers, *reserves)
    )


def _result(everyone: Sequence[Combatant]) -> Text:
    foes, members = (
        [e for e in everyone if e.sheet and e.is_foe == side] for side in (True, False)
    )
    if foes and not any(each.acts for each in foes):
        return tr("No foe is left standing.")
    if foes and members and all(each.is_down or not each.acts for each in members):
        return tr("The whole party is down.")
    return ""


@lru_cache(maxsize=2 * MOST_SEATS)
def of_sheet(sheet: Sheet) -> OfSheet:
    """Cached, because an edit changes only one sheet of many."""
    game = sheet.game
    numbers = {key: _number(sheet, key) for key in game.party.numbers}
    tracks = (game.find(key, TrackField) for key in game.party.reserves)
    reserves = {e.key: (e.label, sheet.gauge(e.key)) for e in tracks if sheet[e.size]}
    return OfSheet(
        tuple(numbers.values()),
        tuple(each.title for each in extras_view(sheet).in_force) if sheet.effects else (),
        tuple(joined(" ", pair) for pair in reserves.values()),
        {key: value for key, (_, value) in (numbers | reserves).items()},
        sheet.stored(PORTRAIT.key),
    )


def _combatant_view(each: Combatant, fight: Fight, turned_to: str, fault: Text) -> CombatantView:
    seat, sheet, health = each.seat, each.sheet, each.health
    return CombatantView(
        seat.id,
        each.name,
        each.is_foe,
        tr("Foe") if each.is_foe else "",
        "" if seat.initiative is None else number(seat.initiative),
        each.acts,
        seat.id == fight.turn,
        health,
        "/".join(map(number, health or ())),
        State(tr("Cannot be read"), "bad", fault) if fault else each.condition,
        sheet is None,
        turned_to,
        seat.kept is not None,
        seat.is_out,
        each.is_down,
        seat.acts_while_down,
        each.can_be_harmed,
        seat.actions if sheet and sheet.game.party.action_count and fight.round else None,
        sheet,
        of_sheet(sheet) if sheet else OfSheet(),
    )


def _number(sheet: Sheet, key: str) -> tuple[Text, Text]:
    declared, value = sheet.game.declared[key], sheet[key]
    if isinstance(declared, Derived) and declared.is_die:
        return declared.label, die_name(value)
    return declared.label, declared.show(value) if isinstance(declared, Field) else number(value)
