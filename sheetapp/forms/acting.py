"""What a click on an action does: it asks for a target and an amount if needed, and then rolls."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Remark,
    Row,
)
from sheetapp.forms.inputs import draft_input, value_input
from sheetapp.forms.next_roll import pool_form
from sheetapp.forms.party.defences import defence_buttons
from sheetapp.forms.pickers import AmountUse, amount_form, amount_key, number_picker, pick_option
from sheetapp.forms.row_names import row_name
from sheetapp.i18n import Problem, Text, joined, tr, trn
from sheetapp.model.actions.action import Options
from sheetapp.model.actions.free_roll import FREE
from sheetapp.model.actions.options import MODIFIER
from sheetapp.model.party.combatant import Combatant
from sheetapp.play.acting.attempts import Aim
from sheetapp.play.commands.attacks import ApplyToTargets, SetTarget
from sheetapp.play.commands.rolls import Amend, RollAgain, SetGoal, StartRoll
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.table_views import TableViews
from sheetapp.play.views import LatestRoll
from sheetapp.structs import replace
from sheetapp.view.party.actions import RowAction, TargetView
from sheetapp.view.rolls.roll import AMEND, GoalView
from sheetapp.view.sheet.blocks import MenuView
from sheetapp.view.sheet.buttons import ButtonView, Outlook, forecast

_MOST_IN_ONE_COLUMN = 9


def take_action(character: int, button: ButtonView) -> Click:
    """The click for an action's button on a sheet."""
    if not button.asks_target or button.outlook.refusal:
        return _roll(character, button, {}, None)

    def build(context: FormContext) -> Form:
        seat = _opened(context, character).id
        action = _table(context).action_of(seat, button)
        return _target_form(context, seat, action, partial(_roll, character, button))

    return Click(opens=FormSource(_form_name("aim", button), build))


def menu_form(character: int, menu: MenuView) -> FormSource:
    """Lists several actions with their odds, such as a move that can be made with any stat."""
    first = menu.buttons[0]

    def listed(each: ButtonView) -> Button:
        click = take_action(character, each)
        return Button(each.label, click, "tint", "", each.icon, each.title, outlook=each.outlook)

    def build(_: FormContext) -> Form:
        parts: list[Part] = [Remark(first.reminder), *map(listed, menu.buttons)]
        return Form(menu.label, parts, accent=first.accent, width=360)

    return FormSource(f"menu/{first.action}/{menu.label}"[:200], build)


def act_from_table(views: TableViews, seat: str, action: RowAction, target: str = "") -> Click:
    """The click for a button in a party table row. `target` is the row's chosen target seat."""
    character = views.character_at(seat)

    def roll(options: Options, targets: Aim) -> Click:
        if action.button:
            return _roll(character, action.button, options, targets)
        return Click(StartRoll(character, "", {}, targets, str(action.title)), closes=ALL_FORMS)

    if action.aim == "area":
        return roll({}, ())
    if action.aim == "attack" and target:
        return roll({}, (target,))
    if action.outlook.refusal or not views.has_others_to_aim_at(seat, action):
        return roll({}, None)
    build = partial(_target_form, seat=seat, action=action, roll=roll)
    return Click(opens=FormSource("aim", build))


def roll_again(latest: LatestRoll) -> Click:
    """An attack asks for its target anew, so that a stray key harms nobody."""

    def repeat(options: Options, targets: Aim = None) -> Click:
        return Click(RollAgain(options, targets), closes=ALL_FORMS)

    def build(context: FormContext) -> Form:
        views, now = _table(context), context.player.state.roll
        seat, action = views.action_again(latest.aimed)
        if now and now.number == latest.number:
            return _target_form(context, seat, action, repeat)
        # A defence that was thrown from this form has become the latest roll.
        assert action.button is not None
        anew = partial(_roll, views.character_at(seat), action.button)
        return _target_form(context, seat, action, anew)

    if option := latest.view.rethrow_with:
        return Click(opens=number_picker("again", option, None, lambda n: repeat({option.key: n})))
    return Click(opens=FormSource("again", build)) if latest.aims_again else repeat({})


