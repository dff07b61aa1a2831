"""What a page is drawn from."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from sheetapp.forms.form import FormContext
from sheetapp.i18n import Text, tr
from sheetapp.model.party.fight import MOST_SEATS
from sheetapp.model.party.things import Thing
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Player
from sheetapp.play.core.state import PlayState
from sheetapp.play.views import Views
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.structs import replace
from sheetapp.view.party.public import PublicSeat, public_seat

SEEN_STEP = "seen_step"
"""The name under which a tap tells its link which notices the player has dismissed."""
_MOST_ROLLS = 30


class PublicTable(NamedTuple):
    """The same for every link."""

    name: Text
    round: Text
    turn: str
    seats: tuple[PublicSeat, ...]
    rolls: tuple[LogEntry, ...]
    things: tuple[Thing, ...]


def public_table(play: PlayState, party: Party) -> PublicTable:
    fight = party.state
    seats = []
    for each in party.everyone():
        member = party.member(each.seat.id) if party.is_mixed else None
        seats.append(public_seat(replace(each, sheet=member.sheet) if member else each))
    ours = (entry.in_public for entry in play.log.entries if entry.party == party.id)
    rolls = tuple(entry for _, entry in zip(range(_MOST_ROLLS), filter(None, ours), strict=False))
    in_round = tr("Round {round}", round=fight.round) if fight.round else ""
    things = tuple(each for each in party.things if each.is_public)
    return PublicTable(fight.title, in_round, fight.turn, tuple(seats), rolls, things)


@lru_cache(maxsize=MOST_SEATS)
def portrait_name(portrait: str) -> str:
    return sha256(portrait.encode(errors="replace")).hexdigest()[:24]


class Screen(NamedTuple):
    """One browser tab. The player of a tab that only watches has no character."""

    player: Player
    views: Views
    values: Mapping[str, str]
    """The tab's own state, such as its page, its theme and what is typed but not stored.

    Names that start with a dot are the draft of the open dialogs.
    """
    seen_step: int = -1
    """Changes by others are shown as a notice if their undo step's serial is above this."""

    @property
    def sheet(self) -> Sheet:
        assert self.player.state.shown is not None
        return self.player.sheet_of(self.player.state.shown)

    @property
    def form_context(self) -> FormContext:
        """The draft's keys are those that `nodes.draft_name` turned into the page's names."""
        draft = {n[1:] if n.startswith(".") else f"${n}": text for n, text in self.values.items()}
        return FormContext(self.views.play, self.player, draft)

    def text(self, name: str) -> str:
        return self.values.get(name, "")
