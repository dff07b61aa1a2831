"""What restoring a backup will add, for the player to agree to."""

from collections.abc import Callable

from sheetapp.forms.form import (
    CLOSE,
    Button,
    Click,
    Form,
    FormContext,
    Heading,
    Part,
    Prose,
    Remark,
)
from sheetapp.i18n import tr
from sheetapp.storage.backup.summary import NOTHING_NEW, Summary


def restore_form(
    name: str, summary: Summary, restore: Callable[[], object], _: FormContext
) -> Form:
    title, lines = tr("Restore a Backup"), summary.lines()
    if not lines:
        return Form(title, [Prose(NOTHING_NEW)], [Button(CLOSE, Click(closes=1), is_default=True)])
    parts: list[Part] = [
        Heading(tr("{file} will add:", file=name)),
        *map(Prose, lines),
        Remark(tr("Nothing that you have now is lost.")),
    ]
    buttons = (
        Button(tr("Cancel"), Click(closes=1)),
        Button(tr("Restore"), Click(call=restore, closes=1), is_default=True),
    )
    return Form(title, parts, buttons, width=460)
