"""The small things that every part of a page uses."""

from sheetapp.forms.form import ALL_FORMS
from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import MAX_LINE_LENGTH, MAX_NOTES_LENGTH
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.view.sheet.controls import step_names
from sheetapp.view.sheet.links import dice_in, links_in
from sheetapp.web.page.parts.nodes import Child, Node, Tap, node, tap
from sheetapp.web.page.parts.screen import Screen, portrait_name


def icon(name: str) -> Node | None:
    return node(f"i.icon.icon-{name}", aria_hidden=True) if name else None


def button(look: str, action: Tap | None, *children: Child, **properties: object) -> Node:
    """With no action, it is greyed, but keeps the focus."""
    disabled = None if action else True
    return node(f"button.{look}", *children, tap=action, aria_disabled=disabled, **properties)


def icon_button(name: str, label: Text, action: Tap | None, **properties: object) -> Node:
    return button("bare", action, icon(name), aria_label=label, title=label, **properties)


def chip(label: Text, action: Tap | None, chosen: bool | None = None, **more: object) -> Node:
    return button("chip", action, label, aria_pressed=chosen, **more)


def chips(*children: Child, **properties: object) -> Node:
    return node("div.chips", *children, **properties)


def line(*children: Child, **properties: object) -> Node:
    return node("div.line", *children, **properties)


def caps(text: Text) -> Node | None:
    return node("span.caps", text) if str(text) else None


def remark(text: Text, tone: str = "") -> Node | None:
    return node("p.remark", text, data_accent=tone) if str(text) else None


def badge(text: Text, tone: str = "") -> Node | None:
    return node("span.badge", text, data_accent=tone) if str(text) else None


def links(text: str) -> Node | None:
    found = [
        node(
            "a.quiet", icon("external-link"), site, href=address, target="_blank", rel="noreferrer"
        )
        for address, site in links_in(text)
    ]
    return chips(*found) if found else None


def dice_chips(text: str) -> Node | None:
    found = [
        chip(
            each, tap(RollNotation(each), closes=ALL_FORMS), aria_label=tr("Roll {dice}", dice=each)
        )
        for each in dice_in(text)
    ]
    return chips(*found) if found else None


def portrait(stored: str, stand_in: str) -> Node:
    if not stored:
        return node("span.portrait", icon(stand_in))
    return node("img.portrait", src=f"face/{portrait_name(stored)}", alt=" ", loading="lazy")


def stepper(
    name: Text,
    shown: Text,
    less: Tap | None,
    more: Tap | None,
    ask: Tap | None,
    figures: tuple[Child, ...] = (),
) -> Node:
    """`figures` are drawn in place of `shown`, which is still what a screen reader hears."""
    one_less, one_more = step_names(name)
    spoken = tr("{label}: {value}", label=name, value=shown)
    return node(
        "span.stepper",
        icon_button("minus", one_less, less, repeats=True),
        button("number", ask, *figures or [shown], aria_label=spoken),
        icon_button("plus", one_more, more, repeats=True),
    )


def toggle(label: Text, is_on: bool, action: Tap | None, **properties: object) -> Node:
    mark = node("span.tick", icon("check") if is_on else None)
    return button(
        "toggle",
        action,
        mark,
        label,
        role="checkbox",
        aria_checked=is_on,
        repeats=True,
        **properties,
    )


def text_box(
    key: str, name: Text, value: str, write: Tap | None, lines: bool = False, **properties: object
) -> Node:
    """For a text that is stored. With no way to `write`, it can only be read."""
    return node(
        "textarea" if lines else "input",
        key=key,
        text=value,
        write=write,
        readonly=None if write else True,
        aria_label=name,
        dir="auto",
        **{"maxlength": MAX_NOTES_LENGTH if lines else MAX_LINE_LENGTH} | properties,
    )


def scrap_box(
    screen: Screen, key: str, name: Text, initial: str = "", **properties: object
) -> Node:
    """For a text that only the page keeps."""
    return node(
        "input",
        key=key,
        text=screen.values.get(key, initial),
        keeps=key,
        aria_label=name,
        autocomplete="off",
        **{"maxlength": MAX_LINE_LENGTH} | properties,
    )
