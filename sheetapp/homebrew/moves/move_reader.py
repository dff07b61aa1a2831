"""MoveReader: parses one entry of [actions] into a Move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from sheetapp.homebrew.formulas import Name, Scope, read_condition, read_formula, read_sentence
from sheetapp.homebrew.formulas.choice_fields import without_stats
from sheetapp.homebrew.formulas.names import STAT, THIS, in_action, numbers, this_row
from sheetapp.homebrew.formulas.parser import optional_condition, optional_formula
from sheetapp.homebrew.moves.action_table import ActionTable, with_dice_for
from sheetapp.homebrew.moves.best_die import with_best_die_as_pool
from sheetapp.homebrew.moves.consequences import read_consequence
from sheetapp.homebrew.moves.draws import drawn_names, label_of, refuse_redraws
from sheetapp.homebrew.moves.edit_reader import EditReader, one_row
from sheetapp.homebrew.moves.edits import STAT_MAX, THIS_MAX, RowSelection
from sheetapp.homebrew.moves.missing_dice import (
    only_with_columns,
    refusals_if_used_up,
    with_column_tests,
)
from sheetapp.homebrew.moves.move import MARGIN, Move, Refusal, Working
from sheetapp.homebrew.moves.offer_rules import read_offer
from sheetapp.homebrew.moves.options import option_names
from sheetapp.homebrew.moves.pool_rules import read_picks
from sheetapp.homebrew.moves.throw_rules import ThrowRule, read_throw
from sheetapp.homebrew.moves.told_changes import read_tell
from sheetapp.homebrew.sheet.fields import Keys, Stored
from sheetapp.homebrew.sheet.ladders import Ladders
from sheetapp.homebrew.sheet.table_rolls import RolledTable
from sheetapp.homebrew.sheet.tables import Tables
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr
from sheetapp.model.actions.options import Option, RowField
from sheetapp.model.tables.table import Table
from sheetapp.model.values.fields import (
    ChoiceField,
    Field,
    ListField,
    NumberField,
    TextField,
    ToggleField,
)
from sheetapp.structs import replace

_VERDICTS = ToggleField("success", tr("Success")), ToggleField("failure", tr("Failure"))


class MoveReader(Struct, frozen=True, dict=True):
    on_sheet: Scope
    options: Mapping[str, Option]
    offers: Mapping[str, Node]
    stored: Stored
    tables: Tables
    ladders: Ladders
    keys: Keys

    @cached_property
    def _option_names(self) -> dict[str, Name]:
        return option_names(self.options, self.on_sheet.lists) | numbers(previous=tr("Total"))

    @cached_property
    def _passable(self) -> dict[str, Field]:
        """The options that an action can pass on to its follow-up."""
        return {k: o.field for k, o in self.options.items() if not isinstance(o.field, RowField)}

    def stats(self, node: Node) -> dict[str, Name]:
        """The stats that the action's `for` names. Empty if it names a list or is absent."""
        if not node["for"] or self._rows(node):
            return {}
        if not (items := node["for"].items()):
            raise node["for"].expected('for = ["strength", "wits"]')
        names, lists = self.on_sheet.names, self.on_sheet.lists
        known = [key for key, name in names.items() if not isinstance(name.field, TextField)]
        known += () if items[1:] else lists
        return {key: names[key] for key in (e.fitting(known, [*names, *lists]) for e in items)}

    def move(self, node: Node, is_follow_up: bool) -> Move:
        rows, stats = self._rows(node), tuple(self.stats(node))
        if node["only"] and not rows:
            raise node["only"].mistake(mistakes.needs("for"))
        offers = {each.raw: each.among(self.offers) for each in node["offers"].items()}
        taken = numbers(**{key: offer.label() for key, offer in offers.items()})
        before = self._before(node, rows, stats)
        before = before.plus({key: replace(name, is_extra=True) for key, name in taken.items()})
        for group in node["dice"].entries():
            self.keys.check(group, group.key)
            if group.key in before.names or group.key in before.lists:
                raise group.mistake(mistakes.taken(group.key))
        before = before.plus(option_names(read_picks(node), {}))
        before = replace(before, banded="previous" if is_follow_up else "")
        refusals = tuple(_refusal(each, before) for each in node["refuse"].items())
        table = self.tables.to_roll_on(node["table"]) if node["table"] else None
        node = with_dice_for(table, node) if table else node
        throw = read_throw(node, before)
        rolled = _action_table(node, table, throw) if table and throw else None
        thrown = _with_dice(throw, before)
        judged = _with_verdict(node, throw, thrown).plus_unless_taken(
            rolled.names if rolled else {}
        )
        workings, last = self._workings(node["work_out"], judged)
        editing = EditReader(before, self.stored, self._single_rows(rows), stats)
        at_last, handed = replace(editing, scope=replace(last, can_throw=True)), self._passable
        always = read_consequence(node, at_last, handed)
        outcomes, also = (
            tuple(read_consequence(each, at_last, handed) for each in _banded(node[key]))
            for key in ("outcomes", "also")
        )
        for each in (always, *outcomes, *also):
            leads_on = each.then or (always.then and each not in also)
            if each.passes and not (leads_on or (each is always and any(o.then for o in outcomes))):
                raise each.node["with"].mistake(mistakes.needs("then"))
        pool = throw.pool if throw else None
        price = tuple(editing.edits(node["pay"]))
        edits = [*price, *(edit for each in (always, *outcomes) for edit in each.edits)]
        row_scope = Scope(
            this_row(map(without_stats, rows.columns if rows else ())), {}, tables=before.tables
        )
        move = Move(
            node,
            label_of(node, throw.groups if throw else {}),
            rows,
            with_column_tests(optional_condition(node["only"], row_scope), rows)
            or only_with_columns(rows, throw, edits),
            refusals + refusals_if_used_up(throw, before, stats),
            price,
            throw,
            optional_formula(node["counts_as"], thrown),
            optional_condition(node["succeeds"], _before_success(workings, thrown)),
            tuple(read_offer(o, replace(editing, scope=judged), pool) for o in offers.values()),
            self.ladders.of(node),
            rolled,
            workings,
            always,
            outcomes,
            also,
            read_tell(node["tell"], self.on_sheet),
        )
        if node["draw"]:
            refuse_redraws(move.offers, offers.values())
            return move
        return with_best_die_as_pool(move)

    def _rows(self, node: Node) -> ListField | None:
        named = [item.string() for item in node["for"].items()]
        return self.on_sheet.lists.get(named[0]) if len(named) == 1 else None

    def _before(self, node: Node, rows: ListField | None, stats: tuple[str, ...]) -> Scope:
        scope = self.on_sheet
        own = self._option_names | this_row(rows.columns if rows else ())
        own |= numbers(this="") if node["for"] else {}
        own |= {f"{THIS}.{stat}": _is_for_stat(scope.names[stat].field) for stat in stats}
        sizes = [scope.names.get(f"{stat}_max") for stat in stats]
        if sizes and all(n and isinstance(n.field, NumberField | ChoiceField) for n in sizes):
            most = in_action(NumberField(STAT_MAX, tr("Maximum")))
            scope = scope.plus_unless_taken({THIS_MAX: most})
        return scope.plus(own)

    def _single_rows(self, own: ListField | None) -> dict[str, RowSelection]:
        """The rows that an edit can name: those that options pick, and the action's own."""
        fields = (o.field for o in self.options.values() if isinstance(o.field, RowField))
        named = {each.key: one_row(self.on_sheet.lists[each.rows], each.key) for each in fields}
        return named | ({THIS: one_row(own, own.key)} if own else {})

    def _workings(self, section: Node, scope: Scope) -> tuple[tuple[Working, ...], Scope]:
        workings = []
        for entry in section.entries():
            self.keys.check(entry, entry.key)
            if entry.key in scope.groups:
                raise entry.mistake(mistakes.taken(entry.key))
            node = entry.spelled_out("formula")
            workings.append(Working(node.key, node.label(), read_formula(node["formula"], scope)))
            scope = scope.plus(numbers(**{node.key: workings[-1].label}))
        return tuple(workings), scope


