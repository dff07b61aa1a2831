"""Named rolls, saved with the character."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.model.values.fields import MAX_LINE_LENGTH
from sheetapp.play.commands.characters import AddFavourite, RemoveFavourite
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import Flow, clear, row
from sheetapp.ui.widgets.popover import Popover
from sheetapp.ui.widgets.text_edits import TextBox
from sheetapp.view.rolls.next_roll import FavouriteView


class Favourites(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._shown: tuple[FavouriteView, ...] = ()
        self._buttons: list[Button] = []
        self._flow = Flow(self, 4)
        client.on(self._refresh, Topic.SHOWN, Topic.OPTIONS)
        self._refresh()

    def ask_name(self, anchor: QWidget, notation: str, target: int | None) -> None:
        popover = Popover(anchor, tr("Save as a favourite"), width=280)
        box = TextBox(tr("Name"), notation)
        box.setMaxLength(MAX_LINE_LENGTH)
        save = popover.closing(lambda: self._add(box.text().strip() or notation, notation, target))
        box.returnPressed.connect(save)
        popover.body.addLayout(row(box, Button(tr("Add"), save, look="solid", height=30)))
        popover.open(box)

    def _add(self, name: str, notation: str, target: int | None) -> None:
        if shown := self._client.mine.shown:
            self._client.do(AddFavourite(shown.key, name, notation, target))
        else:
            text = tr("Favourites are saved with a character, so open one first.")
            self._client.notices.complain(text)

    def _remove(self, name: str) -> None:
        if shown := self._client.mine.shown:
            self._client.do(RemoveFavourite(shown.key, name))

    def _refresh(self) -> None:
        before, self._shown = self._shown, self._client.views.favourites()
        if [each[:3] for each in before] != [each[:3] for each in self._shown]:
            clear(self._flow)
            self._buttons = [*map(self._add_chip, self._shown)]
        for (name, _, _, outlook), button in zip(self._shown, self._buttons, strict=True):
            formula = str(outlook.formula)
            button.present(
                detail=formula[:20], end=str(outlook.chance), muted=bool(outlook.refusal)
            )
            set_tip(button, name, outlook.refusal or formula)

    def _add_chip(self, view: FavouriteView) -> Button:
        name = view.name
        roll = partial(self._client.roll, RollNotation(view.notation, view.target, name))
        button = Button(name[:24], roll, look="tint", accent="gold", height=24, role="small_strong")
        remove, label = partial(self._remove, name), tr("Remove {name}", name=name)
        chip = QWidget()
        row(button, icon_button("x", label, remove, 18), on=chip, gap=0)
        self._flow.addWidget(chip)
        return button
