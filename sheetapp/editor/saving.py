"""Keeps an editing session and its game's file in step.

Each edit goes to a working copy. Only `finish` changes the game itself, because a half-typed
maximum would take a character's marks for good.
"""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sheetapp.editor.commands import SetText
from sheetapp.editor.keys import lasting_keys, stored_keys
from sheetapp.editor.loading import load
from sheetapp.editor.session import Editor
from sheetapp.forms.form import Button, Click, Form, FormContext, FormSource, Menu, Remark
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.game import Game
from sheetapp.model.merging.texts import merged_if_apart
from sheetapp.play.core.events import Topic
from sheetapp.play.files.autosave import Autosave
from sheetapp.play.files.workspace import Workspace
from sheetapp.storage.characters.versions import Versions
from sheetapp.storage.disk import text
from sheetapp.storage.disk.file_names import keep_original, safe_stem
from sheetapp.storage.disk.files import MEGABYTE, is_read_only, locked, read_bytes, write_atomic
from sheetapp.storage.game_edits import GameEdits, Unfinished
from sheetapp.storage.installed_games import read_source
from sheetapp.storage.progress import Progress, unwatched

_FINISHING = tr("Putting the game into play…")


class GameVersion(NamedTuple):
    time: datetime
    text: str


class GameFile(Autosave):
    def __init__(self, workspace: Workspace, game_id: str) -> None:
        """Resumes any work that was left unfinished."""
        stores = workspace.stores
        super().__init__(stores.queue)
        self._workspace, self._id = workspace, game_id
        self._path = stores.games.followed(game_id)
        self._edits = GameEdits(stores.data, game_id)
        self._versions = Versions(stores.data, stores.now, ".toml")
        self._base = stores.catalog[game_id].source
        """What the game's file held when it was last read."""
        self.notice: Text = ""
        """Says what became of the latest change by another program."""
        self._remember_keys(self._base)
        self.editor = Editor(self._base, {*self._edits.keys(), *self._keys_of_characters()})
        self._kept = self._edits.unfinished()
        if self._kept:
            self._base = self._kept.base
            self.editor.do(SetText(self._kept.source))
            self.editor.do(SetText(self._kept.text))
        self._take_in_outside_change(None)
        self.editor.events.subscribe(Topic.EDITOR, self._after_command)
        workspace.session.events.subscribe(Topic.GAME_FILES, self._take_in_outside_change)

    @property
    def title(self) -> Text:
        return self.editor.game.name

    @property
    def unsaved(self) -> bool:
        return self._work != self._kept

    @property
    def share_name(self) -> str:
        return f"{safe_stem(self.editor.game.name)}.toml"

    def share(self, path: Path) -> None:
        self.editor.catch_up()
        write_atomic(path, self.editor.source.encode())

    def versions(self) -> list[GameVersion]:
        """The distinct earlier texts, the latest first."""
        found = {self.editor.text: datetime.min}
        for version in self._versions.of(self._id):
            with suppress(Problem):
                found.setdefault(read_source(version.path), version.time)
        return [GameVersion(time, source) for source, time in found.items()][1:]

    def finish(self, progress: Progress = unwatched) -> Game:
        """Text that still has a mistake stays unfinished. Raises a Problem if nothing was saved."""
        stores, editor = self._workspace.stores, self.editor
        editor.catch_up()
        self.sync()
        if editor.source != self._base:
            progress(_FINISHING, 0, 2)
            # The catalog keeps what it reads, so this is done while it can still be cancelled.
            stores.catalog.load_homebrew(editor.source, self._path.name)
            progress(_FINISHING, 1, 2)
        with locked(self._path):
            self._take_in_outside_change(None)
            installed = stores.catalog.installed.get(self._id)
            is_new = installed is None or installed.source != editor.source
            # A file with a mistake of its own is left alone until that is mended.
            if installed is None or (editor.text != self._base and (is_new or not editor.problem)):
                self._remember_keys(editor.source)
                self._keep_version(self._base)
                self._write(editor.source)
                self._base = editor.source
        self.sync()
        self._workspace.session.events.unsubscribe(Topic.GAME_FILES, self._take_in_outside_change)
        self._workspace.look_at_files()
        return stores.catalog[self._id]

    @property
    def _work(self) -> Unfinished | None:
        editor = self.editor
        return (
            Unfinished(self._base, editor.source, editor.text)
            if editor.text != self._base
            else None
        )

    def _after_command(self, _: object) -> None:
        if self.unsaved:
            self.save_soon()

    def _sync(self) -> None:
        if self.unsaved:
            former = self._kept.source if self._kept else self._base
            self._versions.before_change(self._id, former.encode(errors="replace"))
            self._edits.keep(self._work)
            self._kept = self._work

    def _write(self, source: str) -> None:
        """Keeps the file's line ends. A file that is gone or read-only is no longer followed."""
        stores, path = self._workspace.stores, self._path
        if self._id not in stores.catalog.installed or not path.is_file() or is_read_only(path):
            stores.games.install(source, None)
            return
        old = read_bytes(path, MEGABYTE)
        decoded = text.decode(old)
        if not decoded.is_unicode:
            keep_original(path, old)
        content = _with_line_ends_of(decoded.text, source).encode()
        write_atomic(path, BOM_UTF8 * old.startswith(BOM_UTF8) + content)

    def _take_in_outside_change(self, _: object) -> None:
        """What cannot be merged is kept as an earlier version."""
        try:
            theirs = read_source(self._path)
        except Problem:
            return
        if theirs == self._base:
            return
        self.editor.catch_up()
        editor, base, self._base = self.editor, self._base, theirs
        is_untouched = editor.text in (base, theirs)
        merged = theirs if is_untouched else merged_if_apart(base, editor.text, theirs)
        if merged is not None and (is_untouched or _loads(merged)):
            self.notice = tr("Another program changed this game’s file. Its change is taken in.")
            editor.do(SetText(merged))
        else:
            self._keep_version(theirs)
            self.notice = tr(
                "Another program changed this game’s file too. You see your version, and its "
                "version is among the earlier ones."
            )
            self._notices.warn(self.notice)
            editor.events.emit(Topic.EDITOR)
        self._after_command(None)

    def _keep_version(self, source: str) -> None:
        self._versions.before_replacing(self._id, source.encode(errors="replace"))

    def _remember_keys(self, source: str) -> None:
        self._edits.add_keys({*lasting_keys(load(source).raw)})

    def _keys_of_characters(self) -> Iterator[str]:
        """They may hold values of parts that were removed elsewhere, or by hand."""
        workspace = self._workspace
        characters = [each.character for each in workspace.session.characters.values()]
        for path, summary in workspace.listing.complete().items():
            with suppress(Problem):
                characters += [workspace.stores.read(path)] if self._id in summary.games else []
        for character in characters:
            yield from stored_keys(character.switched_to(self._id).values)


def _loads(source: str) -> bool:
    with suppress(Problem):
        return bool(load(source))
    return False


def _with_line_ends_of(old: str, new: str) -> str:
    """A line that the old text has keeps its line end, and any other gets the usual one."""
    usual = "\r" * (2 * old.count("\r\n") > old.count("\n"))
    ends = {line.removesuffix("\r"): "\r" * line.endswith("\r") for line in old.split("\n")[:-1]}
    *lines, last = new.split("\n")
    return "".join(f"{line}{ends.get(line, usual)}\n" for line in lines) + last


def versions_form(file: GameFile) -> FormSource:
    def build(_: FormContext) -> Form:
        versions = [
            Button(f"{each.time:%Y-%m-%d %H:%M}", Click(SetText(each.text), closes=1), "flat")
            for each in file.versions()
        ]
        hint = tr("Going back to one can be undone.") if versions else tr("There are none yet.")
        return Form(tr("Earlier versions"), [Remark(hint), Menu(versions)])

    return FormSource("versions", build)
