"""The heading's buttons, which drop their labels, and keep their icons, where room is short."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, Look

GAP = 4


def tool(
    label: Text, icon: str, run: Callable[[QWidget], object], look: Look = "outline"
) -> Button:
    """`run` is given the button, for a form to open at."""
    button = Button(label, icon=icon, name=label, look=look)
    button.clicked.connect(lambda: run(button))
    return button


def _takes_room(widget: QWidget) -> bool:
    return not widget.isHidden() or widget.sizePolicy().retainSizeWhenHidden()


def fit_labels(tools: Sequence[Button], room: int) -> None:
    """Labels as many of the tools as fit in `room`. The last ones lose theirs first."""
    shown = [each for each in tools if _takes_room(each)]
    for each in shown:
        each.present(label=each.accessibleName())
    for each in reversed(shown):
        if sum(one.sizeHint().width() + px(GAP) for one in shown) > room:
            each.present(label="")
