"""Any roll: a pool built by mouse, or notation typed and read back in words."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from sheetapp.dice import Die, Repeated, pool
from sheetapp.dice.notation import NotationError, add_die, parse_repeated
from sheetapp.i18n import tr
from sheetapp.model.actions.free_roll import AT_LEAST
from sheetapp.model.actions.options import MODIFIER
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.core.events import Topic
from sheetapp.play.core.log import Log
from sheetapp.ui import theme
from sheetapp.ui.client import Client
from sheetapp.ui.theme import px
from sheetapp.ui.tray.favourites import Favourites
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Paragraph, escaped, set_tip
from sheetapp.ui.widgets.layouts import Flow, clear, row, stack
from sheetapp.ui.widgets.number_popovers import ask_number
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.view.rolls.next_roll import reading

_POOL_DICE = (4, 6, 8, 10, 12, 20, 100)


class NotationBox(QLineEdit):
    """Up and Down walk through what was rolled before."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log = log
        self._draft = ""
        self.setAccessibleName(str(tr("Dice notation")))
        self.setPlaceholderText(str(pool(4, 6, highest=3).notation))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if step is None:
            super().keyPressEvent(event)
            return
        history = self._log.notations
        if self.text() not in history:
            self._draft = self.text()
        place = history.index(self.text()) if self.text() in history else len(history)
        self.setText([*history, self._draft][max(0, min(len(history), place + step))])


class AnyRoll(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._dice: Repeated | None = None
        self._target: int | None = None
        self._rolled = False
        self.box = NotationBox(client.session.log)
        self.box.textChanged.connect(self._read)
        self.box.returnPressed.connect(self._roll)
        self._recall = icon_button("history", tr("Earlier rolls"), self._offer_history)
        self._clear = icon_button("x", tr("Clear the roll"), partial(self.load, "", None))
        self._star = icon_button("star", tr("Save as a favourite"), self._save)
        self._target_button = Button(tr("Goal"), self._ask_target, height=30, role="small")
        set_tip(self._target_button, tr("The total to reach. Click again to clear it."))
        self._roll_button = Button(tr("Throw"), self._roll, look="solid", height=30)
        self._reading = Paragraph("", "small", "quiet")
        self._reading.setTextFormat(Qt.TextFormat.RichText)
        self._reading.setAccessibleName(str(tr("Reading")))
        self._fixes = Flow()
        self._favourites = Favourites(client)
        inside = row(
            None, self._clear, self._star, self._recall, on=self.box, gap=0, pad=(0, 0, 3, 0)
        )
        self.box.setTextMargins(0, 0, px(22) * (inside.count() - 2), 0)
        dice = row(*map(self._die_button, _POOL_DICE), gap=4)
        typed = row(self.box, self._target_button, self._roll_button, gap=4)
        stack(dice, typed, self._reading, self._fixes, self._favourites, on=self, gap=5)
        client.on(self._describe, Topic.OPTIONS)
        self._read()

    def _die_button(self, sides: int) -> Button:
        label = tr("d%") if sides == 100 else Die(sides).name
        button = Button(label, partial(self._add_die, sides), wide=True, role="small", repeats=True)
        button.centred = True
        return button

    def load(self, notation: str, target: int | None) -> None:
        self._target = target
        self.box.setText(notation)
        self._describe()

    def _add_die(self, sides: int) -> None:
        # After a roll, the next die starts a new pool.
        self.box.setText(add_die("" if self._rolled else self.box.text(), sides))
        self._rolled = False

    def _read(self) -> None:
        text, self._dice, self._rolled = self.box.text(), None, False
        clear(self._fixes)
        self._reading.setText("")
        if text.strip():
            self._parse(text)
        self._clear.setHidden(not text)
        self._star.setHidden(self._dice is None)
        self._recall.setHidden(bool(text))
        self._describe()

    def _parse(self, text: str) -> None:
        try:
            self._dice = parse_repeated(text)
        except NotationError as error:
            start, end = error.start, error.end
            before, after = text[max(0, start - 20) : start], text[end : end + 20]
            spot = escaped(text[start:end][:30].strip() or "…")
            style = f"color:{theme.colour('card').name()};background:{theme.colour('bad').name()}"
            pointed = (
                f'{escaped(before)}<span style="{style}">&nbsp;{spot}&nbsp;</span>{escaped(after)}'
            )
            self._reading.show_text(f"<b>{pointed}</b><br>{escaped(error.text)}", "bad")
            for fix in error.fixes:
                target = self._target if fix.target is None else fix.target
                button = Button(
                    fix.notation[:30], partial(self.load, fix.notation, target), height=24
                )
                button.present(detail=str(fix.meaning))
                set_tip(button, fix.meaning)
                self._fixes.addWidget(button)

    def _describe(self) -> None:
        target = self._target
        self._target_button.present(label=str(tr("Goal")) if target is None else f"≥ {target}")
        self._target_button.restyle("outline" if target is None else "solid", "purple")
        if self._dice:
            self._reading.show_text(escaped(reading(self._dice, self._modifier(), target)), "quiet")
        self._reading.setHidden(not self._reading.text())

    def _modifier(self) -> int:
        return int(self._client.mine.next_roll.values.get(MODIFIER.key, 0))

    def _roll(self) -> None:
        if self._dice is None:
            self.box.setFocus()
            self._client.notices.say(tr("Click some dice, or type a roll such as 2d6+1."))
            return
        self._rolled = True
        self._client.roll(RollNotation(self.box.text().strip(), self._target))

    def _ask_target(self) -> None:
        if self._target is None:
            ask_number(self._target_button, AT_LEAST, None, partial(self.load, self.box.text()))
        else:
            self.load(self.box.text(), None)

    def _offer_history(self) -> None:
        history = self._client.session.log.notations[::-1][:20]
        popover = Popover(
            self.box, tr("Earlier rolls"), "" if history else tr("None yet."), width=290
        )
        popover.offer(ChipChoice(each, partial(self.load, each, self._target)) for each in history)
        popover.open()

    def _save(self) -> None:
        assert self._dice is not None
        modifier, notation = self._modifier(), self.box.text().strip()
        if modifier:
            notation = f"{self._dice.notation}{modifier:+}"
        self._favourites.ask_name(self.box, notation, self._target)
