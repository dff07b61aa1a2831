"""Rage Precognition Grace's actions: tests, attacks, spells, rests and using treasures."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from sheetapp.games.common import D6, TWO_D6, damage_text, initiative, take_damage
from sheetapp.i18n import Text, joined, tr, trc, trn
from sheetapp.model.actions.action import (
    DEAD_DO_NOT_RECOVER,
    Action,
    Answer,
    Cost,
    Impact,
    Options,
    Outcome,
    Procedure,
    Refused,
    ask,
    show_sum,
    throw,
)
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.actions.options import MODIFIER, Option, RowField, modifier_terms
from sheetapp.model.actions.throws import CRITICAL, Goal, Throw, Thrown
from sheetapp.model.sheet.changes import Add, RemoveRow, Set, SetCell
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import Term, nonzero, sum_of
from sheetapp.model.values.fields import Choice, ChoiceField, NumberField, ToggleField
from sheetapp.structs import replace

EIGHT_OR_MORE = Goal(8, fumble=2)
_HIT, _MISS = Verdict(tr("Hit")), Verdict(trc("attack", "Miss"))
_ATTACK = replace(
    EIGHT_OR_MORE, grade=lambda success, _: _HIT if success else _MISS, confirms=Fraction(1, 6)
)
_SIX_IN_TWO_DICE = {"high": Fraction(11, 36), "low": Fraction(1, 36)}

ELIXIRS = {
    "red_elixir": ("red_elixirs", tr("+1 Rage, +2 Wounds")),
    "purple_elixir": ("purple_elixirs", tr("+1 Precog, +2 Wounds")),
    "golden_elixir": ("golden_elixirs", tr("+1 Grace, +2 Wounds")),
}
TOMES = {
    "black_tome": ("black_magic", tr("+1 Black Magic a day")),
    "white_tome": ("white_magic", tr("+1 White Magic a day")),
}

ENEMIES = Option(
    NumberField(
        "enemies",
        tr("Enemies"),
        default=None,
        minimum=0,
        maximum=999,
        hint=tr("How many enemies stand. Black Magic with more targets than that hits friends."),
    ),
    offers=range(7),
)
FRIENDS = Option(NumberField("friends", tr("Friends"), default=None, minimum=0, maximum=999))
_DAMAGE_DIE = Option(
    ChoiceField(
        "damage_die",
        tr("Damage die"),
        choices=(Choice("high", tr("Higher")), Choice("low", tr("Lower"))),
    )
)
_TARGET = Option(
    ChoiceField(
        "target",
        tr("Target"),
        choices=(Choice("self", tr("Myself")), Choice("other", tr("A friend"))),
        default="self",
    )
)
_TREASURE = Option(RowField("treasure", tr("Treasure"), rows="treasures"), required=True)


def _test(
    label: Text, sheet: Sheet, stat: str, options: Options, goal: Goal = EIGHT_OR_MORE
) -> Procedure[Thrown]:
    return throw(label, TWO_D6, sheet.term(stat), *modifier_terms(options), goal=goal)


def _precog(sheet: Sheet) -> Term:
    """The Precog for rolls other than tests. A house rule says whether armor adjusts it."""
    return sheet.term("adjusted_precog" if sheet["adjust_all_precog_rolls"] else "precog_total")


def _damage(
    first: int, confirm: Procedure[Thrown] | None, bonus: Term
) -> Procedure[tuple[int, bool]]:
    """The damage and whether it is critical. A confirmed 6 adds a die, and another 6 one more."""
    dice = [first]
    if first == 6 and confirm and (yield from confirm).success:
        dice.append((yield from throw(tr("Second die"), D6)).total)
    if dice == [6, 6]:
        dice.append((yield from throw(tr("Third die"), D6)).total)
    amount = sum_of(*(Term(tr("Die"), face) for face in dice), *nonzero(bonus), floor=0)
    return (yield from show_sum(tr("Damage"), amount)), len(dice) > 1


def _attack(kind: str, stat: str, sheet: Sheet, options: Options) -> Procedure[Outcome]:
    if not sheet[f"{kind}_weapon"].strip():
        needs = tr("Needs a melee weapon") if kind == "melee" else tr("Needs a ranged weapon")
        raise Refused(needs)
    attack = yield from _test(tr("Attack"), sheet, stat, options, _ATTACK)
    if not attack.success:
        return Outcome(attack.verdict.words, results={"damage": 0})
    first = yield from throw(tr("Damage die"), D6)
    confirm = _test(tr("Confirm"), sheet, stat, options)
    damage, critical = yield from _damage(first.total, confirm, sheet.term(f"{kind}_bonus"))
    hit = Outcome(
        _HIT.words, damage_text(damage), {"damage": damage}, impact=Impact("damage", damage)
    )
    return replace(hit, verdict=CRITICAL.words, mark="critical") if critical else hit


def _cast(track: str, sheet: Sheet, options: Options) -> Procedure[bool]:
    black = track == "black_used"
    if not sheet["black_magic" if black else "white_magic"]:
        raise Refused(tr("Needs a Black Tome") if black else tr("Needs a White Tome"))
    if not sheet.left(track):
        raise Refused(tr("No cast left today"))
    goal = EIGHT_OR_MORE
    if black and sheet["spell_criticals"]:
        goal = replace(goal, confirms=_SIX_IN_TWO_DICE[options[_DAMAGE_DIE.key] or "high"])
    label = trc("name of a throw", "Cast")
    if not (yield from _test(label, sheet, "adjusted_precog", options, goal)).success:
        return False
    yield Cost((Add(track, 1),))
    return True


def _friends_hit(targets: int, options: Options) -> int:
    over: int = 0 if options["enemies"] is None else max(0, targets - options["enemies"])
    return over if options["friends"] is None else min(over, options["friends"])


def _targets_text(targets: int, options: Options) -> Text:
    friends = _friends_hit(targets, options)
    warning = trn("{n} a friend", "{n} of them friends", friends) if friends else ""
    return joined(", ", [trn("{n} target", "{n} targets", targets), warning])


def _black_magic(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    if not (yield from _cast("black_used", sheet, options)):
        return Outcome(results={"damage": 0, "targets": 0, "allies_hit": 0})
    power: Thrown = yield Throw(tr("Power"), TWO_D6, summed=False)
    low, high = sorted(face.value for face in power.rolled.faces)
    precog, may_grow = _precog(sheet), sheet["spell_criticals"]

    def offer(key: str, die: int, targets: int) -> Answer:
        label = damage_text(max(0, die + precog.value))
        if die == 6 and may_grow:
            label = trn("{n}+ damage", "{n}+ damage", max(0, die + precog.value))
        return Answer(key, label, _targets_text(targets, options))

    picked = "high"
    if high != low:
        answers = offer("high", high, low), offer("low", low, high)
        picked = yield from ask(_DAMAGE_DIE.key, tr("Which die is the damage?"), *answers)
    die, targets = (high, low) if picked == "high" else (low, high)
    confirm = _test(tr("Confirm"), sheet, "adjusted_precog", options) if may_grow else None
    damage, critical = yield from _damage(die, confirm, precog)
    return Outcome(
        CRITICAL.words if critical else "",
        joined(" · ", [damage_text(damage), _targets_text(targets, options)]),
        {"damage": damage, "targets": targets, "allies_hit": _friends_hit(targets, options)},
        (Add("black_used", 1),),
        mark="critical" if critical else "",
        impact=Impact("damage", damage, targets, spills=True),
    )


def _healing_text(healing: int) -> Text:
    return trn("heals {n} Wound", "heals {n} Wounds", healing)


def _own_healing_text(sheet: Sheet, healing: int) -> Text:
    """Describes the Wounds actually regained, which may be fewer than the dice gave."""
    regained = min(healing, sheet.stored("damage_taken"))
    return _healing_text(regained) if regained or not healing else tr("no Wounds to heal")


def _white_magic(sheet: Sheet, options: Options) -> Procedure[Outcome]:
    if sheet.is_dead and options["target"] == "self":
        raise Refused(DEAD_DO_NOT_RECOVER)
    if not (yield from _cast("white_used", sheet, options)):
        return Outcome(results={"healing": 0})
    healing = max(0, (yield from throw(tr("Healing"), TWO_D6, _precog(sheet))).total)
    cast = Outcome("", _healing_text(healing), {"healing": healing}, (Add("white_used", 1),))
    if options["target"] == "other":
        return replace(cast, impact=Impact("healing", healing))
    changes = *cast.changes, Add("damage_taken", -healing)
    return replace(cast, summary=_own_healing_text(sheet, healing), changes=changes)


def _new_day(sheet: Sheet, healing: int) -> Outcome:
    changes = Add("damage_taken", -healing), Set("black_used", 0), Set("white_used", 0)
    return Outcome(
        tr("A new day"), _own_healing_text(sheet, healing), {"healing": healing}, changes
    )


def _rest_inn(sheet: Sheet, _options: Options) -> Procedure[Outcome]:
    return _new_day(sheet, (yield from throw(tr("Healing"), D6)).total)


def _use_up(
    effects: Mapping[str, tuple[str, Text]], wrong_kind: Text, sheet: Sheet, options: Options
) -> Outcome:
    row = sheet.row("treasures", options["treasure"])
    if row["kind"] not in effects:
        raise Refused(wrong_kind)
    if row["count"] < 1:
        raise Refused(tr("None left"))
    raised, effect = effects[row["kind"]]
    one_fewer = SetCell("treasures", row.id, "count", row["count"] - 1)
    used = one_fewer if row["count"] > 1 else RemoveRow("treasures", row.id)
    return Outcome(summary=effect, changes=(Add(raised, 1), used))


def _test_action(stat: str, total: str, label: Text, accent: str, reminder: Text) -> Action:
    def procedure(sheet: Sheet, options: Options) -> Procedure[Outcome]:
        yield from _test(tr("Test"), sheet, total, options)
        return Outcome()

    key = f"test_{stat}"
    return Action(key, label, procedure, (MODIFIER,), "dices", accent, reminder, has_verdict=True)


ACTIONS = (
    _test_action("rage", "rage_total", tr("Rage test"), "red", tr("Strength and menace.")),
    _test_action(
        "precog", "adjusted_precog", tr("Precog test"), "purple", tr("Perception and lore.")
    ),
    _test_action("grace", "grace_total", tr("Grace test"), "gold", tr("Stealth, poise and charm.")),
    initiative(D6, _precog, "purple", tr("Thrown anew each round. The higher total acts first.")),
    Action(
        "melee",
        tr("Melee attack"),
        partial(_attack, "melee", "rage_total"),
        (MODIFIER,),
        icon="sword",
        accent="red",
        reminder=tr("Move up to your Speed first, if you like. The target must be adjacent."),
        has_verdict=True,
        title=lambda sheet, _: sheet["melee_weapon"].strip(),
    ),
    Action(
        "ranged",
        tr("Ranged attack"),
        partial(_attack, "ranged", "grace_total"),
        (MODIFIER,),
        icon="bow-arrow",
        accent="gold",
        reminder=tr("Move up to your Speed first, if you like. No enemy may be adjacent."),
        has_verdict=True,
        title=lambda sheet, _: sheet["ranged_weapon"].strip(),
    ),
    Action(
        "black_magic",
        tr("Black Magic"),
        _black_magic,
        (MODIFIER, _DAMAGE_DIE, ENEMIES, FRIENDS),
        icon="flame",
        accent="purple",
        reminder=tr("Takes your turn. Targets beyond the number of enemies must be friends."),
        has_verdict=True,
    ),
    Action(
        "white_magic",
        tr("White Magic"),
        _white_magic,
        (MODIFIER, _TARGET),
        icon="heart-plus",
        accent="purple",
        reminder=tr("Takes your turn. Heals 2d6 + Precog, up to the maximum."),
        has_verdict=True,
        title=lambda _, o: tr("White Magic on a friend") if o["target"] == "other" else "",
    ),
    Action("rest_inn", tr("Rest at an inn"), _rest_inn, icon="bed"),
    Action("rest_camp", tr("Rest in camp"), lambda sheet, _: _new_day(sheet, 1), icon="tent"),
    take_damage("defense", ToggleField("ignore_defense", tr("Ignore Defense"))),
    Action(
        "drink",
        tr("Drink"),
        partial(_use_up, ELIXIRS, tr("Only an elixir can be drunk")),
        (_TREASURE,),
        icon="flask-round",
        title=lambda s, o: tr("Drink {name}", name=s.row_name("treasures", o["treasure"])),
    ),
    Action(
        "study",
        tr("Study"),
        partial(_use_up, TOMES, tr("Only a tome can be studied")),
        (_TREASURE,),
        icon="book-open",
        title=lambda s, o: tr("Study {name}", name=s.row_name("treasures", o["treasure"])),
    ),
)
