"""Move: one entry of [actions], parsed. It becomes one Action, or one for each of its stats."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple, TypeAlias, cast

from msgspec import Struct

from sheetapp.homebrew.formulas import Context, Formula, Name, Sentence
from sheetapp.homebrew.formulas.names import row_values
from sheetapp.homebrew.moves.action_table import ActionTable
from sheetapp.homebrew.moves.consequences import Consequence, ResultName
from sheetapp.homebrew.moves.edits import Edit, FieldEdit, uses_of
from sheetapp.homebrew.moves.offer_rules import OfferRule
from sheetapp.homebrew.moves.throw_rules import ThrowRule
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.options import MODIFIER, Option
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NO_VALUES, ListField, Values
from sheetapp.model.values.ladders import Ladder

_Verdicts: TypeAlias = tuple[tuple[Verdict, ...], tuple[int, ...]]

TOTAL = "total"
MARGIN = "#margin"
"""This key has a "#" because a game may have its own option called `margin`."""


class Refusal(Struct, frozen=True):
    when: Formula
    text: Sentence


class Working(NamedTuple):
    key: str
    label: Text
    formula: Formula


class Move(Struct, frozen=True, eq=False, dict=True):
    node: Node
    label: Text
    rows: ListField | None
    only: Formula | None
    """The condition that a row must meet for the move to apply to it."""
    refusals: tuple[Refusal, ...]
    price: tuple[Edit, ...]
    throw: ThrowRule | None
    counts_as: Formula | None
    succeeds: Formula | None
    offers: tuple[OfferRule, ...]
    ladder: Ladder
    table: ActionTable | None
    workings: tuple[Working, ...]
    always: Consequence
    outcomes: tuple[Consequence, ...]
    also: tuple[Consequence, ...]
    """Each of these that holds applies beside the outcome."""
    told: tuple[Name, ...]
    """The values whose changes are added to the result's text, from `tell`."""

    @property
    def consequences(self) -> tuple[Consequence, ...]:
        return self.always, *self.outcomes, *self.also

    @cached_property
    def uses_before_roll(self) -> frozenset[str]:
        rules = self.throw, self.counts_as, self.succeeds, *(w.formula for w in self.for_success)
        judging = (each.uses for each in rules if each)
        refusing = (each.when.uses.union(each.text.names) for each in self.refusals)
        return uses_of(self.price).union(*judging, *refusing, *(o.uses for o in self.offers))

    @cached_property
    def uses(self) -> frozenset[str]:
        return self.uses_before_roll.union(
            *(working.formula.uses for working in self.workings),
            *(consequence.uses for consequence in self.consequences),
        )

    @cached_property
    def for_success(self) -> tuple[Working, ...]:
        """The `workings` that `succeeds` depends on."""
        return self._needed_by(self.succeeds)

    @cached_property
    def deciding(self) -> tuple[Working, ...]:
        """The `workings` that the verdict depends on."""
        return self._needed_by(self.succeeds, *(each.when for each in self.outcomes))

    @cached_property
    def compared_working(self) -> str:
        """The key of the working that is all that the outcomes' conditions read, or ""."""
        used = set[str]().union(*(each.when.uses for each in self.outcomes))
        return next((each.key for each in self.deciding if used == {each.key}), "")

    def verdicts(self, so_far: ResultName) -> _Verdicts:
        """The distinct verdicts (empty if none is named), and each outcome's index among them."""
        if so_far not in self._verdicts:
            calls = [each.call.or_else(self.always.call) for each in (*self.outcomes, self.always)]
            own = [call.or_else(so_far).verdict for call in calls]
            distinct = tuple(dict.fromkeys(own))
            named = () if distinct == (Verdict(),) else distinct
            self._verdicts[so_far] = named, tuple(map(distinct.index, own))
        return self._verdicts[so_far]

    @cached_property
    def _verdicts(self) -> dict[ResultName, _Verdicts]:
        """A cache outside the move would keep alive every game that the editor has replaced."""
        return {}

    def _needed_by(self, *formulas: Formula | None) -> tuple[Working, ...]:
        needed, found = set[str]().union(*(each.uses for each in formulas if each)), []
        for working in reversed(self.workings):
            if working.key in needed:
                needed |= working.formula.uses
                found.append(working)
        return tuple(reversed(found))

    @property
    def picks(self) -> Mapping[str, Option]:
        return self.throw.pool.picks if self.throw and self.throw.pool else NO_VALUES

    @property
    def has_verdict(self) -> bool:
        """Whether its own throw has a verdict, from a target or from named outcomes."""
        named = any(outcome.call.words for outcome in self.outcomes)
        return self.throw is not None and bool(self.throw.goal or self.succeeds or named)

    @cached_property
    def modifier_counts(self) -> bool:
        """False if the result ignores the total, as when only the faces are read."""
        throw = self.throw
        if throw is None or MODIFIER.key in self.uses or (throw.goal and throw.goal.under):
            return True
        if throw.pool:
            return throw.pool.is_declared
        if self.counts_as:
            return TOTAL in self.counts_as.uses
        reads_total = throw.goal or self.table or self.ladder.rungs or TOTAL in self.uses
        return bool(reads_total or not self.has_verdict)

    @cached_property
    def is_summed(self) -> bool:
        """False if no rule reads the sum of the dice, so that showing it would mislead."""
        reads_dice = "natural" in self.uses or not self.throw or self.throw.pool
        if self.counts_as and not reads_dice:
            return TOTAL in self.counts_as.uses
        groups = {group.key for group in self.throw.groups} if self.throw else set()
        is_read = self.has_verdict or (len(groups) > 1 and groups <= self.uses)
        reads_total = TOTAL in self.uses or self.table or self.ladder.rungs or not is_read
        return bool(reads_dice or reads_total or (self.throw and self.throw.goal))

    @cached_property
    def dependent_edits(self) -> Mapping[str, list[FieldEdit]]:
        """The field edits that depend on each working's key, and on the throw under `TOTAL`.

        Values that decide a verdict are left out, because effects must count for those.
        """
        fed: dict[str, list[FieldEdit]] = {}
        for edit in (each for each in self.edits if isinstance(each, FieldEdit)):
            needed = set(edit.value.uses)
            for working in reversed(self.workings):
                needed |= working.formula.uses if working.key in needed else set()
            for key in needed & {TOTAL, *(working.key for working in self.workings)}:
                fed.setdefault(key, []).append(edit)
        deciding = {TOTAL, *(each.key for each in self.deciding)} if self.has_verdict else ()
        return {key: edits for key, edits in fed.items() if key not in deciding}

    @property
    def edits(self) -> list[Edit]:
        return [*self.price, *(edit for each in self.consequences for edit in each.edits)]

    @property
    def changed(self) -> set[str]:
        """The keys that it may change, as the file writes them."""
        return {edit.key for edit in self.edits}

    def follow_ups(self) -> Iterator[tuple[Node, Mapping[str, object]]]:
        """Yields each `then` that it may follow, with the options that it passes on."""
        for each in (self.always, *self.outcomes):
            if each.then or self.always.then:
                own = each if each.then else self.always
                yield own.node["then"], {**self.always.passes, **each.passes}
        yield from ((each.node["then"], each.passes) for each in self.also if each.then)


def is_for(move: Move, row: Values) -> bool:
    # The condition can name only the row's columns, so it needs no sheet.
    return move.only is None or move.only.holds(Context(cast(Sheet, None), row_values(row)))
