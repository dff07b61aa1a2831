"""Actions: generators that ask for throws and answers, and return what came of them.

An action touches no random source, widget or file. Its verdict is that of its first throw,
so its odds are known as soon as it asks for that throw.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Struct

from sheetapp.dice import Dice
from sheetapp.i18n import Problem, Text, number, tr
from sheetapp.model.actions.offers import Offers, Rethrow
from sheetapp.model.actions.options import MODIFIER, Option, RowField, with_effect_terms
from sheetapp.model.actions.roll_effects import RollEffects, effect_keys, roll_effects
from sheetapp.model.actions.throws import Goal, Throw, Thrown
from sheetapp.model.sheet import effect_expiry
from sheetapp.model.sheet.changes import Change, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Sum, Term, Tone, naming_effects
from sheetapp.model.values.fields import NO_VALUES, TrackField, Values
from sheetapp.structs import replace

_T = TypeVar("_T")

DEAD_DO_NOT_RECOVER = tr("The dead do not recover.")


class Refused(Problem):
    """The character cannot take this action now."""


class Remark(Struct, frozen=True):
    """A step that throws nothing: a sum worked out, or a rule that came into play."""

    label: Text
    working: Text = ""


class Cost(Struct, frozen=True):
    """What has been spent by now, even if the roll is abandoned. The outcome has it too."""

    changes: tuple[Change, ...]


class Answer(Struct, frozen=True):
    key: str
    label: Text
    detail: Text = ""


class Question(Struct, frozen=True):
    """An option named `key` answers it beforehand. A script gets the first answer."""

    key: str
    text: Text
    answers: tuple[Answer, ...]


Mark: TypeAlias = Literal["", "critical", "fumble", "tie"]


class Impact(Struct, frozen=True):
    """What a roll does to others, for the party table to hand out."""

    kind: Literal["damage", "healing"]
    amount: int
    """Damage is given before the target's protection."""
    targets: int = 1
    spills: bool = False
    """Whether targets beyond the enemies must be friends."""
    harm_options: Values = NO_VALUES
    """For the target's own action, as where the roll has taken armor off already."""


class Outcome(Struct, frozen=True):
    verdict: Text = ""
    """The game's own word, where it has a better one than Success or Failure."""
    summary: Text = ""
    results: Values = NO_VALUES
    changes: tuple[Change, ...] = ()
    mark: Mark = ""
    impact: Impact | None = None
    rethrow_with: str = ""
    """The option to ask for anew, where the rules call for another throw."""
    tone: Tone | None = None
    """Where the first throw does not speak for the whole."""


Request: TypeAlias = Throw | Question | Remark | Cost | Offers | Rethrow
Procedure: TypeAlias = Generator[Request, Any, _T]
Options: TypeAlias = Mapping[str, Any]


def throw(label: Text, dice: Dice, *terms: Term, goal: Goal | None = None) -> Procedure[Thrown]:
    thrown: Thrown = yield Throw(label, dice, terms, goal)
    return thrown


def ask(key: str, text: Text, *answers: Answer) -> Procedure[str]:
    chosen: str = yield Question(key, text, answers)
    return chosen


def remark(label: Text, working: Text = "") -> Procedure[None]:
    yield Remark(label, working)


class Action(Struct, frozen=True, eq=False, dict=True):
    key: str
    label: Text
    procedure: Callable[[Sheet, Options], Procedure[Outcome] | Outcome]
    options: tuple[Option, ...] = ()
    icon: str = "dices"
    accent: str = "ink"
    reminder: Text = ""
    title: Callable[[Sheet, Options], Text] | None = None
    """Names one roll of it, by its weapon or skill for example."""
    has_verdict: bool = False
    """Whether it can go well or badly, even if the difficulty is told only afterwards."""
    finds_rows: Callable[[Sheet, Options], Mapping[str, int | None]] | None = None
    """The row that it uses of each list that no option need name, such as a weapon's skill."""
    same_roll_as: str = ""
    """Another action whose effects count for it too, as those on a save do for every such save."""
    modifier_counts: bool = True
    """False where the rules ignore the modifier, so that no effect is named or spent for it."""
    is_in_bonus_picker: bool = True
    """False where a bonus is better put on another action, such as the roll that it leads to."""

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
        # Effects end before a rest heals, or their end could take the healing away again.
        at_rest = effect_expiry.at_rest(sheet) if is_rest else ()
        effects, sheet = self.effects_on(sheet, options), apply(sheet, at_rest)
        started = self.procedure(
            sheet, with_effect_terms(self._with_defaults(options), effects.terms)
        )
        outcome = yield from using_up(effects, started)
        if sheet.is_dead and _refills_a_track(sheet, outcome):
            raise Refused(DEAD_DO_NOT_RECOVER)
        return replace(outcome, changes=at_rest + outcome.changes) if at_rest else outcome

    def effects_on(self, sheet: Sheet, options: Options) -> RollEffects:
        """Free rolls get no effects, because we cannot know what they are for."""
        if not (self.key and self.takes_modifier and sheet.effects):
            return RollEffects()
        fields = (option.field for option in self.options)
        rows = {f.rows: options.get(f.key) for f in fields if isinstance(f, RowField)}
        if self.finds_rows:
            rows.update(self.finds_rows(sheet, self._with_defaults(options)))
        return roll_effects(sheet, self.effect_keys, rows)

    @cached_property
    def effect_keys(self) -> tuple[str, ...]:
        """The keys of an effect's `adds` that count for this action."""
        return effect_keys(self.key, self.same_roll_as, self.has_verdict) * self.modifier_counts

    def title_for(self, sheet: Sheet, options: Options) -> Text:
        return (self.title and self.title(sheet, self._with_defaults(options))) or self.label

    def _with_defaults(self, options: Options) -> Options:
        return {o.key: options.get(o.key, o.field.default) for o in self.options}


def using_up(effects: RollEffects, started: Procedure[Outcome] | Outcome) -> Procedure[Outcome]:
    """Plays an action to its end, and then ends the effects that lasted for one roll.

    They stay if it threw nothing, as when damage that might have called for a save does not.
    """
    if isinstance(started, Outcome):
        return started
    reply, has_thrown = None, False
    while True:
        try:
            request = started.send(reply)
        except StopIteration as end:
            outcome: Outcome = end.value
            is_used = has_thrown and effects.lapses
            return (
                replace(outcome, changes=outcome.changes + effects.lapses) if is_used else outcome
            )
        has_thrown = has_thrown or isinstance(request, Throw)
        reply = yield request


def _refills_a_track(sheet: Sheet, outcome: Outcome) -> bool:
    after = apply(sheet, outcome.changes)
    tracks = (field.key for field in sheet.game.fields if isinstance(field, TrackField))
    return any(after.left(key) > sheet.left(key) for key in tracks)


def worked(label: Text, amount: Sum) -> Procedure[int]:
    result = number(amount.unfloored)
    working: Text = result if amount.arithmetic == result else f"{amount.arithmetic} = {result}"
    if amount.total != amount.unfloored:
        working = tr("{sum}, so {total}", sum=working, total=amount.total)
    yield from remark(label, naming_effects(working, amount.terms))
    return amount.total
