"""The line of effects and counters. On a new sheet it is one button."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr, trn
from sheetapp.model.values.counters import Counter
from sheetapp.play.commands.characters import SetLock
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import Flow, discard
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
        self._flow = Flow(self)
        quiet = partial(Button, look="quiet", height=26)
        name = tr("Add an effect or a counter")
        self._add = quiet(tr("Effect or counter"), self._offer, icon="plus", name=name)
        self._more = quiet("", self._toggle_folding)
        self._round = quiet(tr("Next round"), partial(self._pass, "round"), icon="step-forward")
        set_tip(self._round, tr("Counts down your effects. The party table does so by itself."))
        self._rest = quiet(tr("Rest"), partial(self._pass, "rest"), icon="moon")
        set_tip(self._rest, tr("Refills your counters, and ends what lasts until a rest."))
        self._unlock = quiet(tr("Locked"), partial(binding.do, SetLock, False), icon="lock")
        set_tip(self._unlock, tr("What was chosen at creation cannot be changed. Click to unlock."))
        self._tools = self._more, self._add, self._round, self._rest, self._unlock
        for tool in self._tools:
            self._flow.addWidget(tool)

    def show_view(self, view: ExtrasView, is_locked: bool) -> None:
        if self._binding.character != self._character:
            self._character, self._shows_all = self._binding.character, False
        items: dict[Hashable, EffectView | Counter] = {e.effect.address: e for e in view.effects}
        counters = {counter.id: counter for counter in view.counters}
        # Counters are for clicking, so a heap of effects never hides them all.
        most = None if self._shows_all else max(_FOLDED // 2, _FOLDED - len(counters))
        shown = dict([*items.items()][:most])
        shown |= [*counters.items()][: None if self._shows_all else _FOLDED - len(shown)]
        if list(shown) != list(self._chips):
            self._arrange(shown)
        for key, item in shown.items():
            if self._binding.redraws_all or item != self._shown.get(key):
                self._chips[key].show_view(item)  # type: ignore[arg-type]
        self._shown, total = shown, len(items) + len(counters)
        more = (
            trn("{n} more", "{n} more", total - len(shown)) if total > len(shown) else tr("Fewer")
        )
        self._more.present(label=str(more))
        self._more.setAccessibleName(str(more))
        self._more.setHidden(total <= _FOLDED)
        self._add.present(label="" if total else str(tr("Effect or counter")))
        self._round.setHidden(not view.counts_rounds)
        self._rest.setHidden(not view.needs_rest)
        self._unlock.setHidden(not is_locked)

    def _arrange(self, shown: dict[Hashable, EffectView | Counter]) -> None:
        """A chip keeps its widgets, and so the focus, wherever it moves."""
        from sheetapp.ui.sheet.extras.chips import CounterChip, EffectChip

        old, binding = self._chips, self._binding
        for widget in (*old.values(), *self._tools):
            self._flow.removeWidget(widget)

        def new_chip(item: EffectView | Counter) -> EffectChip | CounterChip:
            return (
                CounterChip(binding, item)
                if isinstance(item, Counter)
                else EffectChip(binding, item)
            )

        self._chips = {
            key: old.pop(key) if key in old else new_chip(item) for key, item in shown.items()
        }
        for widget in (*self._chips.values(), *self._tools):
            self._flow.addWidget(widget)
        for gone in old.values():
            discard(gone)

    def _pass(self, span: str) -> None:
        from sheetapp.play.commands.effects import PassTime

        self._binding.do(PassTime, span)

    def _toggle_folding(self) -> None:
        self._shows_all = not self._shows_all
        self._binding.refresh()

    def _offer(self) -> None:
        from sheetapp.ui.sheet.extras.editors import offer_extras

        offer_extras(self._binding, self._add)
