"""The party table: everyone in a fight, in the order in which they act."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from sheetapp.forms.form import FormContext, FormSource
from sheetapp.forms.party.everyone import ASKED
from sheetapp.forms.party.things import things_form, things_tools
from sheetapp.forms.rolls.defences import LATE_DEFENCES
from sheetapp.i18n import Text, tr
from sheetapp.model.party.things import THE_PARTYS_OWN
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.party.acting_card import ActingCard
from sheetapp.ui.party.columns import ROW_HEIGHT
from sheetapp.ui.party.encounter_card import start_encounter
from sheetapp.ui.party.heading import Heading
from sheetapp.ui.party.notes_card import NotesCard
from sheetapp.ui.party.prepare import PreparePage
from sheetapp.ui.party.seats import SeatsCard
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps, Icon, Label, Paragraph
from sheetapp.ui.widgets.layouts import CardFrame, Flow, clear, row, scrolling, stack
from sheetapp.view.party.fight import FightView

_MOST_TO_START = 8
_ROWS_IN_VIEW = 12
_LEAST_BELOW = 44
_BESIDE_THE_ROWS = 440
"""The height that the heading, the acting card and the cards below would like to have."""
_SIDE_BY_SIDE = 680
# Each step has the icon of its button, which a narrow window shows without a label.
_STEPS = {
    "user-plus": tr("“Add characters” seats your players’ characters from the library."),
    "book-marked": tr("“Prepare” makes a set of random characters, and keeps your encounters."),
    "skull": tr("“Add foes” gives them someone to fight."),
    "step-forward": tr("“Next turn” starts the fight."),
    "qr-code": tr("“Share” puts each player’s sheet on their phone."),
}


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
        self._heading = Heading(client, print_party, prepare)
        self._acting = ActingCard(client)
        self._starts, self._startable = Flow(), list[tuple[int, Text]]()
        self._first_steps = FirstSteps()
        self._seats = SeatsCard(client)
        self._notes = NotesCard(client)
        below = scrolling(cards := QWidget(), sideways=False)
        below.setMinimumHeight(px(_LEAST_BELOW))
        self._cards = row(on=cards, gap=6)
        self._cards.addWidget(self._notes, 3)
        self._cards.addWidget(ThingsCard(client), 2)
        stack(
            self._heading, FormBar(client, ASKED), FormBar(client, LATE_DEFENCES), self._acting,
            self._starts, self._first_steps,
            self._seats, below,
            on=self, gap=6, pad=(16, 6, 16, 6), grows=below,
        )  # fmt: skip
        client.on(self._refresh, Topic.PARTY, Topic.OPTIONS, Topic.SHARING)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The cards below give way to twelve rows. More rows get only the room that is spare."""
        spare = (self.height() - px(_BESIDE_THE_ROWS)) // px(ROW_HEIGHT)
        self._seats.ask_for(min(len(self._seats.area.seats.rows), max(_ROWS_IN_VIEW, spare)))
        way, is_wide = QBoxLayout.Direction, self.width() > px(_SIDE_BY_SIDE)
        self._cards.setDirection(way.LeftToRight if is_wide else way.TopToBottom)

    def _refresh(self) -> None:
        if not (self.isVisible() and (view := self._client.views.fight())):
            return
        self._heading.show_view(view)
        self._acting.show_view(view.acting)
        self._offer_encounters(view)
        self._first_steps.show_view(view)
        self._seats.setVisible(bool(view.combatants))
        self._seats.area.show_view(view)
        self._notes.show_view(view)
        self._fit()

    def _offer_encounters(self, view: FightView) -> None:
        """While no foe is seated, each prepared encounter gets a button that starts it."""
        preparation, startable = self._client.session.preparation, []
        if preparation and not any(each.is_foe for each in view.combatants):
            encounters = preparation.encounters(view.game)
            startable = [(each.id, each.title) for each in encounters][:_MOST_TO_START]
        if startable != self._startable:
            self._startable = startable
            clear(self._starts)
            for key, title in startable:
                start = partial(self._start, key)
                name = tr("Start {name}", name=title)
                self._starts.addWidget(
                    Button(title, start, icon="play", look="tint", accent="red", name=name)
                )

    def _start(self, encounter_id: int) -> None:
        self._heading.take_focus()
        start_encounter(self._client, encounter_id)


class FirstSteps(CardFrame):
    """What an empty table tells a GM to do."""

    def __init__(self) -> None:
        super().__init__()
        self._title = Paragraph("", "title")
        lines = stack(self._title, on=self, gap=10, pad=(18, 14, 18, 18))
        for icon, text in _STEPS.items():
            words = Paragraph(text, "written")
            lines.addLayout(row(Icon(icon, "quiet", 18), words, gap=10, grows=words))

    def show_view(self, view: FightView) -> None:
        self.setHidden(bool(view.combatants))
        if not view.combatants:
            self._title.show_text(tr("An empty table for {game}", game=view.game.name))


class ThingsCard(CardFrame):
    """The party's own things. It follows the party at the table by itself."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.setAccessibleName(str(THE_PARTYS_OWN))
        tools = FormView(client, FormSource("things tools", things_tools), {})
        heading = row(Caps(THE_PARTYS_OWN), None, tools)
        area = scrolling(content := QWidget(), sideways=False)
        stack(heading, area, on=self, gap=2, pad=(12, 8, 10, 8), grows=area)
        stack(FormView(client, FormSource("things", things_form), {}), None, on=content, gap=0)


class FormBar(QWidget):
    """A form on one line, such as who is still to throw. It hides while the form has no parts."""

    def __init__(self, client: Client, source: FormSource) -> None:
        super().__init__()
        self._client, self._source, self._title = client, source, Label("", "strong", "teal")
        buttons = FormView(client, source, {})
        row(self._title, buttons, on=self, gap=8, grows=buttons)
        self._refresh()
        client.on(self._refresh, Topic.PARTY, Topic.LOG)

    def _refresh(self) -> None:
        form = self._source.build(FormContext(self._client.session, self._client.player))
        self._title.show_text(form.title)
        # A widget that is shown before it has a parent would flash up as a window.
        if self.parentWidget() or not form.parts:
            self.setVisible(bool(form.parts))
