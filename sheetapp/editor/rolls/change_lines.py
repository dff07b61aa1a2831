"""The lines that say what a roll, a result or an offer changes, and the menu that adds one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from sheetapp.editor.commands import Edit, Insert, Remove, Select, Set, Together
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.rolls.conditions import choices_of
from sheetapp.editor.rolls.names import (
    DICE_TYPES,
    ON_SHEET,
    Named,
    has_dice,
    names_before,
    picked_names,
    subject_list,
)
from sheetapp.editor.rolls.phrases import (
    Phrases,
    Pick,
    choose,
    menu,
    menu_source,
    named,
    phrase,
    remover,
    to_text,
)
from sheetapp.editor.row_cells import row_form
from sheetapp.forms.form import Button, Click, Part, Words
from sheetapp.i18n import Text, joined, tr

CHANGE_KEYS = ("lose", "gain", "set", "restore", "add_row", "remove_rows")
RESULT_KEYS = (*CHANGE_KEYS, "text", "deals", "heals", "then")
_VERBS = {"lose": tr("lose"), "gain": tr("gain"), "set": tr("set")}
_IMPACTS = {"deals": tr("deal damage"), "heals": tr("heal another")}
_THEN = tr("then")
_INDENT = 28


class AddDamageRoll(Edit, frozen=True):
    """Makes a roll for damage, with the row's die if it has one, that follows the result."""

    action: Path
    result: Path

    def apply(self, draft: Draft) -> None:
        rows, label = subject_list(draft, self.action), str(tr("Damage"))
        dice = (each.key for each in names_before(draft, self.action) if each.type == "die")
        die = next((key for key in dice if key.startswith("this.")), "")
        own = {key: draft.get((*self.action, key)) for key in ("for", "only") if rows}
        damage = {"label": label, **own, "roll": f"d{{{die}}}" if die else "d6"}
        damage |= {"text": str(tr("{total} damage", total="{total}")), "deals": "total"}
        key = draft.new_key(label)
        draft.set(("actions", key), {k: v for k, v in damage.items() if v is not None})
        draft.set((*self.result, "then"), key)


def _targets(p: Phrases, verb: str) -> list[Named]:
    """The stored values that the verb can change, with the columns of every row of each list."""
    found = [each for each in p.before if each.path and each.type not in ("bag", "deck")]
    for rows, label in _lists(p).items() if verb != "pay" else ():
        for key in p.data.keys(columns := ("fields", rows, "columns")):
            path = *columns, key
            kind, heading = p.data.get((*path, "type")), tr("Every row of {list}", list=label)
            shown = joined(": ", [label, p.data.label(path)])
            found.append(Named(f"{rows}.{key}", shown, kind, heading, path, kind != "toggle"))
    if verb == "restore":
        bags = [each for each in p.before if each.type in ("bag", "deck")]
        kept = (e for e in found if e.type != "text" and not e.key.endswith("_max"))
        return [*bags, *kept]
    unfit = {"set": (), "pay": ("text", "toggle", "choice", "die")}.get(verb, ("text", "toggle"))
    fit = (each for each in found if each.type not in unfit)
    return [each for each in fit if verb != "pay" or not each.key.endswith("_max")]


def _lists(p: Phrases) -> dict[str, Text]:
    paths = (("fields", key) for key in p.data.keys(("fields",)))
    return {path[1]: p.data.label(path) for path in paths if p.data.get((*path, "type")) == "list"}


def _first_value(p: Phrases, verb: str, target: Named) -> Any:
    if verb != "set":
        return 1
    usual = {"toggle": True, "text": str(target.label), **dict.fromkeys(DICE_TYPES, 6)}
    return next(iter(choices_of(p, target)), usual.get(target.type, 0))


def target_picks(p: Phrases, holder: Path, verb: str) -> Iterator[Pick]:
    """One entry for each value that the verb does not change yet."""
    used = {key for key, _ in _entries(p.data, (*holder, verb))}
    for each in (each for each in _targets(p, verb) if each.key not in used):
        edit: Edit = Set((*holder, verb, *each.key.split(".")), _first_value(p, verb, each))
        if verb == "restore":
            edit = Insert((*holder, verb), each.key)
        yield Pick(each.label, edit, heading=each.heading)


