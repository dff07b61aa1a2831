"""How a result came about: the steps after its leading throw, and the chart of its odds."""

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.tray.change_grid import ChangeGrid
from sheetapp.ui.tray.chart import ChartWidget, legend
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.dice_view import DiceView
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.ui.widgets.popover import Popover
from sheetapp.view.rolls.chart import ChartView
from sheetapp.view.rolls.roll import RollView, StepView

WORKING = tr("Working and odds")


class Steps(QWidget):
    def __init__(self, view: RollView) -> None:
        super().__init__()
        self.dice: list[DiceView] = []
        lines = stack(on=self, gap=3)
        for step in (each for each in view.steps if isinstance(each, StepView) and each.working):
            dice = [DiceView(step.faces, 22, view.accent, filled=True)] if step.faces else []
            self.dice += dice
            # The words wrap, since an effect's name can make them long.
            words = Paragraph(step.working, "small_strong")
            words.setAlignment(paint.RIGHT)
            name = Label(step.label, "small", "quiet")
            lines.addLayout(row(name, *dice, words, gap=6, grows=words))
        if view.left_out:
            lines.addWidget(Label(view.left_out, "small", "quiet"))
        self.is_empty = not lines.count()


class Odds(QWidget):
    def __init__(self, chart: ChartView, view: RollView) -> None:
        super().__init__()
        stack(ChartWidget(chart, view.accent), legend(chart, view.verdict), on=self, gap=2)


def show_working(anchor: QWidget, client: Client) -> None:
    """Opens all of the latest roll that its card may have had no room for."""
    if (latest := client.views.latest_roll()) is None:
        return
    view, popover = latest.view, Popover(anchor, WORKING, width=310)
    client.on(popover.close, Topic.ROLL)
    if view.changes:
        popover.body.addWidget(ChangeGrid(view.changes))
    popover.body.addWidget(Steps(view))
    if view.chart:
        popover.body.addWidget(Odds(view.chart, view))
    popover.open()
