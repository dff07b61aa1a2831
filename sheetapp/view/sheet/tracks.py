"""A track: what is left of something, and where things get worse."""

from msgspec import Struct

from sheetapp.i18n import Text, tr, trc
from sheetapp.model.game.layout import Track
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import State
from sheetapp.model.values.fields import Field, TrackField
from sheetapp.view.sheet.entries import EntryView, entry_view
from sheetapp.view.sheet.figures import FigureView, figure_view
from sheetapp.view.sheet.viewer import Viewer


class TrackView(Struct, frozen=True):
    key: str
    label: Text
    small: bool
    gauge: str
    left: FigureView
    size: FigureView
    spent: EntryView
    stored_size: EntryView | None
    """The track's maximum, if the player sets it and no rule derives it."""
    levels: tuple[tuple[int, Text], ...]
    """Each threshold: the amount spent, and the name of the state that begins there."""
    state: State | None
    is_alarming: bool
    """Whether the state calls for attention."""
    is_health: bool

    def reading(self, left: int | str) -> Text:
        return tr("{left} of {size}", left=left, size=self.size.amount.total)

    @property
    def verbs(self) -> tuple[Text, Text]:
        """The labels of the buttons that fill and empty the track."""
        return (tr("Heal"), trc("verb", "Harm")) if self.is_health else (tr("Regain"), tr("Lose"))

    @property
    def adjust_label(self) -> Text:
        if self.is_health:
            return tr("Harm or heal")
        return tr("Regain or lose {track}", track=self.label)


def track_view(sheet: Sheet, block: Track, viewer: Viewer) -> TrackView:
    game, key = sheet.game, block.key
    field = game.find(key, TrackField)
    size, is_stored = sheet[field.size], isinstance(game.declared[field.size], Field)
    thresholds = block.thresholds(sheet) if block.thresholds else {}
    levels = {max(0, at): thresholds[at] for at in sorted(thresholds) if at <= size}
    state = sheet.state(block.status) if block.status else None
    # A sheet with nothing on its track yet is unfinished, not hurt.
    has_begun = size > 0 or sheet[key] > 0
    return TrackView(
        key,
        field.label,
        block.small,
        sheet.gauge(key),
        figure_view(sheet, key, viewer, amount=Sheet.left_sum),
        figure_view(sheet, field.size, viewer),
        entry_view(sheet, Address(key), viewer, field.spent_label),
        entry_view(sheet, Address(field.size), viewer) if is_stored else None,
        tuple(levels.items()),
        state,
        state is not None and state.tone != "plain" and has_begun,
        key == game.health,
    )
