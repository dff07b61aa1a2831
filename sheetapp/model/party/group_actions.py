"""Actions that several combatants take at once: initiative, contests, rests, damage, healing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import TypeAlias

from sheetapp.dice import Dice
from sheetapp.i18n import Problem, Text, joined, number, tr, trn
from sheetapp.model.actions.action import (
    Action,
    Answer,
    Impact,
    Options,
    Outcome,
    Procedure,
    Question,
    Remark,
    ask,
    show_sum,
    throw,
)
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.actions.preview import preview
from sheetapp.model.actions.throws import Throw, Thrown
from sheetapp.model.game.game import Game
from sheetapp.model.game.party_rules import ContestRule, Initiative
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.sheet.bag_changes import taken_from_bags
from sheetapp.model.sheet.changes import Change, with_shared_changes
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import GIVEN
from sheetapp.model.values.derived import Term, nonzero, sum_of
from sheetapp.model.values.fields import ToggleField
from sheetapp.structs import replace

_UNPROTECTED = "$unprotected"

Contestant: TypeAlias = tuple[Sheet, Action, Options]


def initiative_for(everyone: Sequence[Combatant], rule: Initiative) -> Action:
    """The outcome's `results` are the totals by seat id, in acting order."""

    def procedure(_sheet: Sheet, _options: Options) -> Procedure[Outcome]:
        options, totals = {}, {}
        if toggle := rule.asks:
            answers = Answer("no", tr("No")), Answer("yes", tr("Yes"))
            options[toggle.key] = (yield from ask(toggle.key, toggle.label, *answers)) == "yes"
        drawn: list[Change] = []
        for each in everyone:
            thrown = yield _initiative_throw(after_others(each, drawn), rule, options)
            totals[each.seat.id] = thrown.total
            drawn += taken_from_bags(thrown.rolled.faces)
        standings = {e.seat.id: standing_of(e, totals[e.seat.id], rule) for e in everyone}
        order = yield from _ranked(everyone, standings, rule)
        first = tr("{name} goes first", name=order[0].name)
        return Outcome(
            summary=first if len(order) > 1 else "",
            results={each.seat.id: totals[each.seat.id] for each in order},
        )

    return Action("initiative", tr("Initiative"), procedure, icon="zap", accent="gold")


def standing_of(each: Combatant, total: int, rule: Initiative) -> tuple[int, ...]:
    """The sort key for initiative. The higher key acts first."""
    return total, *(each.sheet[key] if each.sheet else 0 for key in rule.tie_breaks)


def _sheet_of(each: Combatant) -> Sheet:
    assert each.sheet is not None, "the missing take no part"
    return each.sheet


def after_others(each: Combatant, changes: Iterable[Change]) -> Combatant:
    """The combatant after what the others' changes in one group roll did to the party's bags."""
    return replace(each, sheet=with_shared_changes(_sheet_of(each), changes))


def _initiative_throw(each: Combatant, rule: Initiative, options: Options) -> Throw:
    sheet = _sheet_of(each)
    planned = preview(sheet.game.action(rule.action), sheet, options)
    if planned.throw:
        return planned.throw.total_only(each.name)
    if rule.plain_dice is None:
        raise Problem(joined(": ", [each.name, planned.refusal]))
    return Throw(each.name, rule.plain_dice)


def _ranked(
    among: Sequence[Combatant], standings: Mapping[str, tuple[int, ...]], rule: Initiative
) -> Procedure[list[Combatant]]:
    """Highest first. Those who are tied throw the rule's `tie_dice`, if it has any."""
    order = []
    for standing in sorted(set(standings.values()), reverse=True):
        tied = [each for each in among if standings[each.seat.id] == standing]
        if len(tied) > 1 and rule.tie_dice is not None:
            totals = {}
            for each in tied:
                thrown = yield from throw(joined(" · ", [each.name, tr("Tie")]), rule.tie_dice)
                totals[each.seat.id] = (thrown.total,)
            tied = yield from _ranked(tied, totals, rule)
        order += tied
    return order


def contest_between(actor: Contestant, opponent: Contestant, rule: ContestRule) -> Action:
    def procedure(_sheet: Sheet, _options: Options) -> Procedure[Outcome]:
        scores, drawn = [], list[Change]()
        for sheet, action, options in (actor, opponent):
            name, found = sheet.title, preview(action, with_shared_changes(sheet, drawn), options)
            if (planned := found.throw) is None:
                raise Problem(joined(": ", [name, found.refusal]))
            label = joined(" · ", [name, action.title_for(sheet, options)])
            thrown = yield planned.total_only(label)
            drawn += taken_from_bags(thrown.rolled.faces)
            fumbled = replace(thrown, throw=planned).fumbled
            if fumbled:
                yield Remark(tr("{name} fumbles, and cannot win", name=name))
            scores.append((not fumbled, thrown.total))
        ours, theirs = scores
        if not (ours[0] or theirs[0]):
            return Outcome(summary=tr("Nobody wins"))
        if ours == theirs and not rule.actor_wins_ties:
            return Outcome(tr("Tie"), tr("Nobody wins"), mark="tie")
        winner, _, _ = actor if ours >= theirs else opponent
        return Outcome(summary=tr("{name} wins", name=winner.title))

    return Action("contest", tr("Contest"), procedure, icon="scale", accent="teal")


