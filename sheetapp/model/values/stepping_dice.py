"""SteppingDieField: a die that has a rating, and steps down from it until it is restored."""

from sheetapp.dice import Die
from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import (
    Choice,
    ChoiceField,
    Field,
    NumberField,
    TrackField,
    ValueOf,
)

MOST_SIZES = 12
USED_UP = tr("Used up")


def die_name(sides: int) -> Text:
    return Die(sides).name if sides else USED_UP


class SteppingDieField(TrackField, frozen=True, kw_only=True):
    """A track that counts steps. Its size is the rating: a choice whose keys are such as "d8"."""

    sizes: tuple[int, ...]
    """The sides of the die for each number of steps left. 0 comes first if it can be used up."""

    def capacity(self, value_of: ValueOf) -> int:
        rating = value_of(self.size)
        return self.from_written(rating) if rating else 0

    def worth(self, left: int) -> int:
        # An effect can add more steps than there are sizes.
        return self.sizes[min(left, len(self.sizes) - 1)]

    def left_for(self, worth: int) -> int:
        return max(0, sum(sides <= worth for sides in self.sizes) - 1)

    def show_left(self, left: int) -> Text:
        return die_name(self.worth(left))

    @property
    def size_label(self) -> Text:
        return tr("{die}: rating", die=self.label)

    @property
    def written(self) -> Field:
        choices = tuple(Choice(f"d{sides}", die_name(sides)) for sides in self.sizes)
        return ChoiceField(super().written.key, self.label, choices=choices)

    def as_written(self, left: int) -> str:
        return f"d{self.worth(left)}"

    def from_written(self, written: int | str) -> int:
        return self.left_for(int(str(written).removeprefix("d")))


class DieSizeField(NumberField, frozen=True, kw_only=True):
    """A stepping die's present size, as formulas and texts see it. It is never stored."""

    def show(self, value: int | str | None) -> Text:
        return die_name(int(value or 0))
