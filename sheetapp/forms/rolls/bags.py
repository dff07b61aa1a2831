"""Looking into a bag or a deck, taking tokens out by hand, and changing what it holds."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from sheetapp.dice.bags import BagDie, Token
from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource, Part, Remark
from sheetapp.forms.inputs import value_input
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.bag_fields import MOST_OF_A_KIND
from sheetapp.model.values.fields import NumberField
from sheetapp.play.commands.bags import AddTokens, ReturnToken, ShuffleBag, TakeToken
from sheetapp.play.commands.rolls import GiveFace
from sheetapp.structs import replace
from sheetapp.view.sheet.bags import BagView, KindView, bag_view


def bag_form(key: str) -> FormSource:
    return FormSource(f"bag/{key}", partial(_bag_form, key))


def _bag_form(key: str, context: FormContext) -> Form:
    view, character = bag_view(context.sheet, key), context.character

    def left(each: KindView) -> Button:
        """A kind that has run out keeps its place, so that no other slides under the pointer."""
        token = each.token
        take = Click(TakeToken(character, key, token.key)) if each.left else None
        name = tr("Take out {token}", token=token.label)
        chip = _chip(token, take, name, f"×{each.left}" if each.held > 1 else "")
        return chip if each.left else replace(chip, look="quiet", accent="")

    def drawn(token: Token) -> Button:
        put_back = Click(ReturnToken(character, key, token.key))
        return _chip(token, put_back, tr("Put back {token}", token=token.label))

    parts: list[Part] = [Remark(joined(" · ", [view.gauge, view.face_down_text, view.hint]))]
    for place, group in enumerate(view.groups):
        heading = "" if place else tr("Left: pick one to take it out")
        parts.append(Chips([*map(left, group)], heading))
    if view.drawn:
        parts.append(Chips([*map(drawn, view.drawn)], tr("Drawn: pick one to put it back")))
    if not view.is_locked:
        contents = Click(opens=FormSource(f"bag/{key}/contents", partial(_contents_form, key)))
        parts.append(Button(tr("Change what it holds…"), contents, "quiet", icon="pencil"))
    shuffle = Click(ShuffleBag(character, key)) if view.drawn or view.face_down else None
    buttons = [
        Button(tr("Shuffle all back in"), shuffle, icon="shuffle"),
        Button(tr("Done"), Click(closes=1), is_default=True),
    ]
    return Form(
        view.title, parts, buttons, width=600 if view.is_deck else 360, is_compact=view.is_deck
    )


def _chip(token: Token, click: Click | None, name: Text = "", detail: Text = "") -> Button:
    plain = Button(token.label, click, name=name, detail=detail)
    return replace(plain, look="tint", accent=token.accent) if token.accent else plain


def _contents_form(key: str, context: FormContext) -> Form:
    view: BagView = bag_view(context.sheet, key)

    def count(each: KindView) -> Part:
        def hold(wanted: int) -> Click:
            return Click(AddTokens(context.character, key, each.token.key, wanted - each.held))

        field = NumberField(each.token.key, each.token.label, minimum=0, maximum=MOST_OF_A_KIND)
        return value_input(field, each.held, hold)

    done = Button(tr("Done"), Click(closes=1), is_default=True)
    return Form(view.title, [*map(count, view.kinds)], [done])


def token_choices(die: BagDie) -> Iterator[Chips]:
    """For real cards or tokens: one button for each kind that is left, a deck's by suit."""
    left = ((face, die.token(face)) for face in dict.fromkeys(die.faces))
    for _, alike in groupby(left, lambda each: die.bag.is_deck and each[1].traits[0]):
        yield Chips([_chip(token, Click(GiveFace(face))) for face, token in alike])
