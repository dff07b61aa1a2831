"""Text that is shown. None of it is ever read as markup."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from sheetapp.i18n import Text, isolated
from sheetapp.ui import icons, theme
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint


def escaped(text: Text) -> str:
    """For the places where Qt insists on guessing at markup."""
    plain = str(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return plain.replace("\n", "<br>")


def set_tip(widget: QWidget, *lines: Text) -> None:
    shown = [escaped(line) for line in lines if str(line)]
    widget.setToolTip(f"<qt>{'<br>'.join(shown)}</qt>" if shown else "")


def set_title(window: QWidget, subject: Text) -> None:
    # Qt reads "[*]" as the place of an "unsaved" mark, unless it is doubled.
    name = isolated(str(subject)).replace("[*]", "[*][*]")
    window.setWindowTitle(f"{name} – Sheetapp" if name else "Sheetapp")


def menu_text(text: Text) -> str:
    return str(text).replace("&", "&&").replace("\t", " ")


def set_colour(widget: QWidget, colour: str, *roles: QPalette.ColorRole) -> None:
    palette = widget.palette()
    for role in roles or (QPalette.ColorRole.WindowText, QPalette.ColorRole.Text):
        palette.setColor(role, theme.colour(colour))
    widget.setPalette(palette)


class Label(QLabel):
    """One line, elided when there is no room."""

    def __init__(self, text: Text = "", role: str = "body", colour: str = "ink") -> None:
        super().__init__()
        self.role = role
        self.colour = colour
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(str(text))

    def show_text(self, text: Text, colour: str = "") -> None:
        if colour and colour != self.colour:
            self.colour = colour
            self.update()
        self.setText(str(text))

    def sizeHint(self) -> QSize:
        # A display type takes the height of the type that it stands for.
        height = theme.metrics(self.role.partition("/")[0]).height()
        return QSize(theme.text_width(self.role, self.text()), height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(40), 1000))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            paint.text(painter, self.rect(), self.text(), self.role, self.colour, self.alignment())


class ShrinkingLabel(Label):
    """Takes the first of its font roles in which the whole text fits."""

    def __init__(self, text: Text, roles: Sequence[str], colour: str) -> None:
        super().__init__(text, roles[0], colour)
        self._roles, self._full_size = roles, super().sizeHint()

    def sizeHint(self) -> QSize:
        return self._full_size

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = (e for e in self._roles if theme.text_width(e, self.text()) <= self.width())
        self.role = next(fitting, self._roles[-1])


class Caps(Label):
    """A field's name. It keeps its width, because half a name is no use."""

    def __init__(self, text: Text, colour: str = "quiet") -> None:
        super().__init__(text, "caps", colour)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class Badge(Label):
    """A word or two on a tint. An empty one still keeps its height, so nothing jumps."""

    def __init__(self) -> None:
        super().__init__("", "small_strong")

    def sizeHint(self) -> QSize:
        width = super().sizeHint().width()
        return QSize(width + px(16) if width else 0, px(21))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text():
            with paint.painter_on(self) as painter:
                paint.box(painter, self.rect(), self.height() / 2, theme.tint(self.colour))
                inside = self.rect().adjusted(px(7), 0, -px(7), 0)
                paint.text(painter, inside, self.text(), self.role, self.colour, paint.CENTRE)


class Paragraph(QLabel):
    def __init__(self, text: Text = "", role: str = "body", colour: str = "ink") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setFont(theme.font(role))
        # A long path has no place to wrap, and must not widen the window.
        self.setMinimumWidth(px(40))
        self.show_text(text, colour)

    def show_text(self, text: Text, colour: str = "") -> None:
        self.setText(str(text))
        if colour:
            set_colour(self, colour)


def show_or_hide(label: Label | Paragraph, text: Text, colour: str = "") -> None:
    """Hides the label while its text is empty."""
    label.show_text(text, colour)
    label.setHidden(not label.text())


class Icon(QWidget):
    def __init__(self, name: str = "", colour: str = "ink", side: int = 16) -> None:
        super().__init__()
        self.setFixedSize(px(side), px(side))
        self.show_icon(name, colour)

    def show_icon(self, name: str, colour: str) -> None:
        self._name, self._colour = name, colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._name:
            with paint.painter_on(self) as painter:
                icons.draw(painter, self._name, self._colour, 0, self.height() / 2, self.width())
