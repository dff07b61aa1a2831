"""The `serve` command, which shares characters with phones and opens no window."""

import json
import sys
from argparse import Namespace
from hashlib import sha256
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from sheetapp.cli.characters import warn
from sheetapp.i18n import Problem, joined, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.play.commands.seats import AddMember
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.files.launch import Launch
from sheetapp.storage.app_files.sharing_file import USUAL_PORT
from sheetapp.storage.characters.character_file import with_new_id
from sheetapp.storage.disk.folders import data_folder
from sheetapp.storage.readers import require_savable
from sheetapp.ui.application.signals import quit_on_signals
from sheetapp.ui.application.single_instance import SingleInstance
from sheetapp.ui.client import Client
from sheetapp.web.addresses import Names, listen, read_outside
from sheetapp.web.sharing import Shared

_SERVED = "served-"


def serve(request: Namespace, catalog: Catalog) -> None:
    outside, data = read_outside(request.outside), data_folder(request.data_dir)
    # PDFs and portraits need a QGuiApplication.
    app = QGuiApplication.instance() or QGuiApplication(sys.argv[:1])
    quit_on_signals(app)
    with listen(request.host, USUAL_PORT if request.port is None else request.port) as listener:
        instance = SingleInstance(data)
        if not instance.try_lock():
            text = tr(
                "Sheetapp is already open on {path}. Share the table there, "
                "or give another --data-dir.",
                path=str(data.root),
            )
            raise Problem(text)
        client = Client(Launch(data, catalog))
        try:
            _print_notices(client)
            party, sharing = _party_of(client, request.files), client.share()
            names = Names(request.host, listener.getsockname()[1], outside)
            shared = sharing.start_on(listener, names, party)
            if request.new_links:
                # Watch links for other sets of files may show the same players, so revoke them too.
                watch = sharing.settings.watch
                for other in [each for each in watch if each.startswith(_SERVED)]:
                    del watch[other]
                sharing.revoke(*shared.links)
            _print_links(shared, request.json)
            app.exec()
        finally:
            client.stop_sharing()
            unsaved = client.workspace.save_all()
            instance.release()
    if unsaved:
        raise Problem(joined(": ", [tr("Not saved"), joined(", ", [e.title for e in unsaved])]))


def _print_notices(client: Client) -> None:
    told: set[str] = set()

    def tell(_: object) -> None:
        shown = [str(each.text) for each in client.notices.shown.values()]
        warn(each for each in shown if each not in told)
        told.clear()
        told.update(shown)

    client.session.events.subscribe(Topic.NOTICES, tell)
    tell(None)


def _party_of(client: Client, paths: list[Path]) -> Party:
    """A party that is never stored. Its id comes from its members' ids, so its links last."""
    session, workspace = client.session, client.workspace
    for path in paths:
        require_savable(path)
    members: list[OpenCharacter] = []
    for each in dict.fromkeys([workspace.load(path.absolute()) for path in paths]):
        if any(each.id == other.id for other in members):
            session.give_id(each, with_new_id(each.character).id)
        # A link is tied to the character's id, so the id must be saved first.
        workspace.savers[each].write_now()
        members.append(each)
    ids = " ".join(sorted(each.id for each in members))
    party = Party(f"{_SERVED}{sha256(ids.encode()).hexdigest()[:12]}", members[0].sheet.game)
    party.is_mixed = True
    session.party = session.parties[party.id] = party
    for each in members:
        workspace.perform(AddMember(each.key))
    return party


def _print_links(shared: Shared, as_json: bool) -> None:
    *own, watch = shared.links
    seats = [{"name": str(e.character.title), "url": shared.url(e)} for e in own if e.character]
    if as_json:
        print(json.dumps({"url": shared.url(watch), "seats": seats}), flush=True)
        return
    for seat in (*seats, {"name": str(tr("For watching")), "url": shared.url(watch)}):
        print(tr("{label}: {value}", label=seat["name"], value=seat["url"]), flush=True)
