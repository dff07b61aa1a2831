"""Under a result: the tables that it calls for, and who gets what a table's roll came to."""

import re
from gettext import NullTranslations

from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource
from sheetapp.forms.tables import TableLink, named_tables
from sheetapp.i18n import Text, tr, using
from sheetapp.model.compendium.tables import Listed
from sheetapp.play.commands.giving import GiveResult, has_result, recipients


def called_tables(context: FormContext) -> list[TableLink]:
    """The packs' tables that the latest result sends the player to, as "Pay the price" does."""
    active = context.player.state.roll
    if not (active and active.roll.outcome) or active.is_void:
        return []
    # A pack is seldom in the player's language, so the result is also read as its file has it.
    with using(NullTranslations()):
        written = str(active.roll.outcome.summary)
    # The words before a colon only name a later throw.
    said = re.sub(r"[^·:]*:", "·", f"{written} · {active.roll.outcome.summary}")
    if not said.strip("· "):
        return []

    def is_meant(table: Listed) -> bool:
        # A name of one word, such as "Action", is too often said in passing.
        return bool(table.pack) and (" " in str(table.name) or f"→ {table.name}" in said)

    return named_tables(context, said, is_meant)


def result_chips(context: FormContext) -> Chips | None:
    rolls = (
        Button(each.label, Click(each.roll), icon="scroll-text", name=each.name)
        for each in called_tables(context)
    )
    gifts = (
        _gift_button(context, seat, name)
        for seat, name in recipients(context.play, context.player).items()
    )
    return Chips(buttons) if (buttons := [*rolls, *gifts]) else None


def _gift_button(context: FormContext, seat: str, name: Text) -> Button:
    if has_result(context.player, seat):
        return Button(tr("Given to {name}", name=name), None, icon="check")
    return Button(name, Click(GiveResult(seat)), icon="plus", name=tr("Give to {name}", name=name))


RESULT_CHIPS = FormSource(
    "result", lambda context: Form("", [result_chips(context)], is_compact=True)
)
