"""Keeps the parties, the bestiary and their files in step, and finds each member's character."""

from pathlib import Path
from random import Random

from sheetapp.i18n import joined, storable_text, tr
from sheetapp.model.party.fight import Fight, Seat, Side
from sheetapp.model.party.pregenerated import differing_characters
from sheetapp.model.party.prepared import numbered
from sheetapp.model.values.character import NAME, Character
from sheetapp.model.values.fields import Values
from sheetapp.play.commands.parties import NewParty, ShowTable
from sheetapp.play.commands.seats import AddMember
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.preparation import Preparation
from sheetapp.play.files.listing import Summary
from sheetapp.play.files.roll_requests import request_of, resumed
from sheetapp.play.files.seat_files import SeatFiles
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.app_files.party_file import PartyFile
from sheetapp.storage.app_files.prepared_file import PreparedFile
from sheetapp.storage.characters.character_file import with_new_id
from sheetapp.storage.characters.embedded_characters import kept_document
from sheetapp.structs import replace


class PartyKeeper:
    def __init__(self, workspace: Workspace) -> None:
        """Restores the party table as it was left."""
        self._workspace, self._session = workspace, workspace.session
        self._file = file = PartyFile(workspace.stores.data)
        self._present: list[OpenCharacter | None] = []
        self._prepared = PreparedFile(workspace.stores.data)
        self._documents: dict[OpenCharacter, tuple[Character, Values]] = {}
        self._named: set[str] = set()
        self._not_found: set[tuple[str, str]] = set()
        """The party and seat of each member whose file the latest search did not find."""
        session = self._session
        for each in (file, self._prepared):
            workspace.stores.saver.add(each)
        self._seat_files = SeatFiles(workspace)
        session.stored_fights = self._seat_files.migrated(file.fights)
        if session.stored_fights != file.fights:
            file.fights = dict(session.stored_fights)
            workspace.stores.touch(file)
        session.preparation = Preparation(session.catalog, self._prepared.prepared)
        last = file.fights.get(file.shown)
        game = last.game if last else file.shown
        party = file.shown if file.shown in session.fights else ""
        self.show_table(file.in_view, *((game, party) if session.find_game(game) else ()))
        for topic in (Topic.PARTY, Topic.FILES):
            session.events.subscribe(topic, self._follow)
        # GAME_FILES comes with every look at the disk, which also covers files outside the library.
        for topic in (Topic.SHOWN, Topic.LIBRARY, Topic.ARRIVED, Topic.GAME_FILES):
            session.events.subscribe(topic, self._search_again)
        self._follow(None)

    def show_table(self, shown: bool, game: str = "", party: str = "") -> None:
        self._workspace.perform(ShowTable(shown, game, party))

    def add_pregenerated(self, count: int, random: Random) -> None:
        """Adds random characters to the library, and seats them in a new party."""
        workspace, party = self._workspace, self._session.party
        assert party is not None
        taken = {str(each.name) for each in workspace.listing.complete().values()}
        made = differing_characters(party.game, count, random, taken)
        with self._session.events.together():
            workspace.perform(NewParty(storable_text(tr("Pregenerated"))))
            for character in made:
                self.add_member(workspace.add(character, shown=False))

    def add_new_member(self, random: Random | None) -> None:
        """Makes a character in the library and seats it. A blank one's sheet opens, to fill in."""
        workspace, party = self._workspace, self._session.party
        assert party is not None
        taken = [str(each.name) for each in workspace.listing.complete().values()]
        if random:
            [made] = differing_characters(party.game, 1, random, taken)
        else:
            # A sheet with nothing on it is not saved, and only a saved one can be seated.
            [name] = numbered(storable_text(tr("Hero")), 1, taken)
            made = party.game.sheet({NAME: name}).character
        self.add_member(opened := workspace.add(made, shown=False))
        if random is None:
            workspace.show(opened)

    def candidates(self) -> dict[Path, Summary]:
        """The library's characters for the table's game that are not yet seated."""
        workspace, party = self._workspace, self._session.party
        assert party is not None
        # Saving may rename a file, so it comes before the paths are compared.
        workspace.save_all()
        seated = {workspace.path_of(party.member(seat.id)) for seat in party.state.seats}
        listed = sorted(workspace.listing.complete().items(), key=lambda each: each[1].searched)
        return {p: each for p, each in listed if party.game.id in each.games and p not in seated}

    def add_member(self, opened: OpenCharacter, side: Side = "party") -> None:
        workspace, saver = self._workspace, self._workspace.savers[opened]
        # The party finds a member by its id and path, so both must be saved first.
        saver.write_now()
        listed = workspace.listing.complete().items()
        has_twin = any(each.id == opened.id and path != saver.path for path, each in listed)
        if has_twin and not self._is_seated(opened):
            # Two files share this id, because one was copied by hand.
            self._session.give_id(opened, with_new_id(opened.character).id)
            saver.write_now()
        if saver.problem:
            raise saver.problem
        workspace.perform(AddMember(opened.key, side))

    def _is_seated(self, opened: OpenCharacter) -> bool:
        """Whether it is in any party. A new id would remove it from there."""
        session, path = self._session, self._stored_path(opened)
        for key, fight in session.fights.items():
            member = session.parties[key].member(opened.id) if key in session.parties else None
            seat = fight.seat(opened.id)
            if seat and (member is opened if member else seat.path == path):
                return True
        return False

    def _search_again(self, _: object) -> None:
        self._not_found.clear()
        self._take_outside_draws()
        self._follow(None)

    def _take_outside_draws(self) -> None:
        """`roll --apply` may have drawn for a party that has not been at the table in this run."""
        session = self._session
        away = {key: f for key, f in session.stored_fights.items() if key not in session.parties}
        games = (session.find_game(fight.game) for fight in away.values())
        if any(game and game.party.bags for game in games):
            saved = PartyFile(self._workspace.stores.data).fights
            drawn = {k: replace(f, bags=saved[k].bags) for k, f in away.items() if k in saved}
            session.stored_fights = {**session.stored_fights, **drawn}

    def _find_absent(self, party: Party) -> None:
        """An edit brings no file back, so it does not repeat a search that has failed."""
        absent = [s for s in party.state.seats if s.kept is None and not party.member(s.id)]
        found = self._seat_files.find(s for s in absent if (party.id, s.id) not in self._not_found)
        party.members.update(found)
        self._not_found = {(party.id, seat.id) for seat in absent if seat.id not in found}

    def _follow(self, _: object) -> None:
        party, events = self._session.party, self._session.events
        assert party is not None
        with events.together():
            self._find_absent(party)
            present = [party.member(seat.id) for seat in party.state.seats]
            if present != self._present:
                self._present = present
                self._session.follow_members()
            self._report_faults(party)
            self._keep_requests()
            self._store(party)

    def _keep_requests(self) -> None:
        """A stored request to roll goes on when its party comes to the table."""
        session, file = self._session, self._file
        for key in (file.requests.keys() & session.parties.keys()) - session.latest_tests.keys():
            session.latest_tests[key] = resumed(
                file.requests[key], session.parties[key], session.log
            )
            session.events.emit(Topic.PARTY)
        requests = {key: each for key, each in file.requests.items() if key not in session.parties}
        requests |= {key: request_of(e) for key, e in session.latest_tests.items() if e.waiting}
        if requests != file.requests:
            file.requests = requests
            self._workspace.stores.touch(file)

    def _report_faults(self, party: Party) -> None:
        new = [seat for seat in party.state.seats if seat.id in party.faults.keys() - self._named]
        self._named.update(seat.id for seat in new)
        lines = [
            tr(
                "{name} cannot be read: {cause}. The rest carry on.",
                name=seat.name,
                cause=party.faults[seat.id],
            )
            for seat in new
        ]
        if lines:
            self._workspace.stores.notices.warn(joined("\n", lines[:5]))

    def _store(self, shown: Party) -> None:
        file, session, stores = self._file, self._session, self._workspace.stores
        fights = {
            key: self._as_stored(session.parties[key]) if key in session.parties else fight
            for key, fight in session.fights.items()
        }
        # An empty party is not stored, and is known by its game.
        place = shown.id if shown.id in fights else shown.game.id
        now = fights, place, self._workspace.player.state.at_table
        if now != (file.fights, file.shown, file.in_view):
            file.fights, file.shown, file.in_view = now
            stores.touch(file)
        if session.preparation and session.preparation.state is not self._prepared.prepared:
            self._prepared.prepared = session.preparation.state
            stores.touch(self._prepared)

    def _as_stored(self, party: Party) -> Fight:
        stored = self._file.fights.get(party.id)
        last_seen = {seat.id: seat for seat in stored.seats} if stored else {}

        def noted(seat: Seat) -> Seat:
            if (member := party.member(seat.id)) is None:
                old = last_seen.get(seat.id, seat)
                return replace(seat, name=old.name, path=old.path)
            if member.is_kept:
                return replace(seat, name=str(member.title), kept=self._document(member))
            return replace(seat, name=str(member.title), path=self._stored_path(member))

        return replace(party.state, seats=tuple(map(noted, party.state.seats)))

    def _stored_path(self, member: OpenCharacter) -> str:
        path = self._workspace.path_of(member)
        return self._seat_files.stored(path) if path else ""

    def _document(self, foe: OpenCharacter) -> Values:
        """The foe's JSON, cached until the foe changes."""
        if foe not in self._documents or self._documents[foe][0] is not foe.character:
            document = kept_document(foe.character, self._session.catalog)
            self._documents[foe] = foe.character, document
        return self._documents[foe][1]
