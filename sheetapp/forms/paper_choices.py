"""The choices for a printout or a PDF, in the window's dialog and on a phone."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from sheetapp.forms.form import FormContext, Input
from sheetapp.forms.inputs import draft_input
from sheetapp.i18n import tr
from sheetapp.model.sheet.secrets import is_secret
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import BadValue, Choice, ChoiceField, Field, ToggleField
from sheetapp.structs import replace

_FIELDS: tuple[Field, ...] = (
    ChoiceField("size", tr("Paper"), choices=(Choice("a4", "A4"), Choice("letter", tr("Letter")))),
    ChoiceField(
        "ink",
        tr("Ink"),
        choices=(Choice("colour", tr("Colour")), Choice("saving", tr("Ink-saving"))),
    ),
    ChoiceField(
        "state",
        tr("State"),
        "present",
        choices=(Choice("present", tr("As it stands")), Choice("rested", tr("Rested"))),
    ),
    ToggleField("rules", tr("Rules summary")),
    ToggleField(
        "two_up", tr("Two to a page"), hint=tr("At half the size, to cut apart or to fold.")
    ),
    ToggleField("journal", tr("Journal")),
    ToggleField("hide_secrets", tr("Leave out secrets")),
    ToggleField(
        "fillable",
        tr("Fillable PDF"),
        hint=tr("Has form fields. What is changed in them comes back when it is opened here."),
    ),
)


class PaperChoices(Struct, frozen=True):
    """The choices for some sheets, with the values that they start from."""

    sheets: Sequence[Sheet]
    size: str
    colour: bool = True
    rules: bool = True

    def _fields(self) -> list[Field]:
        defaults = {
            "size": self.size,
            "ink": "colour" if self.colour else "saving",
            "rules": self.rules,
            # By default, secrets are left out if any of the sheets hides its secrets on screen.
            "hide_secrets": any(sheet.character.secrets_hidden for sheet in self.sheets),
        }
        return [replace(each, default=defaults.get(each.key, each.default)) for each in _FIELDS]

    def inputs(self, context: FormContext, has_other_sheets: bool = False) -> list[Input]:
        """Leaves out choices that would change nothing, unless more sheets are to be printed."""
        applies = {
            "journal": any(sheet.character.journal for sheet in self.sheets),
            "hide_secrets": any(is_secret(f) for sheet in self.sheets for f in sheet.game.fields),
        }
        return [
            draft_input(context, field, "" if isinstance(field, ChoiceField) else None)
            for field in self._fields()
            if has_other_sheets or applies.get(field.key, True)
        ]

    def options(self, draft: Mapping[str, str]) -> dict[str, Any]:
        """The arguments for `PaperOptions`. A value that cannot be read counts as not chosen."""
        chosen = {}
        for field in self._fields():
            chosen[field.key] = field.default
            with suppress(KeyError, BadValue):
                chosen[field.key] = field.read(draft[field.key])
        ink, state = chosen.pop("ink"), chosen.pop("state")
        return {**chosen, "colour": ink == "colour", "rested": state == "rested"}
