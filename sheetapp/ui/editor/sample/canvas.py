"""The middle of the editor: keeps the sample sheet in line with the game and the selection."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.editor.draft import Path
from sheetapp.editor.large.portions import portions
from sheetapp.i18n import tr
from sheetapp.play.core.events import Topic
from sheetapp.ui.deferring import single_shot
from sheetapp.ui.editor.client import EditorClient
from sheetapp.ui.editor.sample.marks import Marks
from sheetapp.ui.editor.sample.sample_sheet import Place, SampleSheet
from sheetapp.ui.editor.sample.sections import card_paths
from sheetapp.ui.editor.sample.things import Thing
from sheetapp.ui.sheet.backdrop import Backdrop
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.focus import pass_focus
from sheetapp.ui.widgets.layouts import remeasure, scrolling, stack

_MARGIN = 16
_SCROLL_BAR = 10
_ROOM_FOR_A_NEW_CARD = 64


class Canvas(QWidget):
    def __init__(self, client: EditorClient) -> None:
        super().__init__()
        self.client, self._editor = client, client.editor
        self._body = stack(None, gap=0, pad=(_MARGIN, 10, _MARGIN, _ROOM_FOR_A_NEW_CARD))
        self.content = Backdrop(self._body)
        self.area = scrolling(self.content)
        self.area.setAccessibleName(str(tr("Sample sheet")))
        self.area.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        stack(self.area, on=self)
        self.marks = Marks(self.content)
        self._reveal_soon = single_shot(self, self._reveal_selection)
        self._selection, self._sample = self._editor.selection, self._editor.sample.sheet
        self._was_edited = False
        self.sheet = SampleSheet(self.content, client)
        self._body.insertWidget(0, self.sheet)
        self.marks.raise_()
        self.sheet.turned.connect(self._turn_to)
        self.sheet.things_changed.connect(lambda: self.marks.select(self.selected))
        self.sheet.show_game(Place())
        client.on(self._refresh, Topic.EDITOR)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sheet.fit(self.width() - px(2 * _MARGIN + _SCROLL_BAR))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        editor, binding, place = self._editor, self.sheet.binding, self.sheet.place
        is_new_game = binding.view.game is not editor.game
        if is_new_game or self._selection != editor.selection:
            place = self._place_of(editor.selection)
            self._selection, self._was_edited = editor.selection, is_new_game
            self._reveal_soon.start()
        if is_new_game or place != self.sheet.place:
            self._turn_to(place)
        elif self._sample is not editor.sample.sheet:
            self._sample = editor.sample.sheet
            binding.refresh()
        self.marks.select(self.selected)

    def _place_of(self, path: Path) -> Place:
        """The place that shows what the path names. The nearest to the present one is preferred."""
        layout, (page, portion) = self._editor.game.layout, self.sheet.place
        places = {
            Place(number, n): each
            for number in range(len(layout.pages) or 1)
            for n, each in enumerate(portions(layout, number))
        }
        nearest = sorted(places, key=lambda at: (abs(at.page - page), abs(at.portion - portion)))
        for place in nearest if path and nearest[1:] else ():
            for n, row in places[place].items():
                for card, parts in card_paths(self._editor, n, row).items():
                    if path[:3] == ("layout", "cards", card) or path[:2] in parts:
                        return place
        return nearest[0]

    def _turn_to(self, place: Place) -> None:
        focus = self.window().focusWidget()
        had_focus = bool(focus and self.sheet.isAncestorOf(focus))
        if had_focus:
            # Qt would pass the focus from a row that is replaced to an arbitrary control.
            pass_focus(self.area)
        self._sample = self._editor.sample.sheet
        self.marks.point_at(None)
        self.sheet.show_game(place)
        # A press that ended an edit may be about to look for what is under the pointer.
        self._body.activate()
        if had_focus:
            pass_focus(focus) if focus.isVisible() and focus.isEnabled() else self.focus_selection()

    @property
    def selected(self) -> list[Thing]:
        """A column of a list is shown by that list."""
        path, things = self._editor.selection, self.sheet.things
        exact = [each for each in things if each.path == path]
        return exact or [each for each in things if each.path == path[:2]]

    def focus_selection(self) -> None:
        pass_focus(next((each.handle for each in self.selected), self.area))

    def _reveal_selection(self) -> None:
        """What was only clicked stays where it is, but an edited part comes wholly into view."""
        shown = [each.widget for each in self.selected if each.widget.isVisible()]
        rects = [each.visibleRegion().boundingRect() for each in shown]
        if self._was_edited:
            is_seen = any(rect == each.rect() for rect, each in zip(rects, shown, strict=True))
        else:
            is_seen = any(rect.isValid() for rect in rects)
        if shown and not is_seen:
            remeasure(self)
            self.area.ensureWidgetVisible(shown[0], 0, px(_ROOM_FOR_A_NEW_CARD))

    def things_at(self, point: QPoint) -> list[Thing]:
        """The things under a point of the screen, the innermost first."""
        point, near = self.sheet.mapFromGlobal(point), px(3)
        rects = {e: e.rect_in(self.sheet) for e in self.sheet.things if e.widget.isVisible()}
        found = [
            e for e, r in rects.items() if r.adjusted(-near, -near, near, near).contains(point)
        ]
        return sorted(found, key=lambda each: rects[each].width() * rects[each].height())
