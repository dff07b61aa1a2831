"""Initiative by drawing tokens, as in Troika!: whoever's token comes up acts.

The foes' tokens all look alike, and one more token ends the round. A seat's `initiative` is the
number of its tokens that are still in the bag.
"""

from collections.abc import Mapping, Sequence

from sheetapp.dice.bags import Bag, Draw, Token, tokens_among
from sheetapp.i18n import joined, tr
from sheetapp.model.actions.action import Action, Options, Outcome, Procedure, Remark
from sheetapp.model.actions.throws import Throw
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NumberField

TOKENS = NumberField("$tokens", tr("Initiative tokens"), minimum=0, maximum=20)
"""A foe's own number of tokens, which the GM sets in place of the game's."""
TURN, LEFT = "turn", "left"
_FOES = Token("$foes", tr("The foes"), accent="red")
_END = Token("$end", tr("End of the round"), accent="gold")


def tokens_of(sheet: Sheet) -> int:
    """How many tokens the combatant puts in for each round."""
    own, usual = sheet.character.values.get(TOKENS.key), sheet.game.party.initiative_tokens
    return TOKENS.clamp(own if type(own) is int else usual(sheet) if usual else 0)


def full_bag(everyone: Sequence[Combatant]) -> dict[str, int]:
    """By seat. Those who are down or out when a round begins put in none."""
    return {e.seat.id: tokens_of(e.sheet) if e.sheet and e.acts else 0 for e in everyone}


def token_draw(everyone: Sequence[Combatant]) -> Action:
    """The outcome's `results` are TURN, a seat's id or "" at the end of the round, and LEFT."""
    heroes = {each.seat.id: each for each in everyone if not each.is_foe}
    foes = [each for each in everyone if each.is_foe]
    own = (Token(seat, each.name) for seat, each in heroes.items())
    bag, full = Bag("", tr("Initiative"), (*own, _FOES, _END)), full_bag(everyone)
    # Someone who joined during the round has no count yet.
    at_first = full | {e.seat.id: n for e in everyone if (n := e.seat.initiative) is not None}

    def procedure(_sheet: Sheet, _options: Options) -> Procedure[Outcome]:
        left = dict(at_first)
        while True:
            counts = (*(left[seat] for seat in heroes), sum(left[e.seat.id] for e in foes), 1)
            thrown = yield Throw(tr("Token"), Draw(bag, counts), summed=False)
            (token,) = tokens_among(thrown.rolled.faces)
            if token == _END:
                return Outcome(summary=token.label, results={TURN: "", LEFT: full})
            owners = foes if token == _FOES else [heroes[token.key]]
            able = [each for each in owners if each.acts]
            left[_next_of([e for e in owners if left[e.seat.id] > 0], left).seat.id] -= 1
            if able:
                acting = _next_of(able, at_first)
                whose = tr("{name}’s turn", name=acting.name)
                summary = joined(" · ", [token.label if acting.is_foe else "", whose])
                return Outcome(summary=summary, results={TURN: acting.seat.id, LEFT: left})
            yield Remark(tr("{name} is passed over", name=token.label))

    return Action("initiative", tr("Initiative"), procedure, icon="zap", accent="gold")


def _next_of(among: Sequence[Combatant], left: Mapping[str, int]) -> Combatant:
    """Whoever can act and has most tokens left. The GM may give the turn to any other foe."""
    return max(among, key=lambda each: (each.acts, left[each.seat.id]))