def _table(context: FormContext) -> TableViews:
    return TableViews(context.play, context.player)


def _opened(context: FormContext, character: int) -> OpenCharacter:
    """A phone's commands carry no character's key, because its link decides that."""
    if found := context.play.characters.get(character or context.character):
        return found
    raise Problem(tr("That character is no longer open."))


def _form_name(kind: str, button: ButtonView) -> str:
    given = (
        row_name(button.row_lists[key], value) if key in button.row_lists else str(value)
        for key, value in button.options.items()
    )
    return "/".join([kind, button.action, *given])[:200]


def _roll(character: int, button: ButtonView, more: Options, targets: Aim) -> Click:
    def start(asked: Options) -> Click:
        options = {**button.options, **more, **asked}
        return Click(StartRoll(character, button.action, options, targets), closes=ALL_FORMS)

    if not button.asks_first:
        return start({})
    name = _form_name("/".join(["ask", *(targets or ())]), button)

    def build(context: FormContext) -> Form:
        """Shows what the action would do while its amount is typed or its dice are picked."""
        sheet = context.views.sheet_of(_opened(context, character))
        ticked = {each.key: context.value(each.field) for each in button.switches}
        if (needed := button.asks) is None:
            action = sheet.game.action(button.action)
            return pool_form(context, sheet, action, {**button.options, **more}, start)
        typed = context.text(amount_key(name)).strip() or 0
        options = {**button.options, **ticked, needed.key: typed}
        text, is_refused = forecast(sheet, button.action, options)

        def take(amount: int) -> Click:
            return start({**ticked, needed.key: needed.field.read(amount)})

        label = sheet.game.action(button.action).label
        use = AmountUse(label, take, button.accent, is_default=True)
        switches = [draft_input(context, each.field) for each in button.switches]
        # A space keeps the empty line's height, so that the button does not move under the pointer.
        below: list[Part] = [*switches, Remark(text or " ", "bad" if is_refused else "")]
        return replace(amount_form(context, name, label, [use], (), below), accent=button.accent)

    return Click(opens=FormSource(name, build))


def _target_form(
    context: FormContext,
    seat: str,
    action: RowAction,
    roll: Callable[[Options, Aim], Click],
) -> Form:
    question = tr("Heal whom?") if action.aim == "healing" else tr("Against whom?")
    title, no_target = joined(" · ", [action.title, question]), roll(action.without_target, None)
    if action.aim == "area":
        everyone = Button(tr("Whoever it reaches"), roll({}, ()), "tint", outlook=action.outlook)
        return Form(title, [everyone, _no_target(no_target)], accent="red", width=320)
    targets = _table(context).targets(seat, action)
    defends = action.aim == "attack"
    return _target_list(context, title, targets, lambda e: roll({}, (e,)), no_target, defends)


def set_target_form(seat: str, context: FormContext) -> Form:
    def choose(target: str) -> Click:
        return Click(SetTarget(seat, target), closes=1)

    return _target_list(context, tr("Target"), _table(context).targets(seat), choose, choose(""))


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


def apply_to_targets(wanted: int) -> Click:
    """Aims the latest roll after its throw. It asks only if there are targets to pick."""
    if wanted:
        return Click(opens=FormSource("targets", _late_target_form))
    return Click(ApplyToTargets(()))


def _late_target_form(context: FormContext) -> Form:
    active, reach = context.player.state.roll, context.views.targets()
    if not (active and reach):
        raise Problem(tr("This roll has nothing to hand out."))
    picked = [each.seat.id for each in reach.candidates if context.text(f"aim/{each.seat.id}")]

    def chips(heals: bool) -> Iterator[Button]:
        for each in _table(context).late_targets(heals):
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


def pick_goal(goal: GoalView) -> Click:
    """Tells the latest roll its difficulty, or the opponent's total."""
    key = goal.option.key
    return pick_option(f"goal/{key}", goal.option, goal.value, lambda v: Click(SetGoal(key, v)))


def amend_input(modifier: int) -> Input:
    field = replace(MODIFIER.field, key="amend", label=AMEND, short=AMEND)
    return value_input(field, modifier, lambda value: Click(Amend(value)))
