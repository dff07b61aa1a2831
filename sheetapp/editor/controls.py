"""The controls of the editor's forms. Each shows a place in the file, and carries its edit."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from sheetapp.editor.commands import Edit, Set, ShowInText, Type
from sheetapp.editor.draft import Path
from sheetapp.editor.formulas.box import FormulaBox
from sheetapp.editor.key_help import key_at
from sheetapp.editor.session import editor_of
from sheetapp.forms.form import Button, Click, FormContext, Input, Part, Prose, Row, Words
from sheetapp.forms.inputs import text_input, value_input
from sheetapp.forms.pickers import choice_picker
from sheetapp.homebrew.source.limits import MAX_NUMBER
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.values.fields import (
    NumberField,
    TextField,
    ToggleField,
    without_controls,
)
from sheetapp.play.core.command import Refuse
from sheetapp.structs import replace

_T = TypeVar("_T")
LABEL_WIDTH = 104


def labelled(label: Text, *parts: Part | None) -> Row:
    return Row([Words(label, LABEL_WIDTH), *parts])


def box_for(path: Path) -> str:
    return "/".join(map(str, path))


def formula_value(text: str) -> str | int | None:
    """A typed formula as the file stores it: a whole number as a number, and nothing as None."""
    text = text.strip().replace("−", "-")
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 12 else text or None


class Controls:
    """A `label` of None is the schema's, and "" draws none. `name` is for screen readers."""

    def __init__(self, context: FormContext) -> None:
        self.context, self.editor = context, editor_of(context)
        self.data = self.editor.data

    def line(
        self,
        box: str,
        name: Text,
        shown: str,
        edit: Callable[[str], Edit],
        label: Text = "",
        long: bool = False,
        placeholder: Text = "",
        hint: Text = "",
    ) -> Input:
        """Any typed text. `box` must be unique in the form, and `edit` may raise a Problem."""

        def write(text: str, run: int | None, _before: str | None) -> Type:
            try:
                return Type(box, text, edit(without_controls(text, long)), run, shown)
            except Problem as problem:
                return Type(box, text, Refuse(str(problem.text)), run, shown)

        _, text, problem, _ = self.editor.typed_in(box, shown)
        field = TextField(box, name, hint=hint, multiline=long, grows=long)
        made = text_input(field, text, write, placeholder)
        view = made.view._replace(problem=problem, label=label or name, labelled=label != "")
        return replace(made, view=view, box_width=None if long else 0)

    def text(
        self,
        path: Path,
        label: Text | None = None,
        *,
        name: Text = "",
        long: bool = False,
        default: str = "",
        placeholder: Text = "",
    ) -> Input:
        """An empty text removes the key."""
        label, name, hint = self._words(path, label, name)
        shown = str(self.data.get(path, default))

        def edit(text: str) -> Edit:
            return Set(path, text.strip() or None)

        return self.line(box_for(path), name, shown, edit, label, long, placeholder, hint)

    def formula(
        self,
        path: Path,
        label: Text | None = None,
        *,
        name: Text = "",
        placeholder: Text = "",
        read: Callable[[str], object] = formula_value,
    ) -> Input:
        """Shows names by their labels, and takes either. `read` gives the value to store."""
        label, name, hint = self._words(path, label, name)
        box = FormulaBox(self.context, path)

        def edit(text: str) -> Edit:
            return Set(path, read(box.spelling.stored(text)))

        made = self.line(box_for(path), name, box.shown, edit, label, False, placeholder, hint)
        problem = made.view.problem and box.spelling.in_message(made.view.problem)
        return replace(made, view=made.view._replace(problem=problem), formula=box.help())

    def number(
        self,
        path: Path,
        label: Text | None = None,
        *,
        name: Text = "",
        default: int | None = 0,
        low: int = -MAX_NUMBER,
        high: int = MAX_NUMBER,
    ) -> Input:
        """`default` is what leaving the key out means."""
        label, name, hint = self._words(path, label, name)
        field = NumberField(
            box_for(path), name, hint=hint, default=default, minimum=low, maximum=high
        )
        value = self.data.get(path)
        shown = value if isinstance(value, int) else default
        return value_input(field, shown, lambda number: Click(Set(path, number)), label)

    def toggle(
        self, path: Path, label: Text | None = None, *, name: Text = "", default: bool = False
    ) -> Input:
        label, name, hint = self._words(path, label, name)

        def edit(is_on: bool) -> Edit:
            return Set(path, None if is_on == default else is_on)

        return self.tick(box_for(path), name, bool(self.data.get(path, default)), edit, label, hint)

    def tick(
        self,
        box: str,
        name: Text,
        is_on: bool,
        edit: Callable[[bool], Edit],
        label: Text | None = None,
        hint: Text = "",
    ) -> Input:
        """Any tick box."""
        field = ToggleField(box, name, hint=hint)
        return value_input(field, is_on, lambda now: Click(edit(now)), label)

    def choice(
        self,
        path: Path,
        choices: Mapping[Any, Text],
        label: Text | None = None,
        *,
        name: Text = "",
        default: Any = None,
    ) -> Part:
        """Choosing the key None removes the value."""
        label, name, hint = self._words(path, label, name)
        chosen = self.data.get(path, default)
        return self.pick(box_for(path), name, choices, chosen, lambda v: Set(path, v), label, hint)

    def pick(
        self,
        box: str,
        name: Text,
        choices: Mapping[_T, Text],
        chosen: _T,
        edit: Callable[[_T], Edit],
        label: Text = "",
        hint: Text = "",
    ) -> Part:
        """Any drop-down. A chosen value that is not among the choices is shown as it is."""
        shown = choices.get(chosen, "–" if chosen is None else str(chosen))
        picker = choice_picker(
            f"pick/{box}",
            name,
            choices.items(),
            chosen,
            lambda value: Click() if value == chosen else Click(edit(value)),
            hint,
        )
        button = Button(shown, Click(opens=picker), name=name, hint=hint, has_menu=True)
        return Row([button], label) if label else button

    def rest(self, path: Path, shown: Collection[str]) -> Part | None:
        """Names the keys that the form does not show, and leads to them in the Text tab."""
        others = [key for key in self.data.keys(path) if key not in shown]
        if not others:
            return None
        labels = joined(", ", [key_at(self.data, (*path, key)).label for key in others])
        click = Click(ShowInText((*path, others[0])))
        return Row(
            [
                Prose(tr("Also in the file: {settings}", settings=labels)),
                Button(tr("Show in the text"), click, "flat", icon="file-text"),
            ]
        )

    def _words(self, path: Path, label: Text | None, name: Text) -> tuple[Text, Text, Text]:
        key = key_at(self.data, path)
        label = key.label if label is None else label
        return label, name or label or key.label, key.help
