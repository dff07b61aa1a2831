"""The lines for what a player may do after the throw."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sheetapp.editor.commands import Edit, Insert, Remove, Select, Set, Together
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.mending import mend_all
from sheetapp.editor.rolls.change_lines import change_lines, change_picks, cost_lines, target_picks
from sheetapp.editor.rolls.conditions import condition
from sheetapp.editor.rolls.dice_text import DiceText, read_dice
from sheetapp.editor.rolls.names import sheet_names
from sheetapp.editor.rolls.phrases import (
    Phrases,
    Pick,
    choose,
    icon_menu,
    lead,
    named,
    phrase,
    remover,
)
from sheetapp.editor.rolls.readings import usual_roll
from sheetapp.editor.rolls.throw_lines import dice_controls
from sheetapp.forms.form import Button, Chips, Click, Part, Section, Words
from sheetapp.i18n import Text, tr, trc

_EFFECTS = {
    "add": tr("add"),
    "dice": tr("add a die"),
    "reroll": tr("throw again"),
    "choose": tr("throw some again"),
    "replace": tr("count it as"),
    "": tr("only change the sheet"),
}
_EFFECT_KEYS = ("add", "reroll", "choose", "replace")


def users_of(data: Draft, offer: str) -> list[Path]:
    actions = (("actions", key) for key in data.keys(("actions",)))
    return [each for each in actions if offer in data.items((*each, "offers"))]


def _settings(data: Draft, action: Path, effect: str) -> dict[str, Any]:
    """The keys that give an offer this effect."""
    groups = data.keys((*action, "dice")) if data.get((*action, "pool")) else []
    dice = read_dice(data.get(usual_roll(data, action))) or DiceText()
    die = {groups[-1]: 1} if groups else f"d{dice.size[1]}"
    usual = {"add": 1, "reroll": True, "choose": 1, "replace": dice.size[0] * dice.size[1]}
    return {"add": die} if effect == "dice" else {effect: usual[effect]} if effect else {}


class AddOffer(Edit, frozen=True):
    """It costs one of the first points on the sheet that run out, if there are any."""

    action: Path
    effect: str
    label: str

    def apply(self, draft: Draft) -> None:
        points = (e.key for e in sheet_names(draft) if draft.get((*e.path, "empties")) is True)
        offer: dict[str, Any] = {"label": self.label}
        if price := next(points, ""):
            offer["pay"] = {price: 1}
        key = draft.new_key(self.label)
        draft.set(("offers", key), offer | _settings(draft, self.action, self.effect))
        draft.insert((*self.action, "offers"), key)


class DropOffer(Edit, frozen=True):
    """Takes an offer off an action, and out of the game if no other has it."""

    action: Path
    index: int

    def apply(self, draft: Draft) -> None:
        key = draft.get(path := (*self.action, "offers", self.index))
        draft.remove(path)
        if not users_of(draft, key):
            draft.remove(("offers", key))
        mend_all(draft)


def offer_lines(p: Phrases) -> Iterator[Part]:
    own = p.data.items(p.at("offers"))

    def picks() -> Iterator[Pick]:
        for effect, label in (
            ("add", tr("Add to the total")),
            ("dice", tr("Add a die")),
            ("reroll", tr("Throw again")),
            ("choose", tr("Throw some dice again")),
        ):
            yield Pick(label, AddOffer(p.action, effect, str(label)))
        for key in (key for key in p.data.keys(("offers",)) if key not in own):
            yield Pick(
                p.data.label(("offers", key)),
                Insert(p.at("offers"), key),
                heading=tr("Of other rolls"),
            )

    yield Section(tr("After the throw"))
    for index, key in enumerate(own):
        path, owner = ("offers", key), tr("Offer {number}", number=index + 1)
        name = p.text(named(owner, tr("Name")), (*path, "label"), 0, p.data.label(path))
        more = Button(
            "", Click(Select(path)), "quiet", icon="pencil", name=named(owner, tr("More"))
        )
        yield from phrase(name, more, remover(owner, DropOffer(p.action, index)), wraps=False)
        yield from _deal(Phrases(p.controls, p.action, for_offer=True), owner, path)
    yield Chips([icon_menu("plus", tr("An offer"), picks, tr("An offer"))])


def _deal(p: Phrases, owner: Text, path: Path) -> Iterator[Part]:
    """What the offer costs, and what it does to the throw."""
    yield from cost_lines(p, owner, path, Words(tr("Pay"), 28))
    add, keys = p.data.get((*path, "add")), p.data.keys(path)
    dice = read_dice(add)
    effect = next((key for key in ("add", "choose", "replace", "reroll") if key in keys), "")
    effect = "dice" if isinstance(add, dict) or dice else effect
    name = named(owner, tr("Effect"))

    def with_effect(new: str) -> Edit:
        settings = dict.fromkeys(_EFFECT_KEYS) | _settings(p.data, p.action, new)
        return Together(tuple(Set((*path, key), value) for key, value in settings.items()))

    shown: list[Part] = []
    if isinstance(add, dict):
        shown = [part for key in add for part in _to_group(p, name, (*path, "add", key))]
    elif dice:
        at = *path, "add"
        shown = dice_controls(p, name, dice, lambda new: Set(at, str(new)), at)
        shown = (
            [p.formula(named(name, tr("Dice")), at)] if dice.terms or p.is_formula(at) else shown
        )
    elif effect not in ("", "reroll"):
        shown = p.value_at(named(name, tr("Amount")), (*path, effect), p.after)
    cost = icon_menu(
        "plus", named(owner, tr("A cost")), partial(target_picks, p, path, "pay"), tr("A cost")
    )
    first = Words(trc("in order", "to") if "pay" in keys else "", 28)
    yield from phrase(
        first, choose(name, _EFFECTS, effect, with_effect), *shown, None if "pay" in keys else cost
    )
    if effect in ("dice", "reroll", "choose"):
        yield from _rerolled(p, owner, (*path, "reroll"), effect)


def _to_group(p: Phrases, name: Text, path: Path) -> list[Part]:
    groups = {key: p.data.label(p.at("dice", key)) for key in p.data.keys(p.at("dice"))}

    def with_group(key: str) -> Edit:
        return Together((Remove(path), Set((*path[:-1], key), p.data.get(path))))

    own = named(name, groups.get(str(path[-1]), str(path[-1])))
    group = choose(named(own, tr("Dice")), groups, str(path[-1]), with_group)
    return [*p.value_at(named(own, tr("Amount")), path, p.after), group]


def _rerolled(p: Phrases, owner: Text, path: Path, effect: str) -> Iterator[Part]:
    """Which dice are thrown again."""
    now, name = p.data.get(path), named(owner, tr("Dice to throw again"))
    sides = (read_dice(p.data.get(usual_roll(p.data, p.action))) or DiceText()).size[1]
    which: dict[Any, Text] = {None: tr("keeping the others")} if effect == "dice" else {}
    which[None if effect == "choose" else True] = tr("all the dice")
    if effect == "dice":
        which[True] = tr("throwing all again")
    which |= {"1": tr("dice that show {face}", face=1)}
    which |= {f"face < {sides}": tr("dice that show {face}", face=f"< {sides}")}
    if isinstance(now, dict):
        yield from filter(
            None, [p.controls.rest(path[:-1], {*p.data.keys(path[:-1])} - {"reroll"})]
        )
    elif now in which and not p.is_formula(path):
        yield from phrase(Words("", 28), choose(name, which, now, partial(Set, path)))
    else:
        yield from phrase(Words(tr("Dice to throw again")), p.formula(name, path))


def whole_offer(p: Phrases, path: Path) -> Iterator[Part]:
    """All of an offer, as the action of `p` has it."""
    owner, times = tr("Offer"), (*path, "times")
    yield from condition(p, owner, (*path, "when"), p.after, lead(tr("When")))
    yield from phrase(
        lead(tr("Up to")), *p.value_at(tr("Times"), times, p.after), Words(tr("times a roll"))
    )
    yield from _deal(p, owner, path)
    yield from change_lines(p, owner, path)
    picks, label = partial(change_picks, p, path, is_result=False), tr("What happens")
    yield Chips([icon_menu("plus", label, picks, label)])
