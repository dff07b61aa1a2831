"""A bag or a deck on the sheet. It keeps its height, whatever is drawn."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.forms.form import Click
from sheetapp.forms.rolls.bags import bag_form
from sheetapp.play.commands.bags import ShuffleBag
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Caps, Label, set_tip
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.view.sheet.bags import BagView


class BagWidget(QWidget):
    def __init__(self, binding: Binding, view: BagView) -> None:
        super().__init__()
        look = Click(opens=bag_form(view.key))
        self._gauge: Button = Button(
            "", lambda: binding.click(look, self._gauge), name=view.label, height=26, opens=True
        )
        self._shuffle = icon_button(
            "shuffle", view.shuffle_name, lambda: binding.do(ShuffleBag, view.key), 26
        )
        self._left, self._drawn = Label("", "small", "quiet"), Label("", "written")
        top = row(Caps(view.title), None, self._gauge, self._shuffle, gap=4)
        stack(top, self._left, self._drawn, on=self, gap=2)
        for label in (self._left, self._drawn):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_view(self, view: BagView) -> None:
        self._gauge.present(label=str(view.gauge))
        self._gauge.setAccessibleDescription(str(view.gauge))
        set_tip(self._gauge, view.hint)
        self._left.show_text(view.left_text)
        self._drawn.show_text(view.drawn_text, "ink" if view.drawn else "quiet")
        set_tip(self._left, view.left_text)
        set_tip(self._drawn, view.drawn_text)
