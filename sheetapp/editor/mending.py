"""Makes a game load again after a part has gone or changed, by following the loader's mistakes.

So the editor needs no list of its own of the places where a name can be used.
"""

import re

from sheetapp.editor.card_grid import CARDS
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.lines import sweep, vacate
from sheetapp.editor.loading import first_mistake
from sheetapp.homebrew.source.node import Mistake
from sheetapp.i18n import Problem

_MOST_MISTAKES = 2_000
_CHANGES = ("lose", "gain", "set", "restore", "add_row", "remove_rows")
_PURPOSES = (*_CHANGES, "pay", "outcomes", "also", "then", "deals", "heals", "table", "verdict")
# What has one of these makes no sense without it.
_ESSENTIAL = ("when", "only", "for", "like", "draw", "list", "stats", "table", "from")
_A_NAME = r"(?<![\w'])(?!(?:and|or|not)\b)[a-z]"
_NEEDLESS_ZEROS = (
    (r"(?<![\w)])\(0 *(?:>=|>|=) *[1-9]\d*\)", "0"),
    (r"(?<![\w/] )\b0 *[*/] *\d+\b(?!d)|(?<![\w/] )\b\d+ *\* *0\b", "0"),
    (r" *[-+] *0(?= *($|[-+),}<>=]))|^0 *\+ *| or 0(?= *($|\)))", ""),
)


def mend_layout(draft: Draft) -> None:
    """Leaves any other mistake as it is."""
    while (mistake := _first_mistake(draft)) and _is_entry(draft, mistake.path):
        _mend_entry(draft, mistake)


def mend_all(draft: Draft) -> None:
    """Takes out whatever leans on something that has been removed."""
    tried: set[tuple[Path, str]] = set()
    for _ in range(_MOST_MISTAKES):
        if (mistake := _first_mistake(draft)) is None:
            return
        path = mistake.path
        while draft.get(path) is None:
            path = path[:-1]
        if len(path) < 2:
            break
        if _is_entry(draft, path):
            _mend_entry(draft, mistake)
        elif path[0] == "random" and mistake.unknown in dealt_to(path[1]):
            leave_random_line(draft, mistake.unknown)
        elif (path, mistake.unknown) in tried or not _mend_words(draft, path, mistake.unknown):
            _remove(draft, path)
        tried.add((path, mistake.unknown))
    raise Problem(mistake.cause if mistake else "")


def _first_mistake(draft: Draft) -> Mistake | None:
    mistake = first_mistake(draft.raw)
    # The loader gives no index for a single card that is written without brackets.
    if mistake and mistake.path[:2] == CARDS and isinstance(draft.get(CARDS), dict):
        mistake.path = (*CARDS, 0, *mistake.path[2:])
    return mistake


def dealt_to(line: str | int) -> list[str]:
    """The fields that a line of [random] is for."""
    return [name.strip() for name in str(line).split(",")]


def leave_random_line(draft: Draft, key: str) -> None:
    """The other fields of the line go on sharing its values, less the last."""
    for line in (each for each in draft.keys(("random",)) if key in dealt_to(each)):
        others, values = [e for e in dealt_to(line) if e != key], draft.get(("random", line))
        if others and isinstance(values, list) and values[1:]:
            draft.set(("random", line), values[:-1])
        if others and draft.get(("random", ", ".join(others))) is None:
            draft.rename(("random", line), ", ".join(others))
        else:
            draft.remove(("random", line))


def _is_entry(draft: Draft, path: Path) -> bool:
    is_in_card = path[:2] == CARDS and path[3:4] in (("show",), ("corner",)) and not path[6:]
    is_in_header = path[:1] == ("layout",) and path[:2] != CARDS
    return (is_in_card or is_in_header) and isinstance(draft.get(path), str) and path[-1] != "text"


def _mend_entry(draft: Draft, mistake: Mistake) -> None:
    """An entry that cannot share its place gets a line of its own. Any other is taken out."""
    path = mistake.path
    if path[-1] in ("show", "subtitle", "buttons", "setup"):
        path = (*path, 0)
    if path[-1] == "table":
        path = path[:-1]
    entry = vacate(draft, path)
    is_known = any(entry in draft.keys((section,)) for section in ("fields", "derived"))
    if is_known and path[:2] == CARDS and (path[5:] or path[3] == "corner"):
        draft.insert((*path[:3], "show"), entry, int(path[4]) + 1 if path[5:] else 0)
    sweep(draft)


def _mend_words(draft: Draft, path: Path, name: str) -> bool:
    """In a formula the name becomes 0, and in a text it is left out. False if the value must go."""
    old = draft.get(path)
    is_key = name == path[-1] or (old == name and path[0] != "derived" and path[-1] != "max")
    if not (name and isinstance(old, str)) or is_key:
        return False
    word = rf"(?<![\w.']){re.escape(name)}(\.\w+)?(?![\w'])"
    if path[-1] == "text":
        new = " ".join(re.sub(rf"\{{[^{{}}]*{word}[^{{}}]*\}}", "", old).split())
    else:
        new = _without(word, old)
    # A condition that is about other things too still has a meaning.
    is_condition = path[-1] == "when" and path[0] != "advice" and re.search(_A_NAME, new)
    if re.search(rf"d\{{\s*{word}\s*\}}", old) or (path[-1] in _ESSENTIAL and not is_condition):
        return False
    draft.set(path, int(new) if new.isdecimal() and path[-1] != "text" else new)
    return new not in (old, "")


def _without(word: str, formula: str) -> str:
    inside = r"(?:[^()]|\([^()]*\))*"
    totals = rf"\b(?:sum|count)\({inside}\)"
    formula = re.sub(totals, lambda found: "0" if re.search(word, found[0]) else found[0], formula)
    formula = re.sub(rf"{word}(\({inside}\))?", "0", formula)
    for needless, rest in _NEEDLESS_ZEROS:
        formula = re.sub(needless, rest, formula)
    return formula


def _remove(draft: Draft, path: Path) -> None:
    """Also removes what is left without a purpose, such as a rest that restores nothing."""
    holder, key = (path[:-2], path[-2]) if isinstance(path[-1], int) else (path[:-1], path[-1])
    draft.remove(path)
    part, setting = path[:2], path[2] if path[2:] else ""
    if len(holder) < 2 or draft.get(part) is None:
        return
    if key in _ESSENTIAL and draft.get((*holder, key)) is None and path[0] != "random":
        _remove(draft, holder)
    elif draft.get((*part, setting)) is None and _is_pointless(draft, part, str(setting)):
        draft.remove(part)


def _is_pointless(draft: Draft, part: Path, lost: str) -> bool:
    if part[0] == "offers":
        return lost == "pay"
    if part[0] != "actions":
        return False
    has_purpose = any(draft.get((*part, key)) for key in _PURPOSES)
    return lost == "roll" or (lost in (*_CHANGES, "pay") and not has_purpose)
