"""The list that opens from one button for several actions."""

from sheetapp.forms.form import Button, Form, FormContext, FormSource, Part, Remark
from sheetapp.forms.rolls.acting import take_action
from sheetapp.view.sheet.blocks import MenuView
from sheetapp.view.sheet.buttons import ButtonView


def menu_form(character: int, menu: MenuView) -> FormSource:
    """Lists several actions with their odds, such as a move that can be made with any stat."""
    first = menu.buttons[0]

    def listed(each: ButtonView) -> Button:
        click = take_action(character, each)
        return Button(each.label, click, "tint", "", each.icon, each.title, outlook=each.outlook)

    def build(_: FormContext) -> Form:
        parts: list[Part] = [Remark(first.reminder), *map(listed, menu.buttons)]
        return Form(menu.label, parts, accent=first.accent, width=360)

    return FormSource(f"menu/{first.action}/{menu.label}"[:200], build)
