"""The ways to read a roll's dice: telling which one an action has, and changing to another."""

import re
from collections.abc import Iterator
from math import ceil
from typing import Any

from sheetapp.editor.commands import Edit
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.mending import mend_all
from sheetapp.editor.rolls.dice_text import DiceText, Term, read_dice
from sheetapp.editor.rolls.names import GOALS, goal_of, has_dice, names_before
from sheetapp.editor.rolls.ranges import read_range
from sheetapp.i18n import Problem, tr
from sheetapp.structs import replace

READINGS = {
    "sum": tr("and add them up"),
    "target": tr("against a target"),
    "under": tr("under a stat"),
    "highest": tr("and take the best"),
    "lowest": tr("and take the lowest"),
    "count": tr("and count successes"),
    "stepping": tr("as a stepping die"),
    "table": tr("on a table"),
    "bag": tr("from a bag or deck"),
    "none": tr("no dice"),
}
_POOLS = ("highest", "lowest", "count")
_OF_A_READING = (
    *GOALS,
    *("always_succeeds", "always_fails", "succeeds", "counts_as", "best_of"),
    *("pool", "keep", "empty", "table", "draw"),
)
_TONES = ("good", None, "warning", "bad")
_CARD_RANKS = 13
_THIS = Term("+", "this")


def usual_roll(data: Draft, action: Path) -> Path:
    """The path of the roll that is thrown unless a special case holds."""
    return *action, "roll", max(0, len(data.items((*action, "roll"))) - 1), "roll"


def reading_of(data: Draft, action: Path) -> str:
    pool, dice = data.get((*action, "pool")), read_dice(data.get(usual_roll(data, action)))
    rules = dice.rules if dice else ""
    for reading, key in (("bag", "draw"), ("table", "table")):
        if data.get((*action, key)):
            return reading
    if pool not in (None, "sum"):
        return "highest" if isinstance(pool, list) else pool if pool in _POOLS else "count"
    if goal := goal_of(data, action):
        return "target" if goal in GOALS[:2] else "under"
    if re.search("[<>=]|k[hl]1$", rules):
        return {"kh1": "highest", "kl1": "lowest"}.get(rules[-3:], "count")
    if dice and dice.die in _stepping_dice(data, action):
        return "stepping"
    return "sum" if has_dice(data, action) else "none"


def _stepping_dice(data: Draft, action: Path) -> list[str]:
    return [each.key for each in names_before(data, action) if each.type == "stepping_die"]


class SetDice(Edit, frozen=True):
    """Changes the usual roll. Special cases such as advantage follow it, as far as they match."""

    action: Path
    dice: DiceText

    def apply(self, draft: Draft) -> None:
        usual = usual_roll(draft, self.action)
        old = read_dice(draft.get(usual))
        for index in range(len(draft.items((*self.action, "roll"))) - 1):
            case = read_dice(draft.get(path := (*self.action, "roll", index, "roll")))
            if case and old:
                draft.set(path, str(_following(case, old, self.dice)))
        draft.set(usual, str(self.dice))
        if old and old.count == self.dice.count == "1" and f"{old.die}{self.dice.die}".isdecimal():
            self._follow_top_face(draft, int(old.die), int(self.dice.die))

    def _follow_top_face(self, draft: Draft, old: int, new: int) -> None:
        """A fumble on a d20's 20 becomes one on a d100's 100."""
        for path in ((*self.action, key) for key in ("always_succeeds", "always_fails")):
            if draft.items(path) == [old]:
                draft.set(path, new)
        for index in range(len(draft.items((*self.action, "outcomes")))):
            if draft.get(path := (*self.action, "outcomes", index, "when")) == f"natural = {old}":
                draft.set(path, f"natural = {new}")


def _following(case: DiceText, old: DiceText, new: DiceText) -> DiceText:
    if case.terms == old.terms:
        case = replace(case, terms=new.terms)
    if case.die == old.die:
        case = replace(case, die=new.die)
    counts = case.count, old.count, new.count
    if all(map(str.isdecimal, counts)) and case.rules in (f"kh{old.count}", f"kl{old.count}"):
        count = int(case.count) - int(old.count) + int(new.count)
        case = replace(case, count=str(count), rules=case.rules[:2] + new.count)
    return case


