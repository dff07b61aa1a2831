"""Sharing out money and handing over items, all as one step."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Problem, joined, tr
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.party.loot import Item, items_of, new_items, shares
from sheetapp.model.values.fields import Field, NumberField
from sheetapp.play.commands.loot import HandOutLoot
from sheetapp.structs import replace
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph
from sheetapp.ui.widgets.layouts import Flow, discard, row, stack
from sheetapp.ui.widgets.number_popovers import NumberStepper
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.text_edits import TextBox
from sheetapp.view.party.fight import CombatantView, FightView

_MOST_OFFERED = 150


class LootForm(Popover):
    def __init__(self, anchor: QWidget, client: Client, fight: FightView) -> None:
        super().__init__(anchor, tr("Loot"), width=360)
        self._client, self._fight = client, fight
        game = fight.game
        self._members = [each for each in fight.combatants if each.sheet and not each.is_foe]
        amounts = self.draft.get("amounts", {})
        self._amounts = self.draft["amounts"] = {k: amounts.get(k, 0) for k in game.party.money}
        self._gifts: list[tuple[Item, str]] = self.draft.setdefault("gifts", [])
        self._left_out: set[str] = self.draft.setdefault("left out", set())
        self._sharers = {each.id: Toggle(str(each.name)[:30]) for each in self._members}
        self._remark = Paragraph(" ", "small", "quiet")
        self._gift_lines = stack(gap=2)
        if self._amounts:
            self._add_money()
        if game.party.goods:
            self._add_item = Button(
                tr("Hand over an item"), self._ask_item, icon="plus", look="quiet"
            )
            self.body.addLayout(self._gift_lines)
            self.body.addLayout(row(self._add_item, None))
        done = Button(tr("Hand out"), self._accept, look="solid", wide=True, height=32)
        done.centred = True
        self.body.addWidget(self._remark)
        self.body.addWidget(done)
        for gift in self._gifts:
            self._show_gift(gift)
        self._foresee()

    def _add_money(self) -> None:
        for key in self._amounts:
            self._add_amount(
                replace(AMOUNT.field, key=key, label=self._fight.game.declared[key].label)
            )
        self.body.addWidget(Caps(tr("Shared among")))
        self.body.addLayout(flow := Flow())
        for seat, toggle in self._sharers.items():
            toggle.present(seat not in self._left_out)
            toggle.toggled.connect(partial(self._tick, seat))
            flow.addWidget(toggle)

    def _tick(self, seat: str, shares_in: bool) -> None:
        (self._left_out.discard if shares_in else self._left_out.add)(seat)
        self._foresee()

    def _add_amount(self, field: Field) -> None:
        def show(amount: int) -> None:
            self._amounts[field.key] = amount
            stepper.show_value(amount)
            self._foresee()

        assert isinstance(field, NumberField)
        stepper = NumberStepper(field, show)
        stepper.show_value(self._amounts[field.key])
        self.body.addLayout(row(Caps(field.label), None, stepper))

    @property
    def _ticked(self) -> list[str]:
        return [seat for seat, toggle in self._sharers.items() if toggle.isChecked()]

    def _foresee(self) -> None:
        count = len(self._ticked)
        parts = (shares(amount, count) for amount in self._amounts.values() if amount and count)
        words = joined(" · ", [" + ".join(map(str, each)) for each in parts])
        self._remark.show_text(tr("Shares: {shares}", shares=words) if str(words) else " ", "quiet")
        self.fit()

    def _ask_item(self) -> None:
        game = self._fight.game
        popover = Popover(self._add_item, tr("Hand over an item"), width=440)
        own = TextBox(tr("A new item"), tr("A new item"))
        own.setText(self.draft.get("item without recipient", ""))

        def take_own() -> None:
            if own.text().strip():
                popover.close()
                self.draft["item without recipient"] = own.text()
                self._ask_recipient(Item(game.party.goods[0], own.text().strip()))

        own.returnPressed.connect(take_own)
        popover.body.addLayout(row(own, Button(tr("Add"), take_own), gap=5))
        promised = [item for item, _ in self._gifts if item.owner]
        owners = sorted(self._fight.combatants, key=lambda each: not each.is_foe)
        had = [(e.name, item) for e in owners if e.sheet for item in items_of(e.sheet, e.id)]
        offers = [*had[:_MOST_OFFERED], *((tr("New"), item) for item in new_items(game))]
        popover.offer(
            ChipChoice(item.name, partial(self._ask_recipient, item), owner)
            for owner, item in offers
            if item not in promised
        )
        popover.open()

    def _ask_recipient(self, item: Item) -> None:
        popover = Popover(self._add_item, item.name, tr("Who gets it?"), width=300)
        others = (each for each in self._members if each.id != item.owner)
        popover.offer(ChipChoice(each.name, partial(self._add_gift, item, each)) for each in others)
        popover.open()

    def _add_gift(self, item: Item, recipient: CombatantView) -> None:
        self.draft.pop("item without recipient", None)
        self._gifts.append(gift := (item, recipient.id))
        self._show_gift(gift)

    def _show_gift(self, gift: tuple[Item, str]) -> None:
        def take_back() -> None:
            self._gifts.remove(gift)
            discard(line)
            self.fit()

        item, seat = gift
        # The recipient of a kept draft may have left the table since.
        name = next((each.name for each in self._members if each.id == seat), "?")
        words = Label(tr("{item} for {name}", item=item.name, name=name))
        remove = icon_button("x", tr("Remove {name}", name=item.name), take_back)
        row(words, None, remove, on=(line := QWidget()))
        self._gift_lines.addWidget(line)
        line.show()
        self.fit()

    def _accept(self) -> None:
        try:
            self._client.workspace.perform(HandOutLoot(self._amounts, self._ticked, self._gifts))
        except Problem as problem:
            self._remark.show_text(problem.text, "bad")
            self.fit()
        else:
            self.close()
