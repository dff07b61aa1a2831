"""A condition, as drop-downs: clauses such as "the total is at least 7", joined by "and"."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from sheetapp.editor.commands import Edit, Set
from sheetapp.editor.draft import Path
from sheetapp.editor.rolls.dice_text import NAME
from sheetapp.editor.rolls.names import OF_THROW, Named
from sheetapp.editor.rolls.phrases import (
    A_FORMULA,
    Phrases,
    Pick,
    choose,
    icon_menu,
    menu,
    named,
    phrase,
)
from sheetapp.editor.rolls.ranges import ANY, read_range
from sheetapp.forms.form import Part, Words
from sheetapp.homebrew.formulas.choice_fields import choice_key
from sheetapp.i18n import Text, tr, trc
from sheetapp.structs import replace

SIGNS = {
    "=": tr("is exactly"),
    "!=": tr("is not"),
    ">=": tr("is at least"),
    ">": tr("is over"),
    "<=": tr("is at most"),
    "<": tr("is under"),
}
_FLAGS = {"": tr("Yes"), "not": tr("No")}
_SHOWING = "showing"
_SUBJECT = rf"{NAME}(?:\(2?\))?"
_CLAUSE = re.compile(
    rf"(?P<not>not\s+)?(?:showing\((?P<face>\d+|{NAME})\)|count\(dice = (?P<kept>\d+|{NAME})\)"
    rf"|(?P<subject>{_SUBJECT}))(?:\s*(?P<sign>[<>!]?=|[<>])\s*(?P<value>-?\d+|'[^']*'|{_SUBJECT}))?"
)


class Clause(NamedTuple):
    subject: str
    """A name, or `_SHOWING` for how many dice show `face`."""
    sign: str = ""
    """A comparison. Without a value it is "" or "not"."""
    value: str = ""
    face: str = ""
    counts_dropped: bool = False

    def __str__(self) -> str:
        subject = self.subject
        if self.face:
            subject = (
                f"showing({self.face})" if self.counts_dropped else f"count(dice = {self.face})"
            )
        return (
            f"{subject} {self.sign} {self.value}"
            if self.value
            else f"{self.sign} {subject}".strip()
        )


def read_clauses(raw: object, names: Sequence[Named]) -> list[Clause] | None:
    """None if the condition is more than the drop-downs can show."""
    known = {each.key for each in names}
    clauses: list[Clause] = []
    for text in (
        re.split(r"\s+and\s+", str(raw).strip()) if not (raw is None or raw is True) else ()
    ):
        band = read_range(text) if "total" in known and not text.startswith("total") else None
        if band and band != ANY:
            ends = {">=": band.low, "<=": band.high} if band.low != band.high else {"=": band.low}
            clauses += (
                Clause("total", s, f"{end:.0f}") for s, end in ends.items() if abs(end) < inf
            )
        elif not (found := _CLAUSE.fullmatch(text)) or (found["not"] and found["sign"]):
            return None
        elif face := found["face"] or found["kept"]:
            sign, value = (
                ("=", "0") if found["not"] else (found["sign"] or ">=", found["value"] or "1")
            )
            clauses.append(Clause(_SHOWING, sign, value, face, bool(found["face"])))
        elif found["subject"] in known:
            sign = found["sign"] or ("not" if found["not"] else "")
            clauses.append(Clause(found["subject"], sign, found["value"] or ""))
        else:
            return None
    return clauses


def choices_of(p: Phrases, name: Named) -> dict[str, Text]:
    """A choice's labels by key. Empty for any other kind of value."""
    path = name.path or ("options", name.key)
    listed = p.data.get((*path, "choices"))
    if isinstance(listed, dict):
        return {key: p.data.label((*path, "choices", key)) for key in listed}
    return {choice_key(each): each for each in p.data.items((*path, "choices"))}


