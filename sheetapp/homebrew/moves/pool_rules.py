"""PoolRule: an action's `pool`, which gathers dice from its roll and groups and reads them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from sheetapp.dice import Dice, Die, Group
from sheetapp.dice.expression import Chain, Constant, sum_of
from sheetapp.dice.handfuls import Handful, LikeDice, without
from sheetapp.dice.named import Beside, Named
from sheetapp.dice.pools import Keep, Pool
from sheetapp.dice.rules import D66, DieRules
from sheetapp.homebrew.formulas import Context, Formula, Scope, read_condition
from sheetapp.homebrew.formulas.dice_recipes import Recipe
from sheetapp.homebrew.formulas.names import in_action
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_POOL, MAX_POOL_SIDES
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Problem, tr
from sheetapp.model.actions.action import NO_DICE, Refused
from sheetapp.model.actions.options import Option
from sheetapp.model.values.fields import NO_VALUES, Field, NumberField, ToggleField
from sheetapp.structs import replace

FACE = "#face"
POOL_KEYS = ("keep", "empty")
GROUP_KEYS = ("pick", "default", "penalty", "beside", "worth")
_D6 = DieRules(Die(6))
_UNFIT = tr("A pool takes plain dice, such as 3d6 or d8 + d6. Its “pool” says how they are read.")


class Worth(Struct, frozen=True):
    """The successes that a face gives: those of the first condition that holds for it."""

    cases: tuple[tuple[Formula, int], ...]

    @property
    def uses(self) -> frozenset[str]:
        return frozenset[str]().union(*(when.uses for when, _ in self.cases)) - {"face"}

    def of(self, die: Die, context: Context) -> tuple[int, ...]:
        return tuple(self._of_face(context.with_values({FACE: face})) for face in die.faces)

    def _of_face(self, context: Context) -> int:
        return next((worth for when, worth in self.cases if when.holds(context)), 0)


class PoolRule(Struct, frozen=True):
    keep: Keep | None = None
    order: tuple[int, ...] = ()
    worths: Mapping[str, Worth] = NO_VALUES
    """By group key, and under "" for all other dice. Empty unless successes are counted."""
    picks: Mapping[str, Option] = NO_VALUES
    """For each group that the player picks, the option that says how often it goes in."""
    penalties: Collection[str] = ()
    beside: Collection[str] = ()
    empty: int = 0
    """How many dice to throw when none is left, of which the worst counts. With 0 it is refused."""
    empty_grows: bool = False
    """Whether each die that is lacking beyond that adds one more."""
    is_declared: bool = True
    """False where `counts_as` takes the highest die. The modifier then adds no dice, and a
    group's name is its sum."""

    @property
    def uses(self) -> frozenset[str]:
        return frozenset[str]().union(*(each.uses for each in self.worths.values()))

    def dice(
        self,
        own: Iterable[Dice],
        groups: Mapping[Group, Dice],
        added: Mapping[str, int],
        context: Context,
    ) -> Dice:
        """`added` has further dice by group key. Those under "" are in no group, or negative."""
        kinds = [kind for dice in own for kind in like_dice(dice)]
        plain, lost, beside = len(kinds), max(0, -added.get("", 0)), []
        for group, dice in groups.items():
            times = int(context.values[group.key]) if group.key in self.picks else 1
            if group.key in self.beside and group.key not in self.picks and group.key not in added:
                beside.append(Named(dice, group))
                continue
            held = _picked(like_dice(dice), group, times, added.get(group.key, 0))
            if group.key in self.penalties:
                lost += sum(kind.count for kind in held)
            elif group.key in self.beside:
                pools = [Pool(kind.count, kind.rules) for kind in held]
                beside.append(Named(sum_of(pools), group))
            else:
                kinds += held
        usual = kinds[0].rules if kinds else _D6
        kinds.insert(plain, LikeDice(max(0, added.get("", 0)), usual))
        handful = self._handful([self._as_read(kind, context) for kind in kinds], lost)
        return Beside(handful, tuple(beside)) if beside else handful

    def _as_read(self, kind: LikeDice, context: Context) -> LikeDice:
        rules = kind.rules
        if self.worths:
            if rules.compounds or rules.minimum is not None or rules.maximum is not None:
                raise Refused(_UNFIT)
            worth = self.worths.get(kind.group.key if kind.group else "") or self.worths[""]
            return replace(kind, worth=worth.of(rules.die, context))
        return _as_one(kind) if self.keep else kind

    def _handful(self, kinds: Sequence[LikeDice], lost: int) -> Handful:
        count = sum(kind.count for kind in kinds) - lost
        keep = self.keep or Keep(1, True)
        if self.empty and count < keep.number:
            count = self.empty + (keep.number - 1 - count) * self.empty_grows
            plain = replace(next(kind for kind in kinds if kind.group is None), count=count)
            worst = Keep(keep.number, not keep.highest)
            handful = Handful((_as_one(plain),), worst, self.order, drops=True)
            if count == keep.number:
                handful = Handful((plain,), self.keep, self.order)
        elif count < 1 and self.is_declared:
            raise Refused(NO_DICE)
        else:
            left = tuple(kind for kind in without(kinds, lost) if kind.count) or (kinds[0],)
            handful = Handful(left, self.keep, self.order, sums_groups=not self.is_declared)
        if count > MAX_POOL and self.is_declared:
            raise Refused(tr("A pool can hold at most {limit} dice.", limit=MAX_POOL))
        return handful


