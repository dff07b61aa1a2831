"""Action: a generator that yields throws and questions, and returns an Outcome.

An action touches no random source, widget or file. Its verdict is that of its first throw, so its
odds are known as soon as it yields that throw.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Struct

from sheetapp.dice import Dice
from sheetapp.i18n import Problem, Text, number, tr, trn
from sheetapp.model.actions.offers import LaterEdits, Offers, Rethrow
from sheetapp.model.actions.options import MODIFIER, Option, RowField, with_effect_terms
from sheetapp.model.actions.roll_effects import RollEffects, effect_keys, roll_effects
from sheetapp.model.actions.throws import Goal, Throw, Thrown
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.changes import Change, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.table import Thing
from sheetapp.model.values.derived import Sum, Term, Tone, with_effect_names
from sheetapp.model.values.fields import NO_VALUES, Values
from sheetapp.structs import replace

_T = TypeVar("_T")

DEAD_DO_NOT_RECOVER = tr("The dead do not recover.")
NO_DICE = tr("No dice to throw")


class Refused(Problem):
    """Raised when the character cannot take an action now."""


class Remark(Struct, frozen=True):
    """A step of a roll that throws no dice, such as a calculation or a rule that applied."""

    label: Text
    working: Text = ""


class Cost(Struct, frozen=True):
    """Changes that apply even if the roll is then abandoned. The Outcome must include them too."""

    changes: tuple[Change, ...]


class Answer(Struct, frozen=True):
    key: str
    label: Text
    detail: Text = ""


class Question(Struct, frozen=True):
    """A choice for the player, unless the option `key` answers it. Scripts get the first answer."""

    key: str
    text: Text
    answers: tuple[Answer, ...]


Mark: TypeAlias = Literal["", "critical", "fumble", "tie"]


class Impact(Struct, frozen=True):
    """Damage or healing that a roll deals to others. The party table applies it to targets."""

    kind: Literal["damage", "healing"]
    amount: int
    """For damage, the amount before the target's protection."""
    targets: int = 1
    spills: bool = False
    """Whether friends must be hit too when there are more targets than enemies."""
    harm_options: Values = NO_VALUES
    """Options for the target's harm action, such as to skip armor that was already subtracted."""
    blocked: int = 0
    """How much the roll itself subtracted from `amount` for the target's armor."""

    @property
    def text(self) -> Text:
        """Names the amount before any protection."""
        if self.kind == "healing":
            return trn("{n} healed", "{n} healed", self.amount)
        return trn("{n} damage", "{n} damage", self.amount + self.blocked)


class Outcome(Struct, frozen=True):
    verdict: Text = ""
    """The game's own word for the result, used in place of Success or Failure."""
    summary: Text = ""
    results: Values = NO_VALUES
    changes: tuple[Change, ...] = ()
    mark: Mark = ""
    impact: Impact | None = None
    rethrow_with: str = ""
    """When the rules call for another throw, the key of the option to ask for again."""
    tone: Tone | None = None
    """Overrides the tone that the first throw would give the result."""
    things: tuple[Thing, ...] = ()
    """What a roll on a table gave, which the player may then put on a sheet."""


Request: TypeAlias = Throw | Question | Remark | Cost | LaterEdits | Offers | Rethrow
Procedure: TypeAlias = Generator[Request, Any, _T]
Options: TypeAlias = Mapping[str, Any]


def throw(label: Text, dice: Dice, *terms: Term, goal: Goal | None = None) -> Procedure[Thrown]:
    thrown: Thrown = yield Throw(label, dice, terms, goal)
    return thrown


def ask(key: str, text: Text, *answers: Answer) -> Procedure[str]:
    chosen: str = yield Question(key, text, answers)
    return chosen


