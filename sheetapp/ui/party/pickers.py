"""The party table's popovers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import joined, tr
from sheetapp.model.actions.action import Options
from sheetapp.model.values.fields import ToggleField
from sheetapp.play.commands.fights import Contest
from sheetapp.play.commands.parties import DisbandParty, NewParty, RenameParty, ShowTable
from sheetapp.play.log_filters import party_label
from sheetapp.ui.client import Client
from sheetapp.ui.typing_runs import Typing
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.ui.widgets.labels import set_tip
from sheetapp.ui.widgets.layouts import Flow, Line, clear, row
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.text_edits import LineEdit, TextBox
from sheetapp.view.party.fight import FightView
from sheetapp.view.sheet.buttons import ButtonView
from sheetapp.view.sheet.search import searchable
from sheetapp.view.sheet.sheet import SheetView

_MOST_OFFERED = 24


def _pick_roll(
    anchor: QWidget, sheet: SheetView, only: tuple[str, ...], use: Callable[[str, Options], object]
) -> None:
    """A contest's two sides cannot share the tray's options, so it gets switches here."""
    rolls = [each for each in sheet.rolls() if each.outlook.formula and each.action in only]
    popover = Popover(anchor, sheet.title, width=440)
    fields = [option.field for option in sheet.game.roll_options]
    switches = {
        f.key: Toggle(f.label) for f in fields if isinstance(f, ToggleField) and f.default is False
    }

    def take(roll: ButtonView) -> None:
        ticked = {key: True for key, switch in switches.items() if switch.isChecked()}
        use(
            roll.action, {**sheet.game.action(roll.action).accepted_options(ticked), **roll.options}
        )

    for switch in switches.values():
        popover.body.addWidget(switch)
    popover.offer(
        ChipChoice(joined(" ", [each.title, each.outlook.formula]), partial(take, each))
        for each in rolls
    )
    popover.open()


def pick_contest(
    anchor: QWidget, client: Client, fight: FightView, actor: tuple[str, str, Options] | None = None
) -> None:
    """Who acts and with what, then who resists and with what."""
    rule = fight.game.party.contest
    assert rule is not None

    def pick_their_roll(seat: str) -> None:
        if sheet := client.views.member_sheet(seat):
            _pick_roll(anchor, sheet, rule.actions, partial(take, seat))

    def take(*side: Any) -> None:
        if actor:
            client.roll(Contest(actor, side))
        else:
            pick_contest(anchor, client, fight, side)

    popover = Popover(anchor, tr("Against whom?") if actor else tr("Who acts?"), width=320)
    free = (each for each in fight.contestants if not actor or each.id != actor[0])
    popover.offer(ChipChoice(each.name, partial(pick_their_roll, each.id)) for each in free)
    popover.open()


class MemberPicker(Popover):
    """Stays open, since a party is several."""

    def __init__(self, anchor: QWidget, client: Client) -> None:
        self._client, game = client, client.game
        self._left = client.party_keeper.candidates()
        hint = (
            ""
            if self._left
            else tr("The library has no other character for {game}.", game=game.name)
        )
        super().__init__(anchor, tr("Add characters"), hint, width=400)
        self._search = TextBox(tr("Search characters"), tr("Search"))
        self._search.textChanged.connect(self._fill)
        self._flow = Flow()
        self._as_foes = Toggle(tr("On the foes’ side"), "red")
        self.body.addWidget(self._search)
        self._search.setVisible(len(self._left) > _MOST_OFFERED)
        self.body.addLayout(self._flow)
        self.body.addStretch(1)
        self._fill()
        self.body.addWidget(self._as_foes)
        self._as_foes.setVisible(bool(self._left))

    def _fill(self) -> None:
        clear(self._flow)
        wanted = searchable(self._search.text())
        for path, each in [pair for pair in self._left.items() if wanted in pair[1].searched][
            :_MOST_OFFERED
        ]:
            button = Button(str(each.name)[:40], icon="plus")
            button.clicked.connect(partial(self._add, path, button))
            self._flow.addWidget(button)

    def _add(self, path: Path, button: Button) -> None:
        with self._client.notices.reporting():
            opened = self._client.workspace.load(path)
            self._client.party_keeper.add_member(
                opened, "foes" if self._as_foes.isChecked() else "party"
            )
            del self._left[path]
            button.setEnabled(False)
            button.present(icon="check")
        if not self._left:
            self.close()


def pick_party(anchor: QWidget, client: Client) -> None:
    party = client.session.party
    assert party is not None
    popover = Popover(anchor, width=320)
    name = LineEdit(tr("Name of the party"), "ruled", "heading")
    name.setPlaceholderText(str(tr("Name of the party")))
    name.show_text(party.state.name)
    name.returnPressed.connect(popover.close)
    Typing(
        client,
        name,
        lambda text, run: client.workspace.perform(RenameParty(text, run)),
        lambda: party.state.name,
    )
    popover.body.addWidget(name)
    fights = client.session.fights.items()
    popover.offer(
        ChipChoice(
            party_label(client.session, fight),
            partial(client.do, ShowTable(party=key)),
            tr("Other parties"),
        )
        for key, fight in sorted(fights, key=lambda each: each[1].game != party.game.id)
        if key != party.id and client.session.find_game(fight.game)
    )

    def add() -> None:
        client.do(NewParty())
        pick_party(anchor, client)

    def disband() -> None:
        client.do(DisbandParty())

    new = Button(tr("New party"), popover.closing(add), icon="plus")
    remove = Button(
        tr("Disband"), popover.closing(disband), icon="trash-2", look="flat", accent="red"
    )
    set_tip(remove, tr("Its characters stay in the library."))
    popover.body.addWidget(Line())
    popover.body.addLayout(row(new, None, remove))
    remove.setHidden(party.state.is_empty)
    popover.open(name)
    name.selectAll()
