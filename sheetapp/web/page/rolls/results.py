"""The latest roll: in full on the dice tab, and as a strip under the others."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms.rolls.acting import amend_input, apply_to_targets, pick_goal, roll_again
from sheetapp.forms.rolls.follow_ups import all_offers
from sheetapp.forms.rolls.table_results import called_tables, result_chips
from sheetapp.i18n import joined, tr
from sheetapp.play.views import LatestRoll
from sheetapp.view.rolls.roll import (
    APPLY_TO,
    LATEST_ROLL,
    OFFERS,
    GoalView,
    LeadingThrowView,
    RollView,
    StepView,
)
from sheetapp.web.page.form import chip_node, part_node
from sheetapp.web.page.parts.controls import button, chip, chips, icon, icon_button, line, remark
from sheetapp.web.page.parts.dice import chart, dice, dice_in_groups
from sheetapp.web.page.parts.nodes import Child, Dialog, Node, Part, node, tap, tap_for
from sheetapp.web.page.parts.screen import PublicTable, Screen
from sheetapp.web.page.rolls.follow_ups import asking, offer_buttons
from sheetapp.web.page.rolls.log import changes, journal_button

_MOST_IN_STRIP = 4


def result(screen: Screen, table: PublicTable, in_full: bool) -> Part:
    mine = screen.player.state
    # Whether a roll can still be aimed changes with the table.
    seats = table.seats if mine.roll else ()
    draw = partial(_card if in_full else _foot, screen)
    return Part("result" if in_full else "strip", draw, (mine.rolls, seats))


def _foot(screen: Screen) -> Node | None:
    latest, earlier = screen.views.latest_roll(), screen.views.earlier_choice()
    if latest is None:
        return None
    view = latest.view
    if waiting := earlier or (view if view.question or view.wanted else None):
        # An offer may change the result, and so the question, which is why it comes first.
        offered = offer_buttons(screen, latest) if waiting is view else ()
        parts = _heading(waiting), _last_throw(waiting), *offered, *asking(screen, waiting)
        return _region("question", latest, waiting, *parts)
    whole = Dialog("result", view.title, partial(_whole, screen, latest), view.accent)
    # What happened to the targets comes first, because the end of the line may be cut off.
    told = [view.working, view.title] if view.changes else [view.title, view.working]
    thrown = dice(view.faces) if len(view.faces) <= _MOST_IN_STRIP else None
    headline = node("b", thrown, view.headline, data_accent=view.tone)
    working = joined(" · ", filter(str, [*told, latest.tags]))
    said = node("span.words", headline, node("small", working))
    buttons: list[Node] = []
    if view.offers:
        offers = tap(opens=all_offers(latest))
        buttons.append(button("tint", offers, icon("sparkles"), aria_label=OFFERS))
    if targets := screen.views.targets():
        buttons.append(_target_button(targets.wanted))
    elif latest.open_goals and not view.verdict:
        buttons.append(_goal(latest.open_goals[0]))
    elif tables := called_tables(screen.form_context):
        buttons.append(
            button("tint", tap(tables[0].roll), icon("scroll-text"), aria_label=tables[0].name)
        )
    elif latest.can_repeat:
        buttons.append(icon_button("rotate-cw", latest.again_label, tap_for(roll_again(latest))))
    summary = button("name", tap(opens=whole), said, key=latest.number)
    return _region("strip", latest, view, summary, *buttons)


def _last_throw(view: RollView) -> Node:
    """The dice that a question is about, with any that they were thrown against."""
    last = next((step for step in reversed(view.steps) if step.faces), None)
    if isinstance(last, LeadingThrowView) and view.question:
        return node("div.throw", *_leading(last))
    return dice(last.faces if last else ())


def _region(look: str, latest: LatestRoll, view: RollView, *children: Child) -> Node:
    return node(
        f"section.{look}",
        *children,
        aria_label=LATEST_ROLL,
        data_accent=view.accent or "ink",
        announces=[latest.number, view.announcement],
    )


def _card(screen: Screen) -> Node:
    if (latest := screen.views.latest_roll()) is None:
        return node("section.card", remark(tr("Tap any roll on the sheet, or build one below.")))
    title = node("h2", latest.view.title)
    return _region("card.accented", latest, latest.view, title, *_whole(screen, latest))


def _heading(view: RollView) -> Node:
    return line(node("h2", view.title), node("b", view.verdict, data_accent=view.tone))


def _whole(screen: Screen, latest: LatestRoll) -> Iterator[Child]:
    view, leading = latest.view, latest.view.leading
    yield node("div.throw", *(_leading(leading) if leading else ()), key=latest.number)
    targets = screen.views.targets()
    verdict = node("b.verdict", view.verdict, data_accent=view.tone)
    summary = node(
        "b.verdict.long" if view.has_long_summary else "b.verdict", view.summary, data_accent="ink"
    )
    yield node(
        "div.line.wraps",
        node("span.words", verdict, summary),
        _target_button(targets.wanted) if targets else None,
    )
    yield node(
        "div.steps",
        changes(view.changes),
        *(_step(step) for step in view.steps if isinstance(step, StepView)),
        remark(view.left_out),
        *asking(screen, view),
        *offer_buttons(screen, latest),
        part_node(screen, more) if (more := result_chips(screen.form_context)) else None,
        chart(view.chart) if view.chart else None,
    )
    if latest.can_amend and not view.wanted:
        yield chip_node(amend_input(view.modifier))
    goals = map(_goal, latest.open_goals)
    again = button(
        "chip", tap_for(roll_again(latest)), icon("rotate-cw"), latest.again_label, key="again"
    )
    yield chips(
        *goals,
        again if latest.can_repeat else None,
        None if view.question or view.wanted else journal_button(),
        node("small", latest.tags),
        key="foot",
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


def _goal(goal: GoalView) -> Node:
    return chip(goal.text, tap_for(pick_goal(goal)), aria_label=goal.name)


def _target_button(wanted: int) -> Node:
    return button("solid", tap_for(apply_to_targets(wanted)), APPLY_TO, data_accent="ink")
