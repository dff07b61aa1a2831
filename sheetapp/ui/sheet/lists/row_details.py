"""The popover with all that there is to one row of a list."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.i18n import tr
from sheetapp.model.effects.effect import EffectAddress
from sheetapp.model.values.fields import DESCRIPTION, NumberField, ToggleField
from sheetapp.play.commands.effects import SwitchEffect
from sheetapp.play.commands.values import RemoveRow
from sheetapp.ui.forms.entries import AnyEntry, BoxesEntry, CounterEntry, entry_for
from sheetapp.ui.forms.text_entries import LineEntry, NotesEntry
from sheetapp.ui.sheet.binding import Binding
from sheetapp.ui.sheet.extras.bonuses import Bonuses
from sheetapp.ui.sheet.roll_button import RollButton
from sheetapp.ui.theme import px
from sheetapp.ui.widgets import paint
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.choices import Toggle
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import Line
from sheetapp.ui.widgets.popover import Popover
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.tables import TableView


class RowDetails(Popover):
    def __init__(
        self,
        anchor: QWidget,
        binding: Binding,
        table: Callable[[], TableView],
        row_id: int,
        accent: str,
    ) -> None:
        super().__init__(anchor, width=320)
        self._binding, self._table, self._row_id = binding, table, row_id
        self._character, view = binding.character, table()
        self._entries: dict[str, AnyEntry] = {}
        self._buttons = [RollButton(binding, each, accent, True) for each in view.more(row_id)]
        self.setAccessibleName(str(view.label))
        form = QGridLayout()
        form.setHorizontalSpacing(px(14))
        form.setColumnStretch(1, 1)
        self.body.addLayout(form)
        for line, (key, cell) in enumerate(view.row(row_id).cells.items()):
            entry = self._entries[key] = self._entry(cell, accent)
            if not isinstance(cell.field, ToggleField):
                form.addWidget(Caps(cell.label), line, 0)
            if isinstance(entry, LineEntry | BoxesEntry):
                form.addWidget(entry, line, 1)
            else:
                form.addWidget(entry, line, 1, paint.LEFT)
        self._description = NotesEntry(binding, view.description(row_id))
        self._address = EffectAddress(row_id, view.key)
        self._bonuses = Bonuses(binding, self._address, tr("Add an effect"))
        # A game that has its own word for it shows that among the columns.
        self._in_use = Toggle(tr("Worn or in use"))
        self._in_use.toggled.connect(partial(binding.do, SwitchEffect, self._address))
        for part in (
            Caps(DESCRIPTION.label),
            self._description,
            Line(),
            self._bonuses,
            self._in_use,
        ):
            self.body.addWidget(part)
        if self._buttons or not view.frozen:
            self.body.addWidget(Line())
        for button in self._buttons:
            button.clicked.connect(self.close)
            self.body.addWidget(button)
        if not view.frozen:
            remove = self.closing(partial(binding.do, RemoveRow, view.key, row_id))
            self.body.addWidget(
                Button(tr("Remove"), remove, icon="trash-2", look="flat", accent="red")
            )
        self.refresh()

    def _entry(self, cell: EntryView, accent: str) -> AnyEntry:
        if isinstance(cell.field, NumberField) and not cell.boxes:
            return CounterEntry(self._binding, cell, "heading")
        return entry_for(self._binding, cell, accent)

    def refresh(self) -> None:
        view = self._table()
        if self._binding.character != self._character or self._row_id not in view.ids:
            self.close()
            return
        for key, cell in view.row(self._row_id).cells.items():
            self._entries[key].show_view(cell)
        self._description.show_view(view.description(self._row_id))
        effect = self._binding.view.extras.effect_at(self._address)
        self._bonuses.show_view(effect)
        self._in_use.setVisible(effect is not None and not view.field.in_use)
        self._in_use.present(bool(effect and effect.effect.on))
        self.fit()
        for button, shown in zip(self._buttons, view.more(self._row_id), strict=True):
            button.show_view(shown)
