"""Draws a form's buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sheetapp.forms import form as parts
from sheetapp.forms.form import Click
from sheetapp.i18n import Text, joined
from sheetapp.ui.forms.part_list import Drawn
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip

if TYPE_CHECKING:
    from sheetapp.ui.forms.form import FormView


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
        wide=fills_line or is_menu_item,
    )
    button.centred = part.outlook is None and not is_menu_item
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