def new_clauses(p: Phrases, names: Sequence[Named]) -> Iterator[tuple[Text, Clause, Text]]:
    """Each subject's label, the clause that it starts with, and its heading."""
    if any(each.key == "total" for each in names):
        yield tr("dice showing…"), Clause(_SHOWING, ">=", "1", "1"), OF_THROW
    for each in names:
        if choices := choices_of(p, each):
            yield each.label, Clause(each.key, "=", f"'{next(iter(choices))}'"), each.heading
        elif each.is_number:
            least = "2" if each.key == "matches()" else "1"
            yield each.label, Clause(each.key, ">=", least), each.heading
        else:
            yield each.label, Clause(each.key), each.heading


def condition(
    p: Phrases, owner: Text, path: Path, names: Sequence[Named], lead: Part, *tail: Part | None
) -> list[Part]:
    """The lines for the condition at `path`. Its first begins with `lead`, and ends with `tail`."""
    name = named(owner, tr("When"))
    clauses = read_clauses(p.data.get(path), names)
    is_formula = clauses is None or p.is_formula(path)
    shown = [] if is_formula else clauses or []

    def put(index: int, clause: Clause | None) -> Edit:
        own = [*shown[:index], *([clause] if clause else []), *shown[index + 1 :]]
        always = True if "refuse" in path[2:3] or path[0] in ("advice", "fields") else None
        return Set(path, " and ".join(map(str, own)) or always)

    def subjects(index: int) -> Iterator[Pick]:
        now = shown[index].subject if index < len(shown) else ""
        leave = p.as_formula(path, is_on=False)
        for label, clause, heading in new_clauses(p, names):
            click = replace(leave, command=put(index, clause))
            yield Pick(label, click, clause.subject == now, heading)
        if now or is_formula:
            yield Pick(tr("Remove this condition"), replace(leave, command=put(index, None)))
        yield Pick(A_FORMULA, p.as_formula(path))

    if is_formula:
        chooser = menu(named(name, tr("Choose")), tr("Formula"), partial(subjects, 0))
        return phrase(lead, chooser, *tail, p.formula(name, path))
    if not shown:
        return phrase(lead, menu(name, tr("always"), partial(subjects, 0)), *tail)
    lines: list[Part] = []
    labels = {each.key: each.label for each in names} | {_SHOWING: tr("dice showing")}
    for index, clause in enumerate(shown):
        own = f"{name} {index + 1}" if index else name
        subject = menu(own, labels[clause.subject], partial(subjects, index), is_name=True)
        rest = _clause(p, own, clause, names, partial(put, index))
        more = icon_menu("plus", named(name, tr("and…")), partial(subjects, len(shown)))
        first = Words(tr("and"), getattr(lead, "width", 0)) if index else lead
        ending = (more if index == len(shown) - 1 else None, *(() if index else tail))
        lines += phrase(first, subject, *rest, *ending)
    return lines


def _clause(
    p: Phrases, name: Text, clause: Clause, names: Sequence[Named], put: partial[Edit]
) -> Iterator[Part]:
    def with_face(face: str | int) -> Edit:
        return put(clause._replace(face=str(face)))

    def with_value(value: str | int) -> Edit:
        return put(clause._replace(value=str(value)))

    def with_sign(sign: str) -> Edit:
        return put(clause._replace(sign=sign))

    how, what = named(name, tr("Comparison")), named(name, tr("Value"))
    if clause.face:
        yield from p.value(named(name, trc("of a die", "Face")), clause.face, with_face, names)
    if not clause.value:
        yield choose(how, _FLAGS, clause.sign, with_sign)
    elif clause.value.startswith("'"):
        subject = next(each for each in names if each.key == clause.subject)
        choices = {f"'{key}'": label for key, label in choices_of(p, subject).items()}
        yield choose(how, {sign: SIGNS[sign] for sign in ("=", "!=")}, clause.sign, with_sign)
        yield choose(what, choices, f"'{choice_key(clause.value[1:-1])}'", with_value)
    else:
        yield choose(how, SIGNS, clause.sign, with_sign)
        yield from p.value(what, clause.value, with_value, names)
