"""One button for several actions, such as a move that can be made with any stat."""

from functools import partial

from PySide6.QtWidgets import QMenu

from sheetapp.forms.rolls.acting import menu_form
from sheetapp.i18n import joined
from sheetapp.ui import icons
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.roll_button import take_action
from sheetapp.ui.sheet.text_mark import TextMark
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import menu_text, set_tip
from sheetapp.ui.widgets.popover import pop_up
from sheetapp.view.sheet.blocks import MenuView


class RollMenu(Button):
    def __init__(
        self, binding: Binding, view: MenuView, accent: str = "", wide: bool = False
    ) -> None:
        """A `wide` menu fills a line of a card, and looks like the roll buttons around it."""
        super().__init__(
            view.label,
            icon=view.icon,
            look="tint" if wide else "outline",
            accent=accent or (view.buttons[0].accent if wide else ""),
            height=31 if wide else 28,
            opens=True,
            wide=wide,
        )
        self._binding, self._view = binding, view
        self._menu: QMenu | None = None
        self._mark = TextMark(binding, self)
        self.clicked.connect(self._open)

    def show_view(self, view: MenuView) -> None:
        self._view = view
        self._mark.show_text(view.buttons[0].text_key, view.label)
        if self._wide:
            self.present(detail=str(joined(", ", [each.label for each in view.buttons])))
            set_tip(self, view.label, view.buttons[0].reminder)

    def _open(self) -> None:
        if self._wide or any(each.outlook.outcomes for each in self._view.buttons):
            source = menu_form(self._binding.character, self._view)
            open_form(self._binding.client, source, self)
            return
        self._menu = self._menu or QMenu(self)
        self._menu.clear()
        for button in self._view.buttons:
            text = f"{menu_text(button.label)}\t{button.outlook.formula}"
            item = self._menu.addAction(icons.icon(button.icon), text)
            item.triggered.connect(partial(take_action, self._binding, button, self))
        pop_up(self._menu, self)
