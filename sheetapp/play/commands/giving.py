"""Giving what a table's roll came to, to a character or to the party."""

from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.model.actions.table_roll import TEXT
from sheetapp.model.game.game import Game
from sheetapp.model.party.loot import THE_PARTY, add_item
from sheetapp.model.party.table_finds import Find, finds_of
from sheetapp.model.party.things import KEY, new_thing
from sheetapp.model.sheet.changes import Add, Set
from sheetapp.model.values.character import NAME, NOTES
from sheetapp.model.values.fields import TextField
from sheetapp.play.commands.handing_over import LOOT, log_move, receive, to_whom
from sheetapp.play.commands.loot import share
from sheetapp.play.commands.tables import TableAttempt
from sheetapp.play.commands.things import put_thing
from sheetapp.play.core.active_roll import ActiveRoll
from sheetapp.play.core.command import Command
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.play.core.party import Party
from sheetapp.play.core.player import Gift, Player
from sheetapp.play.core.state import PlayState
from sheetapp.play.core.transaction import Transaction
from sheetapp.structs import replace


def result_of(active: ActiveRoll | None) -> str:
    """What came up, if the roll is a finished one on a table."""
    if active and isinstance(active.purpose, TableAttempt) and not active.is_void:
        return str(active.roll.outcome.results[TEXT]) if active.roll.outcome else ""
    return ""


def recipients(play: PlayState, player: Player) -> dict[str, Text]:
    """Who can be given the latest result, by seat. "" is the character in view, if unseated."""
    mine = player.state
    if not (mine.roll and result_of(mine.roll)):
        return {}
    game, party, shown = mine.roll.roll.sheet.game, play.party_for(player), mine.shown
    if party and party.game is game and (mine.at_table or (shown and party.has_seat(shown.id))):
        heroes = [each for each in party.everyone() if each.seat.side == "party"]
        members = (party.member(e.seat.id) for e in heroes) if mine.at_table else (shown,)
        return {each.id: each.title for each in members if each} | {THE_PARTY: tr("The party")}
    return {"": shown.title} if shown and shown.sheet.game is game and not mine.at_table else {}


def has_result(player: Player, seat: str) -> bool:
    """Whether that one of the `recipients` has been given the latest result."""
    wanted = _recipient_id(player, seat)
    return any(each.recipient_id == wanted for each in player.state.standing_gifts)


def _recipient_id(player: Player, seat: str) -> str:
    shown = player.state.shown
    return shown.id if shown and not seat else seat


class GiveResult(Command, frozen=True):
    seat: str

    def run(self, tx: Transaction) -> None:
        active, shown = tx.mine.roll, tx.mine.shown
        tx.require_offered(self.seat in recipients(tx.play, tx.player))
        tx.require_offered(not has_result(tx.player, self.seat))
        assert active is not None
        assert active.roll.outcome is not None
        game, text = active.roll.sheet.game, result_of(active)
        finds, money = finds_of(game, text, active.roll.outcome.things)
        party = tx.play.party_for(tx.player) if self.seat else None
        to = None if party else shown
        if party and self.seat != THE_PARTY:
            to = party.present_member(self.seat)
        # The reason goes into the character's journal, which their player can read later.
        why = LOOT if "secret" in active.tags else active.roll.title
        for find in finds:
            _give(tx, game, find, party, to, why)
        if party:
            hidden = [share(tx, party, key, amount, [self.seat]) for key, amount in money.items()]
            amounts = (joined(" ", [n, game.declared[key].label]) for key, n in money.items())
            what = joined(", ", [*amounts, *(values[NAME] for _, values in finds)])
            # The other players learn neither a secret roll's result nor a character's secret.
            is_secret = "secret" in active.tags or any(_is_one_line(game, e.key) for e in finds)
            log_move(tx, party, LOOT, to_whom(party, [self.seat]), what, is_secret or any(hidden))
        elif to and money:
            tx.edit(to, [Add(*each) for each in money.items()], LOOT, reason=why)
        gift = Gift(active.number, _recipient_id(tx.player, self.seat), tx.step)
        earlier = (each for each in tx.mine.gifts if each.roll_number == active.number)
        tx.mine = replace(tx.mine, gifts=(*earlier, gift))


def _is_one_line(game: Game, key: str) -> bool:
    return isinstance(field := game.declared[key], TextField) and not field.multiline


def _give(
    tx: Transaction,
    game: Game,
    find: Find,
    party: Party | None,
    to: OpenCharacter | None,
    why: Text,
) -> None:
    """With no character, the party gets it."""
    key, values = find
    if to is None:
        assert party is not None
        if key not in (*game.party.goods, NOTES.key):
            raise Problem(tr("Only a character can have {name}.", name=values[NAME]))
        put_thing(tx, party, new_thing("item", {**values, KEY: key}), LOOT)
    elif _is_one_line(game, key):
        tx.require(not (tx.player.is_guest and tx.get(to).for_game(game).is_locked(key)))
        tx.edit(
            to, [Set(key, values[NAME])], tr("Edit {field}", field=game.declared[key].label), game
        )
    elif party:
        receive(tx, party, to, key, values, LOOT, LOOT)
    else:
        label = tr("{item} for {name}", item=values[NAME], name=to.title)
        tx.edit(to, [add_item(key, values, tx.sheet(to))], label, reason=why)
