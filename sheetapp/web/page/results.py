"""The latest roll: in full on the dice tab, and as a strip under the others."""

from collections.abc import Iterator
from functools import partial

from sheetapp.i18n import joined, tr, trn
from sheetapp.model.actions.options import MODIFIER
from sheetapp.model.values.fields import NumberField
from sheetapp.play.commands.rolls import Amend, RollAgain, SetGoal
from sheetapp.play.views import LatestRoll
from sheetapp.view.rolls.roll import GoalView, LeadingThrowView, RollView, StepView
from sheetapp.web.page.amounts import labelled, number_dialog, number_stepper, pick_option
from sheetapp.web.page.controls import button, chip, chips, icon, icon_button, line, remark
from sheetapp.web.page.dice import chart, dice, dice_in_groups
from sheetapp.web.page.follow_ups import asking, offer_buttons, target_button
from sheetapp.web.page.nodes import Child, Dialog, Node, Part, Tap, node, tap
from sheetapp.web.page.screen import PublicTable, Screen

_MOST_IN_STRIP = 4


def result(screen: Screen, table: PublicTable, in_full: bool) -> Part:
    mine = screen.player.state
    # Whom it can be handed to changes with the table.
    seats = table.seats if mine.roll and mine.roll.impact and not mine.roll.delivered else ()
    draw = partial(_card if in_full else _foot, screen, table)
    return Part("result" if in_full else "strip", draw, (mine.rolls, seats))


def _foot(screen: Screen, table: PublicTable) -> Node | None:
    latest, earlier = screen.views.latest_roll(), screen.views.earlier_choice()
    if latest is None:
        return None
    view = latest.view
    if waiting := earlier or (view if view.question or view.wanted else None):
        # A question is about the dice that fell last.
        last = next((step.faces for step in reversed(waiting.steps) if step.faces), ())
        parts = _heading(waiting), dice(last), *asking(screen, waiting)
        return _region("question", latest, waiting, *parts)
    whole = Dialog("result", view.title, partial(_whole, screen, table, latest), view.accent)
    working = joined(" · ", filter(str, [latest.delivered, view.title, view.working, latest.tags]))
    said = node(
        "span.words", node("b", view.headline, data_accent=view.tone), node("small", working)
    )
    buttons: list[Node] = []
    if view.offers:
        offers = Dialog("offers", view.headline, partial(offer_buttons, screen, view), view.accent)
        buttons.append(button("tint", tap(opens=offers), icon("sparkles"), aria_label=tr("Offers")))
    if targets := screen.views.targets():
        buttons.append(target_button(screen, targets, table))
    elif view.goals and latest.can_amend and not view.verdict:
        buttons.append(_goal(screen, view.goals[0]))
    elif latest.can_repeat:
        buttons.append(icon_button("rotate-cw", tr("Roll again"), _again(screen, view)))
    thrown = dice(view.faces, _MOST_IN_STRIP) if len(view.faces) <= _MOST_IN_STRIP else None
    summary = button("name", tap(opens=whole), thrown, said, key=latest.number)
    return _region("strip", latest, view, summary, *buttons)


def _region(look: str, latest: LatestRoll, view: RollView, *children: Child) -> Node:
    return node(
        f"section.{look}",
        *children,
        aria_label=tr("Latest roll"),
        data_accent=view.accent or "ink",
        announces=[latest.number, joined(". ", [view.announcement, latest.delivered])],
    )


def _card(screen: Screen, table: PublicTable) -> Node:
    if (latest := screen.views.latest_roll()) is None:
        return node("section.card", remark(tr("Tap any roll on the sheet, or build one below.")))
    title = node("h2", latest.view.title)
    return _region("card.accented", latest, latest.view, title, *_whole(screen, table, latest))


def _heading(view: RollView) -> Node:
    return line(node("h2", view.title), node("b", view.verdict, data_accent=view.tone))


def _whole(screen: Screen, table: PublicTable, latest: LatestRoll) -> Iterator[Child]:
    view = latest.view
    leading = next((step for step in view.steps if isinstance(step, LeadingThrowView)), None)
    yield node("div.throw", *(_leading(leading) if leading else ()), key=latest.number)
    targets = screen.views.targets()
    verdict = node("b.verdict", view.verdict, data_accent=view.tone)
    yield node(
        "div.line.wraps",
        node("span.words", verdict, node("b.verdict", view.summary, data_accent="ink")),
        target_button(screen, targets, table) if targets else None,
    )
    more = view.steps_left_out
    yield node(
        "div.steps",
        *(_step(step) for step in view.steps if isinstance(step, StepView)),
        remark(latest.delivered, "red"),
        remark(trn("{n} more in the log", "{n} more in the log", more)) if more else None,
        *asking(screen, view),
        *offer_buttons(screen, view),
        chart(leading.chart) if leading and leading.chart and not view.question else None,
    )
    if latest.can_amend and not view.wanted:
        assert isinstance(MODIFIER.field, NumberField)
        name = tr("This roll’s modifier")
        yield labelled(
            name, number_stepper(screen, "amend", MODIFIER.field, view.modifier, Amend, name)
        )
    goals = [_goal(screen, each) for each in view.goals if latest.can_amend and not view.wanted]
    again = button("chip", _again(screen, view), icon("rotate-cw"), tr("Roll again"), key="again")
    yield chips(
        *goals, again if latest.can_repeat else None, node("small", latest.tags), key="foot"
    )
    if earlier := screen.views.earlier_choice():
        yield node("div.steps", node("hr"), _heading(earlier), *asking(screen, earlier))


def _leading(view: LeadingThrowView) -> Iterator[Child]:
    total = node("span.total", node("span", view.bonus), node("b", view.total))
    needs = node("small", view.requirement)
    groups = *dice_in_groups(view.faces), total, *dice_in_groups(view.beside), needs
    yield node("div.chips", *groups)
    yield remark(joined(" · ", [*view.terms, view.note]))


def _step(step: StepView) -> Node:
    if not step.working:
        return node("p.remark", step.label, data_accent="warning")
    return node("div.line.wraps", node("small", step.label), dice(step.faces), step.working)


def _goal(screen: Screen, goal: GoalView) -> Node:
    option = goal.option
    pick = pick_option(
        screen, f"goal/{option.key}", option, goal.value, partial(SetGoal, option.key)
    )
    return chip(goal.text, pick, aria_label=tr("This roll: {option}", option=goal.text))


def _again(screen: Screen, view: RollView) -> Tap:
    if (option := view.rethrow_with) is None:
        return tap(RollAgain({}))
    return tap(
        opens=number_dialog(screen, "again", option, None, lambda n: RollAgain({option.key: n}))
    )
