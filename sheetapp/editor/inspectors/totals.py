"""The inspector of a value that is worked out."""

from sheetapp.editor.commands import Edit
from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import heading, one_of_section, placement, settings
from sheetapp.editor.inspectors.rolls import rolls_of
from sheetapp.editor.inspectors.uses import uses_of
from sheetapp.editor.lines import entries_of, sweep, vacate
from sheetapp.forms.form import Form, FormContext
from sheetapp.i18n import tr

_SHOWN = ("formula", "min", "max", "signed")


def total_form(context: FormContext, path: Path) -> Form:
    c = Controls(context)
    return Form(
        c.data.label(path),
        [
            heading(c, path, tr("Total")),
            *settings(c, path, *_SHOWN),
            one_of_section(c, (*path, "ladder"), "ladders", c.data.keys(("ladders",))),
            c.tick(
                "hidden",
                tr("Hidden"),
                not entries_of(c.data, path),
                lambda is_hidden: SetHidden(path, is_hidden),
                hint=tr("Only formulas use it. The list of all parts still leads to it."),
            ),
            *rolls_of(c, path),
            *uses_of(c, path),
            *placement(c, path),
            c.rest(path, ("label", "ladder", "hidden", *_SHOWN)),
        ],
    )


class SetHidden(Edit, frozen=True):
    path: Path
    is_hidden: bool

    def apply(self, draft: Draft) -> None:
        draft.set((*self.path, "hidden"), self.is_hidden or None)
        if self.is_hidden:
            for entry in entries_of(draft, self.path):
                vacate(draft, entry)
            sweep(draft)
