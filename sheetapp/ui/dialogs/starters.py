"""Asks which family of rules a new game is to start from."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.play.files.starters import STARTERS, starter_path
from sheetapp.ui.dialogs.dialog import Dialog
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Label, Paragraph, set_tip
from sheetapp.ui.widgets.layouts import row, stack


class StarterDialog(Dialog):
    def __init__(self, window: QWidget, use: Callable[[Path], object]) -> None:
        super().__init__(window, tr("New Game"))
        self._use = use
        hint = tr("Each is a small working game for you to change. Pick the nearest.")
        body = stack(on=self, gap=6, pad=(20, 16, 20, 16))
        body.addWidget(Label(tr("How are the dice read?"), "title"))
        body.addWidget(Paragraph(hint, "body", "quiet"))
        for key, each in STARTERS.items():
            button = Button(each.label, look="tint", accent="purple", height=36, wide=True)
            button.present(end=each.dice, caption=str(each.rule))
            button.setAccessibleDescription(str(each.rule))
            set_tip(button, each.rule)
            button.clicked.connect(lambda _=False, key=key: self._choose(key))
            body.addWidget(button)
        body.addStretch(1)
        body.addLayout(row(None, Button(tr("Cancel"), self.reject)))
        self.resize(min(px(500), window.width()), self.sizeHint().height())

    def _choose(self, key: str) -> None:
        self.accept()
        self._use(starter_path(key))
