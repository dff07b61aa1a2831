"""The popovers that add and change an effect or a counter. Each change counts at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.effects.effect import ENDS, ROUNDS, EffectAddress
from sheetapp.model.values.counters import MAXIMUM, REFILLS, VALUE
from sheetapp.model.values.fields import in_words
from sheetapp.play.commands.counters import AddCounter, AddToCounter, ChangeCounter, RemoveCounter
from sheetapp.play.commands.effects import AddEffect, ChangeEffect, RemoveEffect
from sheetapp.structs import replace
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.extras.bonuses import Bonuses
from sheetapp.ui.typing_runs import Typing
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph
from sheetapp.ui.widgets.layouts import Flow, Line, row
from sheetapp.ui.widgets.number_popovers import AmountPopover, NumberStepper
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.text_edits import LineEdit
from sheetapp.view.sheet import effect_suggestions


def offer_extras(binding: Binding, anchor: QWidget) -> None:
    def own_effect() -> None:
        known = {each.effect.address for each in binding.view.extras.effects}
        binding.do(AddEffect, {})
        for address in {each.effect.address for each in binding.view.extras.effects} - known:
            EffectEditor(anchor, binding, address).open()

    def own_counter() -> None:
        known = {each.id for each in binding.view.extras.counters}
        binding.do(AddCounter, {})
        for counter in {each.id for each in binding.view.extras.counters} - known:
            CounterEditor(anchor, binding, counter).open()

    popover = Popover(anchor, width=400)
    effects = tr("Effects"), tr("A ring, a blessing, a poison. It can add to numbers and rolls.")
    counters = tr("Counters"), tr("Anything that you keep count of.")
    kinds = (
        (
            *effects,
            effect_suggestions.EFFECTS,
            AddEffect,
            ChipChoice(tr("Your own effect…"), own_effect),
        ),
        (
            *counters,
            effect_suggestions.COUNTERS,
            AddCounter,
            ChipChoice(tr("Your own counter…"), own_counter),
        ),
    )
    for title, hint, offers, command, own in kinds:
        popover.body.addWidget(Label(title, "heading"))
        popover.body.addWidget(Paragraph(hint, "small", "quiet"))
        ready = (
            ChipChoice(e.label, partial(binding.do, command, in_words(e.values))) for e in offers
        )
        popover.offer([replace(own, current=True), *ready])
    popover.open()


class _Editor(Popover):
    """It closes when its effect or counter, or the character, has gone."""

    def __init__(
        self, anchor: QWidget, binding: Binding, title: Text, perform: Callable[..., object]
    ) -> None:
        super().__init__(anchor, width=320)
        self._binding, self._character = binding, binding.character
        self.setAccessibleName(str(title))
        self._name = LineEdit(tr("Name"), "ruled", "heading")
        self._name.setPlaceholderText(str(title))
        self._name.returnPressed.connect(self.close)
        self._stored_name = ""
        Typing(
            binding.client,
            self._name,
            lambda text, run: perform({"name": text}, run),
            lambda: self._stored_name,
        )
        self._problems = Paragraph("", "small", "bad")
        self.body.addWidget(self._name)
        self.body.addWidget(self._problems)
        binding.changed.connect(self._refresh)

    def _end_with(self, remove: Callable[[], object]) -> None:
        removal = Button(
            tr("Remove"), self.closing(remove), icon="trash-2", look="flat", accent="red"
        )
        self.body.addWidget(Line())
        self.body.addLayout(row(removal, None, Button(tr("Done"), self.close, look="solid")))
        self._refresh()

    def _refresh(self) -> None:
        if self._binding.character == self._character and self._show():
            self.fit()
        else:
            self.close()

    def _show(self) -> bool:
        raise NotImplementedError

    def _show_heading(self, name: Text, problems: tuple[Text, ...]) -> None:
        # A name is shown tidied, which must not take away a space that was just typed.
        own = self._stored_name = name if isinstance(name, str) else ""
        if own != " ".join(self._name.text()[:200].split()):
            self._name.show_text(own)
        self._problems.show_text(joined("\n", problems))
        self._problems.setVisible(bool(problems))


class EffectEditor(_Editor):
    def __init__(self, anchor: QWidget, binding: Binding, address: EffectAddress) -> None:
        change = partial(binding.do, ChangeEffect, address)
        perform = partial(binding.perform, ChangeEffect, address)
        super().__init__(anchor, binding, tr("Name of the effect"), perform)
        self._address = address
        # A row's effect goes by the row's name.
        self._name.setReadOnly(bool(address.rows))
        self._bonuses = Bonuses(binding, address, tr("Add to a number or a roll"))
        self._endings = {
            each.key: Button(each.label, partial(change, {ENDS.key: each.key}), height=26)
            for each in ENDS.choices
        }
        self._rounds = NumberStepper(ROUNDS, lambda rounds: change({ROUNDS.key: rounds}))
        self._rounds_line = QWidget()
        row(Caps(ROUNDS.label), None, self._rounds, on=self._rounds_line)
        self.body.addWidget(self._bonuses)
        self.body.addWidget(Caps(ENDS.label))
        self.body.addLayout(endings := Flow())
        for button in self._endings.values():
            endings.addWidget(button)
        self.body.addWidget(self._rounds_line)
        self._end_with(partial(binding.do, RemoveEffect, address))

    def _show(self) -> bool:
        if (view := self._binding.view.extras.effect_at(self._address)) is None:
            return False
        effect = view.effect
        name = str(effect.name) if self._address.rows else effect.name
        self._show_heading(name, effect.problems[: len(effect.problems) - len(effect.unusable)])
        self._bonuses.show_view(view)
        for key, button in self._endings.items():
            button.restyle("solid" if key == effect.ends else "outline")
        self._rounds.show_value(effect.rounds_left)
        self._rounds_line.setVisible(effect.ends == "rounds")
        return True


class CounterEditor(_Editor):
    def __init__(self, anchor: QWidget, binding: Binding, counter: int) -> None:
        change = partial(binding.do, ChangeCounter, counter)
        perform = partial(binding.perform, ChangeCounter, counter)
        super().__init__(anchor, binding, tr("Name of the counter"), perform)
        self._counter = counter
        self._value = NumberStepper(VALUE, lambda value: change({VALUE.key: value}))
        self._maximum = NumberStepper(MAXIMUM, lambda most: change({MAXIMUM.key: most}))
        self._no_maximum = icon_button("x", tr("No maximum"), partial(change, {MAXIMUM.key: None}))
        self._refills = Toggle(REFILLS.label)
        self._refills.toggled.connect(lambda on: change({REFILLS.key: on}))
        self._adjust = icon_button("diff", tr("Gain or lose"), self._ask_amount)
        self.body.addLayout(row(Caps(VALUE.label), None, self._adjust, self._value, gap=4))
        self.body.addLayout(row(Caps(MAXIMUM.label), None, self._no_maximum, self._maximum, gap=4))
        self.body.addWidget(self._refills)
        self._end_with(partial(binding.do, RemoveCounter, counter))

    def _show(self) -> bool:
        counters = (each for each in self._binding.view.extras.counters if each.id == self._counter)
        if (counter := next(counters, None)) is None:
            return False
        self._show_heading(counter.name, counter.problems)
        self._value.show_value(counter.value)
        self._maximum.show_value(counter.maximum)
        self._refills.present(counter.refills)
        for needs_maximum in (self._no_maximum, self._refills):
            needs_maximum.setVisible(counter.maximum is not None)
        return True

    def _ask_amount(self) -> None:
        add = partial(self._binding.perform, AddToCounter, self._counter)
        popover = AmountPopover(self._adjust, self._name.text())
        popover.add_choice(tr("Gain"), add, "green")
        popover.add_choice(tr("Lose"), lambda amount: add(-amount), "red")
        popover.open(popover.keypad)
