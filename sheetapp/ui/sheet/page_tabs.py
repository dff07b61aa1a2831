"""The tabs of a sheet that has pages."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QTabBar

from sheetapp.model.game.layout import LayoutPage
from sheetapp.ui import theme
from sheetapp.ui.widgets.labels import menu_text
from sheetapp.view.sheet.sheet import PAGES_LABEL


class PageTabs(QTabBar):
    def __init__(self, pages: Sequence[LayoutPage], current: int) -> None:
        super().__init__()
        self.setAccessibleName(str(PAGES_LABEL))
        self.setFont(theme.font("strong"))
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setUsesScrollButtons(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        for page in pages:
            self.addTab(menu_text(str(page.title)[:40]))
        self.setCurrentIndex(current)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the sheet up must not go on to turn its pages."""
        event.ignore()
