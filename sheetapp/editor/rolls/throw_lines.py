"""The lines that say which dice a roll throws, what is added, and what it must reach."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from sheetapp.dice import FATE, Die
from sheetapp.editor.commands import Edit, Remove, Set, Together
from sheetapp.editor.draft import Path
from sheetapp.editor.rolls.bonuses import bonus_names
from sheetapp.editor.rolls.conditions import condition
from sheetapp.editor.rolls.dice_text import DiceText, Term, read_dice
from sheetapp.editor.rolls.names import DICE_TYPES, GOALS, Named, goal_of
from sheetapp.editor.rolls.option_lines import new_target
from sheetapp.editor.rolls.phrases import (
    A_FORMULA,
    Phrases,
    Pick,
    choose,
    icon_menu,
    lead,
    menu,
    named,
    phrase,
    remover,
    whole_number,
)
from sheetapp.editor.rolls.readings import READINGS, ReadAs, SetDice, reading_of, usual_roll
from sheetapp.forms.form import Button, Part, Words
from sheetapp.i18n import Text, joined, tr, trc
from sheetapp.structs import replace

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 66, 100)
_GOALS = dict(zip(GOALS, (tr("at least"), tr("over"), tr("at most"), tr("under")), strict=True))
_THROW, _ADD = tr("Throw"), trc("to a total", "Add")


def throw_lines(p: Phrases) -> Iterator[Part]:
    reading, path = reading_of(p.data, p.action), usual_roll(p.data, p.action)
    how = choose(tr("How the dice are read"), READINGS, reading, partial(ReadAs, p.action))
    raw, groups = p.data.get(path), p.data.keys(p.at("dice"))
    # Where the file leaves the roll out, these dice mean the same.
    implied = {"bag": DiceText(die="")}.get(
        reading, DiceText("0") if p.data.get(p.at("pool")) else None
    )
    dice = implied if raw is None else read_dice(raw)
    if dice and not all(_is_offered(p, term, groups) for term in dice.terms):
        dice = None
    put = partial(SetDice, p.action)
    if raw is None and dice is None:
        yield from phrase(lead(_THROW), how)
    elif dice is None or p.is_formula(path):
        plain = Button(tr("Without a formula"), p.as_formula(path, is_on=False), "quiet")
        yield from phrase(lead(_THROW), how, plain if dice else None, p.formula(_THROW, path))
    else:
        shown = dice_controls(p, "", dice, put, path) if dice.die else []
        yield from phrase(lead(_THROW), *shown, how)
        yield from phrase(lead(_ADD), *_terms(p, dice, put, path))
    yield from _source(p, reading)
    yield from _goal(p)


def _is_offered(p: Phrases, term: Term, groups: list[str]) -> bool:
    if "(" in term.value:
        return any(each.key == term.value for each in bonus_names(p.data, p.before))
    return term.value not in groups


def dice_controls(
    p: Phrases, owner: Text, dice: DiceText, put: Callable[[DiceText], Edit], path: Path
) -> list[Part]:
    """How many dice, and of which size."""
    labels: dict[str, Text] = {str(sides): Die(sides).name for sides in _SIDES} | {"F": FATE.name}
    own = [each for each in p.before if each.type in DICE_TYPES or _gives_sides(p, each)]
    count, is_pool = dice.size[0], bool(p.data.get(p.at("pool")))
    rules = {"": tr("Plain"), "!": tr("The top face explodes")}
    if count > 1 and not is_pool:
        rules |= {f"kh{count - 1}": tr("Drop the lowest"), f"kl{count - 1}": tr("Drop the highest")}

    def picks() -> Iterator[Pick]:
        for die, label in labels.items():
            yield Pick(label, put(replace(dice, die=die)), die == dice.die, tr("Size"))
        for each in own:
            edit = put(replace(dice, die=each.key))
            yield Pick(each.label, edit, each.key == dice.die, each.heading)
        for rule, label in rules.items():
            yield Pick(label, put(replace(dice, rules=rule)), rule == dice.rules, tr("Rules"))
        yield Pick(A_FORMULA, p.as_formula(path))

    def with_count(value: str | int) -> Edit:
        return put(replace(dice, count=str(value)))

    shown = {each.key: each.label for each in p.before}.get(dice.die) or labels.get(dice.die)
    rule = rules.get(dice.rules, dice.rules) if dice.rules else ""
    die = menu(named(owner, tr("Die")), joined(" · ", [shown or f"d{dice.die}", rule]), picks)
    return [*p.value(named(owner, tr("Number of dice")), dice.count, with_count, p.before), die]


def _gives_sides(p: Phrases, name: Named) -> bool:
    """Whether it is a choice whose worths can be sizes of dice, as a class's can."""
    path = *name.path, "choices"
    choices = p.data.keys(path) if name.path else []
    return any(p.data.get((*path, key, "value"), 0) > 1 for key in choices)


