"""What the app is started with, and the session and files that are set up from it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from random import SystemRandom

from msgspec import Struct

from sheetapp.dice import FaceSource, random_faces
from sheetapp.model.game.catalog import Catalog
from sheetapp.play.core.player import Player
from sheetapp.play.files.autosave import MakeTimer
from sheetapp.play.files.opener import Opener
from sheetapp.play.files.stores import Stores
from sheetapp.play.files.workspace import Workspace
from sheetapp.play.session import Session
from sheetapp.storage.disk.folders import DataFolder


class Launch(Struct, frozen=True):
    data: DataFolder
    catalog: Catalog
    files: Sequence[Path] = ()
    language: str | None = None
    dice: FaceSource = random_faces(SystemRandom())
    now: Callable[[], datetime] = datetime.now
    stores: type[Stores] = Stores
    temporary: Sequence[Path] | None = None
    """The folders whose files do not last, if not the system's own."""

    def set_up(self, make_timer: MakeTimer) -> tuple[Workspace, Opener]:
        """For the player who runs the app. No character is open yet."""
        session = Session(self.catalog, self.now)
        player = session.join(Player(self.dice))
        workspace = Workspace(session, player, self.stores(self.data, session, make_timer))
        return workspace, Opener(workspace, self.temporary)
