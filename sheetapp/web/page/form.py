"""Draws any form on a phone's page."""

from collections.abc import Iterator
from typing import assert_never

from sheetapp.forms import form as parts
from sheetapp.forms.form import Form, Part
from sheetapp.i18n import Text, joined, tr
from sheetapp.view.rolls.dice_groups import face_name
from sheetapp.web.page.parts.buttons import odds_button
from sheetapp.web.page.parts.controls import (
    button,
    caps,
    chips,
    icon,
    icon_button,
    line,
    remark,
    scrap_box,
)
from sheetapp.web.page.parts.dice import die
from sheetapp.web.page.parts.entries import labelled_control
from sheetapp.web.page.parts.nodes import Child, Node, Tap, draft_name, node, tap, tap_for
from sheetapp.web.page.parts.screen import Screen
from sheetapp.web.page.parts.table_links import with_table_links

_SHORT_LABEL = 3


def form_nodes(screen: Screen, form: Form) -> Iterator[Child]:
    """Everything but the title."""
    enters = tap_for(form.default) if form.default else None
    yield from (part_node(screen, each, enters) for each in form.parts if each)
    if form.buttons:
        yield node("div.choices", *(_button(each, each.look) for each in form.buttons), key="last")
    yield from (part_node(screen, each, enters) for each in form.below)


def part_node(screen: Screen, part: Part, enters: Tap | None = None) -> Child:
    match part:
        case parts.Input():
            control = with_table_links(screen, part.view, labelled_control(part, enters))
            return node("div", control, data_accent=part.accent) if part.accent else control
        case parts.DraftText():
            return scrap_box(
                screen,
                draft_name(part.key),
                part.name,
                part.initial,
                placeholder=part.placeholder,
                maxlength=part.max_length,
                enters=tap_for(part.enter) if part.enter else enters,
                autofocus=part.has_focus or None,
                data_searches=part.searches or None,
                type="password" if part.is_masked else None,
            )
        case parts.DraftNotes(key, name, initial):
            return _notes(screen, draft_name(key), name, initial)
        case parts.DraftAmount():
            return _amount(screen, part, enters)
        case parts.Button():
            return _button(part, part.look)
        case parts.Chips(buttons, heading):
            listed = chips(*map(chip_node, buttons), role="group", aria_label=heading)
            return node("div.chip-group", caps(heading), listed) if heading else listed
        case parts.SearchResult():
            return _search_result(part)
        case parts.WideButton():
            return _wide_button(part)
        case parts.Pill() | parts.DieButton() | parts.Words():
            return chip_node(part)
        case parts.Keys(buttons):
            return node(
                "div.faces" if part.wraps else "div.pool",
                *(_button(each, each.look) for each in buttons),
            )
        case parts.Menu(buttons):
            return node("div.chip-group", *(_button(each, each.look) for each in buttons))
        case parts.Row(members, label):
            drawn = (part_node(screen, each, enters) for each in members if each)
            return line(node("span.label", label) if label else None, *drawn)
        case parts.Remark(text, tone):
            return remark(text, tone)
        case parts.Prose(text):
            return node("p.prose", text)
        case parts.Heading(text) | parts.Section(text):
            return node("h3", text)
        case parts.Breakdown(lines):
            terms = (node("tr", node("th", label), node("td", value)) for label, value in lines)
            return node("table.sum", *terms)
        case parts.Divider():
            return node("hr")
        case _:
            assert_never(part)


def _notes(screen: Screen, key: str, name: Text, initial: str) -> Node:
    text = screen.values.get(key, initial)
    return node("textarea", key=key, text=text, keeps=key, aria_label=name, placeholder=name)


def _amount(screen: Screen, part: parts.DraftAmount, enters: Tap | None) -> Node:
    name = draft_name(part.key)
    box = scrap_box(
        screen,
        name,
        part.name,
        placeholder=part.name,
        inputmode="numeric",
        maxlength=9,
        enters=enters,
        autofocus=True,
    )
    # A phone's keys for numbers have no minus.
    now = screen.text(name).strip()
    negate = tap(sets={name: now[1:] if now.startswith("-") else f"-{now}"})
    sign = button("outline", negate, "±", aria_label=tr("Change the sign"), repeats=True)
    return node("div.amount", box, sign if part.signed else None, key=name)


def _search_result(part: parts.SearchResult) -> Node:
    words = node("b", part.label), node("small", part.detail), remark(part.text)
    pick = button("name", tap_for(part.click), icon(part.icon), node("span.words", *words))
    more = icon_button("info", part.more_name, tap_for(part.more)) if part.more else None
    return node("div.line.found", pick, more)


def _wide_button(part: parts.WideButton) -> Node:
    words = node("span.words", node("b", part.label), node("small", part.detail))
    result = node("b.odds", part.result.words, data_accent=part.result.tone)
    arrow = icon("chevron-down") if part.has_menu else None
    spoken = joined(", ", filter(str, [part.name or part.label, part.detail, part.result.words]))
    action = tap_for(part.click)
    return button("roll", action, words, result, arrow, title=part.hint, aria_label=spoken)


def chip_node(part: parts.InLine) -> Node:
    if isinstance(part, parts.Words):
        return node("small", part.text)
    if isinstance(part, parts.DieButton):
        action = tap_for(part.click) if part.click else None
        state = {"aria_label": face_name(part.face), "aria_pressed": part.is_chosen}
        return button("pick", action, die(part.face), repeats=True, **state)
    if isinstance(part, parts.Pill):
        first, *attached = filter(None, part.parts)
        if isinstance(first, parts.Input) or first.outlook:
            return node("div.line.whole", chip_node(first), *map(chip_node, attached), key=part.key)
        accent = first.accent if first.look == "solid" else ""
        joined_up = _button(first, "pill"), *map(chip_node, attached)
        return node("span.pill", *joined_up, data_accent=accent, key=part.key)
    return labelled_control(part) if isinstance(part, parts.Input) else _button(part, "chip")


def _button(part: parts.Button, look: str) -> Node:
    if part.download:
        return node("a.solid", icon(part.icon), part.label, href=part.download, download=True)
    action = tap_for(part.click) if part.click else None
    if part.outlook and action:
        return odds_button("roll", action, part.label, part.name or part.label, part.outlook)
    if part.is_default or (part.look == "solid" and look == "chip"):
        look = "chip.solid" if look == "chip" else "solid"
    elif look == "chip":
        is_short = len(str(part.label)) <= _SHORT_LABEL and not (part.icon or part.detail)
        look += ".tint" * (part.look == "tint") + ".short" * is_short
    return button(
        {"flat": "quiet", "pill": "flat"}.get(look, look if part.label else "bare"),
        action,
        icon(part.icon),
        part.label,
        node("small", part.detail) if part.detail else None,
        repeats=part.repeats or None,
        aria_label=part.name,
        aria_pressed=part.is_chosen,
        title=part.hint,
        data_accent=part.accent,
    )
