"""Starting and stopping to share a table."""

import socket
from typing import NamedTuple

from sheetapp.play.core.events import Topic
from sheetapp.play.core.party import Party
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.app_files.sharing_file import SharingFile
from sheetapp.web import addresses
from sheetapp.web.addresses import Names
from sheetapp.web.bridge import Bridge
from sheetapp.web.connection import Connection
from sheetapp.web.links import Link
from sheetapp.web.requests import Requests
from sheetapp.web.server import Server
from sheetapp.web.shared_table import SharedTable


class Shared(NamedTuple):
    table: SharedTable
    names: Names
    server: Server

    def url(self, link: Link) -> str:
        return self.names.url(link.token)

    @property
    def links(self) -> list[Link]:
        """The seats' links, and then the one that only watches."""
        return sorted(self.table.links.values(), key=lambda link: link.character is None)


class Sharing:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._stores = workspace, workspace.stores
        self._file = SharingFile(self._stores.data)
        self._stores.saver.add(self._file)
        self._bridge = Bridge()
        self.settings = self._file.settings
        self.shared: Shared | None = None

    def proposed_host(self) -> str:
        """The address that was chosen, if the computer still has it, or else the likeliest."""
        own = [*addresses.own_addresses(), addresses.LOOPBACK]
        return self.settings.host if self.settings.host in own else own[0]

    def start(self, party: Party, host: str = "") -> None:
        """Listens on `host`, or else on the proposed one.

        Raises a Problem if it cannot. A table that is shared at another address then stays so.
        """
        settings, host = self.settings, host or self.proposed_host()
        outside = addresses.read_outside(settings.outside)
        if shared := self.shared:
            if (shared.names, shared.table.party) == (Names(host, settings.port, outside), party):
                return
            if (shared.names.host, shared.names.port) == (host, settings.port):
                self.stop()
        listener = addresses.listen(host, settings.port)
        self.stop()
        settings.port = listener.getsockname()[1]
        self.start_on(listener, Names(host, settings.port, outside), party)

    def start_on(self, listener: socket.socket, names: Names, party: Party) -> Shared:
        table, bridge = SharedTable(self._workspace, party, self._file), self._bridge
        requests = Requests(table, names, bridge, self._stores.catalog)
        server = Server(listener, requests, lambda each: Connection(table, bridge, each).run())
        self.shared = Shared(table, names, server)
        self.save()
        return self.shared

    def revoke(self, *links: Link) -> None:
        if self.shared:
            self.shared.table.revoke(*links)
            self.save()

    def stop(self) -> None:
        if shared := self.shared:
            self.shared = None
            shared.server.stop()
            shared.table.close()
            self._stores.events.emit(Topic.SHARING)

    def save(self) -> None:
        """Saves at once: a link that is shown must survive a crash, and a revoked one must not."""
        self._stores.touch(self._file)
        self._stores.saver.sync()
        self._stores.events.emit(Topic.SHARING)
