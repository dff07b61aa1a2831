"""The line of effects and counters. On a new sheet it is one button."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from sheetapp.forms import form
from sheetapp.forms.sheet.extras_buttons import EXTRAS_ICONS, extras_buttons
from sheetapp.i18n import tr, trn
from sheetapp.model.values.counters import Counter
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import Flow, arrange
from sheetapp.view.sheet.extras import EffectView, ExtrasView

if TYPE_CHECKING:
    from sheetapp.ui.sheet.extras.chips import CounterChip, EffectChip

_FOLDED = 12


class ExtrasBar(QWidget):
    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._binding, self._character = binding, 0
        self._shows_all = False
        self._chips: dict[Hashable, EffectChip | CounterChip] = {}
        self._shown: dict[Hashable, Any] = {}
        self._more = Button("", self._toggle_folding, look="quiet", height=26)
        self._flow = Flow(self._more, on=self)
        self._buttons: dict[str, form.Button] = {}
        self._tools = {icon: self._tool(icon) for icon in EXTRAS_ICONS}

    def _tool(self, icon: str) -> Button:
        def click() -> None:
            self._binding.click(self._buttons[icon].click or form.Click(), tool)

        self._flow.addWidget(tool := Button("", click, icon=icon, look="quiet", height=26))
        return tool

    def show_view(self, view: ExtrasView, is_locked: bool) -> None:
        if self._binding.character != self._character:
            self._character, self._shows_all = self._binding.character, False
        items: dict[Hashable, EffectView | Counter] = {e.effect.address: e for e in view.effects}
        counters = {counter.id: counter for counter in view.counters}
        # Counters are clicked often, so many effects must not fold them all away.
        most = None if self._shows_all else max(_FOLDED // 2, _FOLDED - len(counters))
        shown = dict([*items.items()][:most])
        shown |= [*counters.items()][: None if self._shows_all else _FOLDED - len(shown)]
        if list(shown) != list(self._chips):
            self._chips = arrange(
                self._flow, self._chips, shown, lambda k: self._new_chip(shown[k])
            )
            for tool in (self._more, *self._tools.values()):
                self._flow.removeWidget(tool)
                self._flow.addWidget(tool)
        for key, item in shown.items():
            if self._binding.redraws_all or item != self._shown.get(key):
                self._chips[key].show_view(item)  # type: ignore[arg-type]
        self._shown, total = shown, len(items) + len(counters)
        folded = total - len(shown)
        self._more.relabel(trn("{n} more", "{n} more", folded) if folded else tr("Fewer"))
        self._more.setHidden(total <= _FOLDED)
        self._buttons = extras_buttons(self._character, view, is_locked)
        for icon, tool in self._tools.items():
            if button := self._buttons.get(icon):
                tool.present(label=str(button.label))
                tool.setAccessibleName(str(button.name or button.label))
                set_tip(tool, button.hint or button.name)
            tool.setHidden(button is None)

    def _new_chip(self, item: EffectView | Counter) -> EffectChip | CounterChip:
        from sheetapp.ui.sheet.extras.chips import CounterChip, EffectChip

        if isinstance(item, Counter):
            return CounterChip(self._binding, item)
        return EffectChip(self._binding, item)

    def _toggle_folding(self) -> None:
        self._shows_all = not self._shows_all
        self._binding.refresh()
