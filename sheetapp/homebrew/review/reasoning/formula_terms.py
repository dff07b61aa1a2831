"""FormulaTerms: turns a game's formulas into Terms, with what the sheet allows of each name."""

import re
from collections.abc import Hashable
from functools import cached_property, partial, reduce
from math import inf

from sheetapp.dice.bands import Bands
from sheetapp.homebrew.formulas import Formula, Name, tree
from sheetapp.homebrew.formulas.choice_fields import NONE, StatChoiceField, ValuedChoiceField
from sheetapp.homebrew.formulas.names import THIS
from sheetapp.homebrew.formulas.parser import ReadFormula
from sheetapp.homebrew.formulas.queries import Query
from sheetapp.homebrew.game import Reading
from sheetapp.homebrew.review.reasoning import terms
from sheetapp.homebrew.review.reasoning.number_sets import (
    ANY_NUMBER,
    NO,
    NOT_NEGATIVE,
    YES_OR_NO,
    between,
    combined,
    ends,
    set_of,
    shared,
    union,
)
from sheetapp.homebrew.review.reasoning.search import Budget, Limits, Search
from sheetapp.homebrew.review.reasoning.terms import Term, constant, unknown, within
from sheetapp.homebrew.sheet.bags import TokensLeft
from sheetapp.homebrew.source.limits import MAX_NUMBER, MAX_RESULT, MAX_SLOTS, MAX_TRACK
from sheetapp.homebrew.source.node import Node, Path
from sheetapp.model.tables.drawing import name_of
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.fields import Field, NumberField, TextField, ToggleField
from sheetapp.model.values.names import folded_name

_COMPARED = {
    "=": NO,
    "!=": NO.others,
    "<": between(-inf, -1),
    "<=": between(-inf, 0),
    ">": between(1, inf),
    ">=": NOT_NEGATIVE,
}
"""For each comparison, the differences between its sides for which it holds."""
_EACH_ROW = "#each"
_AT_MOST = _COMPARED["<="]