class Action(Struct, frozen=True, eq=False, dict=True):
    key: str
    label: Text
    procedure: Callable[[Sheet, Options], Procedure[Outcome] | Outcome]
    options: tuple[Option, ...] = ()
    icon: str = "dices"
    accent: str = "ink"
    reminder: Text = ""
    title: Callable[[Sheet, Options], Text] | None = None
    """Returns the title of one roll, such as the name of its weapon or skill."""
    has_verdict: bool = False
    """Whether it can succeed or fail, even if the difficulty is only given afterwards."""
    implied_rows: Callable[[Sheet, Options], Mapping[str, int | None]] | None = None
    """Returns, by list key, rows that it uses but no option names, such as a weapon's skill."""
    same_roll_as: str = ""
    """The key of an action whose effects also apply to this one, as for each kind of save."""
    modifier_counts: bool = True
    """False if the rules ignore the modifier, so that no effect is shown or used up by it."""
    is_in_bonus_picker: bool = True
    """False if a bonus belongs on another action, such as the roll that this one leads to."""

    @cached_property
    def takes_modifier(self) -> bool:
        return self.accepts(MODIFIER.key)

    def accepts(self, key: str) -> bool:
        return any(option.key == key for option in self.options)

    def accepted_options(self, options: Options) -> dict[str, Any]:
        return {key: value for key, value in options.items() if self.accepts(key)}

    def start(self, sheet: Sheet, options: Options) -> Procedure[Outcome]:
        is_rest = self.key in sheet.game.party.rests
        if is_rest and sheet.is_dead:
            raise Refused(DEAD_DO_NOT_RECOVER)
        # Effects end before a rest heals, or ending them could take the healing away again.
        at_rest = effect_expiry.at_rest(sheet) if is_rest else ()
        effects, sheet = self.effects_on(sheet, options), apply(sheet, at_rest)
        options = with_effect_terms(self._with_defaults(options), effects.terms)
        outcome = yield from end_effects_after(effects, self.procedure(sheet, options))
        if sheet.is_dead and _refills_a_track(sheet, outcome):
            raise Refused(DEAD_DO_NOT_RECOVER)
        return replace(outcome, changes=at_rest + outcome.changes) if at_rest else outcome

    def effects_on(self, sheet: Sheet, options: Options) -> RollEffects:
        """Free rolls get no effects, because we cannot know what they are for."""
        if not (self.key and self.takes_modifier and sheet.effects):
            return RollEffects()
        fields = (option.field for option in self.options)
        rows = {f.rows: options.get(f.key) for f in fields if isinstance(f, RowField)}
        if self.implied_rows:
            rows.update(self.implied_rows(sheet, self._with_defaults(options)))
        return roll_effects(sheet, self.effect_keys, rows)

    @cached_property
    def effect_keys(self) -> tuple[str, ...]:
        """The keys of an effect's `adds` that count for this action."""
        return effect_keys(self.key, self.same_roll_as, self.has_verdict) * self.modifier_counts

    def title_for(self, sheet: Sheet, options: Options) -> Text:
        return (self.title and self.title(sheet, self._with_defaults(options))) or self.label

    def _with_defaults(self, options: Options) -> Options:
        return {o.key: options.get(o.key, o.field.default) for o in self.options}


def end_effects_after(
    effects: RollEffects, started: Procedure[Outcome] | Outcome
) -> Procedure[Outcome]:
    """Runs an action to its end, and adds the changes that end its one-roll effects.

    The effects stay if no dice were thrown, as when damage turns out to need no save.
    """
    if isinstance(started, Outcome):
        return started
    reply, has_thrown = None, False
    while True:
        try:
            request = started.send(reply)
        except StopIteration as end:
            outcome: Outcome = end.value
            endings = effects.endings if has_thrown else ()
            return replace(outcome, changes=outcome.changes + endings)
        has_thrown = has_thrown or isinstance(request, Throw)
        reply = yield request


def _refills_a_track(sheet: Sheet, outcome: Outcome) -> bool:
    after = apply(sheet, outcome.changes)
    return any(after.left(key) > sheet.left(key) for key in sheet.game.track_keys)


def show_sum(label: Text, amount: Sum) -> Procedure[int]:
    result = number(amount.unclamped)
    working: Text = result if amount.arithmetic == result else f"{amount.arithmetic} = {result}"
    if amount.total != amount.unclamped:
        working = tr("{sum}, so {total}", sum=working, total=amount.total)
    yield Remark(label, with_effect_names(working, amount.terms))
    return amount.total
