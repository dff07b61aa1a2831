"""One page of one version of the game, on the sample character. Each edit gets a new one."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.editor.arranging import Spot
from sheetapp.editor.commands import AnotherSample
from sheetapp.editor.parts import add_form
from sheetapp.i18n import tr
from sheetapp.ui import theme
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.things import Thing, ThingBuilder
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.header import Header
from sheetapp.ui.sheet.page_tabs import PageTabs
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label, set_tip
from sheetapp.ui.widgets.layouts import ELBOW_ROOM, Flow, Reflow, stack
from sheetapp.view.sheet.tables import TableView


class _AddButton(Button):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.painter_on(self) as painter:
            painter.setPen(QPen(theme.colour("edge"), 1, Qt.PenStyle.DashLine))
            inside = self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(inside, self.radius, self.radius)


def _grip() -> Button:
    grip = Button(icon="grip-vertical", look="quiet", height=22)
    grip.setCursor(Qt.CursorShape.OpenHandCursor)
    set_tip(grip, tr("Click to change this card, or drag it to another place."))
    return grip


class SampleSheet(QWidget):
    turned = Signal(int)
    things_changed = Signal()
    """A list has got rows, whose rolls can be selected."""

    def __init__(self, parent: QWidget, client: EditorClient, page: int) -> None:
        super().__init__(parent)
        self._client, self.editor, self.binding = client, client.editor, Binding(client, self)
        self._builder = builder = ThingBuilder(self.binding, client.editor, _grip)
        view, whole = self.binding.view, stack(on=self, gap=10)
        self.top = QWidget(self)
        """What stands above the cards."""
        self._header = Header(builder)
        self._header.fit("wide")
        another = partial(client.do, AnotherSample())
        self._header.corner.addWidget(Button(tr("Another"), another, icon="shuffle"))
        hint = tr("A sample character. Change the numbers to try your rules.")
        stack(self._header, buttons := Flow(gap=6), on=self.top, gap=6)
        self._setup = [RollButton(self.binding, each, height=28) for each in view.setup]
        for each in (*map(builder.block, (*view.buttons, *view.advice)), *self._setup):
            buttons.addWidget(each)
        buttons.addWidget(note := Label(hint, "small", "quiet"))
        note.setFixedHeight(px(28))
        whole.addWidget(self.top)
        self.tabs = PageTabs(view.pages, page) if view.pages else None
        if self.tabs:
            self.tabs.currentChanged.connect(self.turned)
            whole.addWidget(self.tabs)
        places = view.pages[page].rows if view.pages else range(len(view.rows))
        self.rows = [self._row(place) for place in places]
        for cards in self.rows:
            whole.addWidget(cards)
        self.things = builder.things()
        self.binding.changed.connect(self._refresh)
        self._refresh()

    def _row(self, place: int) -> Reflow:
        columns = self.binding.view.rows[place]
        holders = [QWidget() for _ in columns]
        cards = Reflow(holders, [each.weight for each in columns])
        cards.setParent(self)
        for number, (holder, column) in enumerate(zip(holders, columns, strict=True)):
            frames = [self._card(holder, place, number, n) for n in range(len(column.cards))]
            stack(*frames, on=holder, gap=10, grows=frames[-1])
            if any(isinstance(b, TableView) for card in column.cards for b in card.blocks):
                holder.setProperty(ELBOW_ROOM, px(30))
        return cards

    def _card(self, holder: QWidget, place: int, column: int, index: int) -> QWidget:
        frame = self._builder.card_at(holder, place, column, index)
        card, body = self._builder.last_card, frame.layout()
        name = tr("Add to {card}", card=card.name)
        add = _AddButton(
            tr("Add a part"), icon="plus", look="quiet", name=name, height=26, wide=True
        )
        add.centred = True
        add.clicked.connect(lambda: open_form(self._client, add_form(Spot(card.card)), add))
        assert isinstance(body, QBoxLayout)
        body.addWidget(add)
        return frame

    def _refresh(self) -> None:
        view = self.binding.view
        self._builder.refresh()
        self._header.show_view(view)
        for button, each in zip(self._setup, view.setup, strict=True):
            button.show_view(each)
        self._note_inner_rolls()

    def _note_inner_rolls(self) -> None:
        """Finds the rolls inside stats and lists. A list's come and go with its rows."""
        places, buttons = self.editor.places, self.findChildren(RollButton)
        known = {each.widget: each for each in self.things}
        inner = [
            known.get(each)
            or Thing(places.of_action(each.view.action), each.view.title, each, each)
            for each in buttons
            if each not in known or not known[each].is_movable
        ]
        for each in inner:
            each.is_movable = False
        self.things = [*(each for each in self.things if each.is_movable), *inner]
        self.things_changed.emit()

    @property
    def cards(self) -> list[Thing]:
        return [each for each in self.things if each.is_card]

    def fit(self, width: int) -> None:
        for tiles in self._builder.tile_rows:
            tiles.fit(width - px(26))
        for cards in self.rows:
            cards.fit(width)
