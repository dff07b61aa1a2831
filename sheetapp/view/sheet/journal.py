"""A journal, as it is read."""

from datetime import date
from typing import Literal, TypeAlias

from msgspec import Struct

from sheetapp.i18n import Text, joined, signed, tr
from sheetapp.model.sheet.journal import Gain, day_of, gain_in
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.names import key_as_label
from sheetapp.model.values.records import records, text_of
from sheetapp.model.values.rows import Row
from sheetapp.view.sheet.search import matches

Kind: TypeAlias = Literal["all", "written", "gains"]
JOURNAL, SHEET, DATE = tr("Journal"), tr("Sheet"), tr("Date")


class JournalEntryView(Struct, frozen=True):
    id: int
    day: date | None
    date_text: str
    """The date as it is stored. A date of the game's own calendar gives no `day`."""
    title: Text
    text: str
    gain: int | None
    """The amount, if the entry notes a gain or a loss. `text` is then the reason."""

    @property
    def tone(self) -> str:
        return "good" if (self.gain or 0) > 0 else "bad"


def journal_view(
    sheet: Sheet,
    kind: Kind = "all",
    wanted: str = "",
    most: int | None = None,
    kept: int | None = None,
) -> tuple[list[JournalEntryView], int]:
    """The latest first, and how many more there are.

    The entry `kept` is being edited, and stays though it no longer has the words.
    """
    entries = records(sheet.character, "journal")[::-1]
    found = [e for e in entries if kind == "all" or (gain_in(e) is None) == (kind == "written")]
    if wanted.strip():
        found = [e for e in found if e.id == kept or _has(_entry_view(sheet, e), wanted)]
    found.sort(key=lambda entry: day_of(entry) or date.min, reverse=True)
    shown = [_entry_view(sheet, entry) for entry in found[:most]]
    return shown, len(found) - len(shown)


def _has(entry: JournalEntryView, wanted: str) -> bool:
    return matches(wanted, entry.date_text, entry.title, entry.text)


def _entry_view(sheet: Sheet, entry: Row) -> JournalEntryView:
    gain = gain_in(entry)
    return JournalEntryView(
        entry.id,
        day_of(entry),
        text_of(entry, "date"),
        _gain_text(sheet, gain) if gain else text_of(entry, "title"),
        text_of(entry, "text"),
        gain.amount if gain else None,
    )


def _gain_text(sheet: Sheet, gain: Gain) -> Text:
    """The gain may have been noted on the character's sheet for another game."""
    declared = sheet.game.declared.get(gain.key)
    label = declared.label if declared else key_as_label(gain.key)
    return joined(" ", [signed(gain.amount), gain.item or label])
