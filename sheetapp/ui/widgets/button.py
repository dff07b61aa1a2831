"""The one button, in its few looks."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from sheetapp.i18n import Text
from sheetapp.structs import replace
from sheetapp.ui import icons, theme
from sheetapp.ui.theme import px, text_width
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.outcomes import draw_shares, draw_strip, shares_width
from sheetapp.view.sheet.outcomes import OutcomeView, VerdictShare

Look: TypeAlias = Literal["outline", "flat", "quiet", "tint", "solid"]


# A player's text may be of any length, and is elided beyond this.
_WIDEST = 260


class Content(Struct, frozen=True):
    label: str = ""
    icon: str = ""
    detail: str = ""
    """Quiet text after the label."""
    end: str = ""
    """Strong text at the right."""
    caption: str = ""
    """A second line."""
    caption_tone: str = "quiet"
    muted: bool = False
    """Looks unavailable, but can still be asked why."""
    end_tone: str = ""
    shares: tuple[VerdictShare, ...] = ()
    """Several chances, in place of `end`."""
    strip: tuple[OutcomeView, ...] = ()


class Button(QAbstractButton):
    ignores_enter = False
    """Set while it has a focus that was handed to it in the middle of typing."""

    def __init__(
        self,
        label: Text = "",
        on_click: Callable[[], object] | None = None,
        *,
        icon: str = "",
        look: Look = "outline",
        accent: str = "ink",
        name: Text = "",
        height: int = 28,
        role: str = "",
        opens: bool = False,
        wide: bool = False,
        repeats: bool = False,
    ) -> None:
        """`name` says what a bare icon does. Unless it `repeats`, a double click counts once."""
        super().__init__()
        self.content = Content(str(label), icon)
        self.room_for: Content | None = None
        """The widest content expected, so that the button keeps its size as numbers change."""
        self.peers: Callable[[], Iterable[Button]] = tuple
        """Returns the buttons that stand beside it. All leave out what one has no room for."""
        self.look: Look = look
        self.accent = accent or "ink"
        self.centred = not wide
        self.radius = px(7)
        self.shows_checked = True
        self._role = role or ("strong" if look in ("tint", "solid") else "body")
        self._height = px(height)
        self._opens = opens
        self._end_room = 0
        self._wide = wide
        self._repeats = repeats
        self._measured: tuple[Content | None, Content | None, QSize] = None, None, QSize()
        self.setAccessibleName(str(name or label))
        set_tip(self, name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        across = QSizePolicy.Policy.Expanding if wide else QSizePolicy.Policy.Fixed
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def present(self, **changed: Any) -> None:
        content = replace(self.content, **changed)
        if content != self.content:
            if not self._wide or bool(content.caption) != bool(self.content.caption):
                self.updateGeometry()
            self.content = content
            self.update()

    def leave_room(self, width: int) -> None:
        """Keeps its far end free, for a small button that lies on it."""
        self._end_room, self._measured = width, (None, None, QSize())
        self.updateGeometry()
        self.update()

    def relabel(self, label: Text) -> None:
        self.present(label=str(label))
        self.setAccessibleName(str(label))

    def restyle(self, look: Look, accent: str = "") -> None:
        if (look, accent or self.accent) != (self.look, self.accent):
            self.look, self.accent = look, accent or self.accent
            self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._repeats:
            super().mouseDoubleClickEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.ignores_enter = False
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.ignores_enter:
                return
            if self._repeats or not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        """It is cached, because layouts ask for it many times."""
        content, room_for, size = self._measured
        if content is not self.content or room_for is not self.room_for:
            self._measured = self.content, self.room_for, (size := self._measure())
        return QSize(size)

    def _measure(self) -> QSize:
        if self._wide:
            return QSize(px(110), self._height + (px(14) if self.content.caption else 0))
        bare_icon = self.content == Content(icon=self.content.icon, muted=self.content.muted)
        widest = max(map(self._content_width, filter(None, [self.content, self.room_for])))
        width = min(self._height if bare_icon else widest + 2 * self._padding(), px(_WIDEST))
        return QSize(max(width, self._height), self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(30) if self._wide else 10_000, 10_000))

    def _padding(self) -> int:
        return px(10 if self._height >= px(28) else 7)

    def _icon_side(self) -> int:
        return px(16 if self._height >= px(28) else 14)

    def _content_width(self, content: Content) -> int:
        widths = [
            self._icon_side() if content.icon else 0,
            text_width(self._role, content.label),
            text_width("small", content.detail),
            text_width("strong", content.end),
            shares_width(content.shares),
            px(14) if self._opens else 0,
        ]
        used = [width for width in widths if width]
        return sum(used) + px(6) * (len(used) - 1) + self._end_room

    def _colours(self) -> tuple[QColor | None, QColor | None, str]:
        """The fill, the edge and the ink."""
        is_checked = self.isChecked() and self.shows_checked
        look = "tint" if is_checked else self.look
        fill, edge, ink = {
            "outline": (theme.colour("card"), theme.colour("edge"), "ink"),
            "flat": (None, None, self.accent),
            "quiet": (None, None, "quiet"),
            "tint": (theme.tint(self.accent), None, self.accent),
            "solid": (theme.colour(self.accent), None, "card"),
        }[look]
        if not self.isEnabled():
            return fill and theme.tint("ink"), edge, "quiet" if self.content.label else "edge"
        if self.content.muted:
            return theme.colour("desk"), edge, "quiet"
        if self.isDown() or self.underMouse():
            towards = theme.colour("card" if look == "solid" else self.accent)
            base = theme.colour("panel") if fill is None else fill
            fill = theme.blend(base, towards, 0.16 if self.isDown() else 0.07)
        return fill, theme.colour(self.accent) if is_checked else edge, ink

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, ink = self._colours()
        with paint.painter_on(self) as painter:
            paint.box(painter, self.rect(), self.radius, fill, edge)
            spare = (self.width() - max(map(self._content_width, self._group()))) // 2
            margin = max(px(3), spare) if self.centred else max(px(4), min(spare, self._padding()))
            if not self.centred and self.width() > px(140):
                margin = self._padding()
            room = self.rect().adjusted(margin, 0, -margin - self._end_room, 0)
            self._paint_content(painter, room, ink)
            if self.content.strip:
                foot = QRectF(self.rect()).adjusted(self.radius, 0, -self.radius, -1.5)
                # The bar is faint beside a chance of success, unless a verdict is a mixed one.
                is_mixed = any(each.tone == "warning" for each in self.content.strip)
                is_faint = bool(self.content.end) and not is_mixed
                draw_strip(painter, foot, self.content.strip, is_faint)
            paint.focus_ring(painter, self)

    def _group(self) -> list[Content]:
        if self.content.muted:
            return [self.content]
        return [self.content, *(each.content for each in self.peers() if not each.content.muted)]

    def _fitting(self, width: int) -> tuple[bool, bool]:
        """Whether there is room for the figures of the shares, and for the detail."""

        def fits(content: Content, *more: int) -> bool:
            widths = text_width(self._role, content.label), text_width("strong", content.end), *more
            return sum(each + px(6) for each in widths if each) - px(6) <= width

        # The strip tells the odds well enough, where their figures would cut a name short.
        group = self._group()
        has_shares = all(fits(each, shares_width(each.shares)) for each in group)
        return has_shares, all(
            fits(each, shares_width(each.shares) * has_shares, text_width("small", each.detail))
            for each in group
        )

    def _paint_content(self, painter: QPainter, room: QRect, ink: str) -> None:
        content, gap, middle = self.content, px(6), self.height() / 2
        crowded_below = px(215 if content.shares else 160 if content.end else 0)
        if content.icon and not (self._wide and self.width() < crowded_below):
            icons.draw(painter, content.icon, ink, room.left(), middle, self._icon_side())
            room.setLeft(room.left() + self._icon_side() + gap)
        if self._opens:
            icons.draw(painter, "chevron-down", ink, room.right() - px(13), middle, px(14))
            room.setRight(room.right() - px(14) - gap)
        if content.caption:
            top = self.height() - px(23 if content.strip else 21)
            below = QRect(room.left(), top, room.width(), px(18))
            paint.text(painter, below, content.caption, "small", content.caption_tone)
            room.setHeight(self._height - px(4 if content.strip else 2))
        has_shares, has_detail = self._fitting(room.width())
        if content.end:
            tone = content.end_tone or ink
            taken = paint.text(painter, room, content.end, "strong", tone, paint.RIGHT)
            room.setRight(room.right() - taken - gap)
        label, detail = content.label, content.detail
        if has_shares := has_shares and bool(content.shares):
            room.setRight(room.right() - draw_shares(painter, room, content.shares) - gap)
        if detail and not has_detail:
            # When both do not fit, a refusal replaces the label, and else the detail goes.
            if content.muted and not content.caption:
                label = ""
            elif (label and self._wide) or has_shares:
                detail = ""
        if label:
            room.setLeft(room.left() + paint.text(painter, room, label, self._role, ink) + gap)
        if detail:
            paint.text(painter, room, detail, "small", ink if ink == "card" else "quiet")


def icon_button(icon: str, name: Text, on_click: Callable[[], object], height: int = 22) -> Button:
    return Button("", on_click, icon=icon, look="quiet", name=name, height=height)
