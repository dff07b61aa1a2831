"""The parser for conditions in a formula: comparisons, bands, `and`, `or` and `not`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, TypeAlias

from sheetapp.dice.bands import ENDS, BandMatch, bands_at
from sheetapp.homebrew.formulas.choice_fields import ValuedChoiceField, choice_key
from sheetapp.homebrew.formulas.comparing import compare_by_name, has_no_values, valueless_keys
from sheetapp.homebrew.formulas.cursor import Cursor
from sheetapp.homebrew.formulas.names import Name, Scope
from sheetapp.homebrew.formulas.queries import example_of
from sheetapp.homebrew.formulas.tree import (
    Chosen,
    Formula,
    FunctionCall,
    InBands,
    Lookup,
    Number,
    OperatorChain,
    Part,
    SameName,
    Wording,
)
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import joined, tr
from sheetapp.model.tables.drawing import name_of
from sheetapp.model.tables.table import folded
from sheetapp.model.values.fields import TextField
from sheetapp.structs import replace

COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
YES, NO = Number(1), Number(0)
Wanted: TypeAlias = Literal["number", "condition", "switch"]


class ConditionParser(Cursor, ABC):
    def __init__(self, node: Node, source: str, scope: Scope, wanted: Wanted) -> None:
        super().__init__(node, source)
        self._scope, self._wanted = scope, wanted
        self._uses: set[str] = set()
        self._calls = 0
        """The depth of open function calls. Inside a call, a comma ends an argument."""
        self._with_alternatives_at: list[int] = []
        self._repeats = 1
        self._maybe_bands: list[tuple[Part, BandMatch, Wording]] = []
        """Parts such as "7-9", which become bands if they turn out to be used as a condition."""

    @abstractmethod
    def _sum(self) -> Part:
        """Parses an arithmetic expression, such as one side of a comparison."""

    def formula(self) -> Formula:
        root = self._either()
        if self._next:
            raise self._unexpected()
        if self._wanted != "number":
            root = self._as_test(root, self._wanted == "condition")
        return Formula(root, frozenset(self._uses))

    def _either(self) -> Part:
        return self._logic("or", lambda: self._logic("and", self._negation))

    def _logic(self, word: str, operand: Callable[[], Part]) -> Part:
        start, parts = self._at, [operand()]
        while self._accept(word):
            parts.append(operand())
        if not parts[1:]:
            return parts[0]
        first, *others = (self._as_test(each, self._wanted == "condition") for each in parts)
        return OperatorChain(first, tuple((word, each) for each in others), self._wording(start))

    def _negation(self) -> Part:
        start = self._at
        if self._accept("not"):
            test = self._as_test(self._nested(self._negation), self._wanted == "condition")
            return OperatorChain(test, (("=", NO),), self._wording(start))
        first = bands_at(self._tokens, start, ())
        written = self._bands_ahead("or") if first else None
        # Where there is no total for bands to test, "4 or 5" can only be a logical `or`.
        is_band = self._scope.banded or (first and not first.is_arithmetic)
        if written and not written.is_arithmetic and is_band:
            self._move_to(written.end)
            return InBands(self._banded(self._wording(start)), written.merged, self._wording(start))
        left = self._sum()
        if first:
            self._maybe_bands.append((left, first, self._wording(start)))
        if self._next not in COMPARISONS:
            return left
        if (sign := self._take()) in ("=", "!="):
            return self._equality(left, sign, start)
        right = self._sum()
        self._refuse_ordering_names(left, right)
        return self._with_alternatives(
            left, OperatorChain(left, ((sign, right),), self._wording(start)), start
        )

    def _equality(self, left: Part, sign: str, start: int) -> Part:
        """Parses = or !=. With several values, = holds for any of them, and != for none."""
        is_banded = left is self._scope.names.get(self._scope.banded)
        # If the left side is not the total, "and 6" is a band of the total: "might = 2 and 6".
        joiners = ("or", "and") if is_banded and sign == "!=" else ("or",)
        if written := self._compared_bands(*joiners):
            test: Part = InBands(left, written.merged, self._wording(start))
        else:
            test = self._equal_to(left, start)
        test = self._with_alternatives(left, test, start, sign == "!=")
        match sign, test:
            case "=", _:
                return test
            case _, OperatorChain(first, (("=", second),)):
                return OperatorChain(first, (("!=", second),), self._wording(start))
        return OperatorChain(test, (("=", NO),), self._wording(start))

    def _equal_to(self, left: Part, start: int) -> Part:
        if isinstance(left, Lookup) and left.query.kind != "number":
            return self._gives(left, start)
        if self._next.startswith(("'", '"')):
            return self._chosen(left)
        right = self._sum()
        if isinstance(left, Name) and isinstance(right, Name):
            if compare_by_name(left.field, right.field):
                return SameName(left, right, self._wording(start))
            for choice, other in ((left, right), (right, left)):
                # In "favoured = might", `might` is a choice's key, and not the stat's number.
                if other.is_on_sheet and other.field.key in valueless_keys(choice.field):
                    return Chosen(choice, other.field.key)
        return OperatorChain(left, (("=", right),), self._wording(start))

    def _gives(self, left: Lookup, start: int) -> Lookup:
        """Parses the words that a table's text is compared with."""
        if not self._next.startswith(("'", '"')):
            raise self._node.with_raw(self._source).expected(f"{example_of(left.query)} = '…'")
        query = replace(left.query, equals=self._take()[1:-1])
        texts = [str(name_of(cell)) for row in query.grid for cell in row]
        if folded(query.equals or "") not in map(folded, texts) and self._node.file.is_strict:
            raise self._node.unknown(query.equals or "", dict.fromkeys(texts))
        return Lookup(query, left.keys, self._wording(start))

    def _chosen(self, left: Part) -> Chosen:
        if isinstance(left, Name) and isinstance(left.field, TextField):
            return Chosen(left, self._take()[1:-1])
        if not (isinstance(left, Name) and isinstance(left.field, ValuedChoiceField)):
            raise self._unexpected()
        key = choice_key(self._take()[1:-1])
        return Chosen(left, self._node.with_raw(key).one_of(left.field.values))

    def _with_alternatives(
        self, left: Part, test: Part, start: int, is_negated: bool = False
    ) -> Part:
        """Parses the "or 5" of "total = 4 or 5", and the "and 5" of "might != 4 and 5"."""
        others: list[Part] = []
        while self._next == "or" or (is_negated and self._next == "and"):
            written = bands_at(self._tokens, self._at + 1, ("or",))
            if written and (self._next == "or" or written.is_number):
                self._move_to(written.end)
                others.append(InBands(left, written.merged, self._wording(start)))
            elif self._is_lone_answer(left):
                self._take()
                others.append(self._equal_to(left, start))
            else:
                break
        if others and any(start < each for each in self._with_alternatives_at):
            # Each alternative evaluates `left` again, so nesting them multiplies the work.
            self._repeats *= 1 + len(others)
            self._node.charge(self._repeats)
        self._with_alternatives_at += [start] if others else []
        steps = tuple(("or", each) for each in others)
        return OperatorChain(test, steps, self._wording(start)) if steps else test

    def _is_lone_answer(self, left: Part) -> bool:
        """Whether the token after next is a lone text or choice, to be compared with `left`."""
        if "".join(self._tokens[self._at + 2 : self._at + 3]) not in ENDS:
            return False
        name = self._scope.names.get(self._after_next)
        if name and isinstance(left, Name):
            return has_no_values(name.field) and compare_by_name(left.field, name.field)
        return self._after_next.startswith(("'", '"'))

    def _bands_ahead(self, *joiners: str) -> BandMatch | None:
        return bands_at(self._tokens, self._at, joiners if self._calls else (*joiners, ","))

    def _compared_bands(self, *joiners: str) -> BandMatch | None:
        """Consumes the bands after = or !=, unless they are one number: 4, 10-2 or (7-9)."""
        written = self._bands_ahead(*joiners)
        if self._next == "(":
            inner = bands_at(self._tokens, self._at + 1, ("or", ","))
            is_closed = inner and self._tokens[inner.end : inner.end + 1] == [")"]
            if inner and is_closed and not inner.is_arithmetic:
                written = replace(inner, end=inner.end + 1)
        first = bands_at(self._tokens, self._at, ())
        is_difference = first and first.is_arithmetic and first.is_descending
        if not written or written.is_number or is_difference:
            return None
        self._move_to(written.end)
        return written

    def _as_test(self, part: Part, numbers_too: bool = True) -> Part:
        """Reads a part as a condition, so "7-9" becomes a band. With `numbers_too`, so does "7"."""
        if isinstance(part, FunctionCall) and part.function == "if":
            test, *branches = part.arguments
            return replace(part, arguments=(test, *(self._as_test(e, False) for e in branches)))
        for candidate, written, wording in self._maybe_bands:
            if candidate is not part or (written.is_number and not numbers_too):
                continue
            if self._scope.banded or (self._node.file.is_strict and part not in (NO, YES)):
                return InBands(self._banded(wording), written.merged, wording)
        return part

    def _banded(self, wording: Wording) -> Name:
        """The name that a bare band such as "7-9" tests. Raises a Mistake if there is none."""
        if not (key := self._scope.banded):
            raise self._node.mistake(
                tr(
                    "There is no total here for “{band}” to be about. Name a value: {example}",
                    band=(band := joined("", wording)),
                    example=joined("", ["level = ", band]),
                )
            )
        self._uses.add(key)
        return self._scope.names[key]

    def _refuse_ordering_names(self, *parts: Part) -> None:
        for part in parts if self._node.file.is_strict else ():
            if isinstance(part, Name) and has_no_values(part.field):
                raise self._node.mistake(
                    tr(
                        "The choices of “{word}” have no values. Give each one: {example}",
                        word=part.field.key,
                        example="choices = { low = 1, high = 2 }",
                    )
                )
