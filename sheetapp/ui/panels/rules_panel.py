"""The shown game's rules, rulings, house rules and author."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.i18n import tr
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.address import Address
from sheetapp.model.values.fields import ToggleField
from sheetapp.play.commands.values import SetHouseRule, SetValue
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.ui.widgets.labels import Caps, Label, Paragraph
from sheetapp.ui.widgets.layouts import Line, clear, row, scrolling, stack


class RulesPanel(QWidget):
    """Filled when it is first shown, and again when the game changes."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._game: Game | None = None
        self._switches: dict[str, Toggle] = {}
        content = QWidget()
        self._body = stack(on=content, gap=6, pad=(12, 0, 14, 14))
        area = scrolling(content)
        area.setAccessibleName(str(tr("Rules")))
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        stack(area, on=self)
        client.on(self._refresh, Topic.SHOWN, Topic.PARTY)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        client = self._client
        game, house_rules = client.game, client.views.house_rules()
        if game is not self._game:
            self._game = game
            self._fill(game, [field for field, _ in house_rules])
        for field, is_on in house_rules:
            switch = self._switches[field.key]
            switch.setEnabled(client.mine.at_table or client.mine.shown is not None)
            switch.present(is_on)

    def _fill(self, game: Game, house_rules: list[ToggleField]) -> None:
        body, rules = self._body, game.rules
        clear(body)
        body.addWidget(Paragraph(game.name, "title", game.accent))
        body.addWidget(Paragraph(rules.credit, "small", "quiet"))
        body.addWidget(
            Paragraph(tr("This app is unofficial, and retells the rules."), "small", "quiet")
        )
        self._switches = {}
        if house_rules:
            self._section(Caps(tr("House rules")))
        for field in house_rules:
            switch = self._switches[field.key] = Toggle(field.label, game.accent)
            switch.toggled.connect(partial(self._switch, field.key))
            body.addLayout(
                stack(
                    switch, row(Paragraph(field.hint, "small", "quiet"), pad=(25, 0, 0, 0)), gap=0
                )
            )
        body.addWidget(Line())
        for title, text in rules.topics.items():
            topic = stack(Paragraph(title, "heading"), Paragraph(text), gap=2, pad=(0, 4, 0, 0))
            body.addLayout(topic)
        if rules.rulings:
            self._section(Caps(tr("Rulings")))
            body.addWidget(Paragraph(tr("Where the published rules are silent:"), "small", "quiet"))
        for ruling in rules.rulings:
            line = row(stack(Label("•"), None), Paragraph(ruling), gap=6)
            line.setStretch(1, 1)
            body.addLayout(line)
        body.addStretch(1)

    def _section(self, heading: QWidget) -> None:
        self._body.addWidget(Line())
        self._body.addWidget(heading)

    def _switch(self, key: str, is_on: bool) -> None:
        client = self._client
        if client.mine.at_table:
            client.do(SetHouseRule(key, is_on))
        elif shown := client.mine.shown:
            client.do(SetValue(shown.key, Address(key), is_on))
