"""The edits that a game file can make to a bag: shuffling it, and changing what it holds."""

from collections.abc import Iterator

from msgspec import Struct

from sheetapp.dice.bags import token_key
from sheetapp.homebrew.formulas import Context, Formula, Scope, read_formula
from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.node import Node
from sheetapp.model.sheet.bag_changes import PutBack, Restock
from sheetapp.model.sheet.changes import Change
from sheetapp.model.values.bag_fields import BagField


class BagEdit(Struct, frozen=True):
    verb: str
    key: str
    uses: frozenset[str]
    token: str = ""
    amount: Formula | None = None
    """None for `restore`, which puts back all that was drawn."""

    def changes(self, context: Context) -> Iterator[Change]:
        if self.amount is None:
            yield PutBack(self.key)
            return
        amount = self.amount.value(context) * (-1 if self.verb == "lose" else 1)
        yield Restock(self.key, self.token, amount, relative=self.verb != "set")


def read_restocks(verb: str, entry: Node, field: BagField, scope: Scope) -> Iterator[BagEdit]:
    """Reads `omens.black = 1`, whether TOML has taken that as one key or as a table."""
    if verb == "pay":
        raise entry.mistake(mistakes.unfit(field.key))
    _, dot, name = entry.key.partition(".")
    if not (dot or isinstance(entry.raw, dict)):
        raise entry.expected(f"{field.key}.{field.bag.tokens[0].key} = 1")
    for token, node in [(name, entry)] if dot else [(e.key, e) for e in entry.entries()]:
        key = node.with_raw(token_key(token)).one_of(field.by_key)
        amount = read_formula(node, scope)
        yield BagEdit(verb, field.key, amount.uses | {field.key}, key, amount)
