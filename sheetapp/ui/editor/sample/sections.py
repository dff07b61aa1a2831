"""The pieces of the sample sheet that are rebuilt one by one: its top, and each row of cards."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.editor.commands import AnotherSample
from sheetapp.editor.draft import Path
from sheetapp.editor.large.portions import Row, leaves
from sheetapp.editor.lines import Spot
from sheetapp.editor.parts import add_form
from sheetapp.editor.session import Editor
from sheetapp.i18n import tr
from sheetapp.model.game import layout
from sheetapp.ui import theme
from sheetapp.ui.editor.sample.shapes import shape_of
from sheetapp.ui.editor.sample.things import Thing, ThingBuilder
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.header import Header
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label
from sheetapp.ui.widgets.layouts import ELBOW_ROOM, Flow, Reflow, remeasure, row, stack
from sheetapp.view.sheet.blocks import BlockView, NoteView, flattened
from sheetapp.view.sheet.sheet import CardView, SheetView
from sheetapp.view.sheet.tables import TableView


class Section(QWidget):
    builder: ThingBuilder
    things: list[Thing]

    def refresh(self) -> None:
        self.builder.refresh()

    def fit(self, width: int) -> None:
        for tiles in self.builder.tile_rows:
            tiles.fit(width - px(26))
        remeasure(self)


def _top_blocks(view: SheetView) -> list[BlockView]:
    return [view.name, view.portrait, *view.subtitle, *flattened(view.buttons), *view.advice]


class Top(Section):
    """The name, the portrait, and the buttons and advice that belong to no card."""

    @staticmethod
    def shape(editor: Editor, view: SheetView) -> Hashable:
        game = editor.game
        face = game.look, game.icon, game.accent
        return shape_of([face, _top_blocks(view), view.setup, game.layout.advice])

    def __init__(self, parent: QWidget, binding: Binding, editor: Editor) -> None:
        super().__init__(parent)
        self.builder = builder = ThingBuilder(binding, _top_blocks)
        view, declared = binding.view, editor.game.layout
        above = (*map(layout.Entry, declared.subtitle), *declared.buttons)
        builder.note_paths((*view.subtitle, *view.buttons), map(editor.places.of, above))
        builder.note_paths(view.advice, (("advice", key) for key in declared.advice))
        self._header = Header(builder)
        self._header.fit("wide")
        another = partial(binding.client.do, AnotherSample())
        self._header.corner.addWidget(Button(tr("Another"), another, icon="shuffle"))
        stack(self._header, line := Flow(gap=6), on=self, gap=6)
        self._setup = [RollButton(binding, each, height=28) for each in view.setup]
        self._notes = [builder.block(each) for each in view.advice]
        hint = Label(
            tr("A sample character. Change the numbers to try your rules."), "small", "quiet"
        )
        for each in (*map(builder.block, view.buttons), *self._setup, *self._notes, hint):
            line.addWidget(each)
        self.things = builder.take_things()

    def refresh(self) -> None:
        super().refresh()
        view = self.builder.binding.view
        self._header.show_view(view)
        for button, each in zip(self._setup, view.setup, strict=True):
            button.show_view(each)
        for widget, note in zip(self._notes, view.advice, strict=True):
            widget.setHidden(not (isinstance(note, NoteView) and note.text))


class PortionPager(QWidget):
    """Steps through the portions of a very long page."""

    def __init__(self, turn: Callable[[int], object]) -> None:
        super().__init__()
        self._back = Button(tr("Earlier parts"), partial(turn, -1), icon="chevron-up")
        self._on = Button(tr("Further parts"), partial(turn, 1), icon="chevron-down")
        self._words = Label("", "small", "quiet")
        row(self._back, self._on, self._words, None, on=self, gap=8)

    def show_place(self, index: int, count: int) -> None:
        words = tr("This page is long. You see {place} of {count}.", place=index + 1, count=count)
        self._words.show_text(words)
        self._back.setEnabled(index > 0)
        self._on.setEnabled(index + 1 < count)


def _on_card(card: CardView) -> list[BlockView]:
    return [*filter(None, [card.aside]), *card.blocks]


def _row_blocks(place: int, view: SheetView) -> list[BlockView]:
    cards = (card for column in view.rows[place] for card in column.cards)
    return [*flattened(block for card in cards for block in _on_card(card))]


def card_paths(editor: Editor, place: int, row: Row) -> dict[int, list[Path]]:
    """For each card of a row, by its number in the file, the paths of its parts in order."""
    paths = {}
    for across, column in enumerate(row):
        for index, card in enumerate(column.cards):
            number = editor.places.card_at(place, across, index)
            blocks = leaves([*filter(None, [card.aside]), *card.blocks])
            paths[number] = [editor.places.of(block, number) for block in blocks]
    return paths


class _AddButton(Button):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.painter_on(self) as painter:
            painter.setPen(QPen(theme.colour("edge"), 1, Qt.PenStyle.DashLine))
            inside = self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(inside, self.radius, self.radius)


class CardRow(Section):
    @staticmethod
    def shape(view: SheetView, place: int, parts: dict[int, list[Path]]) -> Hashable:
        return shape_of([view.game.look.name, place, view.rows[place], parts])

    def __init__(
        self, parent: QWidget, binding: Binding, place: int, parts: dict[int, list[Path]]
    ) -> None:
        """`parts` are the row's `card_paths`."""
        super().__init__(parent)
        self.builder, self.things = ThingBuilder(binding, partial(_row_blocks, place)), []
        columns, paths = binding.view.rows[place], iter(parts.items())
        holders = [QWidget() for _ in columns]
        self._columns = Reflow(holders, [each.weight for each in columns])
        stack(self._columns, on=self)
        for holder, column in zip(holders, columns, strict=True):
            frames = [self._card(holder, card, *next(paths)) for card in column.cards]
            stack(*frames, on=holder, gap=10, grows=frames[-1])
            if any(isinstance(b, TableView) for card in column.cards for b in card.blocks):
                holder.setProperty(ELBOW_ROOM, px(30))

    def _card(self, holder: QWidget, view: CardView, number: int, paths: list[Path]) -> QWidget:
        client = self.builder.binding.client
        self.builder.note_paths(_on_card(view), paths)
        card = self.builder.card_thing(holder, view, number)
        self.things += [card, *self.builder.take_things(number)]
        name = tr("Add to {card}", card=card.name)
        add = _AddButton(
            tr("Add a part"), icon="plus", look="quiet", name=name, height=26, wide=True
        )
        add.centred = True
        add.clicked.connect(lambda: open_form(client, add_form(Spot(number)), add))
        body = card.widget.layout()
        assert isinstance(body, QBoxLayout)
        body.addWidget(add)
        return card.widget

    def fit(self, width: int) -> None:
        super().fit(width)
        self._columns.fit(width)
