"""Changing a bag by hand, as when real cards are on the table."""

from sheetapp.i18n import Problem, Text, tr
from sheetapp.model.sheet.bag_changes import PutBack, Restock, TakeOut
from sheetapp.model.sheet.changes import Change
from sheetapp.model.values.bag_fields import BagField
from sheetapp.play.core.command import Command
from sheetapp.play.core.transaction import Transaction


class _BagCommand(Command, frozen=True):
    character: int
    bag: str

    def field(self, tx: Transaction) -> BagField:
        field = tx.sheet(tx.character(self.character)).game.declared.get(self.bag)
        if not isinstance(field, BagField):
            raise Problem(tr("The sheet has no such field: {key}", key=self.bag))
        return field

    def name_of(self, tx: Transaction, token: str) -> Text:
        tx.require_offered(token in self.field(tx).by_key)
        return self.field(tx).by_key[token].label

    def make(self, tx: Transaction, change: Change, label: Text) -> None:
        tx.edit(tx.character(self.character), [change], label)


class ShuffleBag(_BagCommand, frozen=True):
    def run(self, tx: Transaction) -> None:
        self.make(tx, PutBack(self.bag), tr("Shuffle {bag}", bag=self.field(tx).label))


class TakeToken(_BagCommand, frozen=True):
    token: str

    def run(self, tx: Transaction) -> None:
        label = tr("Take out {token}", token=self.name_of(tx, self.token))
        self.make(tx, TakeOut(self.bag, (self.token,)), label)


class ReturnToken(_BagCommand, frozen=True):
    token: str

    def run(self, tx: Transaction) -> None:
        label = tr("Put back {token}", token=self.name_of(tx, self.token))
        self.make(tx, PutBack(self.bag, self.token), label)


class AddTokens(_BagCommand, frozen=True):
    """Changes how many of one kind the bag holds, for good."""

    token: str
    amount: int

    def run(self, tx: Transaction) -> None:
        field, name = self.field(tx), self.name_of(tx, self.token)
        if tx.sheet(tx.character(self.character)).is_locked(self.bag):
            raise Problem(tr("Unlock the sheet to change this: {field}", field=field.label))
        label = tr("Add {name}", name=name) if self.amount > 0 else tr("Remove {name}", name=name)
        self.make(tx, Restock(self.bag, self.token, self.amount), label)
