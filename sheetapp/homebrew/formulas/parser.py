"""Parses a formula into a tree, and checks every name in it."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from msgspec import Struct

from sheetapp.homebrew.formulas.conditions import COMPARISONS, NO, YES, Wanted
from sheetapp.homebrew.formulas.lookups import LookupParser
from sheetapp.homebrew.formulas.names import KEYWORDS, THIS, Scope, in_row
from sheetapp.homebrew.formulas.queries import Query
from sheetapp.homebrew.formulas.tree import (
    DiceInBands,
    Formula,
    FunctionCall,
    Number,
    OfDice,
    OperatorChain,
    OverRows,
    Part,
    Word,
)
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import ITEM_WORK, MAX_FORMULA
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr
from sheetapp.model.tables.table import Axis
from sheetapp.model.values.fields import ListField

# Each function's least and greatest number of arguments, and an example.
_FUNCTIONS = {
    "if": (3, 3, "if(level > 2, 1, 0)"),
    "min": (2, MAX_FORMULA, "min(3, level)"),
    "max": (2, MAX_FORMULA, "max(0, level)"),
    "abs": (1, 1, "abs(level)"),
}
# The same for functions of dice. A group's name does not count as an argument.
_OF_DICE = {
    "showing": (1, 1, "showing(6)"),
    "highest": (0, 1, "highest()"),
    "lowest": (0, 1, "lowest()"),
    "matches": (0, 0, "matches()"),
}
_DICE, _DIGITS = re.compile(r"\d*d\d"), re.compile(r"[0-9.]+")
_ALL_DICE = "dice"
_OVER_ROWS = ("sum", "count")
FUNCTION_NAMES = (*_FUNCTIONS, *_OF_DICE, *_OVER_ROWS)
ALWAYS = Formula(YES)


def read_formula(node: Node, scope: Scope) -> Formula:
    """Reads a numeric formula, in which "7-9" is −2 and not a band."""
    return _read(node, scope, "number")


def read_count(node: Node, scope: Scope) -> Formula:
    """Reads a numeric formula that defaults to 1."""
    return read_formula(node, scope) if node else ALWAYS


def read_condition(node: Node, scope: Scope) -> Formula:
    """Reads a condition that defaults to true. An unquoted 0 or 1 means false or true."""
    if type(node.raw) is int and node.raw not in (0, 1):
        node = node.with_raw(str(node.number()))
    return _read(node, scope, "condition") if node else ALWAYS


def optional_formula(node: Node, scope: Scope) -> Formula | None:
    return read_formula(node, scope) if node else None


def optional_condition(node: Node, scope: Scope) -> Formula | None:
    return read_condition(node, scope) if node else None


def read_switch(node: Node, scope: Scope) -> Formula:
    """Reads a toggle's new value, in which "7-9" is a band but "1" is true."""
    return _read(node, scope, "switch")


def read_key(
    node: Node, scope: Scope, query: Query, axis: Axis
) -> tuple[Part | Word, frozenset[str]]:
    """Reads one key of a lookup. Also returns the names that it uses."""
    return _Parser(node, formula_source(node), scope, "number").only_key(query, axis)


class ReadFormula(Struct, frozen=True):
    formula: Formula
    node: Node
    scope: Scope
    wanted: Wanted


class KnownFormula(Struct, frozen=True):
    formula: Formula
    scope: Scope
    words: set[str]


def _read(node: Node, scope: Scope, wanted: Wanted) -> Formula:
    if isinstance(node.raw, int | float):
        node.charge(ITEM_WORK)
        formula = Formula(Number(int(node.raw) if isinstance(node.raw, bool) else node.number()))
    else:
        with node.with_stand_in("1"):
            formula = _parsed(node, formula_source(node), scope, wanted)
    if node.file.formulas is not None:
        node.file.formulas.append(ReadFormula(formula, node, scope, wanted))
    return formula


def _parsed(node: Node, source: str, scope: Scope, wanted: Wanted) -> Formula:
    """Actions that are `like` one another repeat most formulas, so each is parsed only once."""
    file = node.file
    known = file.known_formulas.get((source, wanted))
    if known and scope.agrees_with(known.scope, known.words):
        return known.formula
    parser, work = _Parser(node, source, scope, wanted), file.work
    formula = parser.formula()
    # The checker tells formulas apart by identity, and extra work must be charged at every use.
    if file.formulas is None and file.work == work:
        file.known_formulas[source, wanted] = KnownFormula(formula, scope, parser.words)
    return formula


def formula_source(node: Node) -> str:
    source = node.string(limit=MAX_FORMULA)
    node.charge(len(source))
    return source


