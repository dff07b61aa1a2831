"""The parts of a Datasworn file that are read, in every version from 0.0.5 to 0.1.0.

Where versions name one thing differently, a property gives it under the newest name.
"""

from __future__ import annotations

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, field

_Count: TypeAlias = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Raw: TypeAlias = dict[str, Any]


class Author(Struct):
    name: str


class Source(Struct, kw_only=True):
    title: str | None = None
    authors: list[Author] = []
    license: str | None = None
    url: str | None = None


class Node(Struct, kw_only=True):
    """Anything that has a name."""

    new_id: str = field(name="_id", default="")
    old_id: str = field(name="id", default="")
    name: str = ""
    summary: str | None = None
    description: str | None = None
    new_source: Source | None = field(name="_source", default=None)
    old_source: Source | None = field(name="source", default=None)

    @property
    def id(self) -> str:
        return self.new_id or self.old_id

    @property
    def source(self) -> Source | None:
        return self.new_source or self.old_source


class Book(Source, kw_only=True):
    new_id: str = field(name="_id", default="")
    old_id: str = field(name="id", default="")
    datasworn_version: str
    ruleset: str | None = None
    oracles: Raw = {}
    assets: Raw = {}
    moves: Raw = {}
    npcs: Raw = {}
    truths: Raw = {}
    rarities: Raw = {}
    delve_sites: Raw = {}
    site_domains: Raw = {}
    site_themes: Raw = {}
    atlas: Raw = {}

    @property
    def id(self) -> str:
        return self.new_id or self.old_id


class Collection(Node, kw_only=True):
    contents: Raw | None = None
    collections: Raw | None = None
    column_labels: dict[str, str | None] | None = None


class Range(Struct, kw_only=True):
    min: _Count | None = None
    max: _Count | None = None


class FurtherRoll(Struct, kw_only=True):
    oracle: str | None = None
    """None means the table that the row is in."""
    dice: str | None = None
    auto: bool = False
    number_of_rolls: Annotated[int, Meta(ge=1, le=20)] = 1
    duplicates: str = "reroll"
    """With "keep" and "make_it_worse", a result may come up twice."""


class Row(Range, kw_only=True):
    """A row of an oracle, one of a truth's options, or a denizen of a site."""

    roll: Range | None = None
    text: str | None = None
    text2: str | None = None
    text3: str | None = None
    result: str | None = None
    detail: str | None = None
    template: dict[str, str | None] | None = None
    oracle_rolls: list[FurtherRoll] | None = None
    summary: str | None = None
    description: str | None = None
    quest_starter: str | None = None
    table: list[Row] | Raw | None = None
    oracles: Raw | None = None
    name: str | None = None
    npc: str | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        """None for a row that is only there to be read, such as a heading."""
        own = self.roll or self
        return None if own.min is None or own.max is None else (own.min, own.max)


class Match(Struct):
    text: str = ""


class Oracle(Node, kw_only=True):
    dice: str | None = None
    rows: list[Row]
    column_labels: dict[str, str | None] | None = None
    match: Match | None = None


class Truth(Node, kw_only=True):
    dice: str | None = None
    options: list[Row]
    your_character: str | None = None


class SiteCard(Node, kw_only=True):
    """A theme or a domain of Delve."""

    features: list[Row] = []
    dangers: list[Row] = []


class Site(Node, kw_only=True):
    denizens: list[Row] = []


class Move(Node, kw_only=True):
    text: str
    oracles: Raw | list[str] | None = None


class Control(Struct, kw_only=True):
    """A box, a meter or a line to fill in on an asset's card."""

    label: str = ""
    field_type: str = ""
    max: _Count | None = None


class Ability(Struct, kw_only=True):
    name: str | None = None
    text: str
    enabled: bool = False
    controls: dict[str, Control] | None = None
    options: dict[str, Control] | None = None
    moves: dict[str, Move] | None = None
    oracles: Raw | None = None


class Asset(Node, kw_only=True):
    category: str = ""
    requirement: str | None = None
    abilities: list[Ability]
    controls: dict[str, Control] | None = None
    options: dict[str, Control] | None = None


class Rarity(Node, kw_only=True):
    asset: str
    xp_cost: _Count


class Npc(Node, kw_only=True):
    rank: Annotated[int, Meta(ge=1, le=5)]
    nature: str = ""
    features: list[str] = []
    drives: list[str] = []
    tactics: list[str] = []
    quest_starter: str | None = None
    variants: Raw | None = None
