"""Stats that are scores, such as 14, of which a roll adds only the bonus, such as +2."""

import re
from typing import Any

from sheetapp.editor.commands import Edit
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.mending import leave_random_line, mend_all
from sheetapp.editor.rolls.bonuses import main_terms
from sheetapp.editor.rolls.dice_text import Term
from sheetapp.i18n import storable_text, tr

_BONUSES = {"1-": -5, **{f"{n}-{n + 1}": (n - 10) // 2 for n in range(2, 22, 2)}, "22+": 6}
_FORMULAS = ("roll", "formula", "max", "slots", "add")


def can_become_scores(data: Draft) -> list[str]:
    """The stats of the main roll, if it adds them as they are."""
    roll, terms = main_terms(data)
    return roll.stats if roll and Term("+", "this") in terms else []


class MakeScores(Edit, frozen=True):
    """Whatever added one of the stats adds its bonus from now on."""

    def apply(self, draft: Draft) -> None:
        if not (stats := can_become_scores(draft)):
            return
        table, label = draft.new_key(tr("Bonus")), storable_text(tr("Bonus"))
        draft.set(("tables", table), {"label": label, **_BONUSES})
        for section in ("actions", "offers", "derived", "fields"):
            for part in ((section, key) for key in draft.keys((section,))):
                is_for_stats = any(each in stats for each in draft.items((*part, "for")))
                _look_up(draft, part, [*stats, "this"] if is_for_stats else stats, table)
        for stat in stats:
            for setting in ("min", "max", "pips", "signed", "ladder"):
                draft.remove(("fields", stat, setting))
            draft.set(("fields", stat, "default"), 10)
            leave_random_line(draft, stat)
        # Other lines may use the stats, so theirs comes first.
        draft.set(line := ("random", ", ".join(stats)), "3d6")
        draft.move(line, 0)
        mend_all(draft)


def _look_up(draft: Draft, part: Path, names: list[str], table: str) -> None:
    word = re.compile(rf"(?<![\w.'\"])({'|'.join(names)})(?![\w.('\"])")

    def changed(value: Any, is_formula: bool) -> Any:
        if isinstance(value, dict):
            return {key: changed(each, key in _FORMULAS) for key, each in value.items()}
        if isinstance(value, list):
            return [changed(each, is_formula) for each in value]
        return word.sub(rf"{table}(\1)", value) if is_formula and isinstance(value, str) else value

    section, key = part
    draft.raw[str(section)][key] = changed(draft.raw[str(section)][key], section == "derived")
