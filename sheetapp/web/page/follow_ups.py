"""What a roll may still ask or offer: answers, real faces and offers."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms.form import ALL_FORMS
from sheetapp.i18n import Text, number, signed, tr, trn
from sheetapp.model.actions.roll import WantedFace
from sheetapp.play.commands.rolls import Abandon, Answer, GiveFace, TakeOffer, ThrowTheRest
from sheetapp.view.rolls.offers import OfferView
from sheetapp.view.rolls.roll import ABANDON, THROW_FOR_ME, RollView, face_question
from sheetapp.web.page.amounts import AMOUNT, amount_form
from sheetapp.web.page.controls import button, caps, icon, line, remark
from sheetapp.web.page.dice import dice, die
from sheetapp.web.page.nodes import Child, Dialog, Node, Tap, node, tap
from sheetapp.web.page.screen import Screen

_MOST_FACES = 20
_MOST_TO_CHOOSE = 100


def _choice(action: Tap, label: Text, detail: Text, end: Child = None, **more: object) -> Node:
    words = node("span.words", node("b", label), node("small", detail))
    return button("roll", action, words, end, **more)


def asking(screen: Screen, view: RollView) -> Iterator[Child]:
    if question := view.question:
        yield node("p", question.text)
        for each in question.answers:
            yield _choice(tap(Answer(each.key)), each.label, each.detail)
    if view.wanted:
        yield from _faces(screen, view.wanted)
    if view.question or view.wanted:
        yield line(
            button("quiet", tap(ThrowTheRest()), THROW_FOR_ME) if view.wanted else None,
            button("quiet", tap(Abandon()), icon("x"), ABANDON),
        )


def _faces(screen: Screen, wanted: WantedFace) -> Iterator[Child]:
    own = wanted.die
    yield line(caps(wanted.request[0]), dice(wanted.so_far))
    yield node("p", face_question(wanted))
    if len(own.faces) > _MOST_FACES:
        yield from amount_form(screen, [(tr("OK"), "", GiveFace(AMOUNT))], closes=0)
        return
    faces = (
        button("tint", tap(GiveFace(n)), signed(n) if own.fate and n else number(n), repeats=True)
        for n in own.faces
    )
    yield node("div.faces", *faces)


def offer_buttons(screen: Screen, view: RollView) -> Iterator[Node]:
    for place, offer in enumerate(view.offers):
        take = tap(TakeOffer(offer.id), closes=ALL_FORMS)
        if offer.places:
            draw = partial(_dice_to_choose, screen, offer)
            take = tap(opens=Dialog(f"offer/{place}", offer.title, draw, view.accent))
        result = node("b.odds", offer.result, data_accent=offer.tone)
        yield _choice(take, offer.title, offer.detail, result, title=offer.hint)


def _dice_to_choose(screen: Screen, offer: OfferView) -> Iterator[Child]:
    most = min(offer.most, len(offer.places))
    chosen = tuple(place for place in offer.places if screen.text(f".die/{place}"))
    yield remark(
        trn("Choose {n} die to throw again.", "Choose up to {n} dice to throw again.", most)
    )

    def choice(place: int) -> Node:
        is_chosen = place in chosen
        flip = {f".die/{place}": "" if is_chosen else "1"}
        if len(chosen) >= most and not is_chosen:
            flip[f".die/{chosen[0]}"] = ""
        action = tap(sets=flip) if place in offer.places else None
        return button("pick", action, die(offer.faces[place]), aria_pressed=is_chosen, repeats=True)

    yield node("div.chips", *map(choice, range(min(len(offer.faces), _MOST_TO_CHOOSE))))
    throw = tap(TakeOffer(offer.id, chosen), closes=ALL_FORMS) if chosen else None
    yield line(remark(offer.cost), button("solid", throw, tr("Throw again")))