def _is_for_stat(stat: Field) -> Name:
    """A name such as `this.heart`, which is true when the action is taken for that stat."""
    field = ToggleField(f"{THIS}.{stat.key}", stat.label)
    return Name(field, lambda context: context.values[STAT] == stat.key)


def _before_success(workings: Sequence[Working], scope: Scope) -> Scope:
    """Adds the workings that `succeeds` can use, which are those that do not depend on it."""
    later = {field.key for field in _VERDICTS} | (set() if "entry" in scope.names else {"entry"})
    for key, label, formula in workings:
        if later.isdisjoint(formula.uses):
            scope = scope.plus(numbers(**{key: label}))
        else:
            later.add(key)
    return scope


def _banded(section: Node) -> Iterator[Node]:
    """Here `when = 0` and `when = 1` are totals. Only a last outcome's `when = 1` means true."""
    outcomes = section.items()
    for each in outcomes:
        when = each["when"].raw
        is_total = type(when) is int and not (
            when == 1 and each is outcomes[-1] and section.key == "outcomes"
        )
        yield each.with_raw({**each.raw, "when": str(when)}) if is_total else each


def _action_table(node: Node, table: Table, throw: ThrowRule) -> ActionTable:
    # With `counts_as`, the file computes the entry's number itself.
    rolls = [] if node["counts_as"] else [case.recipe for case in throw.cases]
    groups = {group.key: each for group, each in throw.groups.items()}
    return ActionTable(RolledTable(table, rolls, groups))


def _with_dice(throw: ThrowRule | None, scope: Scope) -> Scope:
    if throw is None:
        return scope
    groups = {group.key: group.label for group in throw.groups}
    names = numbers(**groups, total=tr("Total"), natural=tr("Dice"))
    names |= dict(drawn_names(throw.groups))
    return replace(scope.plus(names), after_roll=True, groups=tuple(groups), banded="total")


def _with_verdict(node: Node, throw: ThrowRule | None, scope: Scope) -> Scope:
    if throw and (throw.goal or node["succeeds"]):
        scope = scope.plus({field.key: in_action(field) for field in _VERDICTS})
    if throw and throw.goal:
        scope = scope.plus_unless_taken({"margin": in_action(NumberField(MARGIN, tr("Margin")))})
    return scope


def _refusal(node: Node, scope: Scope) -> Refusal:
    return Refusal(read_condition(node["when"], scope), read_sentence(node["text"], scope, None))
