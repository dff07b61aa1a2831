"""A player's roll, and what it has done to the sheet and the log so far."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from datetime import datetime
from itertools import count
from typing import Any, TypeAlias

from msgspec import Struct, field

from sheetapp.i18n import Text
from sheetapp.model.actions.action import Impact, Options
from sheetapp.model.actions.offers import Offer
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.core.history import Step
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.storage.app_files.log_entries import LogEntry, Tag, Veil
from sheetapp.structs import replace

_NUMBERS = count(1)

Veiling: TypeAlias = Callable[[Roll], Veil | None]


class Maker(Struct, frozen=True):
    """Whom a roll is logged under. A quick foe has no id there: it is gone with its fight."""

    id: str
    name: Text


class Delivery(Struct, frozen=True):
    """What amending takes back, of a roll that went to its targets by itself."""

    step: Step
    struck: Mapping[OpenCharacter, tuple[Sheet, Sheet]]
    """Each one's sheet just before and just after."""


class ActiveRoll(Struct, frozen=True, eq=False):
    roll: Roll
    time: datetime
    character: OpenCharacter | None = None
    of_group: bool = False
    plan: Callable[[Options], Roll] | None = None
    """Sets the same roll up anew, on the sheets as they are by then, with these options changed."""
    finish: Callable[[Any, Roll], None] | None = None
    """What a group's roll does with its outcome. It is given the transaction."""
    number: int = field(default_factory=lambda: next(_NUMBERS))
    tags: frozenset[Tag] = frozenset()
    is_logged: bool = False
    applied: tuple[Sheet, Sheet] | None = None
    """Its character's sheet just before and just after its changes."""
    step: Step | None = None
    supersedes: ActiveRoll | None = None
    """The finished roll whose result stands until the dice of an offer have fallen."""
    standing: tuple[Change, ...] = ()
    """Changes that amending it did not take back. To make them again would undo later play."""
    delivered: Text = ""
    """What its damage or healing did to its targets, once it has gone to them."""
    delivery: Delivery | None = None
    is_owed: bool = False
    """Whether it follows from a hit, which would be lost if another roll displaced it."""
    party: str = ""
    """The one that it was made for, or whose member made it."""
    maker: Maker | None = None
    """Where that is not its character."""
    told: frozenset[str] = frozenset()
    """The options that the table fills in, anew for each roll."""
    afterwards: Callable[[Any, ActiveRoll, bool], None] | None = None
    """It is given the transaction, the finished roll, and whether that is its first result."""
    veiling: Veiling | None = None
    """Gives what players are told of it, where that is not all."""
    involved: tuple[str, ...] = ()
    """The seats whose numbers it uses, besides its own character's."""

    def repeated(self, roll: Roll, time: datetime) -> ActiveRoll:
        kept = ("character", "of_group", "plan", "finish", "party", "maker", "afterwards")
        same = {name: getattr(self, name) for name in kept}
        return ActiveRoll(roll, time, veiling=self.veiling, involved=self.involved, **same)

    def tagged(self, tag: Tag) -> ActiveRoll:
        return replace(self, tags=self.tags | {tag})

    def to_make(self, changes: tuple[Change, ...]) -> tuple[Change, ...]:
        return tuple(change for change in changes if change not in self.standing)

    @property
    def is_waiting(self) -> bool:
        return self.roll.outcome is None and "abandoned" not in self.tags

    @property
    def offers_choice(self) -> bool:
        """Dice have fallen, and the player is to say what comes of them."""
        return self.is_waiting and self.roll.question is not None and bool(self.roll.throws)

    @property
    def impact(self) -> Impact | None:
        return self.roll.outcome.impact if self.roll.outcome else None

    @property
    def _is_settled(self) -> bool:
        is_final = self.delivered and not self.delivery
        return bool(is_final or self.tags & {"abandoned", "undone"})

    @property
    def can_amend(self) -> bool:
        return self.roll.action.takes_modifier and not self._is_settled

    @property
    def offers(self) -> tuple[Offer, ...]:
        return () if self._is_settled else self.roll.offers

    @property
    def can_repeat(self) -> bool:
        return bool(self.plan and self.roll.faces) and not self.is_waiting

    @property
    def log_entry(self) -> LogEntry:
        roll, by = self.roll, self.character
        own = Maker("" if by.is_kept else by.id, roll.sheet.title) if by else Maker("", "")
        words = roll.title, roll.headline, roll.tone, roll.lines
        maker = self.maker or own
        return LogEntry(
            self.time, maker.id, maker.name, *words, self.tags, self.party, self._public
        )

    @property
    def _public(self) -> Veil | bool:
        if "secret" in self.tags:
            return False
        return (self.veiling(self.roll) or False) if self.veiling else True
