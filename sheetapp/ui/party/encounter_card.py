"""One encounter: its name, notes and foes."""

from collections.abc import Callable
from functools import partial

from sheetapp.forms.form import FormSource
from sheetapp.forms.party.foes import encounter_foes_form
from sheetapp.i18n import joined, tr
from sheetapp.model.party.prepared import Encounter
from sheetapp.play.commands.preparing import ChangeEncounter, RemoveEncounter, StartEncounter
from sheetapp.ui.client import Client
from sheetapp.ui.forms.form import FormView
from sheetapp.ui.typing_runs import Typing
from sheetapp.ui.widgets.button import Button, icon_button
from sheetapp.ui.widgets.layouts import CardFrame, row, stack, titled
from sheetapp.ui.widgets.text_edits import LineEdit, NotesEdit
from sheetapp.view.party.fight import FightView
from sheetapp.view.party.prepared import encounter_roster


def start_encounter(client: Client, encounter_id: int) -> bool:
    """Returns whether it started. A warning names foes that cannot be read; the rest are seated."""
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
        self.name = LineEdit(tr("Name of the encounter"), "bare", "title")
        self.name.setPlaceholderText(str(tr("Name of the encounter")))
        self._notes = NotesEdit(tr("Notes"), 1, 12)
        self._notes.setPlaceholderText(str(tr("Notes")))
        self._follow(self.name, "name")
        self._follow(self._notes, "notes")
        foes = FormSource("encounter", partial(encounter_foes_form, encounter.id))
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
        heading = titled(self.name, self._notes, tools)
        stack(heading, FormView(client, foes, {}), on=self, gap=4, pad=(14, 12, 12, 8))

    def _follow(self, box: LineEdit | NotesEdit, key: str) -> None:
        def write(text: str, run: int) -> ChangeEncounter:
            return ChangeEncounter(self._encounter.id, {key: text}, run)

        Typing(self._client, box, write, lambda: getattr(self._encounter, key))

    def show_view(self, encounter: Encounter) -> None:
        self._encounter, title = encounter, encounter.title
        self.name.show_text(encounter.name)
        self._notes.show_text(encounter.notes)
        self._print.setEnabled(bool(encounter.foes or encounter.notes.strip()))
        self._start.setAccessibleName(str(tr("Start {name}", name=title)))
        self._print.setAccessibleName(str(tr("Print {name}", name=title)))
        self._remove.setAccessibleName(str(tr("Remove {name}", name=title)))

    def _begin(self) -> None:
        if start_encounter(self._client, self._encounter.id):
            self._show_table()
