"""Where each of a number's boxes lies, in a given width."""

from msgspec import Struct
from PySide6.QtCore import QRectF

from sheetapp.ui.theme import px, text_width
from sheetapp.view.sheet.boxes import BoxesView

_GAP = 3
_SMALLEST = 17
_WIDEST_WORDS = 150


class BoxPlace(Struct, frozen=True):
    box: QRectF
    whole: QRectF
    """The box together with its label."""

    def moved(self, x: float, y: float) -> "BoxPlace":
        return BoxPlace(self.box.translated(x, y), self.whole.translated(x, y))


def box_places(view: BoxesView, width: float, compact: bool) -> list[BoxPlace]:
    """A clock is one place. Boxes shrink a little before they take another line."""
    count = len(view.boxes)
    if view.is_clock:
        side = px((28 if compact else 46) + 2 * min(20, max(0, count - 8)))
        return [BoxPlace(face := QRectF(0, 0, side, side), face)]
    side = px(15 if compact else 18)
    if view.style == "ticks" or view.has_labels_inside:
        side = px(20 if compact else 23)
    if view.has_labels_beside:
        return _with_words(view, width, side)
    labels = (text_width("tiny_strong", str(box.label)) + px(4) for box in view.boxes)
    widest, gap = max(labels, default=0), px(_GAP)
    least = max(widest, min(side, px(_SMALLEST)))
    most = max(1, int((width + gap) // (least + gap)))
    across = -(-count // (-(-count // most) or 1)) or 1
    # Lines of five or ten are easier to count.
    if across < count and not widest and most >= 5:
        across = min(-(-across // 5), most // 5) * 5
    fitting = max(least, min(max(side, widest), (width + gap) // across - gap))
    height = side if view.has_labels_inside else fitting
    rects = (
        QRectF(i % across * (fitting + gap), i // across * (height + gap), fitting, height)
        for i in range(count)
    )
    return [BoxPlace(each, each) for each in rects]


def _with_words(view: BoxesView, width: float, side: int) -> list[BoxPlace]:
    places, x, y = [], 0.0, 0.0
    for box in view.boxes:
        words = min(px(_WIDEST_WORDS), text_width("small", str(box.label)))
        whole = min(width, side + (words + px(12) if words else 0))
        if x and x + whole > width:
            x, y = 0, y + side + px(_GAP + 1)
        places.append(BoxPlace(QRectF(x, y, side, side), QRectF(x, y, whole, side)))
        x += whole + px(_GAP)
    return places


def extent(places: list[BoxPlace]) -> tuple[int, int]:
    right = max((each.whole.right() for each in places), default=0)
    return round(right), round(max((each.whole.bottom() for each in places), default=0))
