"""What an effect adds to which numbers and rolls, a line for each."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, tr
from sheetapp.model.effects.effect import BONUS, EffectAddress
from sheetapp.play.commands.effects import SetBonus
from sheetapp.structs import replace
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.ui.widgets.layouts import clear, row, stack
from sheetapp.ui.widgets.number_popovers import NumberStepper
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.view.sheet.effect_suggestions import bonus_targets
from sheetapp.view.sheet.extras import BonusView, EffectView


class Bonuses(QWidget):
    def __init__(self, binding: Binding, address: EffectAddress, add_label: Text) -> None:
        super().__init__()
        self._binding, self._set = binding, partial(binding.do, SetBonus, address)
        self._shown: list[BonusView] = []
        self._steppers: dict[str, NumberStepper] = {}
        self._lines = stack(gap=2)
        self._add = Button(add_label, self._offer, icon="plus", look="quiet", height=24)
        stack(self._lines, row(self._add, None), on=self, gap=2)

    def show_view(self, view: EffectView | None) -> None:
        bonuses = view.bonuses if view else ()
        if (lines := [replace(each, amount=0) for each in bonuses]) != self._shown:
            self._shown, self._steppers = lines, {}
            clear(self._lines)
            for each in bonuses:
                self._add_line(each)
        for each in bonuses:
            if stepper := self._steppers.get(each.key):
                stepper.show_value(each.amount)

    def _add_line(self, bonus: BonusView) -> None:
        line = QWidget()
        name = tr("Remove {name}", name=bonus.label)
        remove = icon_button("x", name, partial(self._set, bonus.key, None))
        if bonus.problem:
            words = Paragraph(
                tr("{label}: {value}", label=bonus.key[:60], value=bonus.problem), "small", "bad"
            )
            row(words, remove, on=line, gap=4).setStretch(0, 1)
        else:
            stepper = NumberStepper(BONUS, partial(self._set, bonus.key), bonus.label)
            self._steppers[bonus.key] = stepper
            row(Label(bonus.label), None, stepper, remove, on=line, gap=4)
        self._lines.addWidget(line)
        # Now, or the popover would be measured without it.
        line.show()

    def _offer(self) -> None:
        taken = {each.key for each in self._shown}
        popover = Popover(self._add, tr("What does it add to?"), width=380)
        popover.offer(
            ChipChoice(each.label, partial(self._set, each.values["key"], 1), each.group)
            for each in bonus_targets(self._binding.view)
            if each.values["key"] not in taken
        )
        popover.open()