def _terms(
    p: Phrases, dice: DiceText, put: Callable[[DiceText], Edit], path: Path
) -> Iterator[Part]:
    names = [*bonus_names(p.data, p.before), *p.before]
    labels = {each.key: each.label for each in names}

    def with_term(index: int, term: Term | None) -> Edit:
        terms = *dice.terms[:index], *([term] if term else []), *dice.terms[index + 1 :]
        return put(replace(dice, terms=terms))

    def with_number(index: int, number: int) -> Edit:
        return with_term(index, Term("-" if number < 0 else "+", str(abs(number))))

    def picks(index: int) -> Iterator[Pick]:
        sign, now = dice.terms[index] if index < len(dice.terms) else Term("+", "")
        if now:
            flipped = with_term(index, Term("+" if sign == "-" else "-", now))
            yield Pick(tr("Subtract it"), flipped, sign == "-", icon="minus")
            yield Pick(tr("Remove"), with_term(index, None), icon="x")
        else:
            yield Pick(tr("A number"), with_number(index, 1))
        for each in (each for each in names if each.is_number or each.type == "toggle"):
            yield Pick(
                each.label, with_term(index, Term(sign, each.key)), each.key == now, each.heading
            )
        yield Pick(A_FORMULA, p.as_formula(path))

    for index, (sign, value) in enumerate(dice.terms):
        name = f"{_ADD} {index + 1}"
        if value.isdecimal():
            yield p.number(name, int(sign + value), partial(with_number, index))
            yield remover(name, with_term(index, None))
        else:
            shown = joined(" ", ["−" * (sign == "-"), labels.get(value, value)])
            yield menu(name, shown, partial(picks, index), is_name=True)
    nothing = "" if dice.terms else tr("A stat or a number")
    yield icon_menu("plus", tr("Add to the total"), partial(picks, len(dice.terms)), nothing)


def _source(p: Phrases, reading: str) -> Iterator[Part]:
    """The table or the bag that the roll draws from."""
    if reading == "table":
        path, name = p.at("table"), trc("of results", "Table")
        tables = {key: p.data.label(("tables", key)) for key in p.data.keys(("tables",))}
        has_roll = p.data.get(p.at("roll")) is not None
        dice = {False: tr("with its own dice"), True: tr("with other dice")}
        yield from phrase(
            lead(name),
            choose(name, tables, p.data.get(path), partial(Set, path)),
            choose(
                tr("Dice"), dice, has_roll, lambda own: Set(p.at("roll"), "d6" if own else None)
            ),
        )
    elif reading == "bag":
        path, back = p.at("draw", "from"), p.at("draw", "put_back")
        bags = {each.key: each.label for each in p.before if each.type in ("bag", "deck")}
        kept = {None: tr("and keep them out"), True: tr("and put them back")}
        yield from phrase(
            lead(tr("Draw")),
            *p.value_at(tr("How many to draw"), p.at("draw", "count"), p.before),
            choose(tr("Bag or deck"), bags, p.data.get(path), partial(Set, path)),
            choose(tr("After the draw"), kept, p.data.get(back) or None, partial(Set, back)),
        )


def special_cases(p: Phrases) -> Iterator[Part]:
    """Other dice for certain cases, and the faces that override the target."""
    for index in range(len(p.data.items(p.at("roll"))) - 1):
        case, owner = p.at("roll", index), tr("Special case {number}", number=index + 1)
        gone = remover(owner, Remove(case))
        yield from condition(p, owner, (*case, "when"), p.before, lead(tr("When")), gone)
        path = *case, "roll"
        if (dice := read_dice(p.data.get(path))) and dice.die and not p.is_formula(path):
            shown = dice_controls(p, owner, dice, lambda new, at=path: Set(at, str(new)), path)  # type: ignore[misc]
        else:
            shown = [p.formula(named(owner, _THROW), path)]
        yield from phrase(Words(tr("throw instead")), *shown)
    if goal_of(p.data, p.action):
        wins, fails = tr("Always succeeds on"), tr("fails on")
        winning = faces_box(p, wins, p.at("always_succeeds"))
        yield from phrase(
            Words(wins), winning, Words(fails), faces_box(p, fails, p.at("always_fails"))
        )


def _goal(p: Phrases) -> Iterator[Part]:
    if p.data.get(p.at("succeeds")) is not None:
        owner = tr("Success")
        yield from condition(p, owner, p.at("succeeds"), p.after[2:], Words(tr("It succeeds when")))
    if not (goal := goal_of(p.data, p.action)):
        return
    path, name = p.at(goal), trc("number to reach", "Target")

    def with_goal(key: str) -> Edit:
        return Together((Remove(path), Set(p.at(key), p.data.get(path))))

    def more() -> Iterator[Pick]:
        yield Pick(tr("A number that the player can change"), new_target(p.data, path))

    how = choose(named(name, tr("Comparison")), _GOALS, goal, with_goal)
    yield from phrase(lead(tr("Needs")), how, *p.value_at(name, path, p.before, more=more))


def faces_box(p: Phrases, name: Text, path: Path, width: int = 56) -> Part:
    """A box for a few faces or ranges, with commas between them."""

    def edit(text: str) -> Edit:
        words = text.replace(",", " ").split()
        faces = [e if re.fullmatch(r"\d+[-–]\d+", e) else whole_number(e) for e in words]
        return Set(path, faces if faces[1:] else next(iter(faces), None))

    return p.box(name, ", ".join(map(str, p.data.items(path))), edit, width, "–")
