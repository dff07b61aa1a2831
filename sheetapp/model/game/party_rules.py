"""PartyRules: what the party table knows of a game, such as initiative, attacks and loot."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from sheetapp.dice import Dice
from sheetapp.i18n import Text
from sheetapp.model.values.fields import NO_VALUES, ToggleField, Values

if TYPE_CHECKING:
    from sheetapp.model.sheet.sheet import Sheet


class Initiative(Struct, frozen=True):
    action: str
    """The key of the action. Whoever has the higher total on its first throw acts first."""
    plain_dice: Dice | None
    """The dice for a combatant whose initiative action is refused. None where cards are drawn."""
    rounds: int = 1
    """How many rounds an order lasts. 0 means the whole fight."""
    tie_breaks: tuple[str, ...] = ()
    """The keys of the numbers that break a tie, tried in order."""
    tie_dice: Dice | None = None
    """Dice that combatants who are still tied throw until the tie is broken."""
    asks: ToggleField | None = None
    """An option of the action, which the GM is asked about once for all combatants."""


class ContestRule(Struct, frozen=True):
    """Each side makes the first throw of one of these actions. A fumble loses."""

    actions: tuple[str, ...]
    actor_wins_ties: bool = False


class Attack(Struct, frozen=True):
    action: str
    damage: Callable[[Sheet, Values], Text] | None = None
    """Returns the damage dice of a normal hit, given the options."""
    total_is_damage: bool = False
    """Whether it always hits, and deals the total of its throw."""


class Healing(Struct, frozen=True):
    action: str
    for_others: Values = NO_VALUES
    """The options that make the action heal someone other than the roller."""


class ActionCount(Struct, frozen=True):
    """For a game in which each action of a round makes the next one harder."""

    option: str
    """The key of the option that receives the number of earlier actions this round."""
    allowed: int


class QuickFoe(Struct, frozen=True):
    """The defaults of a foe that is made from a few numbers, and which numbers the GM is asked."""

    health: int = 6
    values: Values = NO_VALUES
    """The foe's starting values, which must give it an attack."""
    quickness: str = ""
    """The key of the number that is added to its initiative."""
    asks: tuple[str, ...] = ()
    """What to ask besides health and protection: keys, or "list.column" for a first row's cell."""
    options: Values = NO_VALUES
    """Options that are set on every roll of a foe that has no file of its own."""
    quickness_label: Text = ""
    """What to call that number, if this kind of foe uses it for more than initiative."""


class FoeKind(Struct, frozen=True):
    """A quick foe that fights in another way than the usual one, such as an archer."""

    key: str
    label: Text
    foe: QuickFoe
    fits: Callable[[Sheet], bool]
    """Returns whether a foe is of this kind, which decides the form that edits it."""


class PartyRules(Struct, frozen=True):
    numbers: tuple[str, ...] = ()
    """The keys of the stored or derived numbers that the party table shows."""
    protection: str = ""
    """The key of the number that is subtracted from damage."""
    harm: str = ""
    """The key of the action for taking an `amount` of damage. If empty, health drops directly."""
    initiative: Initiative | None = None
    """If None, the GM sets the order by hand."""
    initiative_tokens: Callable[[Sheet], int] | None = None
    """If set, turns are drawn from a bag, into which a character puts this many tokens."""
    contest: ContestRule | None = None
    rests: tuple[str, ...] = ()
    enemies: str = ""
    """The key of the option that receives the number of enemies within reach."""
    friends: str = ""
    """The key of the option that receives the number of friends within reach."""
    attacks: tuple[Attack, ...] = ()
    heals: tuple[Healing, ...] = ()
    supplies: tuple[str, ...] = ()
    """The keys of other actions for a turn in a fight, which cast a spell or use an item."""
    against: Callable[[Sheet], Values] | None = None
    """Given a target's sheet, returns the options that it sets on an attack."""
    defences: tuple[str, ...] = ()
    """The keys of the actions that a target can take to change what `against` returns."""
    action_count: ActionCount | None = None
    reserves: tuple[str, ...] = ()
    """The keys of the tracks besides health that the party table shows, such as spells."""
    is_beaten: Callable[[Sheet], bool] | None = None
    """Returns whether a combatant is out of the fight. If None, that is at 0 health."""
    is_dead: Callable[[Sheet], bool] | None = None
    injuries: tuple[str, ...] = ()
    """The keys of fields besides tracks that record harm. They are cleared when a foe is saved."""
    money: tuple[str, ...] = ()
    """The keys of the numbers that can be shared out as money."""
    experience: tuple[str, ...] = ()
    """The keys of the numbers besides money whose gains a journal notes."""
    spells: tuple[str, ...] = ()
    """The keys of a game file's lists of spells, potions and the like."""
    goods: tuple[str, ...] = ()
    """The keys of the lists and line-per-item texts that can receive loot."""
    bags: tuple[str, ...] = ()
    """The keys of the bags that everyone at the table shares."""
    foe: QuickFoe = QuickFoe()
    foe_kinds: tuple[FoeKind, ...] = ()

    def attack(self, action: str) -> Attack | None:
        return next((each for each in self.attacks if each.action == action), None)

    def healing(self, action: str) -> Healing | None:
        return next((each for each in self.heals if each.action == action), None)

    @property
    def aimed_actions(self) -> list[str]:
        return [each.action for each in self.attacks] + [each.action for each in self.heals]
