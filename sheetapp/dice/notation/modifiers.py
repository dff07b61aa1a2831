"""Reading what follows the dice: rerolls, explosions, clamps, keeps and counts."""

from sheetapp.dice.faces import Die
from sheetapp.dice.landings import boundary_values, landings
from sheetapp.dice.notation.ambiguous_modifiers import refuse_ambiguous_modifier
from sheetapp.dice.notation.conditions import COMPARISON, as_target, read_condition, read_number
from sheetapp.dice.notation.keep_and_drop import NAME_END, take_keep
from sheetapp.dice.notation.scanner import Scanner, Token, refusal
from sheetapp.dice.pools import Keep, Pool
from sheetapp.dice.rules import Condition, DieRules, top_face
from sheetapp.i18n import tr
from sheetapp.structs import replace

_OWN = rf"(?:r[or]|min|max|f){NAME_END}|!!?|(?={COMPARISON})"
# Avrae's clamps; Dice Maiden's reroll, count and explosion; Foundry's failures; Roll20's sorting.
_BORROWED = r"(?:mi|ma|ir|t)(?=[0-9])|ie(?![a-z])|(?<!\s)df(?=[0-9<>=])|(?<!\s)s[ad]?\b"


class ModifierReader:
    def __init__(self, scanner: Scanner, count: int, die: Die) -> None:
        self._scanner = scanner
        self._count = count
        self._rules = DieRules(die)
        self._keep: Keep | None = None
        self._places: dict[str, Token] = {}

    def read(self, pool_start: int) -> Pool:
        scanner = self._scanner
        while True:
            start = scanner.next_start
            if keep := take_keep(scanner, self._count):
                self._keep, kind = keep, "keep"
            elif name := scanner.take(f"{_OWN}|{_BORROWED}"):
                kind, self._rules = self._read_modifier(name)
            else:
                break
            place = scanner.since(start)
            if kind in self._places:
                raise refusal(place, tr("These dice already have a modifier of this kind."))
            self._places[kind] = place
        refuse_ambiguous_modifier(scanner, self._count, self._rules.die)
        self._widen_failure()
        self._check_it_ends()
        self._check_combinations()
        # A character's numbers may well make a count that nothing meets. It then counts 0.
        if not scanner.has_blank(scanner.since(pool_start)):
            self._check_count()
        return Pool.keeping(self._count, self._rules, self._keep)

    def _read_modifier(self, name: Token) -> tuple[str, DieRules]:
        """Returns the modifier's kind, of which a pool may have only one, and the new rules."""
        scanner, rules = self._scanner, self._rules
        match name.text:
            case "ro" | "rr":
                condition = read_condition(scanner, name)
                return "reroll", replace(rules, reroll=condition, reroll_repeats=name.text == "rr")
            case "!" | "!!":
                given = scanner.peek(COMPARISON) or scanner.peek("[0-9]", touching=True)
                condition = read_condition(scanner, name) if given else top_face(rules.die)
                return "explode", replace(rules, explode=condition, compounds=name.text == "!!")
            case "ir":
                condition = _or_less(read_number(scanner, name))
                return "reroll", replace(rules, reroll=condition, reroll_repeats=True)
            case "ie":
                condition = top_face(rules.die)
                if scanner.peek("[0-9]", touching=True):
                    face = read_number(scanner, name)
                    condition = condition if face == condition.number else Condition(">=", face)
                return "explode", replace(rules, explode=condition)
            case "min" | "mi":
                return "min", replace(rules, minimum=read_number(scanner, name))
            case "max" | "ma":
                return "max", replace(rules, maximum=read_number(scanner, name))
            case "":
                return "success", replace(rules, success=read_condition(scanner, name))
            case "t":
                condition = Condition(">=", read_number(scanner, name))
                return "success", replace(rules, success=condition)
            case "f" | "df":
                return "failure", replace(rules, failure=read_condition(scanner, name))
        return "sort", rules  # Sorting changes no total, so it is ignored.

    def _widen_failure(self) -> None:
        """Beside Dice Maiden's t8, f2 means 2 or less."""
        failure, places = self._rules.failure, self._places
        counts_with_t = "success" in places and places["success"].text.startswith("t")
        if failure and counts_with_t and places["failure"].text[1:].isdigit():
            self._rules = replace(self._rules, failure=_or_less(failure.number))

    def _check_it_ends(self) -> None:
        final, exploding = landings(self._rules)
        if exploding and not final:
            text = tr("This never ends: every face explodes.")
            raise refusal(self._places["explode"], text)
        if not final:
            text = tr("This never ends: every face is rerolled.")
            raise refusal(self._places["reroll"], text)

    def _check_combinations(self) -> None:
        rules, places = self._rules, self._places
        if rules.explode and self._keep and not rules.compounds:
            mark = Token("!", places["explode"].start, places["explode"].start + 1)
            meaning = tr("Count each chain as one die, which differs from keeping single dice")
            raise refusal(
                mark,
                tr("Dice that explode with ! cannot be kept or dropped. With !! they can."),
                self._scanner.fix(mark, "!!", meaning),
            )
        if rules.minimum is not None and rules.clamp(rules.minimum) < rules.minimum:
            raise refusal(places["max"], tr("The maximum is below the minimum."))
        if rules.failure and not rules.success:
            text = tr("“f” takes failures off a count, so it needs one, as in 6d10>=6f1.")
            raise refusal(places["failure"], text)

    def _check_count(self) -> None:
        rules, success = self._rules, self._rules.success
        if success is None or any(success.matches(rules.clamp(v)) for v in boundary_values(rules)):
            return
        place = self._places["success"]
        raise refusal(
            place,
            tr(
                "“{text}” counts single dice, and none could match. For the total, set a target.",
                text=self._scanner.written(place),
            ),
            *as_target(self._scanner, place, success),
        )


def _or_less(face: int) -> Condition:
    return Condition("=" if face == 1 else "<=", face)
