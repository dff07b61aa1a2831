"""What a roll may still ask or offer: answers, real faces and offers."""

from collections.abc import Iterator
from functools import partial

from sheetapp.forms.form import ALL_FORMS, Button, Click, DraftAmount, Form, refusal
from sheetapp.i18n import Text
from sheetapp.model.actions.offers import Offer
from sheetapp.model.actions.roll import WantedFace
from sheetapp.play.commands.rolls import Abandon, Answer, GiveFace, TakeOffer, ThrowTheRest
from sheetapp.view.rolls import faces
from sheetapp.view.rolls.roll import ABANDON, THROW_FOR_ME, RollView, face_question
from sheetapp.web.page.controls import button, caps, icon, line, remark
from sheetapp.web.page.dice import dice, die
from sheetapp.web.page.form import form_nodes
from sheetapp.web.page.nodes import Child, Dialog, Node, Tap, node, tap
from sheetapp.web.page.screen import Screen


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
    if labels := faces.face_labels(own):
        keys = (button("tint", tap(GiveFace(n)), text, repeats=True) for n, text in labels.items())
        yield node("div.faces", *keys)
        return
    face, wrong = faces.typed_face(own, text := screen.text("face")), faces.no_such_face(own, text)
    give = refusal(wrong) if face is None else Click(GiveFace(face), {"$face": ""})
    enter = Button(faces.ENTER_FACE, give, is_default=True)
    yield from form_nodes(screen, Form("", [DraftAmount("$face", face_question(wanted))], [enter]))


def offer_buttons(screen: Screen, view: RollView) -> Iterator[Node]:
    for place, offer in enumerate(view.offers):
        take = tap(TakeOffer(offer.id), closes=ALL_FORMS)
        if offer.places:
            draw = partial(_dice_to_choose, screen, offer)
            take = tap(opens=Dialog(f"offer/{place}", offer.title, draw, view.accent))
        result = node("b.odds", offer.result.words, data_accent=offer.result.tone)
        yield _choice(take, offer.title, offer.detail, result, title=offer.hint)


def _dice_to_choose(screen: Screen, offer: Offer) -> Iterator[Child]:
    listed = {str(place): place for place in offer.places}
    chosen = [listed[each] for each in screen.text(".dice").split() if each in listed]
    yield remark(faces.rethrow_hint(offer))

    def choice(place: int) -> Node:
        is_chosen = place in chosen
        then = " ".join(map(str, faces.with_die_toggled(offer, chosen, place)))
        action = tap(sets={".dice": then}) if place in offer.places else None
        return button("pick", action, die(offer.faces[place]), aria_pressed=is_chosen, repeats=True)

    yield node("div.chips", *map(choice, range(min(len(offer.faces), faces.MOST_DICE_SHOWN))))
    throw = tap(TakeOffer(offer.id, tuple(sorted(chosen))), closes=ALL_FORMS) if chosen else None
    yield line(remark(offer.cost), button("solid", throw, faces.THROW_AGAIN))
