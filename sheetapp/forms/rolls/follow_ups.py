"""What a roll may still ask or offer: answers, the faces of real dice, and offers."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from sheetapp.dice import Die
from sheetapp.dice.bags import BagDie
from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    DieButton,
    Form,
    FormContext,
    FormSource,
    Keys,
    Part,
    Remark,
    WideButton,
    refusal,
)
from sheetapp.forms.rolls.bags import token_choices
from sheetapp.i18n import Problem, Text, number, signed, tr, trn
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.offers import Offer
from sheetapp.play.commands.rolls import Answer, GiveFace, TakeOffer
from sheetapp.play.views import LatestRoll
from sheetapp.structs import replace
from sheetapp.view.rolls.dice_groups import dice_groups
from sheetapp.view.rolls.roll import RollView
from sheetapp.view.sheet.buttons import with_ellipsis

ENTER_FACE = tr("OK")
_MOST_FACE_BUTTONS = 20
_FATE_KEYS = {"-": -1, "0": 0, "+": 1}
# A throw may have thousands of dice, and each costs a button.
_MOST_DICE_SHOWN = 100


def answer_buttons(view: RollView) -> list[WideButton]:
    return [
        WideButton(each.label, Click(Answer(each.key)), each.detail, view.icon, view.accent)
        for each in (view.question.answers if view.question else ())
    ]


def face_keys(die: Die, accent: str) -> Sequence[Part]:
    """Empty for a die with too many faces for buttons, whose face is typed."""
    if isinstance(die, BagDie):
        return [*token_choices(die)]
    if len(die.faces) > _MOST_FACE_BUTTONS:
        return []
    labels = {face: signed(face) if die.fate and face else number(face) for face in die.faces}
    keys = [
        Button(label, Click(GiveFace(face)), "tint", accent, repeats=True)
        for face, label in labels.items()
    ]
    return [Keys(keys, wraps=True)]


def typed_face(die: Die, text: str) -> int | None:
    text = text.strip()
    if isinstance(die, BagDie):
        return die.face_named(text)
    if die.fate:
        return _FATE_KEYS.get(text)
    # A d10 is marked 0, and percentile dice 00, for the top face.
    if (text, die.sides) in (("0", 10), ("00", 100)):
        return die.sides
    face = int(text) if text.isdecimal() and len(text) < 7 else None
    return face if face in die.faces else None


def give_typed_face(die: Die, text: str) -> Click:
    if (face := typed_face(die, text)) is None:
        return refusal(die.cannot_show(text))
    return Click(GiveFace(face))


def offer_buttons(latest: LatestRoll) -> Iterator[WideButton]:
    """An offer that several rows make is one button, which shows what holds for all of them."""
    for group in _groups(latest.view.offers):
        first, *others = group
        if not others:
            yield _offer_button(latest, first, first.title)
            continue
        shared = replace(first, row_name="", places=())
        if any(each.detail != first.detail for each in others):
            shared = replace(shared, gives="", cost="")
        if any(each.result != first.result for each in others):
            shared = replace(shared, result=Verdict())
        ask = Click(opens=_offer_list(latest, f"rows/{first.id[:2]}", first.label, [group]))
        yield replace(_offer_button(latest, shared, first.label), click=ask, has_menu=True)


def all_offers(latest: LatestRoll) -> FormSource:
    """For where the result is not shown in full."""
    return _offer_list(latest, "offers", latest.view.headline, _groups(latest.view.offers))


def _groups(offers: Sequence[Offer]) -> list[list[Offer]]:
    return [list(alike) for _, alike in groupby(offers, lambda each: each.id[:2])]


def _source(latest: LatestRoll, name: str, form: partial[Form]) -> FormSource:
    """A form about the roll as it stands, which closes when the roll changes."""

    def build(context: FormContext) -> Form:
        now = context.views.latest_roll()
        if now is None or (now.number, now.view.offers) != (latest.number, latest.view.offers):
            raise Problem(tr("That is not on offer."))
        return replace(form(context), accent=latest.view.accent)

    return FormSource(f"{name}/{latest.number}", build)


def _offer_list(
    latest: LatestRoll, name: str, title: Text, groups: list[list[Offer]]
) -> FormSource:
    return _source(latest, name, partial(_offers_form, latest, title, groups))


def _offers_form(
    latest: LatestRoll, title: Text, groups: list[list[Offer]], _: FormContext
) -> Form:
    parts: list[Part] = []
    # Offers for rows come last, or their heading would seem to hold for what follows.
    for group in sorted(groups, key=lambda each: len(each) > 1):
        has_rows = len(group) > 1
        if has_rows and group[0].label is not title:
            parts.append(Chips((), group[0].label))
        parts += [_offer_button(latest, e, e.row_name if has_rows else e.title) for e in group]
    return Form(title, parts, width=340)


def _offer_button(latest: LatestRoll, offer: Offer, label: Text) -> WideButton:
    take = Click(TakeOffer(offer.id), closes=ALL_FORMS)
    if offer.places:
        label = with_ellipsis(label)
        take = Click(opens=_source(latest, f"offer/{offer.id[:]}", partial(_dice_form, offer)))
    accent = latest.view.accent
    return WideButton(
        label, take, offer.detail, offer.icon, accent, offer.title, offer.hint, offer.result
    )


def _dice_form(offer: Offer, context: FormContext) -> Form:
    key, places = f"dice/{offer.id}", {str(place): place for place in offer.places}
    chosen = [places[each] for each in context.text(key).split() if each in places]

    def toggle(place: int) -> Click | None:
        # One die too many takes the place of the one that was chosen first.
        then = [e for e in chosen if e != place] if place in chosen else [*chosen, place]
        click = Click(sets={key: " ".join(map(str, then[-offer.most :]))})
        return click if place in offer.places else None

    most = min(offer.most, len(offer.places))
    hint = trn("Choose {n} die to throw again.", "Choose up to {n} dice to throw again.", most)
    groups = (
        Chips([DieButton(offer.faces[n], toggle(n), n in chosen) for n in each.places], each.label)
        for each in dice_groups(offer.faces[:_MOST_DICE_SHOWN])
    )
    take = Click(TakeOffer(offer.id, tuple(sorted(chosen))), closes=ALL_FORMS)
    throw = Button(tr("Throw again"), take if chosen else None, is_default=True)
    return Form(offer.title, [Remark(hint), *groups, Remark(offer.cost)], [throw], width=320)
