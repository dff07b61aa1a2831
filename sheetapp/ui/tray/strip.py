"""The latest result in two lines at the foot of the window, while the tray is out of view."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QHideEvent, QMouseEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.i18n import Text, joined, tr
from sheetapp.play.core.events import Topic
from sheetapp.play.views import LatestRoll
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.theme import px
from sheetapp.ui.tray.log_commands import copy_result
from sheetapp.ui.tray.results import announce, ask_goal, ask_targets, list_offers, roll_again
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.dice_view import DiceView
from sheetapp.ui.widgets.labels import Label, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import clear, row, stack
from sheetapp.view.rolls.roll import APPLY_TO, LATEST_ROLL, OFFERS, RollView
from sheetapp.view.sheet.buttons import with_ellipsis

if TYPE_CHECKING:
    from sheetapp.ui.tray.drawer import Drawer

_HEIGHT = 58


class Strip(QWidget):
    def __init__(self, client: Client, desk: QWidget) -> None:
        super().__init__(desk)
        self._client, self._desk = client, desk
        self._latest: LatestRoll | None = None
        self._view: RollView | None = None
        self._faces: DiceView | None = None
        self._seen: tuple[int, list[int]] = 0, []
        self._roller: Text = ""
        self.drawer: Drawer | None = None
        self._dice = row(gap=0)
        self._headline, self._working = Label("", "heading"), Label("", "small", "quiet")
        tall = partial(Button, "", height=34)
        self._goal = tall(self._ask_goal)
        self._offers = tall(self.list_offers, icon="sparkles", look="tint", name=OFFERS)
        self._deliver = tall(icon="crosshair", look="solid", name=APPLY_TO)
        self._deliver.clicked.connect(lambda: ask_targets(self._deliver, client))
        self._again = tall(self.roll_again, icon="rotate-cw")
        self._open = tall(self.toggle_drawer, icon="chevron-up", name=tr("Dice tray"))
        words = stack(None, self._headline, self._working, None, gap=0)
        buttons = self._goal, self._offers, self._deliver, self._again, self._open
        self._row = row(self._dice, words, *buttons, on=self, gap=6, pad=(12, 3, 10, 0))
        self._row.setStretch(1, 1)
        self.setFixedHeight(px(_HEIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(str(LATEST_ROLL))
        client.on(self._follow_roll, Topic.ROLL)
        client.on(self._rise_if_asked, Topic.ATTENTION)
        client.on(self._show_buttons, Topic.PARTY)
        client.on(self._follow_roller, Topic.SHOWN)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self._rise_if_asked()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        copy_result(self._client)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.drawer and self.isHidden():
            self.drawer.sink()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_buttons()

    def paintEvent(self, event: QPaintEvent) -> None:
        accent = self._view.accent if self._view else "edge"
        with paint.painter_on(self) as painter:
            painter.fillRect(self.rect(), theme.colour("card"))
            painter.fillRect(0, 0, self.width(), px(3) if self._view else 1, theme.colour(accent))

    def toggle_drawer(self) -> None:
        if self._is_open and self.drawer:
            self.drawer.sink()
        else:
            self._made_drawer().rise(whole=True)

    def type_roll(self) -> None:
        (drawer := self._made_drawer()).rise(whole=True)
        drawer.tray.notation_box.setFocus()
        drawer.tray.notation_box.selectAll()

    def roll_again(self) -> None:
        roll_again(self._again, self._client)

    def list_offers(self) -> None:
        list_offers(self._offers, self._client)

    @property
    def _is_open(self) -> bool:
        return self.drawer is not None and not self.drawer.isHidden()

    def _made_drawer(self) -> Drawer:
        from sheetapp.ui.tray.drawer import Drawer

        if self.drawer is None:
            self.drawer = Drawer(self._client, self._desk, self)
            self.drawer.installEventFilter(self)
        return self.drawer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.ShowToParent, QEvent.Type.HideToParent):
            self._show_buttons()
        return False

    def _follow_roll(self) -> None:
        if not self.isVisible():
            return
        self._refresh()
        if self.drawer and not self.drawer.is_whole and self._client.mine.waiting is None:
            self.drawer.sink()
        if not self._is_open:
            announce(self, self._client, self._latest)
        self._rise_if_asked()

    def _follow_roller(self) -> None:
        if self.isVisible() and self._roller != self._client.views.roller_name():
            self._refresh()

    def _rise_if_asked(self) -> None:
        if self.isVisible() and self._client.mine.waiting and not self._is_open:
            (drawer := self._made_drawer()).rise(whole=False)
            drawer.tray.result.refresh()

    def _refresh(self) -> None:
        client, refusal = self._client, self._client.refusal
        self._latest = latest = None if refusal else client.views.latest_roll()
        self._view = view = latest.view if latest else None
        self._roller = client.views.roller_name()
        clear(self._dice)
        self._faces = None
        if latest and view:
            show_or_hide(self._headline, view.headline, view.tone)
            self._again.setAccessibleName(str(latest.again_label))
            set_tip(self._again, latest.again_label)
            about = joined(" · ", filter(str, [self._roller, view.title]))
            self._working.show_text(joined(" · ", filter(str, [about, view.working, latest.tags])))
            self._faces = dice = DiceView(view.faces, 32, view.accent)
            self._dice.addWidget(dice)
            before, self._seen = self._seen, (latest.number, [face.value for face in view.faces])
            is_new = self._seen != before
            if is_new and client.stores.settings["tumble"] and not latest.has_real_dice:
                dice.tumble()
        elif refusal:
            show_or_hide(self._headline, refusal.reason, "ink")
            self._working.show_text(refusal.title)
        else:
            show_or_hide(self._headline, "")
            self._working.show_text(tr("Click any roll on the sheet."))
        set_tip(self, self._headline.text(), self._working.text())
        self._show_buttons()
        self.update()

    def _show_buttons(self) -> None:
        if not self.isVisible():
            return
        view, latest, is_roomy = self._view, self._latest, self.width() > px(560)
        self._goal.setVisible(bool(latest and latest.open_goals and not latest.view.verdict))
        if view and view.goals:
            self._goal.present(label=str(view.goals[0].option.field.label))
            self._goal.setAccessibleName(str(view.goals[0].name))
        self._show_offers(is_roomy)
        self._deliver.present(label=str(APPLY_TO) if is_roomy else "")
        self._deliver.setVisible(bool(view and self._client.views.targets()))
        self._again.setVisible(bool(latest and latest.can_repeat))
        arrow = "chevron-down" if self._is_open else "chevron-up"
        self._open.present(icon=arrow, label=str(tr("Dice tray")) if is_roomy or not view else "")
        self._open.restyle(
            "solid" if self._client.mine.waiting and not self._is_open else "outline"
        )
        self._fit_dice()

    def _show_offers(self, is_roomy: bool) -> None:
        labels = [*{str(each.label): 0 for each in self._view.offers}] if self._view else []
        self._offers.setVisible(bool(labels))
        if self._view and labels:
            label = with_ellipsis(labels[0][:24] if len(labels) == 1 else OFFERS)
            self._offers.present(label=str(label) if is_roomy else "")
            self._offers.restyle("tint", self._view.accent)
            self._offers.setAccessibleDescription(", ".join(labels))

    def _fit_dice(self) -> None:
        """Hides the dice if they would cut the result short, such as "50 damage" to "5…"."""
        if dice := self._faces:
            has_groups = self._view and any(face.die.group for face in self._view.faces)
            dice.setMaximumWidth(max(px(110), self.width() * 3 // 10 if has_groups else 0))
            dice.show()
            self._row.activate()
            dice.setVisible(self._headline.width() >= self._headline.sizeHint().width())

    def _ask_goal(self) -> None:
        if self._view and self._view.goals:
            ask_goal(self._goal, self._client, self._view.goals[0])
