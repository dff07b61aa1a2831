"""A player's roll: why it is made, which state it is in, and its entry in the log.

A roll goes through these states, which `play/acting/rolling.py` moves it between:

    Throwing ⇄ Asking → Resolved → Delivered
         ↘ Abandoned ↙

Taking an offer, amending and choosing a target each replay a Resolved or Delivered roll.
"""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from itertools import count
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from msgspec import Struct, field

from sheetapp.dice.bags import BagDie
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.action import Impact
from sheetapp.model.actions.offers import Offer
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.actions.record import Affected
from sheetapp.model.actions.roll import Roll
from sheetapp.model.effects.effect import Defend
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.core.history import Step
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.storage.app_files.log_entries import LogEntry, PublicForm, Tag
from sheetapp.structs import replace

if TYPE_CHECKING:
    from sheetapp.play.core.transaction import Transaction

_NUMBERS = count(1)
_MOST_PUBLIC_FACES = 40
_PLAIN_VERDICTS: Mapping[bool | None, Text] = {True: tr("Success"), False: tr("Failure")}


class Purpose(Struct, frozen=True, kw_only=True):
    """Why a roll is made. Like a command, each kind is plain data with its own behaviour."""

    of_group: ClassVar[bool] = False
    """Whether the roll is made for a group at the party table instead of one character."""
    is_repeatable: ClassVar[bool] = False
    is_owed: ClassVar[bool] = False
    """Whether the roll delivers a hit, which would be lost if another roll displaced it."""

    seats: tuple[str, ...] = ()
    """The seats whose numbers the roll's working uses, besides the roller's own."""
    heals: bool = False
    """Whether the player chose that a free roll's total is healing, and not damage."""

    @property
    def has_cause(self) -> bool:
        """Whether another roll caused this one, which is then logged only if it throws dice."""
        return False

    def plan(self, tx: Transaction) -> Roll:
        """The roll before any die is thrown, on the sheets as they are now."""
        raise NotImplementedError

    def apply(self, tx: Transaction, active: ActiveRoll) -> Resolved:
        """Makes the changes that the roll's outcome calls for."""
        raise NotImplementedError

    def follow_up(self, tx: Transaction, active: ActiveRoll, is_first_result: bool) -> None:
        """Runs once the result is in the log."""

    def restored(self, tx: Transaction, active: ActiveRoll) -> None:
        """Runs at the commit of an undo, a redo or a take-back that leaves the roll as `active`."""


class Applied(Struct, frozen=True):
    """The roller's sheet just before and just after the roll's changes, and their undo step."""

    before: Sheet
    after: Sheet
    step: Step


class Throwing(Struct, frozen=True):
    """The roll waits for the face of a real die."""

    previous: ActiveRoll | None = None
    """While an offer is being taken: the finished roll, whose result stands until then."""


class Asking(Struct, frozen=True):
    """The roll waits for the answer to its question."""

    previous: ActiveRoll | None = None


class Resolved(Struct, frozen=True):
    """The roll has a result. Offers can be taken, and any damage or healing awaits a target."""

    applied: Applied | None = None
    changes: tuple[Affected, ...] = ()


class Delivered(Resolved, frozen=True, kw_only=True):
    """The roll's damage or healing has reached its targets."""

    step: Step
    struck: Mapping[OpenCharacter, tuple[Sheet, Sheet]]
    """Each target's sheet just before and just after, so that amending can take it back."""
    lines: tuple[Text, ...]
    """The targets' working, unless they threw dice and so have a log entry of their own."""


class Abandoned(Resolved, frozen=True):
    """The player gave the roll up. Only what it had cost by then is applied."""


State: TypeAlias = Throwing | Asking | Resolved | Delivered | Abandoned


class Credit(Struct, frozen=True):
    """Who the log credits. A quick foe has no id, because it is gone after its fight."""

    id: str
    name: Text


