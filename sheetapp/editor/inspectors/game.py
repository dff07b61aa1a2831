"""The inspector while nothing is selected, and those of parts that the sheet does not show."""

from sheetapp.editor.commands import Edit, Select, Set, Together
from sheetapp.editor.controls import Controls, labelled
from sheetapp.editor.draft import Path
from sheetapp.editor.inspectors.common import add_button, bin_button, heading
from sheetapp.editor.key_help import name_of
from sheetapp.editor.large.paging import PAGE, paged
from sheetapp.editor.rolls.conditions import condition
from sheetapp.editor.rolls.names import sheet_names
from sheetapp.editor.rolls.phrases import Phrases
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    Part,
    Prose,
    Remark,
    Row,
    Section,
    Words,
)
from sheetapp.i18n import Text, storable_text, tr
from sheetapp.view.sheet.search import matches

_LISTED = {
    tr("Values"): ("fields", "derived"),
    tr("Rolls and buttons"): ("actions",),
    tr("Offers and options"): ("offers", "options"),
}
_SEARCH = "search parts"


def game_form(context: FormContext) -> Form:
    """Lists every part, since some have nothing on the sheet to click."""
    c = Controls(context)
    data = c.data

    def rename(text: str) -> Edit:
        return Together((Set(("name",), text.strip() or None), Set(("short_name",), None)))

    is_large = any(sum(len(data.keys((e,))) for e in each) > PAGE for each in _LISTED.values())
    wanted = context.text(_SEARCH) if is_large else ""

    def listed(title: Text, sections: tuple[str, ...]) -> Part | None:
        paths = ((section, key) for section in sections for key in data.keys((section,)))
        named = ((name_of(data, path), path) for path in paths)
        found = (Button(name, Click(Select(path))) for name, path in named if matches(wanted, name))
        buttons, more = paged(context, sections[0], found)
        return Chips([*buttons, *more], title) if buttons else None

    reminder = "advice", data.new_key("reminder")
    new = Set(reminder, {"when": True, "text": storable_text(tr("A reminder of a rule"))})
    reminders = [
        Button(data.get(("advice", key, "text"))[:40], Click(Select(("advice", key))))
        for key in data.keys(("advice",))
    ]
    return Form(
        c.editor.game.name,
        [
            labelled(
                tr("Game"), c.line("name", tr("Name of the game"), data.get(("name",)), rename)
            ),
            Prose(tr("Click anything on the sheet to change it, or add a part from the left.")),
            DraftText(_SEARCH, tr("Search"), tr("Search")) if is_large else None,
            *(listed(title, sections) for title, sections in _LISTED.items()),
            Section(tr("Reminders")),
            Chips([*reminders, add_button(tr("Reminder"), Together((new,), reminder))]),
        ],
    )


def advice_form(context: FormContext, path: Path) -> Form:
    c = Controls(context)
    p, text = Phrases(c, path), c.text((*path, "text"), "", long=True)
    return Form(
        tr("Reminder"),
        [
            Row([Words(tr("Reminder"), is_strong=True), bin_button(c, path)]),
            Remark(tr("It stands at the top of the sheet for as long as its condition holds.")),
            text,
            *condition(p, "", (*path, "when"), [*sheet_names(c.data)], Words(tr("When"))),
        ],
    )


def plain_form(context: FormContext, path: Path) -> Form:
    """For a part that has no form of its own."""
    c = Controls(context)
    return Form(name_of(c.data, path), [heading(c, path[:2], ""), c.rest(path[:2], ["label"])])
