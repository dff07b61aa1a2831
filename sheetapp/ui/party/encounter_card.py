"""One encounter: its name, notes and foes."""

from collections.abc import Callable, Sequence
from functools import partial

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.party.prepared import MOST_OF_A_KIND, Encounter, SavedFoe
from sheetapp.model.values.fields import NumberField
from sheetapp.play.commands.preparing import (
    AddToEncounter,
    ChangeEncounter,
    RemoveEncounter,
    SetFoeCount,
    StartEncounter,
)
from sheetapp.ui.client import Client
from sheetapp.ui.party.foe_form import FoeForm
from sheetapp.ui.typing_runs import Typing
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.labels import Label, Paragraph
from sheetapp.ui.widgets.layouts import CardFrame, Line, clear, row, stack, titled
from sheetapp.ui.widgets.number_popovers import NumberStepper
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.text_edits import LineEdit, NotesEdit
from sheetapp.view.party.fight import FightView
from sheetapp.view.party.prepared import encounter_roster, foe_summary, group_of


def start_encounter(client: Client, encounter_id: int) -> bool:
    """A foe that cannot be read is named, and the rest come."""
    assert client.session.preparation is not None
    with client.notices.reporting():
        problems = client.session.preparation.encounter(client.game, encounter_id).problems
        client.workspace.perform(StartEncounter(encounter_id))
        if problems:
            client.notices.warn(joined("\n", problems[:5]))
        return True
    return False


class EncounterCard(CardFrame):
    def __init__(
        self,
        client: Client,
        encounter: Encounter,
        print_roster: Callable[[FightView], object],
        show_table: Callable[[], object],
    ) -> None:
        super().__init__("red")
        self._client, self._encounter, self._show_table = client, encounter, show_table
        self._kinds: Sequence[Text] | None = None
        self._steppers: list[NumberStepper] = []
        self.name = LineEdit(tr("Name of the encounter"), "bare", "title")
        self.name.setPlaceholderText(str(tr("Name of the encounter")))
        self._notes = NotesEdit(tr("Notes"), 1, 12)
        self._notes.setPlaceholderText(str(tr("Notes")))
        self._follow(self.name, "name")
        self._follow(self._notes, "notes")
        self._foes = stack(gap=0)
        self._problems = Paragraph("", "small", "bad")
        self._add = Button(tr("Add a foe"), self._offer_foes, icon="plus", look="quiet", height=24)
        self._start = Button(tr("Start"), self._begin, icon="play", look="solid")
        self._print = icon_button(
            "printer",
            tr("Print"),
            lambda: print_roster(encounter_roster(client.game, self._encounter)),
            28,
        )
        self._remove = icon_button(
            "trash-2", "", partial(client.do, RemoveEncounter(encounter.id)), 28
        )
        tools = row(self._print, self._remove, self._start, gap=3)
        parts = (
            titled(self.name, self._notes, tools),
            self._foes,
            self._problems,
            row(self._add, None),
        )
        stack(*parts, on=self, gap=4, pad=(14, 12, 12, 8))

    def _follow(self, box: LineEdit | NotesEdit, key: str) -> None:
        def write(text: str, run: int) -> None:
            self._client.workspace.perform(ChangeEncounter(self._encounter.id, {key: text}, run))

        Typing(self._client, box, write, lambda: getattr(self._encounter, key))

    def show_view(self, encounter: Encounter) -> None:
        self._encounter, title = encounter, encounter.title
        self.name.show_text(encounter.name)
        self._notes.show_text(encounter.notes)
        if (
            kinds := [joined(" ", [f.name, foe_summary(f)]) for f, _ in encounter.foes]
        ) != self._kinds:
            self._kinds, self._steppers = kinds, []
            clear(self._foes)
            for foe, _ in encounter.foes:
                self._add_line(foe)
        for stepper, (_, count) in zip(self._steppers, encounter.foes, strict=True):
            stepper.show_value(count)
        self._problems.show_text(joined("\n", encounter.problems[:5]))
        self._problems.setHidden(not encounter.problems)
        for needs_foes in (self._start, self._print):
            needs_foes.setEnabled(bool(encounter.foes))
        self._start.setAccessibleName(str(tr("Start {name}", name=title)))
        self._print.setAccessibleName(str(tr("Print {name}", name=title)))
        self._remove.setAccessibleName(str(tr("Remove {name}", name=title)))

    def _add_line(self, foe: SavedFoe) -> None:
        count = NumberField("count", foe.name, minimum=0, maximum=MOST_OF_A_KIND)
        own = self._encounter.id
        stepper = NumberStepper(count, lambda n: self._client.do(SetFoeCount(own, foe.id, n)))
        self._steppers.append(stepper)
        summary = Label(foe_summary(foe) if foe.sheet else "", "small", "quiet")
        line = row(stepper, Label(foe.name, "strong", "red"), summary)
        line.setStretch(2, 1)
        self._foes.addLayout(line)

    def _begin(self) -> None:
        if start_encounter(self._client, self._encounter.id):
            self._show_table()

    def _offer_foes(self) -> None:
        client, own = self._client, self._encounter.id
        assert client.session.preparation is not None
        popover = Popover(self._add, tr("Add a foe"), width=380)
        popover.offer(
            ChipChoice(e.name, partial(client.do, AddToEncounter(own, e.id)), group_of(e))
            for e in client.session.preparation.foes(client.game)
            if e.sheet
        )
        new = popover.closing(
            lambda: FoeForm(self._add, client, partial(AddToEncounter, own)).open()
        )
        popover.body.addWidget(Line())
        popover.body.addWidget(Button(tr("New foe"), new, icon="plus", look="flat"))
        popover.open()
