"""Games to edit, and ways to use the editor's forms without a window."""

from pathlib import Path

from sheetapp.assets import asset
from sheetapp.editor.commands import Select
from sheetapp.editor.inspectors import inspector
from sheetapp.editor.session import Editor
from sheetapp.forms.form import Button, FormContext, Input

TESTS = Path(__file__).parent.parent
STARTERS = sorted(asset("resources", "starters").glob("*.toml"))
BUNDLED = sorted(asset("resources", "games").glob("*.toml"))
EVERY_GAME = [*STARTERS, *BUNDLED, *sorted(TESTS.rglob("*.toml"))]


def editor_for(name):
    (path,) = (each for each in (*STARTERS, *BUNDLED) if each.stem == name)
    return Editor(path.read_text("utf-8"))


def small(body="", game_format=2):
    return Editor(f'format = {game_format}\nid = "mice"\nname = "Mice"\n{body}')


def form_of(editor, source=None):
    return (source or inspector(editor)).build(FormContext(editor, editor.player))


def controls_in(parts):
    for part in filter(None, parts):
        if isinstance(part, Button | Input):
            yield part
        else:
            yield from controls_in(getattr(part, "parts", None) or getattr(part, "buttons", ()))


def name_of(control):
    return str(control.view.name if isinstance(control, Input) else control.name or control.label)


class Inspector:
    """Uses the form for one part, by the names that a screen reader hears."""

    def __init__(self, editor, *path):
        self.editor = editor
        if path:
            editor.do(Select(path))

    def find(self, name, source=None):
        form = form_of(self.editor, source)
        found = [e for e in controls_in([*form.parts, *form.buttons]) if name_of(e) == name]
        assert len(found) == 1, [name_of(each) for each in controls_in(form.parts)]
        return found[0]

    def click(self, name, then=None):
        click = self.find(name).click
        self.editor.do((self.find(then, click.opens).click if then else click).command)

    def type(self, name, text):
        for end in range(len(text) + 1):
            self.editor.do(self.find(name).write(text[:end], 1, None))

    def set(self, name, value):
        self.editor.do(self.find(name).set(value).command)
