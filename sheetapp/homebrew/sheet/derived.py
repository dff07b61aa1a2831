"""Reads [derived] and [advice], and adds the derived values of tracks, boxes and slots."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import cast

from msgspec import Struct

from sheetapp.homebrew.formulas import (
    Context,
    Formula,
    Scope,
    read_condition,
    read_formula,
    read_sentence,
)
from sheetapp.homebrew.formulas.names import on_sheet
from sheetapp.homebrew.formulas.parser import optional_formula
from sheetapp.homebrew.sheet.bags import bag_names, bags_among
from sheetapp.homebrew.sheet.boxes import SheetBounds, limits_of
from sheetapp.homebrew.sheet.fields import DeclaredTrack, Keys, Stored
from sheetapp.homebrew.sheet.ladders import Ladders
from sheetapp.homebrew.sheet.slots import read_takes
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.dependency_order import in_order
from sheetapp.homebrew.source.limits import MAX_SLOTS, MAX_TRACK
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.derived import Advice, Derived, State, Status, Sum, Term, Tone, nonzero
from sheetapp.model.values.fields import ListField, NumberField, PictureField
from sheetapp.model.values.stepping_dice import DieSizeField, SteppingDieField
from sheetapp.structs import replace

_ORDINARY = "ordinary"


class _Rule(Struct, frozen=True):
    node: Node
    uses: frozenset[str]
    compute: Callable[[Sheet], Sum]


def sheet_scope(stored: Stored, derived: Mapping[str, Node], keys: Keys) -> Scope:
    labels = {key: node.label() for key, node in derived.items()}
    for key, track in stored.tracks.items():
        field = track.field
        labels |= {key: field.label, field.size: field.size_label, field.key: field.spent_label}
    for key, bounds in _sheet_bounds(stored).items():
        own = stored.fields[key].label
        ends = {"min": tr("Least {field}", field=own), "max": tr("Most {field}", field=own)}
        for bound, node in bounds.nodes.items():
            labels[keys.claim(stored.nodes[key], bound)] = ends[node.key]
    for key, node in _with_slots(stored).items():
        own = stored.fields[key].label
        labels[keys.claim(node, f"{key}_slots")] = tr("{list}: slots", list=own)
        labels[keys.claim(node, f"{key}_used")] = tr("{list}: slots used", list=own)
    plain = {k: f for k, f in stored.fields.items() if not isinstance(f, ListField | PictureField)}
    named = plain | {
        key: NumberField(key, label, is_bonus=key in derived and derived[key]["signed"].flag())
        for key, label in labels.items()
    }
    for key, die in stored.dice.items():
        named[key] = DieSizeField(key, die.label)
        named[die.size] = replace(named[die.size], label=die.size_label)
        named[die.key] = NumberField(die.key, die.spent_label)
    lists = {key: field for key, field in stored.fields.items() if isinstance(field, ListField)}
    names = {key: on_sheet(field) for key, field in named.items()}
    names |= dict(name for bag in bags_among(stored.fields).values() for name in bag_names(bag))
    return Scope(names, lists)


def _sheet_bounds(stored: Stored) -> dict[str, SheetBounds]:
    boxes = (field for field in stored.fields.values() if isinstance(field, BoxesField))
    return {field.key: field.limits for field in boxes if isinstance(field.limits, SheetBounds)}


def _with_slots(stored: Stored) -> dict[str, Node]:
    for node in (node for node in stored.nodes.values() if node["takes"] and not node["slots"]):
        raise node["takes"].mistake(mistakes.needs("slots"))
    return {key: node for key, node in stored.nodes.items() if node["slots"]}


def read_derived(
    nodes: Mapping[str, Node], stored: Stored, scope: Scope, ladders: Ladders
) -> tuple[Derived | Status, ...]:
    rules = {key: _formula_rule(node, scope) for key, node in nodes.items()}
    for key, track in stored.tracks.items():
        if track.node["max"]:
            rules[track.field.size] = _bound_rule(track.node["max"], scope, 0)
        left = partial(Sheet.left_sum, key=track.field.key)
        rules[key] = _Rule(track.node, frozenset({track.field.size}), left)
    for key, node in _with_slots(stored).items():
        rules[f"{key}_slots"] = _bound_rule(node["slots"], scope, 0, MAX_SLOTS)
        rules[f"{key}_used"] = _used_rule(node, scope)
    needs = dict(_needs_of_rows(scope))
    for key, bounds in _sheet_bounds(stored).items():
        needs[key] = frozenset(bounds.nodes)
        rules |= {k: _bound_rule(node, scope, -MAX_TRACK) for k, node in bounds.nodes.items()}
    needs |= {key: rule.uses for key, rule in rules.items()}
    in_order(needs, stored.nodes | {key: rule.node for key, rule in rules.items()})

    def derived(key: str, rule: _Rule) -> Derived:
        node, label = nodes.get(key, rule.node.with_raw(None)), scope.names[key].field.label
        return Derived(key, label, partial(_compute, rule), ladders.of(node), node["signed"].flag())

    return (
        *map(derived, rules, rules.values()),
        *(Derived(k, d.label, partial(_sides, d), is_die=True) for k, d in stored.dice.items()),
        *(_status(track, scope) for track in stored.tracks.values() if track.status),
    )


def _needs_of_rows(scope: Scope) -> Iterator[tuple[str, frozenset[str]]]:
    """Yields each list whose columns have bounds, and the names that those depend on."""
    for key, rows in scope.lists.items():
        if uses := [each.read(rows, scope) for each in map(limits_of, rows.columns) if each]:
            yield key, frozenset().union(*uses)


def _compute(rule: _Rule, sheet: Sheet) -> Sum:
    # Computes and caches the inputs first, so a long chain holds one formula's stack at a time.
    for key in rule.uses & sheet.game.declared.keys():
        sheet[key]
    return rule.compute(sheet)


def _formula_rule(node: Node, scope: Scope) -> _Rule:
    formula = read_formula(node["formula"], scope)
    low, high = (optional_formula(node[end], scope) for end in ("min", "max"))

    def compute(sheet: Sheet) -> Sum:
        context, gear = Context(sheet), sheet.modifiers(node.key)
        if not (gear or low or high):
            return formula.explained(context)
        floor, ceiling = (end.value(context) if end else None for end in (low, high))
        return Sum((*formula.terms(context), *gear), floor=floor, ceiling=ceiling)

    return _Rule(node, formula.uses.union(*(end.uses for end in (low, high) if end)), compute)


def _bound_rule(node: Node, scope: Scope, floor: int, ceiling: int = MAX_TRACK) -> _Rule:
    formula = read_formula(node, scope)
    return _Rule(
        node,
        formula.uses,
        lambda sheet: Sum(formula.terms(Context(sheet)), floor=floor, ceiling=ceiling),
    )


def _used_rule(node: Node, scope: Scope) -> _Rule:
    rows, takes = scope.lists[node.key], read_takes(node, scope)

    def compute(sheet: Sheet) -> Sum:
        return Sum(nonzero(*(Term(rows.row_name(r), takes.of(sheet, r)) for r in sheet[rows.key])))

    return _Rule(
        node, takes.formula.uses.intersection([*scope.names, *scope.lists]) | {rows.key}, compute
    )


def _sides(die: SteppingDieField, sheet: Sheet) -> Sum:
    """Its present sides. An effect adds steps, so its term is the sides that those come to."""
    rating = die.worth(die.capacity(sheet.__getitem__))
    plain, now = (die.worth(each.left(die.key)) for each in (sheet.without_effects(), sheet))
    names = joined(", ", [each.label for each in sheet.sum(die.key).effects])
    terms = Term(die.size_label, rating), *nonzero(Term(tr("Stepped down"), plain - rating))
    return Sum(terms, effects=nonzero(Term(names, now - plain)))


def _status(track: DeclaredTrack, scope: Scope) -> Status:
    states = {_ORDINARY: State(tr("Fine"))}
    conditions: dict[str, Formula] = {}
    for position, node in enumerate(track.node["states"].items(), 1):
        key, tone = f"state_{position}", cast(Tone, node["tone"].string("bad"))
        states[key] = State(node["label"].text(), tone, node["hint"].prose(""))
        conditions[key] = read_condition(node["when"], replace(scope, banded=track.key))

    def compute(sheet: Sheet) -> str:
        return next((k for k, when in conditions.items() if when.holds(Context(sheet))), _ORDINARY)

    return Status(track.status, tr("Condition"), compute, states)


def read_advice(node: Node, scope: Scope) -> Advice:
    when, sentence = read_condition(node["when"], scope), read_sentence(node["text"], scope, None)

    def check(sheet: Sheet) -> Text | None:
        return sentence.filled(Context(sheet)) if when.holds(Context(sheet)) else None

    return Advice(node.key, check)
