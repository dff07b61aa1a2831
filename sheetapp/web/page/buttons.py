"""Buttons that take an action, with their dice and odds."""

from collections.abc import Iterator

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.options import RowField
from sheetapp.model.game.layout import Caption
from sheetapp.play.commands.rolls import StartRoll
from sheetapp.structs import replace
from sheetapp.view.sheet.blocks import MenuView
from sheetapp.view.sheet.buttons import ButtonView, Outlook, forecast
from sheetapp.web.page.amounts import AMOUNT, amount_form, typed_amount
from sheetapp.web.page.controls import button, icon, remark, toggle
from sheetapp.web.page.landmarks import row_name
from sheetapp.web.page.nodes import OWN, Child, Dialog, Node, Tap, node, tap
from sheetapp.web.page.screen import Screen

ALL_DIALOGS = 99


def roll_button(
    screen: Screen, view: ButtonView, label: Text | None = None, caption: Caption | None = None
) -> Node:
    if label is None:
        label = view.label if view.labelled else ""
        label = tr("{label}…", label=label) if view.asks and label else label
    if view.has_own_icon and not label:
        # A variant of the button beside it, which shows the dice for both.
        return button(
            "tint", _take(screen, view), icon(view.icon), aria_label=view.title, title=view.title
        )
    look = "roll.minor" if view.minor else "roll"
    return odds_button(look, _take(screen, view), label, view.title, view.outlook, caption)


def odds_button(
    look: str, action: Tap, label: Text, title: Text, odds: Outlook, caption: Caption | None = None
) -> Node:
    detail = odds.refusal or odds.formula
    shares = [node("span", each.figure, data_accent=each.tone) for each in odds.shares]
    strip = [node("span", data_accent=e.tone, vars={"share": e.share}) for e in odds.strip]
    below = node("small.caption", caption[0], data_accent=caption[1]) if caption else None
    spoken = [
        title,
        detail,
        odds.chance or odds.average,
        *odds.verdicts,
        caption[0] if caption else "",
    ]
    return button(
        look + ".refused" * bool(odds.refusal),
        action,
        node("span.words", node("b", label) if label else None, node("small", detail), below),
        node("b.odds", *shares, "" if shares else odds.chance or odds.average),
        node("span.verdicts", *strip) if strip else None,
        aria_label=joined(", ", filter(str, spoken)),
        title=joined("\n", filter(str, [odds.working, *odds.verdicts])),
    )


def _take(screen: Screen, view: ButtonView) -> Tap:
    needed = view.asks
    if needed is None:
        return tap(StartRoll(OWN, view.action, view.options), closes=ALL_DIALOGS)
    action = screen.sheet.game.action(view.action)
    label = action.label

    def draw() -> Iterator[Child]:
        ticked = {each.key: bool(screen.text(f".{each.key}/on")) for each in view.switches}
        switches = [
            toggle(each.field.label, on, tap(sets={f".{each.key}/on": "" if on else "1"}))
            for each, on in zip(view.switches, ticked.values(), strict=True)
        ]
        options = {**view.options, **ticked}
        try:
            amount = needed.field.read(typed_amount(screen) or 0)
            text, is_refused = forecast(screen.sheet, view.action, {**options, needed.key: amount})
        except Problem as problem:
            text, is_refused = problem.text, True
        choice = label, view.accent, StartRoll(OWN, view.action, {**options, needed.key: AMOUNT})
        foreseen = remark(text, "bad" if is_refused else "")
        yield from amount_form(screen, [choice], *switches, foreseen, closes=ALL_DIALOGS)

    lists = {e.key: e.field.rows for e in action.options if isinstance(e.field, RowField)}
    given = (row_name(lists[k], v) if k in lists else str(v) for k, v in view.options.items())
    return tap(opens=Dialog("/".join(["ask", view.action, *given])[:200], label, draw))


def roll_menu(screen: Screen, view: MenuView) -> Node:
    first = view.buttons[0]

    def draw() -> Iterator[Child]:
        yield remark(first.reminder)
        for each in view.buttons:
            yield roll_button(screen, replace(each, minor=False, labelled=True))

    name = f"menu/{first.action}/{view.label}"[:200]
    opens = tap(opens=Dialog(name, view.label, draw, first.accent))
    ways = node("small", joined(", ", [each.label for each in view.buttons]))
    words = node("span.words", node("b", view.label), ways)
    return button("roll.menu", opens, words, icon("chevron-down"), aria_haspopup="dialog")
