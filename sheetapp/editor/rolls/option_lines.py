"""The line for what a player can set before a roll, and the edits that add such options."""

import re
from collections.abc import Iterator
from typing import Any

from sheetapp.editor.commands import Edit, Select, Set, Together
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.rolls.dice_text import DiceText, Term, read_dice
from sheetapp.editor.rolls.names import goal_of
from sheetapp.editor.rolls.phrases import Phrases, Pick, icon_menu
from sheetapp.editor.rolls.readings import SetDice, usual_roll
from sheetapp.forms.form import Button, Click
from sheetapp.i18n import Text, tr, trc
from sheetapp.structs import replace


def new_target(data: Draft, path: Path) -> Edit:
    """Makes the target at `path` an option, which starts at the number that it is now."""
    label, now = str(trc("number to reach", "Target")), data.get(path)
    key, default = data.new_key(label), now if isinstance(now, int) else 10
    ends = {"min": min(default, max(0, default - 10)), "max": default + 10}
    option = {"type": "number", "label": label, "default": default, **ends}
    return Together((Set(("options", key), option), Set(path, key)))


def _toggle(draft: Draft, label: Text) -> str:
    """The key of the game's tick box of that name, which is made if there is none."""
    for key in draft.keys(("options",)):
        if (draft.label(path := ("options", key)), draft.get((*path, "type"))) == (
            str(label),
            "toggle",
        ):
            return key
    draft.set(("options", key := draft.new_key(label)), {"type": "toggle", "label": str(label)})
    return key


class AddAdvantage(Edit, frozen=True):
    """One more die, of which the worst or the best is dropped. The two cancel out."""

    action: Path
    dice: DiceText

    def apply(self, draft: Draft) -> None:
        good, bad = _toggle(draft, tr("Advantage")), _toggle(draft, tr("Disadvantage"))
        is_under = goal_of(draft, self.action) in ("at_most", "below")
        count, keeps = self.dice.size[0], ("kl", "kh") if is_under else ("kh", "kl")
        for index, (own, other) in enumerate(((good, bad), (bad, good))):
            roll = replace(self.dice, count=str(count + 1), rules=f"{keeps[index]}{count}")
            case = {"when": f"{own} and not {other}", "roll": str(roll)}
            draft.insert((*self.action, "roll"), case, index)


class AddBonus(Edit, frozen=True):
    """A new option that is added to the total."""

    action: Path
    dice: DiceText
    option: dict[str, Any]

    def apply(self, draft: Draft) -> None:
        draft.set(("options", key := draft.new_key(self.option["label"])), self.option)
        terms = *self.dice.terms, Term("+", key)
        SetDice(self.action, replace(self.dice, terms=terms)).apply(draft)
        draft.selection = "options", key


def options_used(data: Draft, action: Path) -> list[str]:
    words = {*re.findall(r"\w+", repr(data.get(action)))}
    return [key for key in data.keys(("options",)) if key in words]


def option_buttons(p: Phrases) -> Iterator[Button]:
    """One for each option that the roll names, and one that adds another."""
    for key in options_used(p.data, p.action):
        path = "options", key
        yield Button(p.data.label(path), Click(Select(path)), "tint", "purple")
    if not (dice := read_dice(p.data.get(usual_roll(p.data, p.action)))):
        return

    def picks() -> Iterator[Pick]:
        is_plain = dice.die and dice.count.isdecimal() and not dice.rules
        if is_plain and not (p.data.get(p.at("pool")) or p.data.get(p.at("roll", 1))):
            yield Pick(tr("Advantage and disadvantage"), AddAdvantage(p.action, dice))
        bonus = {"type": "number", "label": str(tr("Bonus")), "min": 0, "max": 3}
        yield Pick(tr("A number to add"), AddBonus(p.action, dice, bonus))
        helped = {"type": "toggle", "label": str(tr("Help"))}
        yield Pick(tr("A tick box that adds 1"), AddBonus(p.action, dice, helped))
        if (goal := goal_of(p.data, p.action)) and isinstance(p.data.get(p.at(goal)), int):
            yield Pick(tr("The target"), new_target(p.data, p.at(goal)))

    yield icon_menu("plus", tr("An option"), picks, tr("An option"))
