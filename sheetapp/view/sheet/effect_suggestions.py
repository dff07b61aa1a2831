"""What is offered for a new effect or counter, and what an effect can add to."""

from collections.abc import Iterator

from sheetapp.i18n import Text, tr
from sheetapp.model.effects.effect import EVERY_ROLL, ROLL, target_label
from sheetapp.model.values.fields import Suggestion
from sheetapp.model.values.stepping_dice import SteppingDieField
from sheetapp.view.sheet.blocks import BlockView, StatView
from sheetapp.view.sheet.controls import (
    BoxesControl,
    ChoiceControl,
    GaugeControl,
    PipsControl,
    StepperControl,
)
from sheetapp.view.sheet.entries import EntryView
from sheetapp.view.sheet.figures import FigureView
from sheetapp.view.sheet.sheet import SheetView
from sheetapp.view.sheet.tracks import TrackView


def _offer(name: Text, **values: object) -> Suggestion:
    return Suggestion(name, {"name": name, **values})


EFFECTS = (
    _offer(tr("Blessed"), adds={EVERY_ROLL: 1}),
    _offer(tr("Cursed"), adds={EVERY_ROLL: -1}),
    _offer(tr("Inspired"), adds={EVERY_ROLL: 1}, ends="roll"),
    _offer(tr("Exhausted"), adds={EVERY_ROLL: -1}, ends="rest"),
    _offer(tr("Poisoned")),
    _offer(tr("Frightened")),
    _offer(tr("Stunned"), ends="rounds", rounds=1),
)
COUNTERS = (
    _offer(tr("Arrows"), value=20, max=20),
    _offer(tr("Torches"), value=3),
    _offer(tr("Rations"), value=3),
    _offer(tr("Favours"), value=0),
    _offer(tr("Luck"), value=3, max=3, refills=True),
)


def bonus_targets(view: SheetView) -> list[Suggestion]:
    """The sheet's numbers and rolls, each with its `key`. A file may name any other number."""
    game = view.game
    numbers = dict.fromkeys(key for block in view.blocks() for key in _numbers(block))
    actions = (each for each in game.actions if each.takes_modifier and each.modifier_counts)
    rolls = [EVERY_ROLL, *(ROLL + each.key for each in actions if each.is_in_bonus_picker)]
    left_out = {*game.noted, *game.track_keys}
    groups = {
        tr("Numbers"): [key for key in numbers if key not in left_out],
        tr("Dice, in sizes"): [f.left for f in game.fields if isinstance(f, SteppingDieField)],
        tr("Rolls"): rolls,
    }
    return [
        Suggestion(target_label(game, key), {"key": key}, group)
        for group, keys in groups.items()
        for key in keys
    ]


def _numbers(block: BlockView) -> Iterator[str]:
    match block:
        case StatView(entry=EntryView(control=ChoiceControl() | GaugeControl())):
            pass
        case StatView(total=figure) | TrackView(size=figure) | (FigureView() as figure):
            yield figure.key
        case EntryView(control=StepperControl() | PipsControl() | BoxesControl()):
            yield block.address.key
