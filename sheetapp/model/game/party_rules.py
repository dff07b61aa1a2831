"""The part of a game's rules that reaches across characters."""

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
    """The higher total of its first throw acts first."""
    plain_dice: Dice
    """Thrown for one whose own action is refused."""
    rounds: int = 1
    """How long an order holds. With 0, for the whole fight."""
    tie_breaks: tuple[str, ...] = ()
    """The numbers that settle a tie, in turn."""
    tie_dice: Dice | None = None
    """Thrown by those who are still tied, until they are not."""
    asks: ToggleField | None = None
    """An option of the action, which the GM is asked for once on behalf of all who throw."""


class ContestRule(Struct, frozen=True):
    """Each side makes the first throw of one of these actions. A fumble loses."""

    actions: tuple[str, ...]
    actor_wins_ties: bool = False


class Attack(Struct, frozen=True):
    action: str
    damage: Callable[[Sheet, Values], Text] | None = None
    """The dice of a plain hit, for the given options."""
    total_is_damage: bool = False
    """Whether it always hits, and deals the total of its throw."""


class ActionCount(Struct, frozen=True):
    """For a game in which each action of a round makes the next one harder."""

    option: str
    """It is told how many came before."""
    allowed: int


class QuickFoe(Struct, frozen=True):
    """What a foe that is made from a few numbers starts with, and which numbers those are."""

    health: int = 6
    values: Values = NO_VALUES
    """They give it its attack."""
    quickness: str = ""
    """The number that its initiative adds."""
    asks: tuple[str, ...] = ()
    """Beside health and protection: keys, or "list.column" for a cell of a list's first row."""
    options: Values = NO_VALUES
    """What every roll takes of a foe that is kept with its fight."""


class PartyRules(Struct, frozen=True):
    numbers: tuple[str, ...] = ()
    """The stored or derived numbers that a GM wants at a glance."""
    protection: str = ""
    """The number that comes off damage."""
    harm: str = ""
    """The action by which a character takes an `amount` of damage. With none, it comes straight
    off the health track."""
    initiative: Initiative | None = None
    """With none, the order is set by hand."""
    contest: ContestRule | None = None
    rests: tuple[str, ...] = ()
    enemies: str = ""
    """The option that is told how many enemies stand."""
    friends: str = ""
    """The one that is told how many friends do."""
    attacks: tuple[Attack, ...] = ()
    against: Callable[[Sheet], Values] | None = None
    """The options that an attack gets from its target."""
    action_count: ActionCount | None = None
    reserves: tuple[str, ...] = ()
    """The tracks besides health that a GM wants at a glance, such as spells."""
    is_beaten: Callable[[Sheet], bool] | None = None
    """Whether a foe is out of the fight. With none, that is at 0 health."""
    is_dead: Callable[[Sheet], bool] | None = None
    injuries: tuple[str, ...] = ()
    """The fields besides tracks in which harm leaves its mark. A saved foe starts without them."""
    money: tuple[str, ...] = ()
    """The numbers that can be shared out."""
    goods: tuple[str, ...] = ()
    """The lists, and texts of one item a line, that loot can go to."""
    foe: QuickFoe = QuickFoe()

    def attack(self, action: str) -> Attack | None:
        return next((each for each in self.attacks if each.action == action), None)
