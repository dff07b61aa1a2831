"""Places what a roll may still ask or offer: answers, real faces and offers."""

from collections.abc import Iterator

from sheetapp.forms.form import Button, DraftAmount, Form
from sheetapp.forms.rolls import follow_ups
from sheetapp.model.actions.roll import WantedFace
from sheetapp.play.commands.rolls import Abandon, ThrowTheRest
from sheetapp.play.views import LatestRoll
from sheetapp.structs import replace
from sheetapp.view.rolls.roll import ABANDON, THROW_FOR_ME, RollView, face_question
from sheetapp.web.page.form import form_nodes, part_node
from sheetapp.web.page.parts.controls import button, caps, icon, line
from sheetapp.web.page.parts.dice import dice
from sheetapp.web.page.parts.nodes import Child, node, tap
from sheetapp.web.page.parts.screen import Screen


def asking(screen: Screen, view: RollView) -> Iterator[Child]:
    if view.question:
        yield node("p", view.question.text)
        yield from (part_node(screen, each) for each in follow_ups.answer_buttons(view))
    if view.wanted:
        yield from _faces(screen, view.wanted)
    if view.question or view.wanted:
        yield line(
            button("quiet", tap(ThrowTheRest()), THROW_FOR_ME) if view.wanted else None,
            button("quiet", tap(Abandon()), icon("x"), ABANDON),
        )


def _faces(screen: Screen, wanted: WantedFace) -> Iterator[Child]:
    yield line(caps(wanted.request[0]), dice(wanted.so_far))
    yield node("p", face_question(wanted))
    if keys := follow_ups.face_keys(wanted.die, ""):
        yield from (part_node(screen, each) for each in keys)
        return
    give = replace(follow_ups.give_typed_face(wanted.die, screen.text("face")), sets={"$face": ""})
    enter = Button(follow_ups.ENTER_FACE, give, is_default=True)
    yield from form_nodes(screen, Form("", [DraftAmount("$face", face_question(wanted))], [enter]))


def offer_buttons(screen: Screen, latest: LatestRoll) -> Iterator[Child]:
    return (part_node(screen, each) for each in follow_ups.offer_buttons(latest))
