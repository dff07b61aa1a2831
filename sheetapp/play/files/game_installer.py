"""Installing homebrew games, and telling the player what became of them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sheetapp.i18n import Problem, tr
from sheetapp.model.game.game import Cover, Game
from sheetapp.model.game.refitting import FORMER
from sheetapp.model.values.character import Character
from sheetapp.play.core.events import Topic
from sheetapp.play.core.notices import Remedy
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.installed_games import read_source, source_warnings

_FIRST_CHECK_MS, _BETWEEN_CHECKS_MS = 500, 30


class GameInstaller:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._catalog = workspace, workspace.stores.catalog
        self._games, self._notices = workspace.stores.games, workspace.stores.notices
        self._reported: dict[Path, str] = {}
        self._known = self._catalog.installed.sources()
        events = workspace.session.events
        events.subscribe(Topic.GAME_FILES, lambda _: self._report())
        events.subscribe(Topic.GAMES, lambda _: self._warn_of_unfit_values())
        events.subscribe(Topic.ARRIVED, lambda opened: self._offer_carried(opened.as_read))
        # Opening a character loads its game, which may have a mistake.
        events.subscribe(Topic.ARRIVED, lambda _: self._report_problems())
        self._report_problems()
        self._check_timer = workspace.stores.make_timer(self._check_one)
        if self._known:
            self._check_timer.start(_FIRST_CHECK_MS)

    def _check_one(self) -> None:
        """Games that were put in the folder by hand are checked one by one, after the launch."""
        if self._games.check_one():
            self._check_timer.start(_BETWEEN_CHECKS_MS)
        if self._games.problems.keys() != self._reported.keys():
            self._workspace.look_at_files()

    def install(self, path: Path) -> Game:
        game = self._install(read_source(path), path)
        for warning in source_warnings(path):
            self._notices.warn(warning)
        return game

    def install_missing(self, characters: Sequence[Character]) -> None:
        """Silently installs each game that the characters carry and that is not yet installed."""
        carried = {each.game: each.games[each.game] for each in reversed(characters)}
        for game_id in [each for each in carried if each not in self._catalog.installed]:
            self._games.install(carried[game_id], None)
            self._known[game_id] = carried[game_id]
        self._workspace.look_at_files()

    def remove(self, game: Game) -> None:
        back = self._undo_remedy(game)
        self._games.remove(game.id)
        self._workspace.look_at_files()
        text = tr(
            "{game} is removed. Its characters still open, since they carry it.", game=game.name
        )
        self._notices.inform(text, back, key=self)

    def _install(self, source: str, origin: Path | None = None) -> Game:
        new = self._catalog.load_homebrew(source, origin.name if origin else "")
        replaced = self._catalog.installed.get(new.id)
        back = self._undo_remedy(replaced) if replaced and replaced.source != source else None
        game_id = self._games.install(source, origin)
        self._workspace.look_at_files()
        self._announce((game := self._catalog[game_id]).cover)
        if replaced and back:
            text = tr(
                "{new} has replaced {old}, which had the same id.", new=game.name, old=replaced.name
            )
            self._notices.warn(text, back, key=self)
        return game

    def _undo_remedy(self, game: Game) -> Remedy:
        return Remedy(
            tr("Bring Back"), partial(self._install, game.source, self._games.followed(game.id))
        )

    def _announce(self, game: Cover) -> None:
        remedy = Remedy(tr("New Character"), lambda: self._workspace.new(self._catalog[game.id]))
        if self._games.followed(game.id).parent == self._games.folder:
            text = tr("{game} is installed.", game=game.name)
        else:
            text = tr("{game} is installed. Saving its file reloads it.", game=game.name)
        self._notices.inform(text, remedy, key=self)

    def _report(self) -> None:
        installed = self._catalog.installed
        known, self._known = self._known, installed.sources()
        for game_id, cover in installed.covers().items():
            if game_id not in known:
                self._announce(cover)
            elif self._known[game_id] != known[game_id]:
                self._notices.say(tr("Reloaded {game}", game=cover.name))
        self._report_problems()

    def _report_problems(self) -> None:
        for path in self._reported.keys() - self._games.problems.keys():
            self._notices.withdraw(path)
        for path, problem in self._games.problems.items():
            if str(problem.text) != self._reported.get(path):
                text = tr("{problem}\nThe last good version stays in use.", problem=problem.text)
                self._notices.complain(text, key=path)
        self._reported = {path: str(problem.text) for path, problem in self._games.problems.items()}

    def _warn_of_unfit_values(self) -> None:
        opened = self._workspace.current
        unknown = opened.character.values.keys() - opened.sheet.game.declared if opened else ()
        keys = sorted(key for key in unknown if key.startswith(FORMER))
        if not keys:
            self._notices.withdraw(FORMER)
            return
        names = ", ".join(key.removeprefix(FORMER) for key in keys)
        text = tr(
            "These values do not fit the game now, and come back when they do: {names}", names=names
        )
        self._notices.warn(text, key=FORMER)

    def _offer_carried(self, character: Character) -> None:
        """Offers to install the game that the character carries. It is never done unasked."""
        catalog, source = self._catalog, character.games.get(character.game)
        if source is None or not catalog.is_free(character.game):
            return
        try:
            game = catalog.load_homebrew(source, "")
        except Problem:
            return
        if game.id != character.game:
            return
        name = character.name or tr("Unnamed character")
        if game.id not in catalog.installed:
            text = tr("{name} brought a game along: {game}.", name=name, game=game.name)
            label = tr("Install It")
        elif not self._games.has_had(game.id, source):
            text = tr(
                "{name} carries another version of {game}. Yours is in use.",
                name=name,
                game=game.name,
            )
            label = tr("Update to That Version")
        else:
            return
        self._notices.inform(text, Remedy(label, partial(self._install, source)))
