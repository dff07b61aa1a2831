"""The form for whatever is selected on the sheet."""

from collections.abc import Callable

from sheetapp.editor.draft import Path
from sheetapp.editor.inspectors.actions import action_form
from sheetapp.editor.inspectors.cards import layout_form
from sheetapp.editor.inspectors.fields import field_form
from sheetapp.editor.inspectors.game import advice_form, game_form, plain_form
from sheetapp.editor.inspectors.totals import total_form
from sheetapp.editor.session import Editor
from sheetapp.forms.form import Form, FormContext, FormSource

_BY_SECTION: dict[str | int, Callable[[FormContext, Path], Form]] = {
    "fields": field_form,
    "derived": total_form,
    **dict.fromkeys(("actions", "offers", "options"), action_form),
    "advice": advice_form,
    "layout": layout_form,
}


def inspector(editor: Editor) -> FormSource:
    """Its name changes with the selection."""

    def build(context: FormContext) -> Form:
        path = editor.selection
        return _BY_SECTION.get(path[0], plain_form)(context, path) if path else game_form(context)

    return FormSource(f"inspector/{editor.selection}", build)
