"""Putting a roll into a journal."""

from zlib import crc32

from sheetapp.i18n import Problem, joined, storable_text, tr
from sheetapp.model.values.fields import Values
from sheetapp.play.commands.journal import add_entry
from sheetapp.play.core.command import Command
from sheetapp.play.core.transaction import Transaction
from sheetapp.storage.app_files.log_entries import LogEntry, entry_to_json, tag_text
from sheetapp.structs import replace

INTO_JOURNAL = tr("Put the roll in the journal")


def entry_key(entry: LogEntry) -> str:
    """Names a log entry by its content, since the entries of earlier evenings have no number."""
    return f"{crc32(ascii(entry_to_json(entry)).encode()):x}"


class PutRollInJournal(Command, frozen=True):
    """Writes what was rolled and what it changed as a new entry of the journal in view."""

    key: str = ""
    """The `entry_key` of a roll in the log, as the player sees it. Empty for their latest roll."""

    def run(self, tx: Transaction) -> None:
        roll = self._logged(tx) if self.key else _latest(tx)
        label = tr("Put in the journal: {roll}", roll=roll.title)
        # A party's journals can be read on phones, so they get nothing that the GM keeps hidden.
        seen = roll.in_public if roll.party or tx.mine.at_table else roll
        if tx.mine.at_table:
            from sheetapp.play.commands.things import add_party_entry

            add_party_entry(tx, _as_entry(seen or roll, ""), label, hidden=seen is None)
        elif (target := tx.mine.shown) is None:
            raise Problem(tr("Open a character first, whose journal the roll can go into."))
        elif seen is None:
            raise Problem(
                tr("That roll is hidden from the players, and they can read the journal.")
            )
        else:
            add_entry(tx, target, _as_entry(seen, target.id), label)

    def _logged(self, tx: Transaction) -> LogEntry:
        entries = tx.play.log.entries
        if tx.player.is_guest:
            party = tx.player.party
            told = (each.in_public for each in entries if party and each.party == party.id)
            entries = [*filter(None, told)]
        if found := next((each for each in entries if entry_key(each) == self.key), None):
            return found
        raise Problem(tr("That roll is no longer in the log."))


def _latest(tx: Transaction) -> LogEntry:
    if (active := tx.mine.roll) is None or active.is_waiting:
        raise Problem(tr("That roll is no longer in the log."))
    return replace(active.log_entry, changes=active.changes)


def _as_entry(roll: LogEntry, owner_id: str) -> Values:
    """The roller is named, unless the journal is their own."""
    who = "" if owner_id and roll.character_id == owner_id else roll.who
    changed = (
        line for each in roll.changes for line in ([each] if each.name else each.differences)
    )
    lines = [roll.headline, *roll.lines, *(each.text for each in changed), tag_text(roll.tags)]
    return {
        "date": roll.time.date().isoformat(),
        "title": storable_text(joined(" · ", [who, roll.title])),
        "text": storable_text(joined("\n", filter(str, lines))),
    }
