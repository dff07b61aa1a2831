"""Roll: one run of an action, replayed from the faces and answers that it has been given."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct, field

from sheetapp.dice import Die, Face, FaceSource
from sheetapp.dice.rethrowing import thrown_again
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.actions.action import Action, Cost, Mark, Options, Outcome, Question, Remark
from sheetapp.model.actions.offers import LaterEdits, Offer, Offers, Rethrow, SheetEdits, Taken
from sheetapp.model.actions.superseded import Result
from sheetapp.model.actions.throws import Throw, Thrown
from sheetapp.model.sheet.changes import Change
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Tone
from sheetapp.structs import replace

RequestId: TypeAlias = tuple[Text, int]
"""A throw's label or a question's key, and how many times the roll used it before."""


class WantedFace(NamedTuple):
    request: RequestId
    die: Die
    so_far: tuple[Face, ...]
    """The faces already given for the same throw."""


class Roll(Struct, frozen=True, eq=False):
    """While `outcome` is None, the roll waits for an answer to `question` or a `wanted` face."""

    action: Action
    sheet: Sheet
    options: Options = field(default_factory=dict)
    thrown: Mapping[RequestId, tuple[Face, ...]] = field(default_factory=dict)
    """Every face thrown. An amended roll keeps those it no longer uses, for amending back."""
    answers: Mapping[RequestId, str] = field(default_factory=dict)
    taken: tuple[Taken, ...] = ()
    superseded: tuple[Result, ...] = ()
    """The roll's result before each offer that was taken, and before each amendment."""
    present: Sheet | None = None
    """The sheet with any edits made since the throw, but without the roll's own changes."""
    steps: tuple[Thrown | Remark, ...] = ()
    asked: tuple[Face, ...] = ()
    """Every face in the order of asking, including faces that were later thrown again."""
    offers: tuple[Offer, ...] = ()
    can_have_offers: bool = False
    """Whether its action has rules for offers, even if none of them applies now."""
    cost: tuple[Change, ...] = ()
    """The changes that apply even if the roll is abandoned now."""
    question: Question | None = None
    question_id: RequestId = ("", 0)
    wanted: WantedFace | None = None
    outcome: Outcome | None = None

    def played(self, source: FaceSource | None) -> Roll:
        """Replays as far as possible. If `source` is None, it stops at the first missing face."""
        return _Replay(self, source).run()

    def with_face(self, face: int) -> Roll:
        assert self.wanted is not None
        request, die, _ = self.wanted
        faces = (*self.thrown.get(request, ()), Face(die, face))
        return replace(self, thrown={**self.thrown, request: faces})

    def with_answer(self, key: str) -> Roll:
        return replace(self, answers={**self.answers, self.question_id: key})

    def with_offer(self, taken: Taken) -> Roll:
        taken = replace(taken, sheet=self.present)
        return replace(self, taken=(*self.taken, taken), superseded=self._results_so_far)

    def with_options(self, changed: Options) -> Roll:
        return replace(self, options={**self.options, **changed}, superseded=self._results_so_far)

    @property
    def result_sheet(self) -> Sheet:
        """The sheet that the outcome's changes are for: as the last taken offer saw it, if any."""
        return (self.taken[-1].sheet if self.taken else None) or self.sheet

    @property
    def _results_so_far(self) -> tuple[Result, ...]:
        changes = self.outcome.changes if self.outcome else ()
        return *self.superseded, Result(self.throws, changes, self.result_sheet)

    @property
    def faces(self) -> list[Face]:
        """The faces that count now, in the order of asking."""
        faces = [face for throw in self.throws for face in throw.rolled.faces]
        return [*faces, *self.wanted.so_far] if self.wanted else faces

    @property
    def title(self) -> Text:
        return self.action.title_for(self.sheet, self.options)

    @property
    def throws(self) -> list[Thrown]:
        return [step for step in self.steps if isinstance(step, Thrown)]

    @property
    def used_up(self) -> tuple[Change, ...]:
        """The changes that end one-roll effects. Empty until dice have been thrown."""
        return self.action.effects_on(self.sheet, self.options).endings if self.throws else ()

    @property
    def first(self) -> Thrown | None:
        """The throw that gives the verdict. A text's draw counts only if there is no other."""
        return min(self.throws, key=lambda each: each.throw.is_draw, default=None)

    @property
    def success(self) -> bool | None:
        return self.first.success if self.first else None

    @property
    def mark(self) -> Mark:
        if self.first and self.first.fumbled:
            return "fumble"
        return self.outcome.mark if self.outcome else ""

    @property
    def tone(self) -> Tone:
        if self.outcome and self.outcome.tone:
            return self.outcome.tone
        if self.mark in ("tie", "fumble"):
            return "warning" if self.mark == "tie" else "bad"
        return "plain" if self.success is None else "good" if self.success else "bad"

    @property
    def verdict(self) -> Text:
        if self.outcome and self.outcome.verdict:
            return self.outcome.verdict
        if self.mark == "fumble" and not (self.first and self.first.fumbled):
            return tr("Failure")
        return self.first.verdict.words if self.first else ""

    @property
    def headline(self) -> Text:
        """The whole result in a few words: "Critical · 11 damage", or just the total."""
        summary = self.outcome.summary if self.outcome else ""
        first = self.first
        total = (first.total if first.throw.has_total else first.arithmetic) if first else ""
        return joined(" · ", [self.verdict, summary] if self.verdict or summary else [total])

    @property
    def lines(self) -> tuple[Text, ...]:
        """Each step in words, with every face and the arithmetic."""
        return tuple(map(_line, self.steps))


