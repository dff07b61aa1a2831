"""The lines for a pool: what counts as a success, its groups of dice, and an empty pool."""

import re
from collections.abc import Iterator
from functools import partial
from math import inf

from sheetapp.editor.commands import Edit, Remove, Rename, Set, Together
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.mending import mend_all
from sheetapp.editor.rolls.conditions import SIGNS
from sheetapp.editor.rolls.dice_text import NAME, DiceText, read_dice
from sheetapp.editor.rolls.names import has_dice
from sheetapp.editor.rolls.phrases import (
    Phrases,
    Pick,
    adder,
    choose,
    icon_menu,
    lead,
    named,
    phrase,
    remover,
)
from sheetapp.editor.rolls.ranges import read_range
from sheetapp.editor.rolls.readings import usual_roll
from sheetapp.editor.rolls.throw_lines import dice_controls, faces_box
from sheetapp.forms.form import Chips, Part, Words
from sheetapp.homebrew.schema.labels import word_label
from sheetapp.i18n import tr, trc
from sheetapp.model.game.look import ACCENTS

_EMPTY = {
    None: tr("it cannot be rolled"),
    1: tr("throw one die"),
    2: tr("the worst of two"),
    "2+": tr("the worst, of one more for each lacking"),
}
_ROLES = {
    "": tr("Goes into the pool"),
    "penalty": tr("Takes dice away"),
    "beside": tr("Is thrown beside the pool"),
}
_PICKS = {"never": tr("always"), "tick": tr("if ticked"), "count": tr("pick up to")}


class AddGroup(Edit, frozen=True):
    action: Path

    def apply(self, draft: Draft) -> None:
        label = str(tr("Extra die"))
        groups = *self.action, "dice"
        draft.set((*groups, draft.new_key(label, groups)), {"label": label, "pick": True})


class RemoveGroup(Edit, frozen=True):
    path: Path

    def apply(self, draft: Draft) -> None:
        draft.remove(self.path)
        if not has_dice(draft, action := self.path[:2]):
            draft.set((*action, "roll"), "d6")
        mend_all(draft)


def pool_lines(p: Phrases) -> Iterator[Part]:
    pool = p.data.get(p.at("pool"))
    if isinstance(pool, dict):
        yield from _worths(p, pool)
    elif isinstance(pool, list) or pool in ("highest", "lowest"):
        yield from _best(p, pool)
    elif pool not in (None, "sum"):
        yield from _success(p, pool)
    for index, key in enumerate(p.data.keys(p.at("dice"))):
        yield from _group(p, p.at("dice", key), index + 1, is_pool=pool is not None)
    if pool is not None:
        yield Chips([adder(tr("Dice that the player picks"), AddGroup(p.action))])
        name, path = tr("With no dice"), p.at("empty")
        yield from phrase(Words(name), choose(name, _EMPTY, p.data.get(path), partial(Set, path)))


def _sides(p: Phrases) -> int:
    return (read_dice(p.data.get(usual_roll(p.data, p.action))) or DiceText()).size[1]


def _best(p: Phrases, pool: object) -> Iterator[Part]:
    path, keep = p.at("pool"), p.at("keep")
    if isinstance(pool, list):
        name = tr("Best face first")
        back = remover(name, Set(path, "highest"))
        yield from phrase(Words(name), faces_box(p, name, path, 0), back, wraps=False)
        return
    order = Together((Remove(keep), Set(path, [*range(min(20, _sides(p)), 0, -1)])))
    kept = p.number(tr("Keep"), p.data.get(keep, 1), lambda n: Set(keep, None if n == 1 else n))
    own = adder(tr("Faces in another order"), order) if pool == "highest" else None
    yield from phrase(lead(tr("Keep")), kept, own)


def _face_test(pool: object) -> tuple[str, str] | None:
    """The comparison and the value that tell a success, if the condition is as plain as that."""
    if found := re.fullmatch(rf"face\s*([<>]=?|=)\s*(\d+|{NAME})", str(pool)):
        return found[1], found[2]
    low, high = read_range(pool) or (-inf, inf)
    if low == high or (high == inf) != (low == -inf):
        sign = "=" if low == high else ">=" if high == inf else "<="
        return sign, f"{high if sign == '<=' else low:.0f}"
    return None


