"""One button for several actions, such as a move that can be made with any stat."""

from sheetapp.i18n import joined
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.text_mark import TextMark
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.view.sheet.blocks import MenuView


class RollMenu(Button):
    def __init__(
        self, binding: Binding, view: MenuView, accent: str = "", wide: bool = False
    ) -> None:
        """A `wide` menu fills a line of a card, and looks like the roll buttons around it."""
        super().__init__(
            view.label,
            self._open,
            icon=view.icon,
            look="tint" if wide else "outline",
            accent=accent or (view.buttons[0].accent if wide else ""),
            height=31 if wide else 28,
            opens=True,
            wide=wide,
        )
        self._binding, self._view = binding, view
        self._mark = TextMark(binding, self)

    def show_view(self, view: MenuView) -> None:
        self._view = view
        self._mark.show_text(view.buttons[0].text_key, view.label)
        if self._wide:
            self.present(detail=str(joined(", ", [each.label for each in view.buttons])))
            set_tip(self, view.label, view.buttons[0].reminder)

    def _open(self) -> None:
        from sheetapp.forms.rolls.menu import menu_form

        open_form(self._binding.client, menu_form(self._binding.character, self._view), self)
