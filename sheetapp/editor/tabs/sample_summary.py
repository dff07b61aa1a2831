"""The sample character at a glance, card by card, beside the ways to make one."""

from collections.abc import Iterator

from sheetapp.editor.commands import AnotherSample
from sheetapp.editor.large.portions import only, portions
from sheetapp.forms.form import (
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
    Row,
    Section,
    Words,
)
from sheetapp.i18n import joined, tr
from sheetapp.structs import replace
from sheetapp.view.sheet.blocks import flattened
from sheetapp.view.sheet.sheet import CardView, sheet_view
from sheetapp.view.sheet.stat_block import Fact, facts

_LONGEST_BESIDE = 18
"""A longer value wraps."""


def _sample_form(context: FormContext) -> Form:
    layout = replace(context.sheet.game.layout, pages=())
    first, *others = portions(layout, 0)
    view = sheet_view(context.sheet, part=only(first, layout))
    another = Button(tr("Another sample"), Click(AnotherSample()), icon="shuffle", repeats=True)
    cards = (card for row in view.rows for column in row for card in column.cards)
    parts = [
        Chips([another]),
        Heading(view.title),
        Remark(joined(" · ", [each.value.strip() for each in view.subtitle])),
        *(part for card in cards for part in _card_parts(card)),
        Remark(tr("The tab Sheet shows the rest.") if others else ""),
    ]
    return Form(tr("The sample"), parts)


def _card_parts(card: CardView) -> Iterator[Part]:
    blocks = flattened([*filter(None, [card.aside]), *card.blocks])
    if found := [fact for block in blocks for fact in facts(block)]:
        yield from [Section(card.title)] if card.title else []
        yield from (_part(each) for each in found if each != (card.title, ""))


def _part(fact: Fact) -> Part:
    label, value = fact
    if not value:
        return Section(label)
    if not label:
        return Prose(value)
    is_short = len(str(value)) <= _LONGEST_BESIDE
    return Row([Words(value, is_strong=True)] if is_short else [Prose(value)], label)


SAMPLE = FormSource("sample", _sample_form)