class ActiveRoll(Struct, frozen=True, eq=False):
    purpose: Purpose
    roll: Roll
    time: datetime
    character: OpenCharacter | None = None
    credit: Credit | None = None
    """Set when the roller is not `character`."""
    party: str = ""
    """The id of the party that the roll was made for, or whose member made it."""
    targets: tuple[Text, ...] = ()
    """The names of the roll's targets."""
    state: State = Throwing()
    number: int = field(default_factory=lambda: next(_NUMBERS))
    tags: frozenset[Tag] = frozenset()
    is_logged: bool = False
    standing: tuple[Change, ...] = ()
    """Changes that a replay did not take back. Making them again would undo later play."""
    hidden: frozenset[str] = frozenset()
    """The ids of those involved in the roll whose numbers only the GM may see."""

    def tagged(self, tag: Tag) -> ActiveRoll:
        return replace(self, tags=self.tags | {tag})

    @property
    def is_waiting(self) -> bool:
        return isinstance(self.state, Throwing | Asking)

    @property
    def previous(self) -> ActiveRoll | None:
        return None if isinstance(self.state, Resolved) else self.state.previous

    @property
    def applied(self) -> Applied | None:
        return self.state.applied if isinstance(self.state, Resolved) else None

    @property
    def changes(self) -> tuple[Affected, ...]:
        return self.state.changes if isinstance(self.state, Resolved) else ()

    @property
    def offers_choice(self) -> bool:
        """Whether dice have fallen, and the player must say what comes of them."""
        return isinstance(self.state, Asking) and bool(self.roll.throws)

    @property
    def impact(self) -> Impact | None:
        impact = self.roll.outcome.impact if self.roll.outcome else None
        return replace(impact, kind="healing") if impact and self.purpose.heals else impact

    @property
    def is_void(self) -> bool:
        return bool(self.tags & {"abandoned", "undone"})

    @property
    def draws_in_secret(self) -> bool:
        return "secret" in self.tags or bool(self.character and self.character.id in self.hidden)

    @property
    def can_amend(self) -> bool:
        return self.roll.action.takes_modifier and not self.is_void

    @property
    def offers(self) -> tuple[Offer, ...]:
        return () if self.is_void else self.roll.offers

    @property
    def can_repeat(self) -> bool:
        """Damage that was taken is not repeated, because a stray key could then kill."""
        was_thrown = bool(self.roll.faces) and not self.is_waiting
        return was_thrown and self.purpose.is_repeatable and AMOUNT.key not in self.roll.options

    @property
    def log_entry(self) -> LogEntry:
        roll, by = self.roll, self.character
        own = Credit("" if by.is_kept else by.id, roll.sheet.title) if by else Credit("", "")
        credit = self.credit or own
        lines = roll.lines + (self.state.lines if isinstance(self.state, Delivered) else ())
        words = roll.title, roll.headline, roll.tone, lines
        seen = self.visible_to("")
        # A foe's action that throws nothing, such as drinking a potion, is not told at all.
        is_told = "secret" not in self.tags and not (seen and seen.headline == "")
        public = is_told and (seen or True)
        changes = () if self.purpose.has_cause else self.changes
        entry = LogEntry(self.time, credit.id, credit.name, *words, self.tags, self.party, public)
        return replace(entry, targets=self.targets, changes=changes)

    def hides_working_from(self, viewer: str) -> bool:
        own = [self.character.id] if self.character else []
        return not (self.hidden - {viewer}).isdisjoint([*own, *self.purpose.seats])

    def visible_to(self, viewer: str) -> PublicForm | None:
        """What the player of that seat, or with "" anyone, may see. None means everything.

        This alone decides what of a roll reaches phones and Discord.
        """
        roll, hidden = self.roll, self.hidden - {viewer}
        if not hidden:
            return None
        # Of a hidden target, players learn what was dealt, and not what it took or has left.
        dealt = self.impact.text if self.impact and self.targets else ""
        changes = tuple(
            Affected(each.character_id, each.name, (), dealt)
            if each.character_id in hidden
            else each
            for each in self.changes
            if each.character_id not in hidden or (each.result and dealt)
        )
        if not self.hides_working_from(viewer):
            return PublicForm(roll.headline, roll.lines, changes)
        if self.purpose.of_group:
            said = [roll.outcome.verdict, roll.outcome.summary] if roll.outcome else []
            headline = self.impact.text if self.impact else joined(" · ", said)
            return PublicForm(headline, (), changes)
        # This is what anyone at a real table would see. A game's summary may name any number.
        is_defence = roll.outcome and any(isinstance(c, Defend) for c in roll.outcome.changes)
        total: Text | int = roll.first.total if roll.first and not is_defence else ""
        seen, verdict = [f for f in roll.faces if not isinstance(f.die, BagDie)], roll.verdict
        if len(seen) < len(roll.faces):
            # A total, or a verdict in the game's own words, could tell which token was drawn.
            total, verdict = tr("Drawn face down"), _PLAIN_VERDICTS.get(roll.success, "")
        faces = joined(", ", [face.label for face in seen[:_MOST_PUBLIC_FACES]])
        headline = joined(" · ", [verdict, dealt] if verdict or dealt else [total])
        return PublicForm(
            headline if roll.first or dealt else "", (faces,) if seen else (), changes
        )
