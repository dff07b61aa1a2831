"""What the app's own dialogs have in common."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from sheetapp.i18n import Text
from sheetapp.ui.theme import px


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: Text) -> None:
        super().__init__(parent.window() if parent else None)
        self.setWindowTitle(str(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def fitted(self, width: int, height: int) -> QSize:
        """The given size at the present zoom, limited to the screen."""
        return QSize(px(width), px(height)).boundedTo(self.screen().availableSize() - QSize(0, 50))
