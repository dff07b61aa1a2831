"""Who gets what a table's roll came to."""

from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource
from sheetapp.i18n import tr
from sheetapp.play.commands.giving import GiveResult, recipients


def giving_chips(context: FormContext) -> Chips | None:
    """None unless the latest roll is one on a table."""
    buttons = [
        Button(name, Click(GiveResult(seat)), icon="plus", name=tr("Give to {name}", name=name))
        for seat, name in recipients(context.play, context.player).items()
    ]
    return Chips(buttons) if buttons else None


GIVING = FormSource("giving", lambda context: Form("", [giving_chips(context)], is_compact=True))
