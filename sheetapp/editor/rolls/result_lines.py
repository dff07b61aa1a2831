"""The grid of a roll's results with their odds, and what applies beside them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf, isinf

from sheetapp.dice.bands import Band
from sheetapp.editor.commands import Edit, Insert, Move, Remove, Set, Together
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.rolls.change_lines import RESULT_KEYS, change_lines, change_picks
from sheetapp.editor.rolls.conditions import condition, new_clauses
from sheetapp.editor.rolls.dice_text import DiceText, read_dice
from sheetapp.editor.rolls.names import goal_of, has_dice
from sheetapp.editor.rolls.phrases import (
    Phrases,
    Pick,
    adder,
    icon_menu,
    menu,
    menu_source,
    named,
    phrase,
    remover,
    whole_number,
)
from sheetapp.editor.rolls.ranges import ANY, as_condition, left_to, read_range, with_high, with_low
from sheetapp.editor.rolls.readings import plain_results, usual_roll
from sheetapp.editor.rolls.sample_roll import SampleRoll
from sheetapp.forms.form import Button, Chips, Click, Divider, Part, Remark, Section, Words
from sheetapp.i18n import Problem, Text, joined, tr

_TONES = {"good": tr("Good"), "warning": tr("Mixed"), "bad": tr("Bad"), None: tr("Plain")}
_MARKS = {"critical": tr("Critical"), "fumble": tr("Fumble")}
_BY_TARGET = {"success": tr("Success"), "failure": tr("Failure")}
_END_WIDTH = 40


def _ranges(data: Draft, action: Path) -> list[Band | None]:
    """Each outcome's range of totals, or None where its condition is something else."""
    outcomes = data.items((*action, "outcomes"))
    if not has_dice(data, action):
        return [None] * len(outcomes)
    ranges = [read_range(each.get("when"), each is outcomes[-1]) for each in outcomes]
    is_range = [each is not None and left_to(ranges, at) != ANY for at, each in enumerate(ranges)]
    # A first result stays a range while its ends are being typed. A later one is "Otherwise".
    if ranges[:1] == [ANY] and not goal_of(data, action):
        return ranges
    return [each if is_kept else None for each, is_kept in zip(ranges, is_range, strict=True)]


class AddResult(Edit, frozen=True):
    """A ladder gets a step above its last, and a roll against a target one for its best face."""

    action: Path

    def apply(self, draft: Draft) -> None:
        path, ranges = (*self.action, "outcomes"), _ranges(draft, self.action)
        count, sides = (read_dice(draft.get(usual_roll(draft, self.action))) or DiceText()).size
        goal, new = goal_of(draft, self.action), {"verdict": str(tr("New result"))}
        if not ranges:
            good, bad = plain_results()
            is_sum = draft.get((*self.action, "pool")) in (None, "sum")
            middle = count * (sides + 1) // 2 + 1 if is_sum else 1
            draft.set(path, [{"when": "success" if goal else f"{middle}+", **good}, bad])
        elif ranges[-1] is None and any(ranges):
            lowest = min(each.low for each in ranges if each)
            when = as_condition(Band(lowest - 1, lowest - 1)) if lowest > -inf else "1"
            draft.insert(path, {"when": when, **new, "tone": "warning"}, len(ranges) - 1)
        elif ranges[-1] is None:
            totals = range(count, count * sides + 1)[:: 1 if goal in ("at_most", "below") else -1]
            taken = [each.get("when") for each in draft.items(path)]
            free = (when for total in totals if (when := f"natural = {total}") not in taken)
            draft.insert(path, {"when": next(free, "success"), **new}, 0)
        else:
            low, high = left_to(ranges, last := len(ranges) - 1)
            if not isinf(high):
                band = Band(high, inf if ranges[-1].high == inf else high)
            else:
                band = Band(-inf, low) if not isinf(low) else Band(sides, inf)
            draft.insert(path, {"when": as_condition(band), **new, "tone": "warning"}, last)


def result_lines(p: Phrases, sample: SampleRoll) -> Iterator[Part]:
    ranges, throws = _ranges(p.data, p.action), has_dice(p.data, p.action)
    if throws or ranges:
        title = tr("What the total means") if throws else tr("Results")
        yield Section(title, sample.odds_note)
    chances = sample.chances
    if not ranges:
        yield Remark(
            joined(" · ", [joined(" ", each) for each in chances.items()]) if chances else ""
        )
    for index, band in enumerate(ranges):
        yield from [Divider()] if index else ()
        yield from _result(p, index, ranges if band else (), chances)
    if ranges:
        yield from _unnamed_results(p, chances)
        yield Divider()
    for index in range(len(p.data.items(p.at("also")))):
        yield from _also(p, p.at("also", index), tr("Also {number}", number=index + 1))
        yield Divider()
    always = tr("Every time")
    if not {*RESULT_KEYS}.isdisjoint(p.data.keys(p.action)):
        yield Section(always)
        yield from change_lines(p, always, p.action, "")

    def conditions() -> Iterator[Pick]:
        for label, clause, heading in new_clauses(p, p.after):
            yield Pick(label, Insert(p.at("also"), {"when": str(clause)}), None, heading)

    also, every = tr("Also, when…"), tr("Every time…")
    buttons = [
        icon_menu("plus", also, conditions, also),
        icon_menu("plus", every, partial(change_picks, p, p.action), every),
    ]
    another = adder(tr("Another result") if ranges else tr("Results"), AddResult(p.action))
    yield Chips([another, *buttons] if throws else buttons[::-1])


