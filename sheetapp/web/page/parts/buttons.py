"""Buttons that take an action, with their dice and odds."""

from sheetapp.forms.action_texts import BOOK_ICON, read_label, text_form
from sheetapp.forms.rolls.acting import take_action
from sheetapp.forms.rolls.menu import menu_form
from sheetapp.i18n import Text, joined
from sheetapp.model.game.layout import Caption
from sheetapp.view.sheet.blocks import MenuView
from sheetapp.view.sheet.buttons import ButtonView, Outlook, with_ellipsis
from sheetapp.web.page.parts.controls import button, icon, icon_button
from sheetapp.web.page.parts.nodes import OWN, Node, Tap, node, tap, tap_for


def roll_button(
    view: ButtonView, label: Text | None = None, caption: Caption | None = None
) -> Node:
    take = tap_for(take_action(OWN, view))
    if label is None:
        label = view.label if view.labelled else ""
        label = with_ellipsis(label) if view.asks_first and label else label
    if view.has_own_icon and not label:
        # A variant of the button beside it, which shows the dice for both.
        return button("tint", take, icon(view.icon), aria_label=view.title, title=view.title)
    look = "roll.minor" if view.minor else "roll"
    roll = odds_button(look, take, label, view.title, view.outlook, caption)
    return _with_text(roll, view.text_key, view.label)


def _with_text(roll: Node, key: str, name: Text) -> Node:
    if not key:
        return roll
    read = icon_button(BOOK_ICON, read_label(name), tap(opens=text_form(key)))
    return node("div.line.with-text", roll, read)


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


def roll_menu(view: MenuView) -> Node:
    opens = tap(opens=menu_form(OWN, view))
    ways = node("small", joined(", ", [each.label for each in view.buttons]))
    words = node("span.words", node("b", view.label), ways)
    roll = button("roll.menu", opens, words, icon("chevron-down"), aria_haspopup="dialog")
    return _with_text(roll, view.buttons[0].text_key, view.label)
