"""What the GM and other players have done to a guest's character, as that guest may see it."""

from collections.abc import Iterator
from itertools import islice, takewhile

from msgspec import Struct

from sheetapp.i18n import Text, joined
from sheetapp.model.actions.record import Difference, differences
from sheetapp.play.core.active_roll import ActiveRoll, Delivered
from sheetapp.play.core.history import Step
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import Player

_MOST_STEPS = 20


class ChangeByOther(Struct, frozen=True):
    serial: int
    """The serial number of the undo step."""
    cause: Text
    """Who rolled what. It is empty for an edit by hand and for a secret roll alike."""
    differences: tuple[Difference, ...]
    is_harm: bool


def steps_by_others(player: Player, character: OpenCharacter, after: int) -> tuple[Step, ...]:
    """The latest steps whose serial is above `after`, the latest first."""
    unseen = takewhile(lambda step: step.serial > after, reversed(character.done))
    theirs = (step for step in unseen if step.player is not player and not step.is_cancelled)
    return tuple(islice(theirs, _MOST_STEPS))


def changes_in(
    steps: tuple[Step, ...], player: Player, character: OpenCharacter
) -> Iterator[ChangeByOther]:
    """Skips a step that is no hit and changes no number, such as the GM's typing in a note."""
    game = player.sheet_of(character).game
    for step in steps:
        before, after = (sheet.for_game(game) for sheet in step.states[character])
        found, roll = differences(before, after), _public_roll(step)
        is_hit = roll is not None and isinstance(roll.state, Delivered)
        if any(is_hit or isinstance(each.before, int) for each in found):
            health = game.health
            is_harm = bool(health) and after.left(health) < before.left(health)
            yield ChangeByOther(step.serial, _cause(roll, character), found, is_harm)


def _public_roll(step: Step) -> ActiveRoll | None:
    """The roll that made the step, or None if any part of the step is secret."""
    rolls = [done for _, done in step.rolls if not done.is_void]
    if not all(each.log_entry.in_public for each in rolls):
        return None
    attacks = (each for each in reversed(rolls) if isinstance(each.state, Delivered))
    return next(attacks, rolls[-1] if rolls else None)


def _cause(roll: ActiveRoll | None, character: OpenCharacter) -> Text:
    if roll is None:
        return ""
    entry = roll.log_entry
    return joined(" · ", ["" if entry.character_id == character.id else entry.who, entry.what])
