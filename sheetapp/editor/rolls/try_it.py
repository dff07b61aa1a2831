"""Try it: a roll on the sample character, with dice that the author sets. It changes nothing."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from sheetapp.dice import Die, Face
from sheetapp.editor.draft import GONE, Path
from sheetapp.editor.rolls.phrases import Pick, menu, menu_source
from sheetapp.editor.rolls.sample_roll import SUBJECT, SampleRoll
from sheetapp.editor.session import editor_of
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DieButton,
    Form,
    FormContext,
    FormSource,
    InLine,
    Remark,
    Section,
    Words,
)
from sheetapp.forms.inputs import draft_input
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.record import differences
from sheetapp.model.actions.roll import Roll
from sheetapp.model.sheet.changes import apply
from sheetapp.structs import replace
from sheetapp.view.rolls.dice_groups import face_name
from sheetapp.view.rolls.roll import Seen, roll_view

TITLE = tr("Try it")
_FACES, _THROWS = "try/faces", "try/throws"
_MOST_DICE, _MOST_FACES = 12, 120


class _SetFaces:
    """Gives the faces that the author has set, in the order of asking, and random ones beyond."""

    def __init__(self, context: FormContext) -> None:
        self._given = iter(map(int, context.text(_FACES).split()))
        # The seed keeps the dice as they are while the form is built anew after each edit.
        self._random = Random(context.text(_THROWS))

    def __call__(self, die: Die) -> int:
        thrown, given = self._random.choice(die.faces), next(self._given, None)
        return given if given is not None and given in die.faces else thrown


def try_it(context: FormContext, path: Path) -> Form:
    if path[:1] != ("actions",) or editor_of(context).data.get(path) is None:
        raise Problem(GONE)
    sample = SampleRoll(context, path)
    try:
        roll = Roll(sample.action, sample.sheet, sample.options).played(faces := _SetFaces(context))
        while roll.question:
            roll = roll.with_answer(roll.question.answers[0].key).played(faces)
        dice, said = _line(roll), Remark(_told(roll, sample), name=tr("What it does"))
    except Problem as refusal:
        dice, said = [], Remark(refusal.text, "bad")
    throws = str(int(context.text(_THROWS) or 0) + 1)
    throw = Button(tr("Throw"), Click(sets={_THROWS: throws, _FACES: ""}), icon="dices")
    has_dice = any(isinstance(each, DieButton) for each in dice)
    parts = [
        Section(TITLE, tr("Click a die to set it") if has_dice else ""),
        Chips(dice) if dice else None,
        said,
        Chips(buttons) if (buttons := [*[throw] * has_dice, *_settings(sample)]) else None,
    ]
    return Form(TITLE, parts, accent=sample.action.accent)


def _settings(sample: SampleRoll) -> Iterator[Button]:
    def subjects() -> Iterator[Pick]:
        for key, label in sample.subjects.items():
            yield Pick(label, Click(sets={SUBJECT: key}), key == sample.subject)

    def options(context: FormContext) -> Form:
        controls = [draft_input(context, each) for each in sample.settings.values()]
        return Form(tr("Options"), controls, [Button(tr("Done"), Click(closes=1), is_default=True)])

    if len(sample.subjects) > 1:
        chooser = menu(tr("Try it for"), sample.subjects[sample.subject], subjects)
        yield replace(chooser, look="quiet")
    if sample.settings:
        click = Click(opens=FormSource("try/options", options))
        yield Button(tr("Options"), click, "quiet", name=tr("Options to try"), has_menu=True)


def _line(roll: Roll) -> list[InLine]:
    """The dice, the total and the verdict."""
    leading = roll_view(roll, Seen("", ""), is_waiting=False, of_group=False).leading
    own = (*leading.faces, *leading.beside) if leading else ()
    dice = [*_dice(roll.asked, (*own, *roll.faces[len(own) :]))]
    line: list[InLine] = [*dice[: len(own)]]
    if leading and leading.total:
        line += Words(leading.bonus), Words(leading.total, is_strong=True)
    line += [Words(roll.verdict, is_strong=True, tone=_colour(roll))] if roll.verdict else []
    line += dice[len(own) :]
    return line


def _told(roll: Roll, sample: SampleRoll) -> Text:
    assert roll.outcome is not None
    changed = differences(sample.sheet, apply(sample.sheet, roll.outcome.changes))
    impact = roll.outcome.impact
    said: list[Text] = [roll.outcome.summary or (impact.text if impact else "")]
    said += (each.text for each in changed)
    for offer in (each for each in roll.offers if each.result.words not in ("", roll.verdict)):
        said.append(
            tr("{offer} would make it {verdict}", offer=offer.title, verdict=offer.result.words)
        )
    others = [each.title for each in roll.offers if each.result.words in ("", roll.verdict)]
    said += [tr("On offer: {offers}", offers=joined(", ", others))] if others else []
    return joined(" · ", said) if any(said) else tr("Nothing changes.")


def _colour(roll: Roll) -> str:
    return "" if roll.tone == "plain" else roll.tone


def _dice(asked: Sequence[Face], shown: Sequence[Face]) -> Iterator[DieButton]:
    def picks(place: int) -> Iterator[Pick]:
        die = asked[place].die
        for value in die.faces[:_MOST_FACES]:
            values = [value if at == place else face.value for at, face in enumerate(asked)]
            click = Click(sets={_FACES: " ".join(map(str, values))})
            yield Pick(Face(die, value).label, click, value == asked[place].value, die.name)

    for place, face in enumerate(asked[:_MOST_DICE]):
        own = shown[place] if [e.die for e in shown] == [e.die for e in asked] else face
        source = menu_source(face_name(face), partial(picks, place))
        yield DieButton(own, Click(opens=source), is_chosen=False)
