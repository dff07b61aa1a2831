"""The Prepare page: the GM's encounters, bestiary and pregenerated characters."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import FormSource
from sheetapp.forms.party.foes import foe_form
from sheetapp.forms.party.members import pregenerated_count_form
from sheetapp.i18n import Text, tr, trn
from sheetapp.model.party.prepared import Encounter, SavedFoe
from sheetapp.play.commands.preparing import (
    AddEncounter,
    AddSavedFoes,
    RemoveSavedFoe,
    SaveQuickFoe,
)
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Remedy
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import open_form
from sheetapp.ui.party.encounter_card import EncounterCard
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Badge, Caps, Label, Paragraph, set_tip
from sheetapp.ui.widgets.layouts import (
    CardFrame,
    Flow,
    Line,
    arrange,
    clear,
    reveal,
    row,
    scrolling,
    stack,
)
from sheetapp.view.party.prepared import foe_summary

_WIDEST = 900


class PreparePage(QWidget):
    def __init__(
        self, client: Client, print_party: Callable[..., object], show_table: Callable[[], object]
    ) -> None:
        super().__init__()
        self._client, self._print_party, self._show_table = client, print_party, show_table
        self._cards: dict[int, EncounterCard] = {}
        self._listed: list[tuple[int, Text, Text]] = []
        self._game = Label("", "small", "quiet")
        self._encounters, self._bestiary = stack(gap=8), stack(gap=4)
        quiet = partial(Button, icon="plus", look="quiet")
        self._of_table = quiet(tr("From the foes at the table"), partial(self._add_encounter, True))
        new_foe = quiet(tr("New foe"))
        new_foe.clicked.connect(lambda: open_form(client, foe_form(SaveQuickFoe), new_foe))
        how_many = FormSource("pregenerate", partial(pregenerated_count_form, self._pregenerate))
        heroes = Button(tr("Make a set"), icon="shuffle")
        heroes.clicked.connect(lambda: open_form(client, how_many, heroes))
        new = quiet(tr("New encounter"), partial(self._add_encounter, False))
        about_set = tr("Random characters, no two alike, as a new party that is ready to print.")
        content = QWidget()
        content.setMaximumWidth(px(_WIDEST))
        stack(
            Caps(tr("Encounters")), self._encounters, Flow(new, self._of_table), Line(),
            Caps(tr("Bestiary")), self._bestiary, row(new_foe, None), Line(),
            Caps(tr("Pregenerated characters")), Paragraph(about_set, "small", "quiet"),
            row(heroes, None), None,
            on=content, gap=6, pad=(16, 2, 16, 16),
        )  # fmt: skip
        back = Button(tr("Back to the table"), show_table, icon="chevron-left", height=32)
        title = stack(Label(tr("Prepare"), "name"), self._game, gap=0)
        # The way back lies over the table's title, so that a second click there passes no turn.
        heading = row(back, title, None, gap=14, pad=(16, 6, 16, 8))
        stack(heading, scrolling(content), on=self, gap=0)
        client.on(self._refresh, Topic.PARTY)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        party, preparation = self._client.session.party, self._client.session.preparation
        if not (self.isVisible() and party and preparation):
            return
        self._game.show_text(party.game.name)
        self._of_table.setVisible(any(seat.side == "foes" for seat in party.state.seats))
        self._show_encounters(preparation.encounters(party.game))
        foes = preparation.foes(party.game)
        if (listed := [(each.id, each.name, foe_summary(each)) for each in foes]) != self._listed:
            self._listed = listed
            clear(self._bestiary)
            for foe in foes:
                self._bestiary.addWidget(self._foe_line(foe))

    def _show_encounters(self, encounters: list[Encounter]) -> None:
        by_id = {each.id: each for each in encounters}

        def make(key: int) -> EncounterCard:
            return EncounterCard(self._client, by_id[key], self._print_party, self._show_table)

        self._cards = arrange(self._encounters, self._cards, by_id, make)
        for key, each in by_id.items():
            self._cards[key].show_view(each)
            self._cards[key].show()

    def _foe_line(self, foe: SavedFoe) -> QWidget:
        client, card = self._client, CardFrame()
        heading = row(Label(foe.name, "heading", "red"), None, gap=8)
        if foe.is_example:
            heading.insertWidget(1, mark := Badge())
            mark.show_text(tr("Example"), "teal")
            set_tip(mark, tr("Made up for Sheetapp. It is not from the game’s book."))
        summary = Paragraph(foe_summary(foe), "small", "quiet" if foe.sheet else "bad")
        words = stack(heading, summary, gap=0)
        line = row(words, on=card, gap=2, pad=(14, 6, 8, 7), grows=words)

        def edit() -> None:
            # The line is kept while its summary stays, so `foe` may hold earlier notes or numbers.
            party, preparation = client.session.party, client.session.preparation
            assert party is not None
            assert preparation is not None
            sheet = preparation.foe(party.game, foe.id).sheet
            open_form(client, foe_form(lambda new: SaveQuickFoe(new, foe.id), sheet), card)

        if not foe.is_example:
            removal = partial(client.do, RemoveSavedFoe(foe.id))
            line.addWidget(icon_button("trash-2", tr("Remove {name}", name=foe.name), removal, 28))
        if foe.sheet:
            line.addWidget(icon_button("pencil", tr("Edit {field}", field=foe.name), edit, 28))
            name, seat = tr("Add {name} to the table", name=foe.name), AddSavedFoes(foe.id)
            line.addWidget(
                Button(tr("To the table"), partial(client.do, seat), name=name, repeats=True)
            )
        return card

    def _add_encounter(self, of_table: bool) -> None:
        known = set(self._cards)
        self._client.do(AddEncounter(of_table))
        for new in self._cards.keys() - known:
            self._cards[new].name.setFocus()
            reveal(self._cards[new])

    def _pregenerate(self, count: int) -> None:
        with self._client.notices.reporting():
            self._client.party_keeper.add_pregenerated(count, Random())
            self._show_table()
            text = trn(
                "Added {n} character to the library", "Added {n} characters to the library", count
            )
            self._client.notices.inform(text, Remedy(tr("Print…"), self._print_party))
