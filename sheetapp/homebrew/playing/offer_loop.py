"""OfferLoop: presents an action's offers after its throw, until the player takes no more."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from sheetapp.dice.faces import is_within
from sheetapp.dice.rethrowing import first_landings
from sheetapp.homebrew.formulas import Context
from sheetapp.homebrew.moves.edits import changes_of
from sheetapp.homebrew.moves.move import Move
from sheetapp.homebrew.moves.offer_rules import OfferRule
from sheetapp.homebrew.moves.pool_rules import FACE
from sheetapp.homebrew.moves.throw_rules import AddedDice
from sheetapp.homebrew.playing.verdicts import after
from sheetapp.homebrew.source.limits import MAX_CASES
from sheetapp.i18n import Problem, Text, joined, signed, tr, trn
from sheetapp.model.actions.action import Procedure, Remark
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.offers import LaterEdits, Offer, OfferId, Offers, Rethrow
from sheetapp.model.actions.throws import Throw, Thrown, formula
from sheetapp.model.sheet.changes import Afford, Change, apply
from sheetapp.model.values.derived import Term, nonzero
from sheetapp.model.values.fields import NO_VALUES
from sheetapp.structs import replace


class Gains(Struct, frozen=True):
    """The dice, bonuses and replacement total that the taken offers add to the throw."""

    dice: AddedDice = AddedDice()
    terms: tuple[Term, ...] = ()
    instead: Term | None = None

    def on(self, throw: Throw) -> Throw:
        terms = self.terms if self.instead else throw.terms + self.terms
        return replace(throw, terms=terms, instead=self.instead)


class _Available(NamedTuple):
    """An offer that can be taken now, with everything that taking it would change."""

    offer: Offer
    rule: OfferRule
    seen: Context
    price: tuple[Change, ...]
    context: Context
    gains: Gains
    throw: Throw
    places: tuple[int, ...]


class OfferLoop:
    def __init__(
        self,
        action: str,
        move: Move,
        plan: Callable[[Context, Gains], Throw],
        bind_this: Callable[[Context], Context],
    ) -> None:
        """`bind_this` refreshes the values of `this` in a context."""
        self._action, self._move, self._plan, self._bind_this = action, move, plan, bind_this
        self._taken: Counter[OfferId] = Counter()
        self._gains = Gains()

    def run(
        self, thrown: Thrown, context: Context, changes: tuple[Change, ...]
    ) -> Procedure[tuple[Thrown, Context, tuple[Change, ...]]]:
        """Returns the final throw, a context that counts the taken offers, and all changes."""
        self._thrown_on = context.sheet
        while True:
            edits = yield LaterEdits(self._action)
            edited = context._replace(sheet=edits.on(context.sheet)) if edits else context
            now = self._seen(thrown, edited, changes)
            available = {each.offer.id: each for each in self._available(thrown, edited, now)}
            taken = yield Offers(self._action, tuple(each.offer for each in available.values()))
            if taken is None:
                return thrown, context, changes
            offer, rule, seen, price, context, self._gains, throw, places = available[taken.id]
            self._taken[offer.id] += 1
            thrown = yield Rethrow(offer.title, throw, taken.places or places)
            yield Remark(offer.title, offer.detail)
            seen = self._seen(thrown, context, changes)._replace(row=seen.row)
            changes += price + changes_of(rule.edits, seen)

    def _seen(self, thrown: Thrown, context: Context, changes: tuple[Change, ...]) -> Context:
        paid = context._replace(sheet=apply(context.sheet, changes))
        return after(self._move, thrown, self._bind_this(paid))

    def _available(self, thrown: Thrown, context: Context, now: Context) -> Iterator[_Available]:
        for rule in self._move.offers if self._taken.total() < MAX_CASES else ():
            for row in now.sheet[rule.rows.key][:MAX_CASES] if rule.rows else (NO_VALUES,):
                seen = now._replace(row=row)
                own = OfferId(self._action, rule.key, getattr(row, "id", None))
                if self._taken[own] < rule.times.value(seen) and rule.when.holds(seen):
                    # An offer is skipped if it cannot be paid for, or if its dice cannot be thrown.
                    with suppress(Problem):
                        yield from self._if_available(own, rule, thrown, context, seen)

    def _if_available(
        self, own: OfferId, rule: OfferRule, thrown: Thrown, context: Context, seen: Context
    ) -> Iterator[_Available]:
        price = changes_of(rule.price, seen)
        apply(seen.sheet, price)
        gains, gives = self._gained(rule, seen)
        if gains.instead and gains.dice != self._gains.dice:
            return  # The total has been replaced, so added dice would not count.
        context = context.with_values({rule.key: context.values[rule.key] + 1})
        # Edits since the throw count for the offer, but must not change the throw's own terms.
        throw = self._plan(context._replace(sheet=self._thrown_on), gains)
        places = _places(rule, thrown, seen)
        most = min(len(places), rule.choose.value(seen)) if rule.choose else 0
        has_new_dice = throw.dice != thrown.throw.dice
        is_idle = (rule.reroll or rule.add_to) and not (places or has_new_dice or gives)
        if is_idle or (rule.choose and most < 1):
            return
        again: Text = trn("{n} die again", "{n} dice again", len(places)) if places else ""
        if rule.choose:
            again = trn("choose {n} die", "choose up to {n} dice", most)
        costs = [
            joined(" ", [signed(-each.amount), seen.sheet.field(each.key, each.column).label])
            for each in price
            if isinstance(each, Afford)
        ]
        is_certain = (rule.add or rule.replace) and not (places or has_new_dice)
        offer = Offer(
            own,
            rule.label,
            rule.rows.row_name(seen.row) if rule.rows else "",
            rule.icon,
            rule.hint,
            joined(", ", [gives, again]) if again else gives,
            joined(", ", costs) if costs else "",
            thrown.rethrown(throw, thrown.rolled).verdict if is_certain else Verdict(),
            *((thrown.rolled.faces, places, most) if rule.choose else ((), (), 0)),
        )
        yield _Available(offer, rule, seen, price, context, gains, throw, places)

    def _gained(self, rule: OfferRule, seen: Context) -> tuple[Gains, Text]:
        """The gains once the offer is taken, and in words what it adds to them."""
        gains, added = self._gains, self._gains.dice
        if rule.replace:
            total = rule.replace.value(seen)
            return Gains(added, (), Term(rule.label, total)), tr("counts as {total}", total=total)
        if rule.add_to and self._move.throw:
            more = +Counter({key: each.value(seen) for key, each in rule.add_to.items()})
            groups = (group for group in self._move.throw.groups if group.key in more)
            said = [joined(" ", [signed(more[group.key]), group.label]) for group in groups]
            added = replace(added, to_groups=more + Counter(added.to_groups))
            return replace(gains, dice=added), joined(", ", said) if said else ""
        if rule.add is None:
            return gains, ""
        dice, bonus = rule.add.dice(seen), rule.add.bonus.value(seen)
        gains = replace(gains, terms=gains.terms + nonzero(Term(rule.label, bonus)))
        if dice is None:
            return gains, signed(bonus)
        added = replace(added, dice=(*added.dice, dice))
        return replace(gains, dice=added), joined("", ["+", formula(dice, bonus)])


def _places(rule: OfferRule, thrown: Thrown, seen: Context) -> tuple[int, ...]:
    faces = thrown.rolled.faces
    return tuple(
        place
        for place in first_landings(thrown.rolled)
        if any(
            is_within(faces[place].die.group, group)
            and which.holds(seen.with_values({FACE: faces[place].value}))
            for group, which in rule.reroll.items()
        )
    )
