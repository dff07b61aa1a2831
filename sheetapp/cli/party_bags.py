"""Lets `roll --apply` draw from the bags of the party in which the character is seated."""

from collections.abc import Iterator
from contextlib import contextmanager

from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.session import Session
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.storage.disk.files import locked
from sheetapp.storage.disk.folders import DataFolder
from sheetapp.structs import replace


@contextmanager
def at_the_table(session: Session, member: OpenCharacter, data: DataFolder) -> Iterator[None]:
    """Seats the member as the party file says, and afterwards saves what became of the bags."""
    if not _party_id(file := PartyFile(data), member):
        yield
        return
    # The file is read again under the lock, so that two members never draw the same token.
    with locked(file.path):
        file = PartyFile(data)
        key = _party_id(file, member)
        party = session.parties[key] = Party(key, member.sheet.game, file.fights[key])
        party.members[member.id] = member
        session.follow_members()
        yield
        if party.state.bags != file.fights[key].bags:
            if file.fault:
                raise file.fault
            file.fights[key] = replace(file.fights[key], bags=party.state.bags)
            file.save()


def _party_id(file: PartyFile, member: OpenCharacter) -> str:
    """For a member of several parties, the one that was last at the table comes first."""
    game = member.sheet.game.id
    own = (key for key, f in file.fights.items() if f.game == game and f.seat(member.id))
    return min(own, key=lambda key: key != file.shown, default="")
