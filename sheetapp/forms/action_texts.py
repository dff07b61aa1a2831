"""Reading a move in its book's own words."""

from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Heading,
    Part,
    Prose,
    Remark,
)
from sheetapp.forms.tables import named_tables
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.game.game import Game
from sheetapp.play.action_texts import book_texts
from sheetapp.play.tables import game_of

BOOK_ICON = "book-open"


def read_label(name: Text) -> Text:
    return tr("Read: {name}", name=name)


def text_form(key: str) -> FormSource:
    def build(context: FormContext) -> Form:
        game = game_of(context.play, context.player)
        if not (found := book_texts(context.play, context.player, game).by_key.get(key)):
            raise Problem(tr("That is not on offer."))
        parts: list[Part | None] = []
        for pack, each in found:
            parts.append(Heading(pack.name) if found[1:] else None)
            parts += map(Prose, filter(str.strip, each.text.splitlines()))
            parts.append(Remark(joined(" · ", [pack.credit, pack.licence.partition("\n")[0]])))
        title = found[0][1].name or key
        rolls = [
            Button(each.label, Click(each.roll, closes=ALL_FORMS), icon="dices", name=each.name)
            for each in named_tables(context, title)
        ]
        return Form(title, [Chips(rolls) if rolls else None, *parts], width=460)

    return FormSource(f"text/{key}"[:200], build)


def text_chips(game: Game, context: FormContext) -> Chips | None:
    """Every move that has a text, also those that have no button."""
    texts = book_texts(context.play, context.player, game).by_key
    names = {key: found[0][1].name or key for key, found in texts.items()}
    chips = [
        Button(name, Click(opens=text_form(key)), name=read_label(name))
        for key, name in names.items()
    ]
    return Chips(chips, tr("Moves")) if chips else None