def change_picks(p: Phrases, holder: Path, is_result: bool = True) -> Iterator[Pick]:
    """What can be added to the table at `holder`. An offer, which is no result, takes less."""

    def asking(label: Text, icon: str, picks: partial[Iterator[Pick]]) -> Pick:
        return Pick(label, Click(opens=menu_source(label, picks)), icon=icon)

    for verb, label, icon in (
        ("lose", tr("Lose…"), "minus"),
        ("gain", tr("Gain…"), "plus"),
        ("set", tr("Set…"), "equal"),
        ("restore", tr("Refill…"), "rotate-cw"),
    ):
        yield asking(label, icon, partial(target_picks, p, holder, verb))
    if _lists(p):
        yield asking(tr("Add to a list…"), "backpack", partial(_list_picks, p, holder))
    keys = p.data.keys(holder)
    if subject_list(p.data, p.action) and "remove_rows" not in keys:
        yield Pick(tr("Remove this row"), Set((*holder, "remove_rows"), "this"), icon="x")
    if not is_result:
        return
    amount = "total" if has_dice(p.data, p.action) else 1
    if "text" not in keys:
        yield Pick(tr("Say something"), Set((*holder, "text"), "…"), icon="pencil")
    if _IMPACTS.keys().isdisjoint(keys):
        yield Pick(tr("Deal damage"), Set((*holder, "deals"), amount), icon="sword")
        yield Pick(tr("Heal another"), Set((*holder, "heals"), amount), icon="heart-plus")
    if "then" not in keys:
        yield Pick(tr("Roll for damage"), AddDamageRoll(p.action, holder), icon="swords")
        yield asking(tr("Go on with…"), "step-forward", partial(_follow_ups, p, holder))


def _list_picks(p: Phrases, holder: Path) -> Iterator[Pick]:
    for key, label in _lists(p).items():
        yield Pick(
            label, Insert((*holder, "add_row", key), str(tr("Something new"))), None, ON_SHEET
        )


def _follow_ups(p: Phrases, holder: Path) -> Iterator[Pick]:
    now, own = p.data.get((*holder, "then")), subject_list(p.data, p.action)
    for key in p.data.keys(("actions",)):
        path = "actions", key
        if path != p.action and subject_list(p.data, path) in ("", own):
            edit = Together((Remove((*holder, "with")), Set((*holder, "then"), key)))
            yield Pick(p.data.label(path), edit, key == now, tr("Actions"))


def _entries(data: Draft, path: Path) -> Iterator[tuple[str, Path]]:
    """Each name that a verb changes, with the path of its value."""
    raw = data.get(path, {})
    if not isinstance(raw, dict):
        yield from ((key, (*path, index)) for index, key in enumerate(data.items(path)))
        return
    for key, value in raw.items():
        if isinstance(value, dict) and "where" not in value:
            yield from ((f"{key}.{column}", (*path, key, column)) for column in value)
        else:
            yield key, (*path, key)


class _Drop(Edit, frozen=True):
    """Removes one change, and the table or list that held it if that is left empty."""

    path: Path

    def apply(self, draft: Draft) -> None:
        draft.remove(self.path)
        if draft.get(self.path[:-1]) in ({}, []):
            draft.remove(self.path[:-1])


def amount_and_target(
    p: Phrases, name: Text, holder: Path, verb: str, key: str, path: Path, names: Sequence[Named]
) -> list[Part]:
    targets, value = _targets(p, verb), p.data.get(path)
    target = next((each for each in targets if each.key == key), None)

    def picks() -> Iterator[Pick]:
        for each in targets:
            keeps = verb != "set" or (
                target and (each.type, target.is_number) == (target.type, True)
            )
            new = value if keeps else _first_value(p, verb, each)
            edit: Edit = Together((_Drop(path), Set((*holder, verb, *each.key.split(".")), new)))
            edit = Set(path, each.key) if verb == "restore" else edit
            yield Pick(each.label, edit, each.key == key, each.heading)

    chip = menu(named(name, tr("What")), target.label if target else key, picks, is_name=True)
    amount = named(name, tr("Amount"))
    if isinstance(value, dict):
        return [chip, to_text(name, path)]
    if verb == "restore":
        return [chip]
    if verb != "set":
        return [*p.value_at(amount, path, names), chip]
    choices: dict[Any, Text] = {**choices_of(p, target)} if target else {}
    if target and target.type == "toggle" and isinstance(value, bool):
        choices = {True: tr("Yes"), False: tr("No")}
    if choices:
        return [chip, Words("="), choose(amount, choices, value, partial(Set, path))]
    if target and target.type == "text":
        return [chip, Words("="), p.box(amount, value, partial(Set, path), 150)]
    is_die = bool(target and target.type in DICE_TYPES)
    box = p.value(amount, value, partial(Set, path), names, path, is_die=is_die)
    return [chip, Words("="), *box]


