"""The editor's general commands. They are play's commands too, so that any form can carry them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from sheetapp.editor.draft import Draft, Path
from sheetapp.i18n import Problem, Text
from sheetapp.play.core.command import Command, Refuse

if TYPE_CHECKING:
    from sheetapp.editor.session import Editor


class EditorCommand(Command, frozen=True):
    def run_in(self, editor: Editor) -> None:
        raise NotImplementedError


class Edit(EditorCommand, frozen=True):
    """Changes the game as one undo step. It is refused if the game would no longer load."""

    starts_over: ClassVar[bool] = False
    """Whether, as a keystroke, it is applied to the game as it was before the typing began."""

    def apply(self, draft: Draft) -> None:
        raise NotImplementedError

    def run_in(self, editor: Editor) -> None:
        editor.edit(self)


class Set(Edit, frozen=True):
    path: Path
    value: Any
    """None removes it."""

    def apply(self, draft: Draft) -> None:
        draft.set(self.path, self.value)


class Remove(Edit, frozen=True):
    path: Path

    def apply(self, draft: Draft) -> None:
        draft.remove(self.path)


class Insert(Edit, frozen=True):
    path: Path
    value: Any
    index: int | None = None

    def apply(self, draft: Draft) -> None:
        draft.insert(self.path, self.value, self.index)


class Move(Edit, frozen=True):
    path: Path
    index: int

    def apply(self, draft: Draft) -> None:
        draft.move(self.path, self.index)


class Rename(Edit, frozen=True):
    """Changes a key that is itself a text, such as a topic of the rules."""

    path: Path
    key: str

    def apply(self, draft: Draft) -> None:
        draft.rename(self.path, self.key)


class Together(Edit, frozen=True):
    edits: tuple[Edit, ...]
    select: Path | None = None

    def apply(self, draft: Draft) -> None:
        for edit in self.edits:
            edit.apply(draft)
        if self.select is not None:
            draft.selection = self.select


class Typed(NamedTuple):
    """What stands in the box that is being typed in."""

    box: str
    text: str
    problem: Text = ""
    """Why the text is not in the game yet."""
    over: str = ""
    """What the game had in that box when the text was refused."""


class Type(EditorCommand, frozen=True):
    """A keystroke. Text that cannot be used stays in its box, since it may be half typed."""

    box: str
    text: str
    edit: Edit | Refuse
    run_id: int | None = None
    """Keystrokes of one box and one run make one undo step."""
    over: str = ""
    """What the game has in that box now."""

    def run_in(self, editor: Editor) -> None:
        try:
            if isinstance(self.edit, Refuse):
                raise Problem(self.edit.reason)
            editor.edit(self.edit, None if self.run_id is None else (self.box, self.run_id))
            editor.note_typed(Typed(self.box, self.text))
        except Problem as problem:
            editor.note_typed(Typed(self.box, self.text, problem.text, self.over))


class SetText(EditorCommand, frozen=True):
    """Replaces the whole file. While it has a mistake, the last good game stays in use."""

    text: str
    run_id: int | None = None

    def run_in(self, editor: Editor) -> None:
        editor.set_text(self.text, None if self.run_id is None else ("", self.run_id))


class DropMistakes(EditorCommand, frozen=True):
    """Takes the text back to the last that loaded."""

    def run_in(self, editor: Editor) -> None:
        editor.set_text(editor.source)


class Select(EditorCommand, frozen=True):
    path: Path

    def run_in(self, editor: Editor) -> None:
        editor.select(self.path)


class ShowInText(EditorCommand, frozen=True):
    path: Path

    def run_in(self, editor: Editor) -> None:
        editor.wanted_in_text = self.path


class AnotherSample(EditorCommand, frozen=True):
    def run_in(self, editor: Editor) -> None:
        editor.make_sample()