def _as_one(kind: LikeDice) -> LikeDice:
    """A die that is ranked includes all that it explodes into. One with worths does not explode."""
    explode = None if kind.worth else kind.rules.explode
    return replace(kind, rules=replace(kind.rules, explode=explode, compounds=bool(explode)))


def _picked(kinds: Sequence[LikeDice], group: Group, times: int, added: int) -> list[LikeDice]:
    """The group's dice, `times` over. The dice that were added are like its first."""
    return [
        LikeDice(kind.count * times + (0 if place else added), kind.rules, group)
        for place, kind in enumerate(kinds or [LikeDice(0, _D6)])
    ]


def like_dice(dice: Dice) -> list[LikeDice]:
    """Splits a sum of plain dice by their kinds. Raises Refused for any other expression."""
    match dice:
        case Pool(count, DieRules(die, success=None) as rules, None) if die != D66:
            if die.sides > MAX_POOL_SIDES:
                limit = MAX_POOL_SIDES
                raise Refused(tr("A die in a pool can have at most {limit} sides.", limit=limit))
            return [LikeDice(count, rules)]
        case Chain(first, steps) if all(sign == "+" for sign, _ in steps):
            return [kind for each in (first, *(e for _, e in steps)) for kind in like_dice(each)]
        case Constant(0):
            return []
    raise Refused(_UNFIT)


def check_dice(node: Node, recipe: Recipe, groups: Mapping[str, Recipe]) -> None:
    """Raises a Mistake at `node` if the recipe's dice cannot be part of a pool."""
    try:
        like_dice(recipe.sample_dice(6, groups) or Constant(0))
    except Problem as problem:
        with node.with_stand_in("d6"):
            raise node.mistake(problem.text) from None


def read_picks(action: Node) -> dict[str, Option]:
    return {node.key: _pick(node) for node in _groups(action) if node["pick"].raw}


def _groups(action: Node) -> Iterator[Node]:
    return (each.spelled_out("roll") for each in action["dice"].entries())


def _pick(node: Node) -> Option:
    key, label, hint = node.key, node.label(), node["hint"].prose("")
    most = 1 if node["pick"].raw is True else node["pick"].number(low=1, high=MAX_POOL)
    given = node["default"]
    default = int(given.raw) if isinstance(given.raw, bool) else given.number(0, 0, most)
    field: Field = ToggleField(key, label, hint=hint, default=bool(default))
    if most > 1:
        field = NumberField(key, label, hint=hint, default=default, minimum=0, maximum=most)
    return Option(field, offers=range(min(most, 20) + 1), picks_dice=True)


def read_pool(action: Node, scope: Scope) -> PoolRule | None:
    node, groups = action["pool"], [*_groups(action)]
    if not node:
        own = (*(action[key] for key in POOL_KEYS), *(g[key] for g in groups for key in GROUP_KEYS))
        for each in filter(None, own):
            raise each.mistake(mistakes.needs("pool"))
        return None
    action.only_one("pool", "best_of")
    for group in groups:
        if group["default"] and not group["pick"].raw:
            raise group["default"].mistake(mistakes.needs("pick"))
        if group["penalty"].flag() and group["beside"].flag():
            group.only_one("penalty", "beside")
    keeps = node.raw in ("highest", "lowest") or isinstance(node.raw, list)
    counts = not keeps and node.raw != "sum"
    if action["keep"] and node.raw not in ("highest", "lowest"):
        raise action["keep"].mistake(mistakes.needs('pool = "highest"'))
    worths = {group.key: group["worth"] for group in groups if group["worth"]}
    for each in () if counts else worths.values():
        raise each.mistake(mistakes.needs('pool = "5+"'))
    keep = Keep(action["keep"].number(1, 1, MAX_POOL), node.raw != "lowest")
    return PoolRule(
        keep if keeps else None,
        _order(node) if isinstance(node.raw, list) else (),
        {key: _worth(each, scope) for key, each in {"": node, **worths}.items()} if counts else {},
        read_picks(action),
        {group.key for group in groups if group["penalty"].flag()},
        {group.key for group in groups if group["beside"].flag()},
        *_empty(action["empty"], keep.number),
    )


def _order(node: Node) -> tuple[int, ...]:
    faces = tuple(each.number(low=-1, high=MAX_POOL_SIDES) for each in node.items())
    if len(set(faces)) != len(faces) or len(faces) < 2:
        raise node.expected("pool = [6, 4, 2, 5, 3, 1]")
    return faces


def with_face(scope: Scope) -> Scope:
    """The scope of a condition about one die."""
    return replace(scope.plus({"face": in_action(NumberField(FACE, tr("Die")))}), banded="face")


def _worth(node: Node, scope: Scope) -> Worth:
    scope = with_face(scope)
    if not isinstance(node.raw, dict):
        words = ("highest", "lowest", "sum")
        if str(node.raw).isidentifier() and node.raw not in scope.names:
            with node.with_stand_in("highest"):
                raise node.unknown(str(node.raw), (*words, "5+"))
        return Worth(((read_condition(node.with_raw(str(node.raw)), scope), 1),))
    if not (entries := node.entries()):
        raise node.expected('{ 6 = 2, "4-5" = 1 }')
    return Worth(
        tuple((read_condition(e.with_raw(e.key), scope), e.number(None, -99, 99)) for e in entries)
    )


def _empty(node: Node, kept: int) -> tuple[int, bool]:
    if not node:
        return 0, False
    if not (found := re.fullmatch(r"([0-9]{1,2})(\+?)", str(node.raw).strip())):
        raise node.expected('empty = 2 / empty = "2+"')
    return node.with_raw(int(found[1])).number(None, kept, MAX_POOL), bool(found[2])
