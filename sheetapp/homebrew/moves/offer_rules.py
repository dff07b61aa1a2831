"""Reads [offers]. An offer is parsed once for each action, since it can use the action's names."""

from collections.abc import Mapping
from typing import cast

from msgspec import Struct

from sheetapp.homebrew.formulas import Formula, Scope, read_condition, read_count, read_formula
from sheetapp.homebrew.formulas.dice_recipes import Recipe, read_recipe
from sheetapp.homebrew.formulas.names import each_row
from sheetapp.homebrew.formulas.parser import ALWAYS, optional_formula
from sheetapp.homebrew.moves.edit_reader import EditReader
from sheetapp.homebrew.moves.edits import Edit, RowSelection, uses_of
from sheetapp.homebrew.moves.pool_rules import PoolRule, check_dice, with_face
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text
from sheetapp.model.values.fields import ListField
from sheetapp.model.values.rows import Row
from sheetapp.structs import replace


class OfferRule(Struct, frozen=True):
    key: str
    label: Text
    icon: str
    hint: Text
    rows: ListField | None
    when: Formula
    times: Formula
    price: tuple[Edit, ...]
    add: Recipe | None
    add_to: Mapping[str, Formula]
    """How many dice it adds to a pool's groups, by group key."""
    replace: Formula | None
    reroll: Mapping[str, Formula]
    """The condition for rerolling a die, by group key, or under "" for all dice."""
    choose: Formula | None
    edits: tuple[Edit, ...]

    @property
    def uses(self) -> frozenset[str]:
        by_group = *self.reroll.values(), *self.add_to.values()
        parts = self.when, self.times, self.add, self.replace, self.choose, *by_group
        return uses_of(self.price + self.edits).union(*(each.uses for each in parts if each))


def read_offer(node: Node, reader: EditReader, pool: PoolRule | None) -> OfferRule:
    scope = reader.scope
    rows = scope.lists[node["for"].fitting(scope.lists, scope.names)] if node["for"] else None
    if rows:
        scope = scope.plus(each_row(rows))
        own = RowSelection(rows, lambda context: [cast(Row, context.row)], ALWAYS)
        reader = replace(reader, scope=scope, rows={**reader.rows, rows.key: own})
    node.only_one("add", "replace")
    reroll = _rerolls(node["reroll"], scope) or ({"": ALWAYS} if node["choose"] else {})
    instead, choose = (optional_formula(node[key], scope) for key in ("replace", "choose"))
    return OfferRule(
        node.key,
        node.label(),
        node["icon"].string("rotate-cw" if reroll else "arrow-left-right" if instead else "plus"),
        node["hint"].prose(""),
        rows,
        read_condition(node["when"], scope),
        read_count(node["times"], scope),
        tuple(reader.edits(node["pay"])),
        *_added(node["add"], scope, pool),
        instead,
        reroll,
        choose,
        reader.changes(node),
    )


def _added(
    node: Node, scope: Scope, pool: PoolRule | None
) -> tuple[Recipe | None, dict[str, Formula]]:
    if isinstance(node.raw, dict):
        if pool is None:
            raise node.mistake(mistakes.needs("pool"))
        own = node.entries()
        return None, {e.with_raw(e.key).one_of(scope.groups): read_formula(e, scope) for e in own}
    recipe = read_recipe(node, scope) if node else None
    if recipe and pool:
        check_dice(node, recipe, {})
    return recipe, {}


def _rerolls(node: Node, scope: Scope) -> dict[str, Formula]:
    scope = with_face(scope)
    if not isinstance(node.raw, dict):
        return {"": read_condition(node, scope)} if node else {}
    return {
        e.with_raw(e.key).one_of(scope.groups): read_condition(e, scope) for e in node.entries()
    }
