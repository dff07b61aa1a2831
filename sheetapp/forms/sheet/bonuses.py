"""The lines that say what an effect adds to which numbers and rolls."""

from functools import partial

from sheetapp.forms.form import (
    Button,
    Click,
    Form,
    FormContext,
    FormSource,
    Part,
    Remark,
    Row,
    chip,
    grouped,
)
from sheetapp.forms.inputs import value_input
from sheetapp.i18n import Text, tr
from sheetapp.model.effects.effect import BONUS, EffectAddress
from sheetapp.play.commands.effects import SetBonus
from sheetapp.structs import replace
from sheetapp.view.sheet.effect_suggestions import bonus_targets
from sheetapp.view.sheet.extras import extras_view


def bonus_parts(context: FormContext, address: EffectAddress, add_label: Text) -> list[Part]:
    """The effect need not exist yet: a row gets one with its first bonus."""
    effect = extras_view(context.sheet).effect_at(address)
    bonuses = effect.bonuses if effect else ()

    def put(key: str, amount: int | None) -> Click:
        return Click(SetBonus(context.character, address, key, amount))

    def targets(now: FormContext) -> Form:
        taken = {each.key for each in bonuses}
        chips = grouped(
            (each.group, chip(each.label, put(each.values["key"], 1)))
            for each in bonus_targets(now.views.sheet())
            if each.values["key"] not in taken
        )
        return Form(tr("What does it add to?"), chips, width=380)

    lines: list[Part] = []
    for place, each in enumerate(bonuses):
        name = tr("Remove {name}", name=each.label)
        remove = Button("", put(each.key, None), "quiet", icon="x", name=name)
        if each.problem:
            words = tr("{label}: {value}", label=each.key[:60], value=each.problem)
            lines.append(Row([Remark(words, "bad"), remove]))
        else:
            field = replace(BONUS, key=f"bonus/{place}", label=each.label)
            amount = value_input(field, each.amount, partial(put, each.key), "")
            lines.append(Row([amount, remove], each.label))
    add = Click(opens=FormSource("bonuses", targets))
    return [*lines, Button(add_label, add, "quiet", icon="plus")]
