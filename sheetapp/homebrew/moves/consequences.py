"""Consequence: an action's verdict and text, its edits to the sheet, and damage or healing."""

from collections.abc import Mapping
from typing import Literal, cast

from msgspec import Struct

from sheetapp.homebrew.formulas import (
    Context,
    Formula,
    Sentence,
    read_condition,
    read_sentence,
)
from sheetapp.homebrew.moves.edit_reader import EditReader
from sheetapp.homebrew.moves.edits import Edit, uses_of
from sheetapp.homebrew.moves.new_values import Amount, NewValue, read_amount, read_new_value
from sheetapp.homebrew.source.limits import MAX_NUMBER
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import Text
from sheetapp.model.actions.action import Impact, Mark
from sheetapp.model.actions.judging import Verdict
from sheetapp.model.values.derived import Tone
from sheetapp.model.values.fields import Field
from sheetapp.structs import replace

_IMPACTS: dict[str, Literal["damage", "healing"]] = {"deals": "damage", "heals": "healing"}


class ResultName(Struct, frozen=True):
    """A result's verdict text, tone and mark, as the game file gives them."""

    words: Text = ""
    tone: Tone = "plain"
    mark: Mark = ""

    def or_else(self, other: "ResultName") -> "ResultName":
        tone = other.tone if self.tone == "plain" else self.tone
        return ResultName(self.words or other.words, tone, self.mark or other.mark)

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.words, self.tone).given(False if self.mark == "fumble" else None)


class Consequence(Struct, frozen=True):
    node: Node
    when: Formula
    call: ResultName
    text: Sentence
    edits: tuple[Edit, ...]
    on_others: tuple[Literal["damage", "healing"], Amount] | None
    then: str
    passes: Mapping[str, tuple[Field, NewValue]]
    """The options to pass to the follow-up action, from `with`."""

    @property
    def uses(self) -> frozenset[str]:
        handed = (value.uses for _, value in self.passes.values())
        on_others = self.on_others[1].uses if self.on_others else ()
        return self.when.uses.union(self.text.names, uses_of(self.edits), on_others, *handed)

    def impact(self, context: Context) -> Impact | None:
        if self.on_others is None:
            return None
        kind, amount = self.on_others
        return Impact(kind, max(0, min(MAX_NUMBER, amount.value(context))))


def read_consequence(node: Node, reader: EditReader, options: Mapping[str, Field]) -> Consequence:
    scope, impact = reader.scope, node.only_one(*_IMPACTS)
    handed = ((each, each.key_among(options)) for each in node["with"].entries())
    # Options are passed on after the result's draws are over.
    passing = replace(scope, can_throw=False)
    tone, mark = cast(Tone, node["tone"].string("plain")), cast(Mark, node["mark"].string(""))
    return Consequence(
        node,
        read_condition(node["when"], scope),
        ResultName(node["verdict"].text(""), tone, mark),
        read_sentence(node["text"], scope, is_told=True),
        reader.changes(node),
        (_IMPACTS[impact], read_amount(node[impact], scope)) if impact else None,
        node["then"].string(""),
        {each.key: (field, read_new_value(each, field, passing)) for each, field in handed},
    )
