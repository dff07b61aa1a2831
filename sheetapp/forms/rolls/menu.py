"""The list that opens from one button for several actions."""

from sheetapp.forms.form import Form, FormContext, FormSource, Part, Remark
from sheetapp.forms.rolls.acting import action_button
from sheetapp.view.sheet.blocks import MenuView


def menu_form(character: int, menu: MenuView) -> FormSource:
    """Lists several actions with their odds, such as a move that can be made with any stat."""
    first = menu.buttons[0]

    def build(_: FormContext) -> Form:
        buttons = (action_button(character, each) for each in menu.buttons)
        parts: list[Part] = [Remark(first.reminder), *buttons]
        return Form(menu.label, parts, accent=first.accent, width=360)

    return FormSource(f"menu/{first.action}/{menu.label}"[:200], build)
