"""The small book at the end of a roll's button, which opens the move's text from a pack."""

from sheetapp.forms.form import Click
from sheetapp.i18n import Text
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.layouts import row

_SIDE = 22


class TextMark:
    """It makes no widget until its button has a text."""

    def __init__(self, binding: Binding, button: Button) -> None:
        self._binding, self._button, self._key = binding, button, ""
        self._mark: Button | None = None

    def show_text(self, key: str, name: Text) -> None:
        if key and self._mark is None:
            from sheetapp.forms.action_texts import BOOK_ICON, read_label, text_form

            def read() -> None:
                self._binding.click(Click(opens=text_form(self._key)), self._button)

            self._mark = icon_button(BOOK_ICON, read_label(name), read, _SIDE)
            row(None, self._mark, on=self._button, gap=0, pad=(0, 0, 2, 0))
        if self._mark and key != self._key:
            self._key = key
            self._mark.setVisible(bool(key))
            self._button.leave_room(px(_SIDE - 4) if key else 0)
