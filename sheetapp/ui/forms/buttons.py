"""Draws a form's buttons."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from sheetapp.forms import form as parts
from sheetapp.forms.form import Click
from sheetapp.i18n import Text, joined, tr
from sheetapp.ui.forms.part_list import Drawn
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip

if TYPE_CHECKING:
    from sheetapp.ui.forms.form import FormView

# What a button of the narrowest tray has for its words.
_ONE_LINE = 205


def draw_button(
    host: FormView, part: parts.Button, is_last_line: bool = False, is_menu_item: bool = False
) -> Drawn:
    fills_line = is_last_line or part.outlook is not None
    height = 32 if fills_line else 24 if part.look == "quiet" else 28
    role = "strong" if fills_line and part.look != "flat" else "body"
    if host.form.is_compact:
        fills_line, role = is_last_line, "small_strong" if part.outlook else "small"
        height = 28 if is_last_line else 24
    button = Button(
        part.label,
        repeats=part.repeats,
        icon=part.icon,
        name=part.name,
        height=height,
        role=role,
        opens=part.has_menu,
        wide=fills_line or is_menu_item,
    )
    button.centred = part.outlook is None and not is_menu_item
    only_words = (isinstance(each, parts.Remark | parts.Prose | None) for each in host.form.parts)
    if part.is_default and all(only_words):
        # Otherwise the focus would start on Cancel, and Enter would click that.
        host.first_focus = button
    button.clicked.connect(lambda: host.client.form_clicked.emit(part.click or Click()))
    button.clicked.connect(lambda: host.click(part.click or Click(), button))

    def show(now: parts.Button) -> None:
        nonlocal part
        part = now
        is_solid = now.is_default or now.is_chosen
        button.restyle("solid" if is_solid else now.look, now.accent or host.form.accent)
        button.present(label=str(now.label), detail=str(now.detail))
        if now.name and now.label:
            button.setAccessibleDescription(str(now.detail or now.label))
        button.setEnabled(now.click is not None)
        set_tip(button, now.name, now.hint)
        if odds := now.outlook:
            detail, chance = str(odds.refusal or odds.formula), str(odds.chance or odds.average)
            button.present(detail=detail, end=chance, muted=bool(odds.refusal))
            if host.form.is_compact:
                button.present(detail=str(odds.formula)[:20], end=str(odds.chance))
            else:
                button.present(shares=odds.shares, strip=odds.strip)
            spoken: list[Text] = [f"{detail} {chance}".strip(), joined(", ", odds.verdicts)]
            button.setAccessibleDescription(str(joined(". ", filter(str, spoken))))

    return Drawn(button, show)


def draw_wide_button(part: parts.WideButton, run: Callable[[Click, QWidget], object]) -> Drawn:
    button = Button(part.label, look="tint", name=part.name, opens=part.has_menu, wide=True)
    button.clicked.connect(lambda: run(part.click, button))

    def show(now: parts.WideButton) -> None:
        nonlocal part
        part, label, detail, result = now, str(now.label), str(now.detail), str(now.result.words)
        needed = text_width("strong", f"{label} {result}") + text_width("small", detail)
        beside, below = ("", detail) if needed > px(_ONE_LINE - 20 * now.has_menu) else (detail, "")
        button.restyle("tint", now.accent)
        button.present(label=label, icon=now.icon, detail=beside, caption=below)
        button.present(end=result, end_tone=now.result.tone)
        brings = tr("Makes it: {verdict}", verdict=result) if result else ""
        button.setAccessibleDescription(str(joined(". ", [detail, brings])))
        set_tip(button, now.name, detail, brings, now.hint)

    return Drawn(button, show)