def rest_for(members: Sequence[Combatant], rest: Action) -> Action:
    """The outcome's `results` are the changes by seat id. Members who cannot rest are skipped."""

    def procedure(_sheet: Sheet, _options: Options) -> Procedure[Outcome]:
        changes: dict[str, tuple[Change, ...]] = {}
        for each in members:
            if each.is_dead:
                yield Remark(each.name, each.condition.label)
                continue
            try:
                resting = after_others(each, chain(*changes.values()))
                outcome = yield from run_member_action(resting, rest, {})
            except Problem as refusal:
                yield Remark(each.name, refusal.text)
            else:
                if words := outcome.summary or outcome.verdict:
                    yield Remark(each.name, words)
                changes[each.seat.id] = outcome.changes
        return Outcome(summary=trn("{n} rested", "{n} rested", len(changes)), results=changes)

    return Action("rest", rest.label, procedure, icon=rest.icon)


def impact_on(
    targets: Sequence[Combatant], impact: Impact, dice: Dice | None, is_typed: bool
) -> Action:
    """Applies damage or healing. The outcome's `results` are each target's Outcome by seat id.

    With `dice`, one throw gives the amount for all the targets. An amount that the GM typed is the
    verdict for several targets, since the record then has a line for each.
    """
    apply_impact = _heal if impact.kind == "healing" else _harm

    def procedure(_sheet: Sheet, _options: Options) -> Procedure[Outcome]:
        amount = (yield from throw(dice.notation, dice)).total if dice else impact.amount
        dealt = replace(impact, amount=max(0, amount))
        results, descriptions = dict[str, Outcome](), []
        for target in targets:
            each = after_others(target, (c for e in results.values() for c in e.changes))
            outcome = yield from apply_impact(each, dealt)
            words = _describe_result(each, outcome)
            then = each.after(outcome.changes).condition
            tone = then.tone if then != each.condition else None
            results[each.seat.id] = Outcome(summary=words, changes=outcome.changes, tone=tone)
            descriptions.append(words if len(targets) == 1 else joined(": ", [each.name, words]))
        # The text goes in the verdict, or a target's save would be shown as the verdict.
        verdict = dealt.text if is_typed and len(targets) > 1 else joined("; ", descriptions)
        return Outcome(verdict, results=results, impact=dealt, tone="plain")

    label = tr("Healing") if impact.kind == "healing" else tr("Damage")
    return Action("impact", label, procedure, icon="heart-crack", accent="red")


def harm_switches(game: Game) -> list[ToggleField]:
    """What the GM can switch on for damage. The keys go into the impact's `harm_options`."""
    rules = game.party
    if rules.protection:
        label = tr("Without {protection}", protection=game.declared[rules.protection].label)
        return [ToggleField(_UNPROTECTED, label)]
    fields = (each.field for each in game.action(rules.harm).options) if rules.harm else ()
    return [each for each in fields if isinstance(each, ToggleField) and each.default is False]


def _unprotected(sheet: Sheet) -> Sheet:
    """The sheet with a protection of 0, which suits a harm action that has no option for it."""
    key = sheet.game.party.protection

    def given(value: int) -> Sheet:
        return Sheet(sheet.game, sheet.character.with_values({GIVEN: {**sheet.given, key: value}}))

    # Effects are added on top of a given number, so they are given back.
    return given(-given(0)[key])


def _describe_result(each: Combatant, outcome: Outcome) -> Text:
    words, then = [outcome.verdict, outcome.summary], each.after(outcome.changes).condition
    is_said = any(str(then.label) in str(word) for word in words)
    is_news = then != each.condition and then.tone != "plain" and not is_said
    return joined(" · ", filter(str, [*words, then.label if is_news else ""]))


def _heal(each: Combatant, impact: Impact) -> Procedure[Outcome]:
    left, size = each.health or (0, 0)
    healed = max(0, min(impact.amount, size - left))
    yield Remark(each.name, f"{number(left)} + {healed} = {number(left + healed)}")
    return Outcome(
        summary=trn("{n} healed", "{n} healed", healed), changes=(each.lose_health(-healed),)
    )


def _harm(each: Combatant, impact: Impact) -> Procedure[Outcome]:
    if impact.harm_options.get(_UNPROTECTED):
        each = replace(each, sheet=_unprotected(_sheet_of(each)))
    sheet = _sheet_of(each)
    if each.harm_action:
        try:
            action = sheet.game.action(each.harm_action)
            options = {**impact.harm_options, AMOUNT.key: impact.amount}
            return (yield from run_member_action(each, action, options))
        except Problem as refusal:
            raise Problem(joined(": ", [each.name, refusal.text])) from None
    key = sheet.game.party.protection
    terms = Term(tr("Damage"), impact.amount), *nonzero(Term("", -sheet[key] if key else 0))
    damage = yield from show_sum(each.name, sum_of(*terms, floor=0))
    return Outcome(
        summary=trn("{n} damage", "{n} damage", damage), changes=(each.lose_health(damage),)
    )


def run_member_action(
    each: Combatant,
    action: Action,
    options: Options,
    on_thrown: Callable[[Thrown], object] = lambda _: None,
) -> Procedure[Outcome]:
    """Runs one member's action inside a group action, putting their name on each step."""
    procedure, reply = action.start(_sheet_of(each), options), None
    while True:
        try:
            request, reply = procedure.send(reply), None
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
        if isinstance(request, Question):
            text = joined(" · ", [each.name, request.text])
            reply = yield replace(request, text=text)
        elif isinstance(request, Throw | Remark):
            reply = yield replace(request, label=joined(" · ", [each.name, request.label]))
            if isinstance(reply, Thrown):
                on_thrown(reply)