def cost_lines(p: Phrases, owner: Text, holder: Path, first: Part) -> Iterator[Part]:
    names = p.after if holder != p.action else [*p.before, *picked_names(p.data, p.action)]
    for number, (key, path) in enumerate(_entries(p.data, (*holder, "pay")), 1):
        name = named(owner, tr("Cost {number}", number=number))
        shown = amount_and_target(p, name, holder, "pay", key, path, names)
        yield from phrase(first, *shown, remover(name, _Drop(path)))


def change_lines(p: Phrases, owner: Text, holder: Path, lead: Text = _THEN) -> Iterator[Part]:
    """`lead` is the word that the first line begins with."""
    for number, (line, path, wraps) in enumerate(_changes(p, holder)):
        first = Words("" if number else lead, _INDENT)
        name = named(owner, tr("Change {number}", number=number + 1))
        yield from phrase(first, *line(name), remover(name, _Drop(path)), wraps=wraps)


def _changes(p: Phrases, holder: Path) -> Iterator[tuple[partial[list[Part]], Path, bool]]:
    """For each change: what makes its controls from a name, its path, and whether they wrap."""
    keys = p.data.keys(holder)
    for verb in (verb for verb in (*_VERBS, "restore") if verb in keys):
        for key, path in _entries(p.data, (*holder, verb)):
            yield partial(_value_change, p, holder, verb, key, path), path, True
    for rows in p.data.keys((*holder, "add_row")):
        for index in range(len(p.data.items((*holder, "add_row", rows)))):
            path = *holder, "add_row", rows, index
            yield partial(_new_row, p, path), path, False
    for key, line in (("remove_rows", _removal), ("text", _text), ("then", _follow_up)):
        if key in keys:
            yield partial(line, p, (*holder, key)), (*holder, key), key != "text"
    for key in (key for key in _IMPACTS if key in keys):
        yield partial(_impact, p, (*holder, key)), (*holder, key), True


def _value_change(
    p: Phrases, holder: Path, verb: str, key: str, path: Path, name: Text
) -> list[Part]:
    def with_verb(new: str) -> Edit:
        value = p.data.get(path)
        return Together((_Drop(path), Set((*holder, new, *key.split(".")), value)))

    how: Part = choose(name, _VERBS, verb, with_verb)
    if verb == "restore":
        how = Words(tr("refill"))
    elif verb == "set" and all(each.key != key for each in _targets(p, "gain")):
        how = Words(_VERBS[verb])
    return [how, *amount_and_target(p, name, holder, verb, key, path, p.after)]


def _new_row(p: Phrases, path: Path, name: Text) -> list[Part]:
    is_table = isinstance(p.data.get(path), dict)
    own, rows = (*path, "name") if is_table else path, p.data.label(("fields", path[-2]))
    box = p.box(named(name, tr("Name")), p.data.get(own, ""), partial(Set, own))
    details = Click(opens=row_form(path, str(path[-2])))
    more = Button("", details, "quiet", icon="pencil", name=named(name, tr("Columns")))
    has_columns = bool(p.data.keys(("fields", path[-2], "columns")))
    return [Words(tr("add to {list}", list=rows)), box, *[more] * has_columns]


def _removal(p: Phrases, path: Path, name: Text) -> list[Part]:
    if p.data.get(path) == "this":
        return [Words(tr("remove this row"))]
    return [Words(tr("remove rows")), to_text(name, path)]


def _text(p: Phrases, path: Path, name: Text) -> list[Part]:
    shown = p.data.get(path)
    box = p.box(
        named(name, tr("Text")), shown * (shown != "…"), lambda text: Set(path, text or "…")
    )
    return [Words(tr("say")), box]


def _follow_up(p: Phrases, path: Path, name: Text) -> list[Part]:
    action = "actions", p.data.get(path)
    picks = partial(_follow_ups, p, path[:-1])
    label = p.data.label(action)
    show = Button(
        "", Click(Select(action)), "quiet", icon="pencil", name=tr("Edit {name}", name=label)
    )
    is_own = p.data.get(action) is not None
    return [Words(tr("go on with")), menu(name, label, picks, is_name=True), *[show] * is_own]


def _impact(p: Phrases, path: Path, name: Text) -> list[Part]:
    def with_kind(key: str) -> Edit:
        return Together((Remove(path), Set((*path[:-1], key), p.data.get(path))))

    how = choose(name, _IMPACTS, str(path[-1]), with_kind)
    return [how, *p.value_at(named(name, tr("Amount")), path, p.after)]