class ReadAs(Edit, frozen=True):
    """Changes how the dice are read. The results keep their names and changes, with new bounds."""

    action: Path
    reading: str

    def apply(self, draft: Draft) -> None:
        action, reading, former = self.action, self.reading, reading_of(draft, self.action)
        if reading == former:
            return
        raw, usual = draft.get(action), usual_roll(draft, action)
        dice = read_dice(draft.get(usual)) or DiceText("2")
        if former == "stepping":
            draft.remove((*action, "lose", dice.die))
            draft.remove((*action, "lose", *dice.die.split(".")))
        if former in ("stepping", "bag"):
            dice = replace(dice, count="1", die="6")
        if former == "under" and "this" in (raw.get("at_most"), raw.get("below")):
            dice = replace(dice, terms=(_THIS, *dice.terms))
        for key in _OF_A_READING:
            raw.pop(key, None)
        dice = self._with_settings(draft, replace(dice, rules="!" * ("!" in dice.rules)))
        if {reading, former} <= {"sum", "target"}:
            SetDice(action, dice).apply(draft)
        else:
            raw["roll"] = str(dice)
        self._tidy_groups(raw)
        self._bound_results(draft, dice)
        if reading in ("table", "none"):
            del raw["roll"]
        if reading == "none":
            raw.pop("offers", None)
            raw.pop("ladder", None)
        if reading in ("table", "none"):
            mend_all(draft)

    def _with_settings(self, draft: Draft, dice: DiceText) -> DiceText:
        """Writes the keys that the reading needs, and moves the stat to where it takes one."""
        raw, reading = draft.get(self.action), self.reading
        names = [each for each in names_before(draft, self.action) if each.type == "number"]
        has_stat = any(each.key == "this" for each in names)
        plain = tuple(term for term in dice.terms if not term.is_the_stat)
        if reading in _POOLS:
            raw["pool"] = f"{ceil(dice.size[1] * 5 / 6)}+" if reading == "count" else reading
            if plain != dice.terms:
                raw |= {"empty": 1 if reading == "count" else 2}
                return replace(dice, count="this", terms=plain)
            return dice
        if dice.count == "this":
            dice = replace(dice, count="2", terms=(*plain, _THIS))
        count, sides = dice.size
        if reading == "target":
            raw["at_least"] = ceil(count * (sides + 1) / 2) + 1
        elif reading == "under":
            stat = next((each.key for each in names if each.path), None)
            raw["at_most"] = "this" if has_stat else stat or count * sides // 2
            return replace(dice, terms=plain)
        elif reading == "stepping":
            die = next(iter(_stepping_dice(draft, self.action)), "") or _new(draft, "stepping_die")
            draft.set((*self.action, "lose", *die.split(".")), 1)
            return DiceText("1", die, terms=plain if die == "this" else dice.terms)
        elif reading == "bag":
            names = [e for e in names_before(draft, self.action) if e.type in ("bag", "deck")]
            raw["draw"] = names[0].key if names else _new(draft, "deck")
            return DiceText(die="", terms=dice.terms)
        elif reading == "table":
            if not (tables := draft.keys(("tables",))):
                raise Problem(tr("The game has no table yet. Add one on the Tables tab."))
            raw["table"] = next((key for key in reversed(tables) if key != "names"), tables[0])
        return dice

    def _tidy_groups(self, raw: dict[str, Any]) -> None:
        if self.reading in ("table", "bag", "none"):
            raw.pop("dice", None)
        groups = [each for each in raw.get("dice", {}).values() if isinstance(each, dict)]
        for group in groups if self.reading != "count" else ():
            group.pop("worth", None)
        if "pool" not in raw and any({*group} - {"roll", "label", "color"} for group in groups):
            raw["pool"] = "sum"

    def _bound_results(self, draft: Draft, dice: DiceText) -> None:
        raw, every = draft.get(self.action), draft.items((*self.action, "outcomes"))
        ladder = sorted(filter(_is_a_step, every), key=lambda each: _TONES.index(each.get("tone")))
        special = [each for each in every if not _is_a_step(each)]
        has_goal = self.reading in ("target", "under")
        if self.reading in ("table", "none"):
            raw.pop("outcomes", None)
            return
        if len(ladder) < 2:
            special, ladder = [e for e in every if "when" in e and e in special], plain_results()
        if has_goal:
            # The best result is the plain success. One between stays only for what it changes.
            between = [each for each in ladder[1:-1] if each.keys() - {"when", "verdict", "tone"}]
            ladder = [ladder[0], *between, ladder[-1]]
        conditions = [*self._conditions(dice, len(ladder) - 1), None]
        steps = [
            ({"when": when} if when else {}) | {k: v for k, v in each.items() if k != "when"}
            for when, each in zip(conditions, ladder, strict=True)
        ]
        raw["outcomes"] = [*special, *steps]
        offers = [draft.get(("offers", key)) for key in draft.items((*self.action, "offers"))]
        if not has_goal and re.search(r"\b(success|failure)\b", repr([raw, offers])):
            raw["succeeds"] = conditions[-2]

    def _conditions(self, dice: DiceText, count: int) -> Iterator[str]:
        """Those of all results but the worst, from the best down."""
        dice_count, sides = dice.size
        low, high = (dice_count, dice_count * sides) if dice.die != "F" else (-4, 4)
        if self.reading in ("highest", "lowest", "stepping"):
            low, high = 1, sides
        elif self.reading == "bag":
            low, high = 1, _CARD_RANKS
        middle = low + ceil((high - low) / 2)
        top = high if self.reading in _POOLS else low + round((high - low) * 0.8)
        for step in reversed(range(count)):
            end = middle + max(step, round((top - middle) * step / max(1, count - 1)))
            if self.reading in ("target", "under"):
                yield "success" if step == count - 1 else f"margin >= {step + 1 - count}"
            elif self.reading == "lowest":
                yield f"{low + high - end}-"
            else:
                yield f"{step + 1 if self.reading == 'count' else end}+"


def plain_results() -> list[dict[str, Any]]:
    return [
        {"verdict": str(tr("Success")), "tone": "good"},
        {"verdict": str(tr("Failure")), "tone": "bad"},
    ]


def _is_a_step(outcome: dict[str, Any]) -> bool:
    """Whether the outcome says how well the roll went, and is no special case such as doubles."""
    when = outcome.get("when")
    return bool(read_range(when) or re.fullmatch(r"success|failure|margin\W+\d+", str(when)))


def _new(draft: Draft, kind: str) -> str:
    """Adds a field of that kind, for a reading that finds none on the sheet."""
    label = tr("Cards") if kind == "deck" else tr("Stepping die")
    more = {} if kind == "deck" else {"default": 8}
    draft.set(("fields", key := draft.new_key(label)), {"type": kind, "label": str(label), **more})
    return key
