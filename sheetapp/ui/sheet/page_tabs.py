"""The tabs of a sheet that has pages."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QTabBar

from sheetapp.i18n import tr
from sheetapp.model.game.layout import LayoutPage
from sheetapp.ui import theme
from sheetapp.ui.widgets.labels import menu_text


class PageTabs(QTabBar):
    def __init__(self, pages: Sequence[LayoutPage], current: int) -> None:
        super().__init__()
        self.setAccessibleName(str(tr("Pages of the sheet")))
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
