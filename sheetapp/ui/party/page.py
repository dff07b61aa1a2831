"""The party table: everyone in a fight, in the order in which they act."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from sheetapp.forms.form import Form, FormContext, FormSource
from sheetapp.forms.party.foes import add_foes_form
from sheetapp.forms.party.group_rolls import contest_form, rest_form
from sheetapp.forms.party.loot import loot_form
from sheetapp.forms.party.members import member_form, party_form
from sheetapp.i18n import Text, joined, tr, trc
from sheetapp.play.commands.fights import EndFight, KeepOrder, NextTurn, RollInitiative
from sheetapp.play.commands.players import RollInSecret
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.party.encounter_card import start_encounter
from sheetapp.ui.party.prepare import PreparePage
from sheetapp.ui.party.seats import SeatsArea
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.ui.widgets.labels import Badge, Label, Paragraph, set_tip, show_or_hide
from sheetapp.ui.widgets.layouts import Flow, clear, row, stack
from sheetapp.view.party.fight import FightView

_MOST_TO_START = 8
# The tools in the heading, each with the least width of the page at which it shows its label.
_IN_THE_HEADING = {"secret": 840, "share": 680, "end": 560}
_LONGEST_NOTES = 400


class PartyPage(QWidget):
    """Switches between the table and the Prepare page."""

    def __init__(self, client: Client, print_party: Callable[..., object]) -> None:
        super().__init__()
        self._client, self._print_party = client, print_party
        self._table = _Table(client, print_party, self._prepare)
        self._prepared: QWidget | None = None
        self._pages = stack(self._table, on=self)

    def _prepare(self) -> None:
        if self._prepared is None:
            self._prepared = PreparePage(self._client, self._print_party, self._show_table)
            self._pages.addWidget(self._prepared)
        self._table.hide()
        self._prepared.show()

    def _show_table(self) -> None:
        if self._prepared:
            self._prepared.hide()
        self._table.show()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self._show_table()


class _Table(QWidget):
    def __init__(
        self, client: Client, print_party: Callable[[], object], prepare: Callable[[], object]
    ) -> None:
        super().__init__()
        self._client = client
        self._title = Label("", "name")
        self._party = Button(
            "",
            lambda: open_form(client, FormSource("parties", party_form), self._party),
            look="quiet",
            name=tr("Parties"),
            opens=True,
        )
        self._party.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._party.setMinimumWidth(px(34))

        def opener(name: str, build: Callable[[FormContext], Form]) -> Callable[[QWidget], None]:
            return partial(open_form, client, FormSource(name, build))

        advance = partial(client.do, NextTurn())
        self._next = Button(tr("Next turn"), advance, icon="step-forward", look="solid", height=34)
        tools: dict[str, tuple[Text, str, Callable[[QWidget], object]]] = {
            "members": (tr("Add characters"), "user-plus", self._ask_members),
            "foes": (tr("Add foes"), "skull", opener("add foes", add_foes_form)),
            "prepare": (tr("Prepare"), "book-marked", lambda _: prepare()),
            "initiative": (tr("Roll initiative"), "zap", lambda _: client.do(RollInitiative())),
            "contest": (tr("Contest"), "scale", opener("contest", partial(contest_form, None))),
            "rest": (trc("verb", "Rest"), "moon", opener("rest", rest_form)),
            "loot": (tr("Loot"), "coins", opener("loot", loot_form)),
            "print": (tr("Print the party"), "printer", lambda _: print_party()),
            "share": (tr("Share"), "qr-code", self._share),
            "secret": (tr("Roll in secret"), "eye-off", self._toggle_secret),
            "end": (tr("End the fight"), "flag", lambda _: client.do(EndFight())),
        }
        self._tools = {key: _tool(*parts) for key, parts in tools.items()}
        self._tools["end"].restyle("quiet")
        self._keep_order = Toggle(tr("Keep the order"), "gold")
        set_tip(self._keep_order, tr("A new round of this fight throws no initiative."))
        self._keep_order.toggled.connect(lambda keeps: client.do(KeepOrder(keeps)))
        self._empty = Paragraph(
            tr("Add characters from your library, and foes for them to fight."), "written", "quiet"
        )
        self._starts, self._startable = Flow(), list[tuple[int, Text]]()
        self._notes = Paragraph("", "small", "quiet")
        self._result = Badge()
        self._area = SeatsArea(client)
        above = [self._tools[key] for key in _IN_THE_HEADING]
        heading = row(self._title, self._party, None, *above, self._next, gap=4)
        flow = Flow()
        parts = heading, flow, self._starts, self._notes, self._empty, self._area
        stack(*parts, row(self._result, None), on=self, gap=8, pad=(16, 12, 16, 4)).setStretch(5, 1)
        for tool in self._tools.values():
            if tool not in above:
                flow.addWidget(tool)
            if tool is self._tools["initiative"]:
                flow.addWidget(self._keep_order)
        client.on(self._refresh, Topic.PARTY, Topic.OPTIONS, Topic.SHARING)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for key, tool in self._tools.items():
            has_words = self.width() > px(_IN_THE_HEADING.get(key, 520))
            tool.present(label=tool.accessibleName() if has_words else "")

    def _refresh(self) -> None:
        client = self._client
        if not (self.isVisible() and (view := client.views.fight())):
            return
        self._title.show_text(view.title)
        is_round = view.title != view.name
        self._title.setMinimumWidth(self._title.sizeHint().width() if is_round else 0)
        self._party.present(label=str(view.name) if is_round else "")
        self._party.setAccessibleDescription(str(view.name))
        self._next.setEnabled(view.can_advance)
        offered = {
            "initiative": view.can_roll_initiative,
            "contest": view.contestants,
            "rest": view.rests,
            "loot": view.has_loot,
            "print": view.combatants,
            "share": view.combatants,
            "secret": client.mine.in_secret or client.sharing or client.discord,
            "end": view.can_end,
        }
        self._tools["secret"].restyle("solid" if client.mine.in_secret else "outline")
        for key, tool in self._tools.items():
            tool.setHidden(not offered.get(key, True))
        self._keep_order.setVisible(view.can_roll_initiative)
        self._keep_order.present(view.keeps_order)
        self._empty.setHidden(bool(view.combatants))
        show_or_hide(self._result, view.result, "bad" if view.has_foes_standing else "good")
        self._show_notes(view)
        self._offer_encounters(view)
        self._area.show_view(view)

    def _show_notes(self, view: FightView) -> None:
        words = " ".join(view.notes.split())
        short = words if len(words) <= _LONGEST_NOTES else words[:_LONGEST_NOTES] + "…"
        show_or_hide(self._notes, joined(": ", [view.encounter, short]))
        set_tip(self._notes, view.notes[:4000] if short != words else "")

    def _offer_encounters(self, view: FightView) -> None:
        """While no foe is seated, each prepared encounter gets a button that starts it."""
        preparation, startable = self._client.session.preparation, []
        if preparation and not any(each.is_foe for each in view.combatants):
            encounters = preparation.encounters(view.game)
            startable = [(each.id, each.title) for each in encounters if each.foes][:_MOST_TO_START]
        if startable != self._startable:
            self._startable = startable
            clear(self._starts)
            for key, title in startable:
                start = partial(start_encounter, self._client, key)
                name = tr("Start {name}", name=title)
                self._starts.addWidget(
                    Button(title, start, icon="play", look="tint", accent="red", name=name)
                )

    def _share(self, anchor: QWidget) -> None:
        from sheetapp.ui.sharing.share_dialog import show_links

        show_links(anchor, self._client)

    def _toggle_secret(self, _: QWidget) -> None:
        self._client.do(RollInSecret(not self._client.mine.in_secret))

    def _ask_members(self, anchor: QWidget) -> None:
        client = self._client
        open_form(client, member_form(client.workspace, client.party_keeper), anchor)


def _tool(label: Text, icon: str, run: Callable[[QWidget], object]) -> Button:
    button = Button(label, icon=icon, name=label)
    button.clicked.connect(lambda: run(button))
    return button