def _unnamed_results(p: Phrases, chances: Mapping[str, Text]) -> Iterator[Part]:
    """The plain success and failure that the listed results leave over, each ready to be listed."""
    outcomes = p.data.items(p.at("outcomes"))
    for when, label in _BY_TARGET.items():
        is_listed = any(e.get("when") == when or e.get("verdict") == str(label) for e in outcomes)
        if str(label) in chances and goal_of(p.data, p.action) and not is_listed:
            listing = Click(Insert(p.at("outcomes"), {"when": when}))
            name = named(label, tr("Name it, or say what happens"))
            yield Divider()
            yield from phrase(
                Button(label, listing, "flat", icon="pencil", name=name),
                Words(chances[str(label)], is_strong=True),
            )


def _then_menu(p: Phrases, owner: Text, path: Path, label: Text = "") -> Button:
    picks = partial(change_picks, p, path)
    return icon_menu("plus", named(owner, tr("What happens")), picks, label)


def _also(p: Phrases, path: Path, owner: Text) -> Iterator[Part]:
    gone = remover(owner, Remove(path))
    yield from condition(p, owner, (*path, "when"), p.after, Words(tr("Also, when")), gone)
    yield from change_lines(p, owner, path)
    yield Chips([_then_menu(p, owner, path, tr("What happens"))])
    yield from filter(None, [p.controls.rest(path, ("when", *RESULT_KEYS))])


def _result(
    p: Phrases, index: int, ranges: Sequence[Band | None], chances: Mapping[str, Text]
) -> Iterator[Part]:
    """`ranges` is empty if this result's condition is no range."""
    path, owner = p.at("outcomes", index), tr("Result {number}", number=index + 1)
    when, verdict = p.data.get((*path, "when")), p.data.get((*path, "verdict"))
    is_last = index == len(p.data.items(p.at("outcomes"))) - 1
    start: list[Part] = []
    if p.is_formula((*path, "when")) or not (
        ranges or when in _BY_TARGET or (is_last and not when)
    ):
        yield from condition(p, owner, (*path, "when"), p.after, Words(tr("When")))
    elif ranges:
        start = _ends(p, owner, index, ranges)
    else:
        shown = _BY_TARGET.get(when, tr("Otherwise"))
        start = [menu(named(owner, tr("When")), shown, partial(_conditions, p, path))]
    usual = _BY_TARGET.get(when, "")
    tone = p.data.get((*path, "tone")) or {"success": "good", "failure": "bad"}.get(when, "")
    settings = menu_source(
        name := named(owner, tr("Colour and order")), partial(_settings, p, path)
    )
    yield from phrase(
        *start,
        Button("■" if tone else "□", Click(opens=settings), "flat", tone or "ink", name=name),
        p.text(named(owner, tr("Name")), (*path, "verdict"), 0, usual or tr("Name")),
        Words(chances.get(str(verdict or usual), "0%" if chances and verdict else ""), 32, True),
        _then_menu(p, owner, path),
        remover(owner, Remove(path)),
        wraps=False,
    )
    yield from change_lines(p, owner, path)
    shown_keys = "when", "verdict", "tone", "mark", *RESULT_KEYS
    yield from filter(None, [p.controls.rest(path, shown_keys)])


def _ends(p: Phrases, owner: Text, index: int, ranges: Sequence[Band | None]) -> list[Part]:
    def edit(is_low: bool, text: str) -> Edit:
        end = whole_number(text) if text.strip() else -inf if is_low else inf
        changed = (with_low if is_low else with_high)(ranges, index, end)
        if any(low > high for low, high in changed.values()):
            raise Problem(tr("A range goes from its lower number to its higher."))
        edits = (Set(p.at("outcomes", at, "when"), as_condition(e)) for at, e in changed.items())
        return Together(tuple(edits))

    def box(name: Text, end: float, is_low: bool) -> Part:
        shown = "" if isinf(end) else int(end)
        return p.box(named(owner, name), shown, partial(edit, is_low), _END_WIDTH, tr("any"))

    low, high = left_to(ranges, index)
    return [box(tr("from"), low, True), Words(tr("to")), box(tr("to"), high, False)]


def _conditions(p: Phrases, path: Path) -> Iterator[Pick]:
    yield Pick(tr("Otherwise"), Remove((*path, "when")))
    for label, clause, heading in new_clauses(p, p.after):
        yield Pick(label, Set((*path, "when"), str(clause)), None, heading)


def _settings(p: Phrases, path: Path) -> Iterator[Pick]:
    for key, words, heading in (("tone", _TONES, tr("Colour")), ("mark", _MARKS, tr("Icon"))):
        for value, label in words.items():
            is_chosen = p.data.get((*path, key)) == value
            yield Pick(label, Set((*path, key), None if is_chosen else value), is_chosen, heading)
    other = Click(opens=menu_source(tr("When"), partial(_conditions, p, path)))
    yield Pick(tr("On another condition…"), other, icon="diff")
    index = int(path[-1])
    if index:
        yield Pick(tr("Move up"), Move(path, index - 1), icon="chevron-up")
    if p.data.get((*path[:-1], index + 1)) is not None:
        yield Pick(tr("Move down"), Move(path, index + 1), icon="chevron-down")
