"""An effect or a counter on the sheet. A chip keeps its width, so that a roll moves nothing."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.forms.sheet.extras import counter_form, effect_form
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.counters import Counter
from sheetapp.play.commands.counters import AddToCounter
from sheetapp.play.commands.effects import SwitchEffect
from sheetapp.structs import replace
from sheetapp.ui import theme
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import row
from sheetapp.view.sheet.controls import step_names
from sheetapp.view.sheet.extras import EffectView

_LONGEST_NAME = 150


class _Chip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._accent = ""
        self.face = Button(look="flat", height=24, role="small_strong")
        self.face.shows_checked = False

    def _hold(self, *parts: Button) -> None:
        for part in parts:
            part.radius = px(11)
        row(*parts, on=self, gap=0, pad=(1, 1, 2, 1))

    def _show_face(self, name: Text, number: str, widest: str, icon: str, accent: str) -> None:
        self.face.present(label=str(name), end=number, icon=icon)
        self.face.setAccessibleName(str(name))
        parts = (
            px(14) if icon else 0,
            min(px(_LONGEST_NAME), text_width("small_strong", str(name))),
            text_width("strong", "".join("0" if c.isdigit() else c for c in widest)),
        )
        self.face.setFixedWidth(sum(width + px(6) for width in parts if width) + px(8))
        self._accent = accent
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge = (theme.tint(self._accent), self._accent) if self._accent else ("card", "edge")
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), self.height() / 2, fill, edge)


class EffectChip(_Chip):
    def __init__(self, binding: Binding, view: EffectView) -> None:
        super().__init__()
        address = view.effect.address
        self.face.setCheckable(True)
        self.face.toggled.connect(partial(binding.do, SwitchEffect, address))
        self._edit = icon_button(
            "ellipsis", "", lambda: open_form(binding.client, effect_form(address), self)
        )
        self._hold(self.face, self._edit)

    def show_view(self, view: EffectView) -> None:
        effect = view.effect
        with QSignalBlocker(self.face):
            self.face.setChecked(effect.on)
        timed = effect.ends == "rounds"
        icon = (
            "triangle-alert" if effect.problems else "hourglass" if effect.ends != "never" else ""
        )
        left, whole = (f"({n})" if timed else "" for n in (effect.rounds_left, effect.rounds))
        number, widest = (f"{view.amount} {rounds}".strip() for rounds in (left, whole))
        self._show_face(effect.name, number, widest, icon, view.accent)
        self.face.restyle("flat" if effect.on else "quiet", view.accent or "ink")
        hint = tr("Click to switch it off.") if effect.on else tr("Off. Click to switch it on.")
        self.face.setAccessibleDescription(str(view.summary))
        set_tip(self.face, effect.name, view.summary, *effect.problems[:5], hint)
        self._edit.setAccessibleName(str(view.edit_label))


class CounterChip(_Chip):
    def __init__(self, binding: Binding, counter: Counter) -> None:
        super().__init__()
        add = partial(binding.do, AddToCounter, counter.id)
        step = partial(Button, "", look="quiet", height=22, repeats=True)
        self._less = step(partial(add, -1), icon="minus")
        self._more = step(partial(add, 1), icon="plus")
        self.face.clicked.connect(lambda: open_form(binding.client, counter_form(counter.id), self))
        self._hold(self._less, self.face, self._more)

    def show_view(self, counter: Counter) -> None:
        name = counter.name
        # Room for two digits, so that the button stays under the pointer on the way down from 10.
        full = replace(counter, value=10 if counter.maximum is None else counter.maximum)
        widest = max(counter.text, full.text, key=len)
        icon, accent = ("triangle-alert", "red") if counter.problems else ("", "")
        self._show_face(name, counter.text, widest, icon, accent)
        self.face.setAccessibleDescription(counter.text)
        set_tip(self.face, joined(" ", [name, counter.text]), *counter.problems)
        for button, label in zip((self._less, self._more), step_names(name), strict=True):
            button.setAccessibleName(str(label))
