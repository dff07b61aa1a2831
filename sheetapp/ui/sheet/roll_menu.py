"""One button for several actions, such as a move that can be made with any stat."""

from functools import partial

from PySide6.QtWidgets import QMenu

from sheetapp.i18n import joined
from sheetapp.structs import replace
from sheetapp.ui import icons
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.roll_button import RollButton, take_action
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import menu_text, set_tip
from sheetapp.ui.widgets.layouts import stack
from sheetapp.ui.widgets.popover import Popover, pop_up
from sheetapp.view.sheet.blocks import MenuView


class RollMenu(Button):
    def __init__(
        self, binding: Binding, view: MenuView, accent: str = "", wide: bool = False
    ) -> None:
        """A `wide` one has a line of a card, among roll buttons, and looks like them."""
        super().__init__(
            view.label,
            icon=view.icon,
            look="tint" if wide else "outline",
            accent=accent or (view.buttons[0].accent if wide else ""),
            height=31 if wide else 28,
            opens=True,
            wide=wide,
        )
        self._binding, self._view, self._own_accent = binding, view, accent
        self._menu: QMenu | None = None
        self.clicked.connect(self._open)

    def show_view(self, view: MenuView) -> None:
        self._view = view
        if self._wide:
            self.present(detail=str(joined(", ", [each.label for each in view.buttons])))
            set_tip(self, view.label, view.buttons[0].reminder)

    def _open(self) -> None:
        if self._wide or any(each.outlook.outcomes for each in self._view.buttons):
            self._list_with_odds()
            return
        self._menu = self._menu or QMenu(self)
        self._menu.clear()
        for button in self._view.buttons:
            text = f"{menu_text(button.label)}\t{button.outlook.formula}"
            item = self._menu.addAction(icons.icon(button.icon), text)
            item.triggered.connect(partial(take_action, self._binding, button, self))
        pop_up(self._menu, self)

    def _list_with_odds(self) -> None:
        binding, view = self._binding, self._view
        popover = Popover(self, view.label, view.buttons[0].reminder, width=360)
        popover.body.addLayout(buttons := stack(gap=4))
        for each in view.buttons:
            listed = replace(each, minor=False, labelled=True)
            take = popover.closing(partial(take_action, binding, each, self))
            buttons.addWidget(button := RollButton(binding, listed, self._own_accent, take=take))
            button.show_view(listed)
        popover.open()
