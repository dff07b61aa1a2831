"""The forms that ask whom an action is aimed at."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    Part,
    Remark,
    Row,
)
from sheetapp.forms.rolls.defences import defence_buttons
from sheetapp.i18n import Problem, Text, joined, tr, trn
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.free_roll import FREE
from sheetapp.model.party.combatant import Combatant
from sheetapp.play.acting.attempts import Aim
from sheetapp.play.commands.attacks import ApplyToTargets, SetTarget
from sheetapp.play.table_views import TableViews
from sheetapp.structs import replace
from sheetapp.view.party.actions import RowAction, TargetView
from sheetapp.view.sheet.buttons import Outlook

_MOST_IN_ONE_COLUMN = 9


class Aiming:
    def __init__(self, context: FormContext) -> None:
        self._context, self.views = context, TableViews(context.play, context.player)

    def form(
        self,
        seat: str,
        action: RowAction,
        roll: Callable[[Options, Aim], Click],
    ) -> Form:
        question = tr("Heal whom?") if action.aim == "healing" else tr("Against whom?")
        title, no_target = (
            joined(" · ", [action.title, question]),
            roll(action.without_target, None),
        )
        if action.aim == "area":
            everyone = Button(
                tr("Whoever it reaches"), roll({}, ()), "tint", outlook=action.outlook
            )
            return Form(title, [everyone, _no_target(no_target)], accent="red", width=320)
        targets = self.views.targets(seat, action)
        defends = action.aim == "attack"
        return _target_list(
            self._context, title, targets, lambda e: roll({}, (e,)), no_target, defends
        )

    def late_form(self) -> Form:
        """For a roll that is aimed after its throw."""
        context = self._context
        active, reach = context.player.state.roll, context.views.targets()
        if not (active and reach):
            raise Problem(tr("This roll has nothing to hand out."))
        picked = [each.seat.id for each in reach.candidates if context.text(f"aim/{each.seat.id}")]

        def chips(heals: bool) -> Iterator[Button]:
            for each in self.views.late_targets(heals):
                is_picked = each.seat in picked
                click = Click(sets={f"aim/{each.seat}": "" if is_picked else "1"})
                if not is_picked and len(picked) + 1 == reach.wanted:
                    click = Click(ApplyToTargets((*picked, each.seat), heals), closes=ALL_FORMS)
                name = tr("Heal {name}", name=each.name) if heals else each.name
                label, accent = joined(" · ", [name, each.details]), "red" * each.is_enemy
                is_chosen = is_picked if reach.wanted > 1 else None
                yield Button(label, click, accent=accent, name=name, is_chosen=is_chosen)

        impact, title = active.impact, trn("Pick {n} target", "Pick {n} targets", reach.wanted)
        parts: list[Part] = [Chips([*chips(heals=False)], impact.text if impact else "")]
        if reach.certain:
            title = trn("Pick {n} friend", "Pick {n} friends", reach.wanted)
            parts.insert(0, Remark(tr("Every enemy is hit, and there are targets left over.")))
        rules = active.roll.sheet.game.party
        if rules.against and rules.attack(active.roll.action.key):
            parts.insert(0, Remark(tr("The roll is judged anew, against the target’s defence.")))
        if impact and active.roll.action.key == FREE:
            parts[:0] = _those_who_failed(context, reach.candidates)
            if healing := [*chips(heals=True)]:
                parts.append(Chips(healing, replace(impact, kind="healing").text))
        return Form(title, parts, width=320 if len(reach.candidates) < 16 else 620)


def set_target_form(seat: str, context: FormContext) -> Form:
    def choose(target: str) -> Click:
        return Click(SetTarget(seat, target), closes=1)

    targets = Aiming(context).views.targets(seat)
    return _target_list(context, tr("Target"), targets, choose, choose(""))


def _no_target(click: Click) -> Button:
    return Button(tr("No target"), click, "quiet")


def _target_list(
    context: FormContext,
    title: Text,
    targets: Sequence[TargetView],
    choose: Callable[[str], Click],
    no_target: Click,
    offers_defence: bool = True,
) -> Form:
    def button(each: TargetView) -> Button:
        odds = replace(each.outlook or Outlook(), formula=each.details, throw=None)
        if each.is_enemy:
            return Button(each.name, choose(each.seat), "tint", "red", outlook=odds)
        return Button(each.name, choose(each.seat), outlook=odds)

    enemies = (each.seat for each in targets if each.is_enemy and offers_defence)
    defences = {seat: found for seat in enemies if (found := [*defence_buttons(context, seat)])}
    # Only the window has room for a second column.
    is_wide = len(targets) > _MOST_IN_ONE_COLUMN and not context.player.is_guest
    parts: list[Part] = []
    for is_enemy, group in groupby(targets, lambda each: each.is_enemy):
        if parts:
            parts.append(Remark(tr("On the other side") if is_enemy else tr("On the same side")))
        if is_enemy and defences:
            parts += (Row([button(each), *defences.get(each.seat, ())]) for each in group)
            continue
        buttons = [*map(button, group)]
        parts += (
            [Row(buttons[n : n + 2]) for n in range(0, len(buttons), 2)] if is_wide else buttons
        )
    return Form(title, [*parts, _no_target(no_target)], width=620 if is_wide or defences else 320)


def _those_who_failed(context: FormContext, among: Sequence[Combatant]) -> list[Part]:
    """Lets the GM deal a free roll to all who failed the latest group test."""
    party = None if context.player.is_guest else context.play.party_for(context.player)
    latest = context.play.latest_tests.get(party.id) if party else None
    seats = latest.failed if latest else []
    if not (failed := {each.seat.id: each.name for each in among if each.seat.id in seats}):
        return []
    deal = Click(ApplyToTargets(tuple(failed)), closes=ALL_FORMS)
    names = Remark(joined(", ", failed.values()))
    return [Button(tr("Those who failed"), deal, "tint", "red", "heart-crack"), names]