class Shared:
    """What is worked out once for a whole file."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.budget = reading, Budget()
        self.read = {id(each.formula): each for each in reading.top.file.formulas or ()}
        self.at: dict[Path, ReadFormula] = {each.node.path: each for each in self.read.values()}
        self.on_sheet: dict[str, Term] = {}
        self.facts: dict[Term, Bands] = {}
        self.answers: dict[Hashable, bool] = {}
        """Whether a condition can hold with some dice. Many actions ask the same."""
        self.columns = [e["columns"] for e in reading.stored.nodes.values() if e["columns"]]
        self.texts: dict[str, int] = {}
        """A number for each text that a formula compares with."""

    @cached_property
    def gear(self) -> dict[str, Bands]:
        """What the `adds` of toggles and choices can come to, for each derived value."""
        found: dict[str, Bands] = {}
        for field in self.reading.stored.fields.values():
            each = [field.modifiers] if isinstance(field, ToggleField) else []
            each += [c.modifiers for c in field.choices] if type(field) is ValuedChoiceField else []
            for key in {key for adds in each for key in adds}:
                own = set_of([0, *(adds.get(key, 0) for adds in each)])
                found[key] = combined("+", found.get(key, NO), own)
        return found


class FormulaTerms:
    """For formulas outside an action. A name that it knows nothing of can have any value."""

    def __init__(self, shared: Shared) -> None:
        self.shared = shared

    def can_hold(self, condition: Term) -> bool:
        shared, question = self.shared, (condition, self.dice)
        if question not in shared.answers:
            search = Search(shared.facts, shared.budget, self.dice_allow)
            shared.answers[question] = search.can_hold(condition)
        return shared.answers[question]

    @property
    def dice(self) -> Hashable:
        return ()

    def dice_allow(self, _search: Search, _limits: Limits) -> bool:
        return True

    def of(self, formula: Formula, part: tree.Part | None = None) -> Term:
        """The Term of a formula, or of one of its parts."""
        return self._part(part or formula.root, self.shared.read.get(id(formula)))

    def _part(self, part: tree.Part, read: ReadFormula | None) -> Term:
        key_of = partial(_key_of, read)

        def inner(each: tree.Part) -> Term:
            return self._part(each, read)

        match part:
            case tree.Number(value):
                return constant(value)
            case Name():
                return self.named(key_of(part), part, read)
            case tree.OperatorChain(first, steps):
                return reduce(lambda a, b: _operation(a, b[0], inner(b[1])), steps, inner(first))
            case tree.FunctionCall("if", arguments):
                return terms.chosen(*map(inner, arguments))
            case tree.FunctionCall("abs", (argument,)):
                signed = inner(argument)
                size = terms.applied("max", signed, terms.difference(terms.FALSE, signed))
                return terms.applied("max", size, terms.FALSE)
            case tree.FunctionCall(function, arguments):
                return terms.applied(function, *map(inner, arguments))
            case tree.InBands(tested, bands):
                return within(inner(tested), bands)
            case tree.Chosen(name, choice):
                return self._is_chosen(key_of(name), name, choice)
            case tree.SameName(one, other):
                return unknown(f"{key_of(one)} = {key_of(other)}", YES_OR_NO)
            case tree.OverRows(rows, amount, condition):
                each = terms.chosen(inner(condition), inner(amount), terms.FALSE)
                values = combined("*", each.values, NOT_NEGATIVE)
                return unknown(f"sum {rows.key}", between(*ends(values)), each)
            case tree.OfDice(_, _, argument):
                return self.of_dice(part, inner(argument))
            case tree.DiceInBands():
                return self.of_dice(part, terms.FALSE)
            case tree.Lookup(query, (key,)) if not isinstance(key, tree.Word):
                return _looked_up(query, inner(key))
            case tree.Lookup(query) if query.kind == "number" and query.equals is None:
                cells = (each for row in query.grid for each in map(name_of, row))
                return unknown(
                    f"#{id(part)}", set_of([0, *(e for e in cells if isinstance(e, int))])
                )
        return unknown(f"#{id(part)}", ANY_NUMBER)

    def of_dice(self, part: tree.OfDice | tree.DiceInBands, _argument: Term) -> Term:
        return unknown(f"#{id(part)}", ANY_NUMBER)

    def named(self, key: str, name: Name, _read: ReadFormula | None) -> Term:
        if isinstance(name.field, TokensLeft):
            return unknown(key, NOT_NEGATIVE)
        if name.is_on_sheet:
            return self.on_sheet(key)
        reading, (owner, dot, _) = self.shared.reading, key.partition(".")
        is_column = dot and owner in (THIS, _EACH_ROW, *reading.scope.lists)
        is_declared = is_column or reading.top["options"][owner]
        if is_declared or not isinstance(name.field, NumberField):
            return self._stored(key, name.field)
        return unknown(key, NOT_NEGATIVE if key == "amount" else ANY_NUMBER)

    def on_sheet(self, key: str) -> Term:
        known = self.shared.on_sheet
        if key not in known:
            known[key] = self._declared(key)
        return known[key]

    def _formula_at(self, *path: str) -> Term | None:
        if (read := self.shared.at.get(path)) is None:
            return None
        # The inputs come first, so that a long chain holds one formula's stack at a time.
        for key in read.formula.uses & self.shared.reading.scope.names.keys():
            self.on_sheet(key)
        return FormulaTerms(self.shared).of(read.formula)

    def _declared(self, key: str) -> Term:
        stored = self.shared.reading.stored
        if value := self._formula_at("derived", key, "formula"):
            value = terms.added(value, unknown(f"{key} adds", self.shared.gear.get(key, NO)))
            for end, function in (("max", "min"), ("min", "max")):
                if limit := self._formula_at("derived", key, end):
                    value = terms.applied(function, value, limit)
            return value
        if die := stored.dice.get(key):
            return unknown(key, set_of(die.sizes))
        if track := stored.tracks.get(key):
            return self._up_to(key, -inf if track.field.overflows else 0)
        if isinstance(field := stored.fields.get(key), BoxesField):
            has_min = stored.nodes[key]["min"]
            least = ends(self.on_sheet(f"{key}_min").values).low if has_min else 0
            most = ends(self.on_sheet(f"{key}_max").values).low
            return self._up_to(key, min(least, max(0, most), 0 if field.per_box > 1 else inf))
        if field:
            return self._stored(key, field)
        owner, _, end = key.rpartition("_")
        if bound := self._formula_at("fields", owner, end):
            low = -MAX_TRACK if isinstance(stored.fields.get(owner), BoxesField) else 0
            high = constant(MAX_SLOTS if end == "slots" else MAX_TRACK)
            return terms.applied("max", terms.applied("min", bound, high), constant(low))
        return unknown(key, NOT_NEGATIVE if end == "used" else ANY_NUMBER)

    def _up_to(self, key: str, low: float) -> Term:
        """A track or boxes: from `low` up to its maximum, or up to 0 if that is negative."""
        most = self.on_sheet(f"{key}_max")
        value = unknown(key, between(low, max(0, low, ends(most.values).high)))
        fact = within(terms.difference(value, most), _AT_MOST)
        if fact.operation == "in" and ends(most.values).low >= 0:
            self.shared.facts[fact.operands[0]] = fact.detail
        return value

    def _stored(self, key: str, field: Field) -> Term:
        """A field, column or option."""
        nothing = [NO] if field.default is None or self._may_lack(key) else []
        if isinstance(field, StatChoiceField):
            stats = (self.on_sheet(stat).values for stat in field.stats)
            return unknown(
                key, union(*stats, *([NO] if "." in key or NONE.key in field.values else []))
            )
        if isinstance(field, ValuedChoiceField):
            return terms.picked(self._choice_index(key, field), [*field.values.values(), 0])
        if not isinstance(field, NumberField):
            return unknown(
                key, YES_OR_NO if isinstance(field, TextField | ToggleField) else ANY_NUMBER
            )
        low = -inf if field.minimum <= -MAX_NUMBER else field.minimum
        high = inf if field.maximum >= MAX_NUMBER else field.maximum
        own = [_values_of_column(each, between(low, high)) for each in self._columns(key)]
        return unknown(key, union(*(own or [between(low, high)]), *nothing))

    def _columns(self, key: str) -> list[Node]:
        """The columns that a name such as `this.uses` can be, in any of the game's lists."""
        column = key.partition(".")[2]
        return [each[column] for each in self.shared.columns if column and each[column]]

    def _may_lack(self, key: str) -> bool:
        """Whether it is a column of a row that may not have it, or of an option's row."""
        owner, dot, _ = key.partition(".")
        nodes = self._columns(key) + self._columns(re.sub(r"_(max|lost)$", "", key))
        is_picked = dot and self.shared.reading.top["options"][owner]
        return bool(is_picked) or any(each["only"] or each["optional"] for each in nodes)

    def _choice_index(self, key: str, field: ValuedChoiceField) -> Term:
        """The place of the chosen one. That after the last stands for none."""
        return unknown(f"{key} choice", between(0, len(field.values) - 1 + self._may_lack(key)))

    def _is_chosen(self, key: str, name: Name, choice: str) -> Term:
        if isinstance(name.field, ValuedChoiceField):
            place = [*name.field.values].index(choice)
            return within(self._choice_index(key, name.field), set_of([place]))
        texts = self.shared.texts
        place = texts.setdefault(folded_name(choice), len(texts))
        return within(unknown(f"{key} text", ANY_NUMBER), set_of([place]))


