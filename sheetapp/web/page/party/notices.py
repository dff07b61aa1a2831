"""What a player must notice on any tab: being hit, and being asked to roll.

Notices lie over the bottom of the tab, so that nothing moves when one arrives.
"""

from itertools import islice

from sheetapp.forms.party.everyone import asked_of
from sheetapp.i18n import joined, tr
from sheetapp.play.changes_by_others import ChangeByOther, changes_in, steps_by_others
from sheetapp.web.page.parts.controls import button, icon
from sheetapp.web.page.parts.nodes import Node, Part, node, tap, tap_for
from sheetapp.web.page.parts.screen import SEEN_STEP, Screen

_MOST_CHANGES = 2
_MOST_VALUES = 4


def notices(screen: Screen) -> Node:
    return node("div.notices", node("div", _changes(screen), _request(screen)))


def _request(screen: Screen) -> Node | None:
    # A roll that waits for a real die or an answer is finished first.
    test = None if screen.player.state.waiting else asked_of(screen.form_context)
    if not (test and test.click and test.outlook):
        return None
    asks, odds = tr("The GM asks you to roll"), test.outlook
    detail = joined(" · ", [test.label, odds.refusal or odds.formula, odds.chance])
    return button(
        "notice",
        tap_for(test.click),
        node("span.words", node("span", node("b", asks), node("span", detail))),
        icon(test.icon),
        key=str(test.label),
        data_accent=test.accent,
        announces=["request", joined(": ", [asks, test.label])],
    )


def _changes(screen: Screen) -> Part:
    player, character = screen.player, screen.player.state.shown
    assert character is not None
    steps = steps_by_others(player, character, screen.seen_step)

    def draw() -> Node | None:
        changes = [*islice(changes_in(steps, player, character), _MOST_CHANGES)]
        if not changes:
            return None
        return button(
            "notice",
            tap(sets={SEEN_STEP: str(changes[0].serial)}),
            node("span.words", *map(_change, reversed(changes))),
            icon("x"),
            key=changes[0].serial,
            data_accent="red" if any(each.is_harm for each in changes) else "ink",
        )

    return Part("changes", draw, [step.serial for step in steps])


def _change(change: ChangeByOther) -> Node:
    cause = change.cause or tr("Your sheet has changed")
    values = joined(" · ", [each.text for each in change.differences[:_MOST_VALUES]])
    return node(
        "span",
        node("b", cause),
        node("span", values),
        announces=[f"change {change.serial}", joined(": ", [cause, values])],
    )
