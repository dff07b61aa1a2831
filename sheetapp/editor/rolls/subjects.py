"""The line that says what a roll is for: some stats, each row of a list, or nothing."""

import re
from typing import Any

from sheetapp.editor.commands import Edit
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.mending import mend_all
from sheetapp.editor.rolls.conditions import condition
from sheetapp.editor.rolls.dice_text import Term, read_dice
from sheetapp.editor.rolls.names import (
    OF_SUBJECT,
    sheet_names,
    subject_label,
    subject_list,
    subjects,
)
from sheetapp.editor.rolls.phrases import Phrases, lead, phrase
from sheetapp.editor.rolls.readings import SetDice, reading_of, usual_roll
from sheetapp.editor.session import editor_of
from sheetapp.forms.form import Button, Chips, Click, Form, FormContext, FormSource, Part
from sheetapp.i18n import tr
from sheetapp.structs import replace

_FOR = tr("For")
_NO_STATS = ("bag", "deck", "choice")


class SetSubjects(Edit, frozen=True):
    """A roll that loses its stats goes on with the first, and one that gains any adds it."""

    action: Path
    keys: tuple[str, ...]

    def apply(self, draft: Draft) -> None:
        action = self.action
        former, had_list = subjects(draft, action), subject_list(draft, action)
        draft.set((*action, "for"), [*self.keys] if self.keys[1:] else next(iter(self.keys), None))
        has_stats = self.keys and not subject_list(draft, action)
        if had_list != subject_list(draft, action):
            draft.remove((*action, "only"))
            draft.set(action, _without_columns(draft.get(action)))
        if former and not had_list and not has_stats:
            draft.set(action, _renamed(draft.get(action), former[0]))
        dice = read_dice(draft.get(usual_roll(draft, action)))
        if has_stats and not former and dice:
            stat = self.keys[0]
            terms = tuple(Term(s, "this" if value == stat else value) for s, value in dice.terms)
            is_plain = not terms and reading_of(draft, action) in ("sum", "target")
            count, die = ("this" if each == stat else each for each in (dice.count, dice.die))
            if is_plain and draft.get(("fields", stat, "type")) in ("die", "stepping_die"):
                die = "this"
            elif is_plain and "this" not in (count, die):
                terms = (Term("+", "this"),)
            SetDice(action, replace(dice, count=count, die=die, terms=terms)).apply(draft)
            if draft.get((*action, "at_most")) == stat:
                draft.set((*action, "at_most"), "this")
        mend_all(draft)


def _without_columns(raw: Any) -> Any:
    """The value with a d6 for each die of the row, and without the changes to the row."""
    if isinstance(raw, dict):
        own = {k: v for k, v in raw.items() if not (k == "this" and isinstance(v, dict))}
        return {key: _without_columns(value) for key, value in own.items()}
    if isinstance(raw, list):
        return [*map(_without_columns, raw)]
    return re.sub(r"d\{this\.\w+\}", "d6", raw) if isinstance(raw, str) else raw


def _renamed(raw: Any, stat: str, is_text: bool = False) -> Any:
    """The value with `stat` in place of `this`. In words, only a placeholder is replaced."""
    if isinstance(raw, dict):
        words = ("label", "hint", "text", "verdict")
        return {_renamed(k, stat): _renamed(v, stat, k in words) for k, v in raw.items()}
    if isinstance(raw, list):
        return [_renamed(each, stat) for each in raw]
    pattern = r"(?<=\{)this(?=\})" if is_text else r"\bthis(?=_max\b|\b(?!\.))"
    return re.sub(pattern, stat, raw) if isinstance(raw, str) else raw


def _subjects_form(action: Path) -> FormSource:
    def build(context: FormContext) -> Form:
        data = editor_of(context).data
        now = subjects(data, action)
        stats = [] if subject_list(data, action) else now

        def chip(key: str, others: list[str]) -> Button:
            keys = [each for each in others if each != key] if key in now else [*others, key]
            click = Click(SetSubjects(action, tuple(keys)))
            return Button(subject_label(data, key), click, is_chosen=key in now)

        declared = {*data.keys(("fields",)), *data.keys(("derived",))}
        names = (e for e in sheet_names(data) if e.is_number and e.type not in _NO_STATS)
        lists = [k for k in data.keys(("fields",)) if data.get(("fields", k, "type")) == "list"]
        parts = [
            Chips(
                [chip(e.key, stats) for e in names if e.key in declared], tr("A button for each of")
            ),
            Chips([chip(key, []) for key in lists], tr("Or on each row of")) if lists else None,
        ]
        return Form(_FOR, parts, [Button(tr("Done"), Click(closes=1), is_default=True)], width=330)

    return FormSource("for", build)


def subject_lines(p: Phrases) -> list[Part]:
    click, keys = Click(opens=_subjects_form(p.action)), subjects(p.data, p.action)
    chips = [Button(subject_label(p.data, key), click, "tint", "teal") for key in keys]
    chooser = Button("", click, "quiet", icon="chevron-down", name=_FOR)
    if not keys:
        chooser = Button(tr("a button of its own"), click, name=_FOR, has_menu=True)
    lines = phrase(lead(_FOR), *chips, chooser)
    if subject_list(p.data, p.action):
        columns = [each for each in p.before if each.heading == OF_SUBJECT]
        lines += condition(p, tr("Rows"), p.at("only"), columns, lead(tr("Rows")))
    return lines
