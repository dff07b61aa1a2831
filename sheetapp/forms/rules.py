"""A game's rules and rulings, with a switch for each of its house rules."""

from functools import partial

from sheetapp.forms.action_texts import text_chips
from sheetapp.forms.form import Click, Divider, Form, FormContext, Heading, Part, Prose, Remark
from sheetapp.forms.inputs import value_input
from sheetapp.i18n import joined, tr
from sheetapp.model.game.game import Game
from sheetapp.model.sheet.address import Address
from sheetapp.play.commands.values import SetHouseRule, SetValue


def rules_form(game: Game, context: FormContext) -> Form:
    rules, mine = game.rules, context.player.state

    def switch(key: str, is_on: bool) -> Click:
        """At the table a house rule is the party's, and elsewhere the character's."""
        if mine.at_table:
            return Click(SetHouseRule(key, is_on))
        return Click(SetValue(context.character, Address(key), is_on))

    parts: list[Part | None] = [
        Remark(rules.credit),
        Remark(tr("This app is unofficial, and retells the rules.")),
    ]
    if rules.house_rules and (mine.at_table or mine.shown):
        parts += [Divider(), Heading(tr("House rules"))]
        for field, is_on in context.views.house_rules():
            parts += [value_input(field, is_on, partial(switch, field.key)), Remark(field.hint)]
    parts += [text_chips(game, context), Divider()]
    for title, text in rules.topics.items():
        parts += [Heading(title), Prose(text)]
    if rules.rulings:
        silent = Remark(tr("Where the published rules are silent:"))
        parts += [Divider(), Heading(tr("Rulings")), silent]
        parts += (Prose(joined(" ", ["•", each])) for each in rules.rulings)
    return Form(game.name, parts, accent=game.accent)