class _Parser(LookupParser):
    _summing = False
    _rows: ListField | None = None

    def _sum(self) -> Part:
        return self._chain(("+", "-"), lambda: self._chain(("*", "/"), self._signed))

    def _chain(self, signs: tuple[str, ...], operand: Callable[[], Part]) -> Part:
        start, first, steps = self._at, operand(), []
        while self._next in signs:
            steps.append((self._take(), operand()))
        return OperatorChain(first, tuple(steps), self._wording(start)) if steps else first

    def _signed(self) -> Part:
        start = self._at
        if not self._accept("-"):
            self._accept("+")
            return self._atom()
        part = self._nested(self._signed)
        if isinstance(part, Number):
            return Number(-part.value)
        return OperatorChain(NO, (("-", part),), self._wording(start))

    def _atom(self) -> Part:
        if self._accept("("):
            return self._closed(self._nested(self._either))
        if self._next in ("true", "false"):
            return YES if self._take() == "true" else NO
        if _DICE.match(self._next):
            raise self._node.mistake(mistakes.no_dice_here())
        if _DIGITS.fullmatch(self._next):
            digits = self._take()
            return Number(self._node.with_raw(digits if "." in digits else int(digits)).number())
        if self._next in KEYWORDS or not self._next[:1].isalpha():
            raise self._unexpected()
        word = self._take()
        if not self._accept("("):
            return self._name(word)
        self._calls += 1
        call = self._nested(lambda: self._call(word))
        self._calls -= 1
        return call

    def _name(self, word: str) -> Part:
        key, dot, column = word.partition(".")
        rows = self._scope.lists.get(key)
        if rows and (self._summing or word not in self._scope.names):
            if not self._summing or self._rows not in (None, rows):
                cause = tr(
                    "“{word}” is a list. Use it inside sum(…) or count(…), one list in each.",
                    word=key,
                )
                raise self._node.mistake(cause)
            self._rows = rows
            self._uses.add(key)
            if not dot:
                return YES
            name = self._node.with_raw(column).among(in_row(rows))
        elif word in self._scope.names:
            name = self._scope.names[word]
            self._uses |= {word, key}
        else:
            known = [*self._scope.names, *self._scope.lists]
            raise self._node.all_unknown([word, *self._unknown_ahead()], known)
        self._uses.update(name.stats)
        self._words[self._at - 1] = THIS if word == THIS else name.field.label
        return name

    def _unknown_ahead(self) -> Iterator[str]:
        """The other names in the rest of the formula that the scope lacks."""
        known = {*self._scope.names, *KEYWORDS, _ALL_DICE, "to"}
        for word, following in pairwise([*self._tokens[self._at :], ""]):
            is_name = word[0].isalpha() and following != "(" and not re.match(r"d\d", word)
            if is_name and word not in known and word.partition(".")[0] not in self._scope.lists:
                yield word

    def _call(self, function: str) -> Part:
        start = self._at - 2
        if function in self._scope.tables and function not in FUNCTION_NAMES:
            return self._lookup(self._scope.tables[function])
        known = [*_FUNCTIONS, *(_OF_DICE if self._scope.after_roll else ()), *_OVER_ROWS]
        if function not in FUNCTION_NAMES:
            known += self._scope.tables
        if self._node.with_raw(function).one_of(known) in _OF_DICE:
            return self._of_dice(function, start)
        if function == "count" and self._is_group(self._next):
            return self._count_of_dice(start)
        if function in _OVER_ROWS:
            return self._closed(self._over_rows(function))
        arguments = [self._either()]
        while self._accept(","):
            arguments.append(self._either())
        self._closed(arguments[-1])
        least, most, example = _FUNCTIONS[function]
        if not least <= len(arguments) <= most:
            raise self._node.with_raw(self._source).expected(example)
        if function == "if":
            arguments[0] = self._as_test(arguments[0], self._wanted == "condition")
        return FunctionCall(function, tuple(arguments), self._wording(start))

    def _is_group(self, word: str) -> bool:
        scope = self._scope
        is_all = word == _ALL_DICE and word not in scope.names and word not in scope.lists
        return scope.after_roll and (is_all or word in scope.groups)

    def _group(self) -> str:
        word = self._take()
        return word if word in self._scope.groups else ""

    def _of_dice(self, function: str, start: int) -> Part:
        if function == "showing" and (written := self._compared_bands("or")):
            group = self._group() if self._is_group(self._after_next) and self._accept(",") else ""
            self._closed(YES)
            return DiceInBands(group, True, written.merged, self._wording(start))
        groups: list[str] = []
        arguments: list[Part] = []
        while not self._accept(")"):
            if (groups or arguments) and not self._accept(","):
                raise self._unexpected()
            is_face = function == "showing" and not arguments
            if not is_face and self._is_group(self._next) and self._after_next in (",", ")"):
                groups.append(self._group())
            else:
                arguments.append(self._either())
        least, most, example = _OF_DICE[function]
        if groups[1:] or not least <= len(arguments) <= most:
            raise self._node.with_raw(self._source).expected(example)
        return OfDice(function, "".join(groups), [*arguments, YES][0], self._wording(start))

    def _count_of_dice(self, start: int) -> Part:
        group = self._group()
        if self._accept(")"):
            return OfDice(">=", group, Number(-1), self._wording(start))
        if self._next not in COMPARISONS:
            raise self._node.with_raw(self._source).expected("count(dice >= 5)")
        sign = self._take()
        if sign in ("=", "!=") and (written := self._compared_bands("or")):
            self._closed(YES)
            bands = written.merged if sign == "=" else written.merged.others
            return DiceInBands(group, False, bands, self._wording(start))
        argument = self._closed(self._sum())
        return OfDice(sign, group, argument, self._wording(start))

    def _over_rows(self, function: str) -> OverRows:
        if self._summing:
            raise self._node.mistake(mistakes.too_deep())
        self._summing = True
        amount = self._either()
        condition = self._as_test(self._either(), False) if self._accept("where") else YES
        rows, self._rows, self._summing = self._rows, None, False
        if rows is None:
            raise self._node.with_raw(self._source).expected(f"{function}(gear.weight)")
        if function == "count":
            amount = OperatorChain(amount, (("!=", NO),), ())
        return OverRows(rows, amount, condition)
