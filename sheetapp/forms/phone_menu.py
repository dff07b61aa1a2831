"""A phone's ⋯ menu: redo, the rules, the PDF, the lock, the theme and the language."""

from collections.abc import Mapping
from functools import partial
from urllib.parse import urlencode

from sheetapp import languages
from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource, Part, Remark
from sheetapp.forms.inputs import value_input
from sheetapp.forms.paper_choices import PaperChoices
from sheetapp.forms.rules import rules_form
from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import ToggleField
from sheetapp.play.commands.characters import SetLock
from sheetapp.play.commands.players import Undo
from sheetapp.view.colours import AS_THE_SYSTEM, MACHINE_TRANSLATED, THEME_LABELS

MORE = tr("More")
_LOCK = ToggleField("lock", tr("Lock for play"))


def menu_form(language: str, paper_size: str, context: FormContext) -> Form:
    """A page that only watches has no character, and gets only the theme and the language."""
    parts = _for_a_character(language, paper_size, context) if context.player.state.shown else []
    settings: tuple[tuple[str, Text, Mapping[str, Text]], ...] = (
        ("$theme", tr("Theme"), THEME_LABELS),
        ("$language", tr("Language"), languages.own_names()),
    )
    for key, title, labels in settings:
        buttons = [
            Button(label, Click(sets={key: value}), is_chosen=value == context.text(key))
            for value, label in {"": AS_THE_SYSTEM, **labels}.items()
        ]
        parts.append(Chips(buttons, title))
    return Form(MORE, [*parts, Remark(MACHINE_TRANSLATED)])


def _for_a_character(language: str, paper_size: str, context: FormContext) -> list[Part]:
    redo = Click(Undo(redo=True)) if context.play.next_step(context.player, redo=True) else None
    rules = FormSource("rules", partial(rules_form, context.sheet.game))
    pdf = FormSource("pdf", partial(_pdf_form, language, paper_size))
    buttons = [
        Button(tr("Redo"), redo, icon="redo-2"),
        Button(tr("Rules"), Click(opens=rules), icon="scroll-text"),
        Button(tr("Download PDF"), Click(opens=pdf), icon="file-down"),
    ]
    is_locked = context.sheet.character.locked
    lock = value_input(_LOCK, is_locked, lambda on: Click(SetLock(context.character, on)))
    return [Chips(buttons), lock]


def _pdf_form(language: str, paper_size: str, context: FormContext) -> Form:
    inputs = PaperChoices([context.sheet], paper_size).inputs(context)
    chosen = {each.view.address.key: each.view.value for each in inputs}
    address = f"sheet.pdf?{urlencode({'language': language, **chosen})}"
    title = tr("Download PDF")
    download = Button(title, Click(), icon="file-down", is_default=True, download=address)
    return Form(title, inputs, [download])
