"""MoveProcedure: the generator that runs a Move, from refusals and throw to follow-up."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import partial, reduce

from msgspec import Struct

from sheetapp.dice.bags import tokens_among
from sheetapp.homebrew.formulas import Context, Name
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField
from sheetapp.homebrew.formulas.names import STAT, THIS, row_values
from sheetapp.homebrew.formulas.text_draws import TextDraws
from sheetapp.homebrew.moves.action_table import ENTRY, ENTRY_IN_FULL, ENTRY_THINGS
from sheetapp.homebrew.moves.consequences import Consequence, ResultName
from sheetapp.homebrew.moves.edits import STAT_MAX, changes_of, without_effects
from sheetapp.homebrew.moves.move import TOTAL, Move, is_for
from sheetapp.homebrew.moves.told_changes import bounds_reached, changes_in_words
from sheetapp.homebrew.playing.follow_ups import both_impacts, followed, summary
from sheetapp.homebrew.playing.offer_loop import Gains, OfferLoop
from sheetapp.homebrew.playing.verdicts import after, judged
from sheetapp.i18n import Problem, Text, signed, tr
from sheetapp.model.actions.action import (
    Cost,
    Options,
    Outcome,
    Procedure,
    Question,
    Refused,
    Remark,
    show_sum,
)
from sheetapp.model.actions.judging import Unknown
from sheetapp.model.actions.roll_effects import RollEffects, effect_keys, roll_effects
from sheetapp.model.actions.table_roll import with_draws
from sheetapp.model.actions.throws import Throw
from sheetapp.model.sheet.bag_changes import taken_from_bags
from sheetapp.model.sheet.changes import Change, apply
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.tables.drawing import Drawing
from sheetapp.model.values.bag_fields import token_names
from sheetapp.model.values.derived import nonzero
from sheetapp.model.values.fields import TrackField, Values
from sheetapp.structs import replace

_NO_NAME = ResultName()


class MoveProcedure(Struct, frozen=True):
    """Runs one Action: a move, bound to one of its stats if it has any."""

    key: str
    move: Move
    stat: Name | None
    questions: Mapping[str, Question]
    others: Mapping[str, MoveProcedure]
    same_roll_as: str = ""

    def follow_up(self, then: str) -> MoveProcedure | None:
        """Finds a follow-up by its key, or by its name plus this action's stat."""
        same_stat = f"{then}_{self.stat.field.key}" if self.stat else ""
        return self.others.get(then) or self.others.get(same_stat)

    def procedure(
        self,
        sheet: Sheet,
        options: Options,
        so_far: ResultName = _NO_NAME,
        has_thrown: bool = False,
        is_last: bool = True,
    ) -> Procedure[Outcome]:
        """`so_far` is the result's name from an earlier action that threw no dice.

        `has_thrown` says that an earlier action's throw has already given the roll its verdict.
        Unless `is_last`, another follow-up comes after this one, and may be abandoned.
        """
        move, untaken = self.move, {offer.key: 0 for offer in self.move.offers}
        if move.rows and not ((row := self._row(sheet, options)) and is_for(move, row)):
            raise Refused(tr("Choose a row of {list} that this is for", list=move.rows.label))
        context = self._bind_this(Context(sheet, {"previous": 0, **untaken, **options}))
        context = yield from self._answered(move.uses_before_roll, context)
        for refusal in move.refusals:
            if refusal.when.holds(context):
                raise Refused(refusal.text.filled(context))
        paid = changes_of(move.price, context) if move.price else ()
        try:
            apply(sheet, paid)
        except Problem as too_little:
            raise Refused(too_little.text) from None
        if move.throw:
            context, paid = yield from self._thrown(context, paid, so_far)
        context = yield from self._worked_out((yield from self._answered(move.uses, context)))
        band = next((each for each in move.outcomes if each.when.holds(context)), move.always)
        also = [each for each in move.also if each.when.holds(context)]
        outcome = yield from with_draws(partial(self._outcome, band, also, context, paid, so_far))
        if has_thrown and move.throw and outcome.verdict:
            named = tr("{label}: {value}", label=move.label, value=outcome.verdict)
            outcome = replace(outcome, verdict="", summary=summary(named, outcome.summary))
        ways = [(band.then or move.always.then, {**move.always.passes, **band.passes})]
        ways += [(each.then, {**each.passes}) for each in also]
        follow_ups = [
            (later, {key: each.value_for(field, context) for key, (field, each) in passes.items()})
            for then, passes in ways
            if (later := self.follow_up(then))
        ]
        answers = {key: context.values[key] for key in self.questions if key in options}
        # Dismissing a question about a throw's price must not keep what the throw gained.
        if (follow_ups or not is_last) and not (move.throw and None in answers.values()):
            yield Cost(outcome.changes[len(paid) if move.throw else 0 :])
        if not follow_ups:
            return outcome
        known = {**options, **answers}
        return (yield from followed(self, outcome, follow_ups, known, context, has_thrown, is_last))

    def title(self, sheet: Sheet, options: Options) -> Text:
        """The row's name, prefixed with the move's label unless it is the list's first action."""
        rows, row = self.move.rows, self._row(sheet, options)
        if not (rows and row):
            return ""
        first = next(each for each in self.others.values() if each.move.rows is rows)
        name = rows.row_name(row)
        return name if first is self else tr("{label}: {value}", label=self.move.label, value=name)

    def _row(self, sheet: Sheet, options: Options) -> Values | None:
        rows = self.move.rows
        return sheet.rows(rows.key).get(options.get(rows.key, -1)) if rows else None

    def _bind_this(self, context: Context) -> Context:
        """Sets `this` in the context to the action's stat or row."""
        rows, sheet = self.move.rows, context.sheet
        if self.stat:
            field = self.stat.field
            size = sheet.game.declared.get(f"{field.key}_max")
            most = sheet[size.key] if size else 0
            most = size.values[str(most)] if isinstance(size, ValuedChoiceField) else most
            values = {THIS: self.stat.number(context), STAT_MAX: most, STAT: field.key}
            stat = context._replace(this=field.label, this_effects=self.stat.effects(context))
            return stat.with_values(values)
        if rows and (row := self._row(sheet, context.values)):
            return context._replace(this=rows.row_name(row)).with_values(row_values(row))
        return context

    def _for_storing(self, key: str, context: Context) -> Context:
        """Removes effects on the fields that the value `key` is stored in, to not store them."""
        if not context.sheet.effects or key not in self.move.dependent_edits:
            return context
        fields = (edit.field(context) for edit in self.move.dependent_edits[key])
        return without_effects(context, {f.key for f in fields if not isinstance(f, TrackField)})

    def effects(self, sheet: Sheet, rows: Mapping[str, int]) -> RollEffects:
        move = self.move
        keys = effect_keys(self.key, self.same_roll_as, move.has_verdict)
        return roll_effects(sheet, keys if move.modifier_counts else (), rows)

    def _answered(self, keys: Collection[str], context: Context) -> Procedure[Context]:
        for key, question in self.questions.items():
            if key in keys and context.values[key] is None:
                context = context.with_values({key: (yield question)})
        return context

    def _planned(self, so_far: ResultName, context: Context, gains: Gains) -> Throw:
        assert self.move.throw is not None
        stored = self._for_storing(TOTAL, context)
        throw = gains.on(self.move.throw.throw(self.move.label, stored, gains.dice))
        if self.move.table or not self.move.is_summed:
            throw = replace(throw, picks_entry=bool(self.move.table), summed=self.move.is_summed)
        if throw.draw and not throw.draw.bag.has_values and not throw.bonus:
            throw = replace(throw, picks_entry=True, summed=False)
        later = (key for key in self.questions if context.values.get(key, "") is None)
        return judged(self.move, throw, context, so_far, dict.fromkeys(later, Unknown.UNKNOWABLE))

    def _thrown(
        self, context: Context, paid: tuple[Change, ...], so_far: ResultName
    ) -> Procedure[tuple[Context, tuple[Change, ...]]]:
        move, plan = self.move, partial(self._planned, so_far)
        for effect in move.throw.indirect_effects(context) if move.throw else ():
            yield Remark(effect.label, signed(effect.value))
        thrown = yield plan(context, Gains())
        if move.offers:
            loop = OfferLoop(self.key, move, plan, self._bind_this)
            thrown, context, paid = yield from loop.run(thrown, context, paid)
        paid = taken_from_bags(thrown.rolled.faces) + paid
        yield Cost(paid)
        context = after(move, thrown, context)
        if move.table:
            drawn = yield from with_draws(partial(move.table.values, thrown.total))
            context = context.with_values(drawn)
        return context, paid

    def _worked_out(self, context: Context) -> Procedure[Context]:
        for position, (key, label, formula) in enumerate(self.move.workings):
            amount = formula.explained(self._for_storing(key, context))
            # A later step of 0 is a rule that did not apply, so it is not shown.
            if amount.total or position == 0:
                yield from show_sum(label, replace(amount, terms=nonzero(*amount.terms)))
            context = context.with_values({key: amount.total})
        return context

    def _outcome(
        self,
        band: Consequence,
        also: Sequence[Consequence],
        context: Context,
        paid: tuple[Change, ...],
        so_far: ResultName,
        drawing: Drawing,
    ) -> Outcome:
        move, values = self.move, context.values
        drawing.things += values.get(ENTRY_THINGS, ())
        context = context._replace(draws=TextDraws(drawing))
        parts = (move.always, *also) if band is move.always else (move.always, band, *also)
        call = band.call.or_else(move.always.call).or_else(so_far)
        is_said = any(n.field.key.startswith(ENTRY) for p in parts for n in p.text.names.values())
        named = (
            "" if is_said else values.get(ENTRY_IN_FULL, ""),
            move.ladder.name(values.get("total")),
        )
        drawn = tokens_among(context.rolled.faces if context.rolled else ())
        changes = paid + changes_of((edit for part in parts for edit in part.edits), context)
        text = summary(*(part.text.filled(context) for part in parts))
        told = changes_in_words(move.told, context.sheet, changes)
        own = band.impact(context) or move.always.impact(context)
        return Outcome(
            call.words,
            summary(
                token_names(drawn) if drawn else "",
                *named,
                text,
                told,
                *bounds_reached(text, context.sheet, changes),
            ),
            {working.key: values[working.key] for working in move.workings},
            changes,
            call.mark,
            reduce(both_impacts, (each.impact(context) for each in also), own),
            tone=None if call.tone == "plain" else call.tone,
        )