def _looked_up(query: Query, key: Term) -> Term:
    """Two lookups of one table by one key are the same unknown."""
    name = f"{query.table.key}.{query.column} {query.equals}"
    if not query.axes[0].is_by_number:
        return unknown(name, ANY_NUMBER, key)
    # A result holds from one of these starts to the next, and the first also below its own.
    starts = query.axes[0].steps[0]
    spans = map(between, (-inf, *starts[1:]), (*(each - 1 for each in starts[1:]), inf))
    reached = (at for at, span in zip(starts, spans, strict=True) if shared(span, key.values).each)
    return unknown(name, set_of(query.number(int(max(at, -MAX_RESULT))) for at in reached), key)


def _values_of_column(node: Node, of_its_field: Bands) -> Bands:
    """The bounds of these types are not those of the field that a formula sees."""
    low, high = node["min"].raw or 0, node["max"].raw
    most = max(high, 0) if type(high) is int else inf
    match node["type"].raw:
        case "boxes":
            return between(min(low, 0) if type(low) is int else -inf, most)
        case "track":
            return between(-inf if node["below_zero"].flag() else 0, most)
        case "stepping_die":
            sizes = [each.raw for each in node["sides"].items()] or [4, 6, 8, 10, 12]
            return set_of([*sizes, 0] if node["runs_out"].flag() else sizes)
    return of_its_field


def _key_of(read: ReadFormula | None, name: Name) -> str:
    """The name as the file writes it. Only a column inside sum(…) or count(…) is in no scope."""
    keys = (key for key in read.formula.uses if read.scope.names.get(key) is name) if read else ()
    return next(iter(keys), f"{_EACH_ROW}.{name.field.key}")


def _operation(left: Term, sign: str, right: Term) -> Term:
    if sign in _COMPARED:
        return within(terms.difference(left, right), _COMPARED[sign])
    if sign in ("*", "/"):
        return terms.applied(sign, left, right)
    if sign in ("+", "-"):
        return terms.added(left, right) if sign == "+" else terms.difference(left, right)
    return terms.all_of(left, right) if sign == "and" else terms.any_of(left, right)
