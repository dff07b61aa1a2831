"""Counters that a player adds to a sheet, for arrows, torches or favours."""

from collections.abc import Iterator

from msgspec import Struct

from sheetapp.i18n import Text, number, tr
from sheetapp.model.values.character import Character
from sheetapp.model.values.fields import NumberField, ToggleField
from sheetapp.model.values.records import RecordReader, is_for, name_of, records

MOST_COUNTERS = 100
_MOST = 1_000_000
VALUE = NumberField("value", tr("Count"), minimum=-_MOST, maximum=_MOST)
MAXIMUM = NumberField("max", tr("Maximum"), default=None, minimum=0, maximum=_MOST)
REFILLS = ToggleField("refills", tr("Refills at a rest"))


class Counter(Struct, frozen=True):
    id: int
    name: Text
    value: int
    maximum: int | None
    refills: bool
    problems: tuple[Text, ...]

    @property
    def text(self) -> str:
        return number(self.value) + ("" if self.maximum is None else f"/{self.maximum}")

    def after(self, amount: int) -> int:
        """The value after adding `amount`. It does not move further past 0 or the maximum."""
        highest = _MOST if self.maximum is None else self.maximum
        return max(min(0, self.value), min(max(highest, self.value), self.value + amount))


def counters_of(character: Character) -> Iterator[Counter]:
    for record in records(character, "counters"):
        if is_for(record, character.game):
            reading = RecordReader(record)
            value, maximum, refills = map(reading.value, (VALUE, MAXIMUM, REFILLS))
            name, refills = name_of(record) or tr("Counter"), refills and maximum is not None
            yield Counter(record.id, name, value, maximum, refills, tuple(reading.problems))


def too_many_counters() -> Text:
    return tr("A sheet holds at most {limit} counters.", limit=MOST_COUNTERS)
