"""Builds a Game from the sections of a game file."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate
from typing import cast

from msgspec import Struct

from sheetapp.homebrew.creation.kits import read_kits
from sheetapp.homebrew.creation.random_character import Creation
from sheetapp.homebrew.formulas import Scope
from sheetapp.homebrew.layout.blocks import BlockReader
from sheetapp.homebrew.layout.cards import read_layout
from sheetapp.homebrew.layout.table_charts import table_charts, tables_in_cards
from sheetapp.homebrew.moves.edit_reader import EditReader
from sheetapp.homebrew.moves.move_reader import MoveReader
from sheetapp.homebrew.moves.options import read_options, tray_options
from sheetapp.homebrew.party.rules import read_health, read_party, with_protection
from sheetapp.homebrew.playing.actions import DeclaredAction, read_actions
from sheetapp.homebrew.sheet.derived import read_advice, read_derived, sheet_scope
from sheetapp.homebrew.sheet.fields import FieldReader, Keys, Stored
from sheetapp.homebrew.sheet.ladders import Ladders
from sheetapp.homebrew.sheet.tables import Tables
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr
from sheetapp.model.actions.action import Action
from sheetapp.model.game.game import Game, RulesText
from sheetapp.model.game.look import Look, LookName
from sheetapp.model.game.teaching import Chart, Teaching
from sheetapp.structs import replace

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_SUMMARY_LENGTH = 900


class Reading(Struct, frozen=True):
    """A game, and what finding its warnings needs to know of how it was read."""

    game: Game
    top: Node
    stored: Stored
    scope: Scope
    actions: Mapping[str, DeclaredAction]
    tables: Tables


def read_game(top: Node, source: str) -> Reading:
    """`top` must already have passed the schema check."""
    game_id, name = _id(top["id"]), " ".join(top["name"].string().split())
    accent, keys = top["color"].string("teal"), Keys()
    tables, ladders = Tables(top["tables"]), Ladders(top["ladders"])
    fields = FieldReader(top, tables, ladders)
    stored, formulas = fields.stored(top["fields"], keys), fields.derived
    for node in formulas.values():
        keys.claim(node)
    scope = replace(sheet_scope(stored, formulas, keys), tables=tables.named)
    derived = read_derived(formulas, stored, scope, ladders)
    advice = tuple(read_advice(node, scope) for node in top["advice"].entries())
    options = read_options(top["options"], fields, scope.lists, keys)
    offers = {keys.claim(node): node for node in top["offers"].entries()}
    moves = MoveReader(scope, options, offers, stored, tables, ladders, keys)
    declared = read_actions(top["actions"], moves, accent)
    rolls_on_tables = tables.named.has_rolled()
    kits = read_kits(top["kits"], EditReader(replace(scope, can_throw=True), stored))
    creation = Creation(top["random"], stored, tables, scope, kits)
    blocks = BlockReader(stored, formulas, declared, scope)
    layout = read_layout(top["layout"], blocks, tuple(each.key for each in advice), accent)
    health = read_health(top["party"], stored)
    party = read_party(top["party"], stored, formulas, declared, scope)

    def teaching(_game: Game) -> Teaching:
        from sheetapp.homebrew.layout.teaching import TeachingBuilder

        parts = stored, formulas, declared, top["random"], tables, scope, blocks.placed
        return TeachingBuilder(*parts, tables_in_cards(layout)).teaching()

    def charts() -> tuple[Chart, ...]:
        from sheetapp.homebrew.layout.outcome_chart import outcome_charts

        return *outcome_charts(declared), *table_charts(top, tables.named, layout)

    game: Game = Game(
        id=game_id,
        name=name,
        short_name=" ".join(top["short_name"].string("").split()) or name,
        tagline=top["tagline"].text(""),
        icon=top["icon"].string("dices"),
        accent=accent,
        fields=tuple(stored.fields.values()),
        derived=derived,
        advice=advice,
        actions=tuple(each.action for each in declared.values()),
        layout=layout,
        rules=_rules(top),
        health=stored.tracks[health].field.key if health else "",
        random_values=lambda random: creation.values(game.sheet(), random),
        roll_options=tray_options(options, _for_tray(declared, blocks.placed)),
        kits={key: each.changes for key, each in kits.items()},
        noted=tuple(dict.fromkeys([*party.money, *party.experience, *party.goods])),
        party=party,
        look=Look(cast(LookName, top["look"].string("plain")), top["emblem"].string("")),
        teaching=teaching,
        charts=charts,
        rolls_on_tables=rolls_on_tables,
        tables=lambda: tuple(tables.named.values()),
        source=source,
    )
    game = with_protection(game, top["party"], declared)
    return Reading(game, top, stored, scope, declared, tables)


def _for_tray(declared: Mapping[str, DeclaredAction], shown: Collection[str]) -> Iterator[Action]:
    """The actions, without options that a hidden follow-up gets from the action before it."""
    for key, each in declared.items():
        own = (o for o in each.action.options if key in shown or o.key not in each.passed_options)
        yield replace(each.action, options=tuple(own))


def _id(node: Node) -> str:
    game_id = node.string()
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", game_id):
        raise node.mistake(tr("An id takes only a to z, digits, - and _. Try: {id}", id="my-game"))
    if _WINDOWS_DEVICE.fullmatch(game_id):
        raise node.mistake(mistakes.taken(game_id))
    return game_id


def _rules(top: Node) -> RulesText:
    entries = top["rules"].entries()
    topics = [(each.with_raw(each.key).text(), each.prose()) for each in entries]
    # A page's footer shows as many of the first topics as fit.
    lengths = accumulate(len(each.key) + len(each.raw) for each in entries)
    fitting = sum(length <= _SUMMARY_LENGTH for length in lengths)
    rulings = tuple(each.prose() for each in top["rulings"].items())
    return RulesText(top["credit"].prose(""), dict(topics), rulings, dict(topics[:fitting]))