def _line(step: Thrown | Remark) -> Text:
    if isinstance(step, Remark):
        return joined(": ", [step.label, step.working])
    return joined(": ", [step.throw.label, step.working(step.requirement)])


class _FaceMissing(Exception):
    def __init__(self, wanted: WantedFace) -> None:
        self.wanted = wanted


class _Replay:
    """Runs a roll's action, replying to each request from what is stored before asking anew."""

    def __init__(self, roll: Roll, source: FaceSource | None) -> None:
        self._roll, self._source = roll, source
        self._thrown = {request: list(faces) for request, faces in roll.thrown.items()}
        self._steps: list[Thrown | Remark] = []
        self._asked: list[Face] = []
        self._to_take = list(roll.taken)
        self._taken: list[Taken] = []
        self._sheet = roll.sheet
        """The sheet as the latest taken offer saw it."""
        self._offers: tuple[Offer, ...] = ()
        self._can_have_offers = False
        self._cost: tuple[Change, ...] = ()
        self._seen: Counter[tuple[type, Text]] = Counter()

    def run(self) -> Roll:
        roll = self._roll
        procedure = roll.action.start(roll.sheet, roll.options)
        reply: Any = None
        try:
            while True:
                request, reply = procedure.send(reply), None
                if isinstance(request, Throw):
                    reply = self._throw(request)
                elif isinstance(request, Rethrow):
                    reply = self._rethrow(request)
                elif isinstance(request, LaterEdits):
                    reply = self._later_edits(request)
                elif isinstance(request, Offers):
                    reply = self._next_taken(request)
                elif isinstance(request, Remark):
                    self._steps.append(request)
                elif isinstance(request, Cost):
                    self._cost += request.changes
                else:
                    asked = self._id(Question, request.key)
                    if (reply := self._answer(request, asked)) is None:
                        return self._stopped(question=request, question_id=asked)
        except StopIteration as end:
            self._to_take.clear()
            if roll.superseded:
                self._add_taken_back_remark(end.value)
            return self._stopped(outcome=end.value)
        except _FaceMissing as lack:
            return self._stopped(wanted=lack.wanted)

    def _add_taken_back_remark(self, outcome: Outcome) -> None:
        """Adds a remark listing throws and changes that the player saw, but a replay undid."""
        throws = [each for each in self._steps if isinstance(each, Thrown)]
        now = Result(throws, outcome.changes, self._sheet)
        gone = (each.missing_from(now) for each in self._roll.superseded)
        if words := {str(each): each for each in chain.from_iterable(gone)}:
            # This remark goes first, because the tray leaves out the last steps of a long roll.
            self._steps.insert(0, Remark(tr("Taken back"), joined(", ", words.values())))

    def _stopped(self, **why: Any) -> Roll:
        roll = self._roll
        thrown = {request: tuple(faces) for request, faces in self._thrown.items()}
        given = roll.action, roll.sheet, roll.options, thrown, roll.answers
        taken = *self._taken, *self._to_take
        offers = self._offers, self._can_have_offers
        found = tuple(self._steps), tuple(self._asked), *offers, self._cost
        return Roll(*given, taken, roll.superseded, roll.present, *found, **why)

    def _id(self, kind: type, name: Text) -> RequestId:
        self._seen[kind, name] += 1
        return name, self._seen[kind, name] - 1

    def _answer(self, question: Question, asked: RequestId) -> Any:
        given = self._roll.answers.get(asked)
        is_valid = any(answer.key == given for answer in question.answers)
        return given if is_valid else self._roll.options.get(question.key)

    def _throw(self, request: Throw) -> Thrown:
        goal = request.goal
        thrown = Thrown(request, request.dice.roll(self._faces_for(self._id(Throw, request.label))))
        position = len(self._steps)
        self._steps.append(thrown)
        target = goal.target if goal and isinstance(goal.target, int) else None
        if goal and (theirs := goal.target_throw):
            target = self._throw(theirs).total
        self._steps[position] = thrown = replace(thrown, target=target)
        return thrown

    def _later_edits(self, request: LaterEdits) -> SheetEdits | None:
        """An offer that was taken keeps seeing the sheet as it was at that moment."""
        taken = (each.sheet for each in self._to_take if each.id.action == request.action)
        edited = next(taken, self._roll.present)
        return SheetEdits(self._sheet, edited) if edited else None

    def _next_taken(self, request: Offers) -> Taken | None:
        """The next taken offer. One that amending made unavailable is dropped at no cost."""
        for taken in [each for each in self._to_take if each.id.action == request.action]:
            self._to_take.remove(taken)
            if any(map(taken.fits, request.offers)):
                self._taken.append(taken)
                self._sheet = taken.sheet or self._sheet
                return taken
        self._offers += request.offers
        self._can_have_offers = True
        return None

    def _rethrow(self, request: Rethrow) -> Thrown:
        label = request.throw.label
        position, earlier = [
            (position, step)
            for position, step in enumerate(self._steps)
            if isinstance(step, Thrown) and step.throw.label == label
        ][-1]
        source = self._faces_for(self._id(Throw, joined(" · ", [label, request.label])))
        rolled = thrown_again(request.throw.dice, earlier.rolled, request.places, source)
        # The new throw replaces the old one in place, so a first throw is still the first.
        self._steps[position:] = [
            Remark(tr("Before {offer}", offer=request.label), earlier.arithmetic),
            thrown := earlier.rethrown(request.throw, rolled),
            *self._steps[position + 1 :],
        ]
        return thrown

    def _faces_for(self, request: RequestId) -> FaceSource:
        earlier = self._thrown.setdefault(request, [])
        unused: dict[Die, deque[int]] = defaultdict(deque)
        for face in earlier:
            unused[face.die].append(face.value)
        used: list[Face] = []

        def next_face(die: Die) -> int:
            if unused[die]:
                value = unused[die].popleft()
            elif self._source is None:
                raise _FaceMissing(WantedFace(request, die, tuple(used)))
            else:
                earlier.append(Face(die, value := self._source(die)))
            used.append(Face(die, value))
            self._asked.append(used[-1])
            return value

        return next_face
