"""The editing session: a game's text with its history, the selection, and a sample character."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from random import Random
from typing import NamedTuple

from sheetapp import homebrew
from sheetapp.dice import FaceSource, random_faces
from sheetapp.editor.commands import Edit, EditorCommand, Type, Typed
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.keys import lasting_keys
from sheetapp.editor.loading import Loaded, load
from sheetapp.editor.mending import mend_layout
from sheetapp.editor.places import Places
from sheetapp.editor.sample import new_values, values_after_edit
from sheetapp.forms.form import FormContext
from sheetapp.homebrew.game import Reading
from sheetapp.homebrew.review import review
from sheetapp.homebrew.review.findings import Report
from sheetapp.homebrew.source.node import Mistake
from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NOTES
from sheetapp.play.commands.players import Show, Undo
from sheetapp.play.core.command import Command
from sheetapp.play.core.events import Topic
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.player import Player
from sheetapp.play.session import Session
from sheetapp.structs import replace

_ID_IS_FIXED = tr("Characters know their game by its id, so it cannot change here.")


class _State(NamedTuple):
    text: str
    source: str
    """The last text that loaded."""
    selection: Path
    problem: Text = ""


class Editor(Session):
    """A session of play with its own catalog, so no real character meets a half-made game."""

    def __init__(
        self, source: str, used_keys: Iterable[str] = (), dice: FaceSource | None = None
    ) -> None:
        super().__init__(Catalog({}, homebrew.load))
        source = _plain(source)
        self._state, self._loaded = _State(source, source, ()), load(source)
        self._done: list[_State] = []
        self._undone: list[_State] = []
        self._run: Hashable = None
        self._used_keys = {*used_keys, *lasting_keys(self._loaded.raw)}
        self._held_report: Report | None = None
        self.came_with: dict[Path, list[Path]] = {}
        """The offers and actions that each part added in this session has brought along."""
        self.as_opened = self._loaded.raw
        self.typed: Typed | None = None
        self._held_keys: Type | None = None
        self._refused: dict[tuple[Path, str], Typed] = {}
        self.wanted_in_text: Path | None = None
        """The place that the Text tab has been asked to show."""
        self.catalog.installed.listed = {self.game.id: self.game}
        self.player = self.join(Player(dice or random_faces(Random())))
        self.make_sample()

    @property
    def game(self) -> Game:
        return self._loaded.game

    @property
    def printed_sample(self) -> Sheet:
        """The sample in the game as players get it, which has no empty cards."""
        return Sheet(self._loaded.game_for_players, self.sample.character)

    @property
    def data(self) -> Draft:
        """For reading only. An Edit is given a copy."""
        return Draft(self._loaded.raw_with_cards, self._used_keys)

    @property
    def places(self) -> Places:
        return self._loaded.places

    @property
    def reading(self) -> Reading:
        return self._loaded.reading

    @property
    def report(self) -> Report:
        """The warnings about the last text that loaded."""
        return self._held_report or self._loaded.report

    @property
    def text_report(self) -> Report:
        """What `check` finds in the Text tab's text. A sound text is not read again for it."""
        is_sound = not self.problem and self._loaded.passes_check
        return self._loaded.report if is_sound else review(self.text)

    def hold_report(self) -> None:
        """Brings the warnings up to date, and keeps them as they are until the next call.

        Finding them takes as long as loading, so a window shows an edit first, and them later.
        """
        former, self._held_report = self._held_report, self._loaded.report
        if (
            former
            and former is not self.report
            and (former.has_findings or self.report.has_findings)
        ):
            self.events.emit(Topic.EDITOR)

    @property
    def source(self) -> str:
        return self._state.source

    @property
    def text(self) -> str:
        """Differs from `source` while the Text tab has a mistake."""
        return self._state.text

    @property
    def problem(self) -> Text:
        return self._state.problem

    @property
    def selection(self) -> Path:
        return self._state.selection

    @property
    def sample(self) -> OpenCharacter:
        assert self.player.state.shown is not None
        return self.player.state.shown

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def hold(self, keys: Type) -> None:
        """Keeps a box's text until `catch_up`, which every command begins with."""
        if self._held_keys and self._held_keys.box != keys.box:
            self.catch_up()
        self._held_keys, self.typed = keys, Typed(keys.box, keys.text)

    def catch_up(self) -> None:
        keys, self._held_keys = self._held_keys, None
        if keys:
            self.do(keys)

    def do(self, command: Command) -> None:
        self.perform(self.player, command)

    def perform(self, player: Player, command: Command) -> Text:
        """Takes the editor's commands, and also play's, which act on the sample character."""
        self.catch_up()
        if not isinstance(command, EditorCommand | Undo):
            return super().perform(player, command)
        with self.events.together():
            self.typed = None
            if isinstance(command, Undo):
                self._refused.clear()
                self._undo(command.redo)
            else:
                command.run_in(self)
            self.events.emit(Topic.EDITOR)
        return ""

    def edit(self, edit: Edit, run: Hashable = None) -> None:
        """Edits of the same `run` that follow each other make one undo step."""
        if self.problem:
            raise Problem(tr("The Text tab has a mistake. Mend or undo that first."))
        is_again = edit.starts_over and run is not None and run == self._run
        old = load(self._done[-1].source) if is_again else self._loaded
        draft = Draft(old.raw_with_cards, self._used_keys).copy()
        draft.earlier = [each.source for each in reversed(self._done)]
        edit.apply(draft)
        try:
            source = self._loaded_from(old, draft).source
        except Mistake as mistake:
            raise Problem(mistake.cause) from None
        selection = self.selection if draft.selection is None else draft.selection
        if selection and Draft(old.raw).get(selection) is None:
            new = ((kind, key) for kind in ("offers", "actions") for key in draft.keys((kind,)))
            self.came_with[selection] = [
                e for e in new if self.data.get(e) is None and e != selection
            ]
        self._step(_State(source, source, selection), run)

    def note_typed(self, typed: Typed) -> None:
        self.typed = typed
        self._refused.pop(self._place_of(typed.box), None)
        if typed.problem:
            self._refused[self._place_of(typed.box)] = typed

    def typed_in(self, box: str, shown: str) -> Typed:
        """What stands in a box for which the game has `shown`.

        A refused text outlasts other commands, until its own value changes or an edit is undone.
        """
        if self.typed and self.typed.box == box:
            return self.typed
        refused = self._refused.get(self._place_of(box))
        return refused if refused and refused.over == shown else Typed(box, shown)

    def is_typing_in(self, box: str) -> bool:
        return bool(self.typed and self.typed.box == box) or self._place_of(box) in self._refused

    def _place_of(self, box: str) -> tuple[Path, str]:
        """A box that is not named by a path, such as "labels", is another one for each part."""
        return () if "/" in box else self.selection, box

    def set_text(self, text: str, run: Hashable = None) -> None:
        text = _plain(text)
        try:
            state = _State(text, self._with_same_id(load(text)).source, self.selection)
        except Problem as problem:
            state = _State(text, self.source, self.selection, problem.text)
        self._step(state, run)

    def select(self, path: Path) -> None:
        exists = path == ("fields", NOTES.key) or self.data.get(path) is not None
        self._state = self._state._replace(selection=path if exists else ())

    def make_sample(self) -> None:
        former = self.player.state.shown
        self.do(Show(self.open(self.game.sheet(new_values(self.game)).character).key))
        if former:
            self.close(former)

    def _loaded_from(self, old: Loaded, draft: Draft) -> Loaded:
        try:
            return self._with_same_id(old.holding(old.as_written(draft)))
        except Mistake as mistake:
            if mistake.path[:1] != ("layout",):
                raise
        # The layout follows the parts: a text that has become long gets a line of its own.
        mend_layout(draft)
        return old.holding(old.as_written(draft))

    def _with_same_id(self, loaded: Loaded) -> Loaded:
        if loaded.game.id != self.game.id:
            raise Problem(_ID_IS_FIXED)
        return loaded

    def _step(self, state: _State, run: Hashable) -> None:
        if state.text != self.text:
            if run is None or run != self._run:
                self._done.append(self._state)
            self._undone, self._run = [], run
        self._enter(state)

    def _undo(self, redo: bool) -> None:
        taken, given = (self._undone, self._done) if redo else (self._done, self._undone)
        if taken:
            given.append(self._state)
            self._run = None
            self._enter(taken.pop())

    def _enter(self, state: _State) -> None:
        is_new_game = state.source != self.source
        self._state = state
        if is_new_game:
            old, self._loaded = self._loaded, load(state.source)
            self._used_keys.update(lasting_keys(self._loaded.raw))
            self.catalog.installed.listed = {self.game.id: self.game}
            character = self.sample.character
            values = values_after_edit(character.values, self.game, old.raw, self._loaded.raw)
            if values != character.values:
                self.sample.restore(Sheet(old.game, replace(character, values=values)))
            self.follow_games()
        self.select(state.selection)


def editor_of(context: FormContext) -> Editor:
    assert isinstance(context.play, Editor)
    return context.play


def _plain(text: str) -> str:
    """The editor works on plain line ends. Saving puts the file's own back."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n")
