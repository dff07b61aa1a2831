"""The middle of the editor: keeps the sample sheet in line with the game and the selection."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.editor.draft import Path
from sheetapp.i18n import tr
from sheetapp.play.core.events import Topic
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.marks import Marks
from sheetapp.ui.editor.sample_sheet import SampleSheet
from sheetapp.ui.editor.things import Thing, blocks_on
from sheetapp.ui.sheet.backdrop import Backdrop
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.layouts import discard, scrolling, stack

_MARGIN = 16
_SCROLL_BAR = 10
_ROOM_FOR_A_NEW_CARD = 64


class Canvas(QWidget):
    things_changed = Signal()

    def __init__(self, client: EditorClient) -> None:
        super().__init__()
        self.client, self._editor, self._page = client, client.editor, 0
        self._body = stack(None, gap=0, pad=(_MARGIN, 10, _MARGIN, _ROOM_FOR_A_NEW_CARD))
        self.content = Backdrop(self._body)
        self.area = scrolling(self.content)
        self.area.setAccessibleName(str(tr("Sample sheet")))
        self.area.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        stack(self.area, on=self)
        self.marks = Marks(self.content)
        self._reveal_soon = single_shot(self, self._reveal_selection)
        self._selection, self._sample = self._editor.selection, self._editor.sample.sheet
        self.sheet = self._new_sheet()
        self.things_changed.connect(lambda: self.marks.select(self.selected))
        client.on(self._refresh, Topic.EDITOR)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sheet.fit(self._width())

    def _width(self) -> int:
        return self.width() - px(2 * _MARGIN + _SCROLL_BAR)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        editor, binding, page = self._editor, self.sheet.binding, self._page
        is_new_game = binding.view.game is not editor.game
        if is_new_game or self._selection != editor.selection:
            page = self._page_of(editor.selection)
        if self._selection != editor.selection:
            self._selection = editor.selection
            self._reveal_soon.start()
        if is_new_game or page != self._page:
            self._turn_to(page)
        elif self._sample is not editor.sample.sheet:
            self._sample = editor.sample.sheet
            binding.refresh()
        self.marks.select(self.selected)

    def _page_of(self, path: Path) -> int:
        """The page that shows what the path names. The present page is preferred."""
        places, layout = self._editor.places, self._editor.game.layout
        present = min(self._page, max(0, len(layout.pages) - 1))
        for page in sorted(range(len(layout.pages)), key=lambda each: each != present):
            for line in layout.pages[page].rows:
                for across, column in enumerate(layout.rows[line]):
                    for index, card in enumerate(column.cards):
                        number = places.card_at(line, across, index)
                        on_it = (places.of(block, number) for block in blocks_on(card))
                        if path[:3] == ("layout", "cards", number) or path[:2] in on_it:
                            return page
        return present

    def _turn_to(self, page: int) -> None:
        old, focus = self.sheet, self.window().focusWidget()
        if had_focus := bool(focus and old.isAncestorOf(focus)):
            pass_focus(self.area)
        self._body.removeWidget(old)
        discard(old)
        self._page = page
        self.sheet = self._new_sheet()
        self._body.activate()  # A press that ended an edit may be about to look for things.
        self.things_changed.emit()
        if had_focus and focus is old.tabs and self.sheet.tabs:
            pass_focus(self.sheet.tabs)
        elif had_focus:
            self.focus_selection()

    def _new_sheet(self) -> SampleSheet:
        sheet = SampleSheet(self.content, self.client, self._page)
        self._sample = self._editor.sample.sheet
        sheet.fit(self._width())
        self._body.insertWidget(0, sheet)
        sheet.show()
        sheet.turned.connect(self._turn_to)
        sheet.things_changed.connect(self.things_changed)
        self.marks.point_at(None)
        self.marks.raise_()
        return sheet

    @property
    def selected(self) -> list[Thing]:
        """A column of a list is shown by that list."""
        path, things = self._editor.selection, self.sheet.things
        exact = [each for each in things if each.path == path]
        return exact or [each for each in things if each.path == path[:2]]

    def focus_selection(self) -> None:
        pass_focus(next((each.handle for each in self.selected), self.area))

    def _reveal_selection(self) -> None:
        shown = [each.widget for each in self.selected if each.widget.isVisible()]
        if shown and all(each.visibleRegion().isEmpty() for each in shown):
            self.area.ensureWidgetVisible(shown[0], 0, px(24))

    def things_at(self, point: QPoint) -> list[Thing]:
        """The things under a point of the screen, the innermost first."""
        point, near = self.sheet.mapFromGlobal(point), px(3)
        rects = {e: e.rect_in(self.sheet) for e in self.sheet.things if e.widget.isVisible()}
        found = [
            e for e, r in rects.items() if r.adjusted(-near, -near, near, near).contains(point)
        ]
        return sorted(found, key=lambda each: rects[each].width() * rects[each].height())
