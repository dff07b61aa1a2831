"""Works a roll's inspector and Try it by the names of their controls, without Qt."""

from sheetapp.editor.commands import Select
from sheetapp.editor.inspectors import inspector
from sheetapp.editor.rolls.try_it import try_it
from sheetapp.editor.session import Editor
from sheetapp.forms import form as parts
from sheetapp.forms.form import FormContext
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.values import SetValue
from tests.homebrew.support import HEAD_2


def leaves(listed):
    for part in filter(None, listed):
        inner = getattr(part, "buttons", None) or getattr(part, "parts", None)
        yield from leaves(inner) if inner else [part]


def name_of(part):
    match part:
        case parts.Button():
            return str(part.name or part.label)
        case parts.Input():
            return str(part.view.name)
        case parts.DieButton():
            return f"die {part.face.value}"
    return ""


class Author:
    def __init__(self, body, action="act", head=HEAD_2, **values):
        self.editor, self.draft, self.menu = Editor(head + body), {}, None
        self.editor.do(Select(("actions", action)))
        for key, value in values.items():
            self.editor.do(SetValue(self.editor.sample.key, Address(key), value))

    @property
    def context(self):
        return FormContext(self.editor, self.editor.player, self.draft)

    @property
    def raw(self):
        return self.editor.data.get(self.editor.selection)

    @property
    def parts(self):
        if self.menu:
            form = self.menu.build(self.context)
            return [*leaves([*form.parts, *form.buttons])]
        own = inspector(self.editor).build(self.context).parts
        return [*leaves(own), *self.tried]

    @property
    def tried(self):
        is_action = self.editor.selection[:1] == ("actions",)
        return [*leaves(try_it(self.context, self.editor.selection).parts)] if is_action else []

    def find(self, name):
        found = [each for each in self.parts if name_of(each) == name]
        assert found, f"no {name!r} among {[*filter(None, map(name_of, self.parts))]}"
        return found[0]

    def perform(self, click):
        if click.command:
            self.editor.do(click.command)
        self.draft.update(click.sets)
        self.menu = click.opens or (None if click.closes else self.menu)

    def click(self, *names):
        for name in names:
            self.perform(self.find(name).click)

    def type(self, name, text):
        """Clears the box, and types one key at a time, as a person does."""
        for end in range(len(text) + 1):
            self.editor.do(self.find(name).write(text[:end], 1, None))

    def shown(self, *names):
        found = map(self.find, names)
        return [
            each.view.value if isinstance(each, parts.Input) else str(each.label) for each in found
        ]

    def words(self, listed=None):
        said = (
            each for each in listed or self.parts if isinstance(each, parts.Words | parts.Remark)
        )
        return [str(each.text) for each in said if str(each.text)]

    @property
    def odds(self):
        return [each for each in self.words() if each.endswith("%")]
