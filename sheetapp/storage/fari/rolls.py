"""Converts the dice, coins and cards of a Fari block to notation and actions."""

import re
from collections import Counter

from sheetapp.i18n import Text, joined, tr
from sheetapp.storage.fari.draft import Draft

_DICE = re.compile(r"([1-9]\d?)d(F|[1-9]\d{0,2})")
_MOST_OF_A_SIZE = 100


def dice_of(commands: object, where: Text, draft: Draft) -> str:
    """The block's dice as notation, or "" if it has none."""
    sizes = Counter[str]()
    for command in _listed(commands):
        found = _DICE.fullmatch(command)
        if found and found[2] != "1":
            sizes[found[2]] += int(found[1])
        elif command not in ("coin", "card"):
            draft.lose(where, tr("“{dice}” cannot be thrown here.", dice=command[:20]))
    kept = " + ".join(f"{min(n, _MOST_OF_A_SIZE)}d{sides}" for sides, n in sizes.items())
    if (given := " + ".join(f"{n}d{sides}" for sides, n in sizes.items())) != kept:
        draft.lose(where, tr("It was “{value}”, and is now {number}.", value=given, number=kept))
    return kept


def draws_of(commands: object, where: Text, draft: Draft) -> list[str]:
    """An action for a coin and one for a card, if the block has them."""
    keys = []
    for kind, label in (("coin", tr("Coin")), ("card", tr("Card"))):
        if times := _listed(commands).count(kind):
            draft.tables[kind] = [tr("Heads"), tr("Tails")] if kind == "coin" else _deck()
            keys.append(key := draft.free_key(joined(" ", [where, kind]), kind))
            draft.actions[key] = {"label": joined(" · ", [where, label]), "table": kind}
        if times > 1:
            draft.lose(where, tr("Its coins or cards are drawn one at a time."))
    return keys


def _listed(commands: object) -> list[str]:
    return [*map(str, commands)] if isinstance(commands, list) else []


def _deck() -> list[Text]:
    ranks = [*map(str, range(2, 11)), *"JQKA"]
    return [*(rank + suit for suit in "♠♥♦♣" for rank in ranks), tr("Joker"), tr("Joker")]
