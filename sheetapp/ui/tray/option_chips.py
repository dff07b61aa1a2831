"""The next roll's modifier and options, each shown for as long as it is in force."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import signed, tr
from sheetapp.play.commands.players import PinOption, SetOption
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.tray.option_picker import IN_FORCE, pick_option
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Caps, set_tip
from sheetapp.ui.widgets.layouts import Flow, clear, row
from sheetapp.ui.widgets.number_popovers import ask_number
from sheetapp.ui.widgets.stepper import Stepper
from sheetapp.view.rolls.next_roll import OptionView


class _Chip(QWidget):
    def __init__(self, client: Client, view: OptionView) -> None:
        super().__init__()
        self._client, self._view = client, view
        name = tr("Keep {option} for every roll", option=view.option.field.label)
        self._pin = Button("", self._toggle_pin, icon="pin", name=name, height=24)

    def show_view(self, view: OptionView) -> None:
        self._view = view
        self._pin.setHidden(not view.in_force)
        self._pin.restyle("solid" if view.pinned else "quiet", IN_FORCE)

    def _set(self, value: Any) -> None:
        self._client.do(SetOption(self._view.option.key, value))

    def _toggle_pin(self) -> None:
        self._client.do(PinOption(self._view.option.key, not self._view.pinned))


class _ModifierChip(_Chip):
    def __init__(self, client: Client, view: OptionView) -> None:
        super().__init__(client, view)
        self._stepper = Stepper(view.option.field.label, "small_strong", 24)
        self._stepper.stepped.connect(lambda by: self._set(self._view.value + by))
        self._stepper.number.clicked.connect(lambda: ask_number(self, view.option, None, self._set))
        line = row(Caps(tr("Next roll")), self._stepper, self._pin, on=self, gap=2)
        line.insertSpacing(1, 6)

    def show_view(self, view: OptionView) -> None:
        super().show_view(view)
        self._stepper.present(signed(view.value) if view.value else view.option.field.label)
        self._stepper.number.restyle(
            "tint" if view.in_force else "quiet", IN_FORCE if view.in_force else "ink"
        )


class _OptionChip(_Chip):
    def __init__(self, client: Client, view: OptionView) -> None:
        super().__init__(client, view)
        label = view.option.field.label
        self._button = Button(label, self._choose, height=24, role="small", repeats=True)
        set_tip(self._button, view.option.field.hint)
        reset, name = partial(self._set, None), tr("Clear {option}", option=label)
        self._reset = icon_button("x", name, reset, 20)
        row(self._button, self._pin, self._reset, on=self, gap=0)

    def show_view(self, view: OptionView) -> None:
        super().show_view(view)
        self.setHidden(view.choices == ())
        self._button.present(label=str(view.text), detail=str(view.usual))
        self._button.setAccessibleDescription(str(view.text if view.in_force else view.usual))
        self._button.restyle("solid" if view.in_force else "outline", IN_FORCE)
        self._reset.setHidden(not view.in_force)

    def _choose(self) -> None:
        view = self._view
        pick_option(self._button, view.option, view.value, self._set, view.choices)


class OptionChips(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._flow = Flow(self, 4)
        self._shown: tuple[OptionView, ...] = ()
        self._chips: list[_Chip] = []
        client.on(self._refresh, Topic.SHOWN, Topic.OPTIONS)
        self._refresh()

    def _refresh(self) -> None:
        client, before = self._client, self._shown
        self._shown = modifier, *others = client.views.options()
        if self._shown == before:
            return
        if [each.option for each in before] != [each.option for each in self._shown]:
            clear(self._flow)
            self._chips = [
                _ModifierChip(client, modifier),
                *(_OptionChip(client, o) for o in others),
            ]
            for chip in self._chips:
                self._flow.addWidget(chip)
        for chip, view in zip(self._chips, self._shown, strict=True):
            chip.show_view(view)