def _success(p: Phrases, pool: object) -> Iterator[Part]:
    path, name, test = p.at("pool"), tr("A die succeeds if it"), _face_test(pool)
    if test is None:
        yield from phrase(Words(name), p.formula(name, path))
        return

    def put(sign: str, value: str | int) -> Edit:
        short = {">=": f"{value}+", "<=": f"{value}-", "=": f"{value}"}
        is_short = str(value).isdecimal() and sign in short
        return Set(path, short[sign] if is_short else f"face {sign} {value}")

    sign, value = test
    signs = {key: label for key, label in SIGNS.items() if key != "!="}
    how = choose(named(tr("Success"), tr("Comparison")), signs, sign, lambda new: put(new, value))
    face = p.value(
        named(tr("Success"), trc("of a die", "Face")), value, partial(put, sign), p.before
    )
    yield from phrase(Words(name), how, *face)
    worths = {str(_sides(p)): 2, str(pool): 1} if str(pool) != str(_sides(p)) else {str(pool): 2}
    yield Chips([adder(tr("Faces that are worth more or less"), Set(path, worths))])


def _worths(p: Phrases, worths: dict[str, int]) -> Iterator[Part]:
    for number, (faces, worth) in enumerate(worths.items(), 1):
        path, owner = p.at("pool", faces), tr("Faces {number}", number=number)
        gone = Remove(path) if len(worths) > 1 else Set(p.at("pool"), faces)
        yield from phrase(
            lead(tr("Faces")),
            p.box(owner, faces, partial(Rename, path), 70),
            Words(tr("are worth")),
            p.number(named(owner, tr("Value")), worth, partial(Set, path)),
            remover(owner, gone),
        )
    free = next(str(face) for face in range(1, len(worths) + 2) if str(face) not in worths)
    yield Chips([adder(tr("More faces"), Set(p.at("pool", free), -1))])


def _group(p: Phrases, path: Path, number: int, is_pool: bool) -> Iterator[Part]:
    owner, roll = tr("Group {number}", number=number), (*path, "roll")
    pick, default = p.data.get((*path, "pick")), p.data.get((*path, "default"))
    role = next((key for key in _ROLES if key and p.data.get((*path, key))), "")
    how = "never" if not pick else "tick" if pick is True else "count"

    def with_pick(new: str) -> Edit:
        value = {"tick": True, "count": 3}.get(new)
        own = Set(roll, p.data.get(roll, f"d{_sides(p)}" if value is None else None))
        return Together((own, Remove((*path, "default")), Set((*path, "pick"), value)))

    def settings() -> Iterator[Pick]:
        for key, label in _ROLES.items() if is_pool else ():
            flags = (Set((*path, each), each == key or None) for each in _ROLES if each)
            yield Pick(label, Together(tuple(flags)), key == role)
        if pick:
            first = Set((*path, "default"), None if default else 1 if how == "count" else True)
            yield Pick(tr("Picked at first"), first, bool(default), icon="check")
        if p.data.get(roll) is None:
            yield Pick(tr("Other dice"), Set(roll, f"d{_sides(p)}"), icon="dices")
        for accent in ACCENTS:
            is_chosen = accent == p.data.get((*path, "color"))
            edit = Set((*path, "color"), None if is_chosen else accent)
            yield Pick(word_label(accent), edit, is_chosen, tr("Colour"))

    label = p.text(named(owner, tr("Name")), (*path, "label"), 0, p.data.label(path))
    most = partial(Set, (*path, "pick"))
    yield from phrase(
        Words({"penalty": "−", "beside": "·"}.get(role, "+"), 10, is_strong=True),
        label,
        choose(named(owner, tr("When")), _PICKS, how, with_pick) if is_pool else None,
        p.number(named(owner, tr("Maximum")), pick, most) if how == "count" else None,
        icon_menu("ellipsis", named(owner, tr("More")), settings),
        remover(owner, RemoveGroup(path)),
        wraps=False,
    )
    if (raw := p.data.get(roll)) is not None:
        dice = read_dice(raw)
        if dice and dice.die and not (dice.terms or p.is_formula(roll)):
            shown = dice_controls(p, owner, dice, lambda new: Set(roll, str(new)), roll)
        else:
            shown = [p.formula(named(owner, tr("Dice")), roll)]
        yield from phrase(lead(""), *shown)
