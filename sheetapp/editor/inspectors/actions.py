"""The forms for a roll or a button, for an offer, and for an option."""

from collections.abc import Iterable, Iterator
from functools import partial

from sheetapp.editor.commands import Edit, Insert, Remove, Select
from sheetapp.editor.controls import Controls
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import heading, placement, settings
from sheetapp.editor.inspectors.fields import SETTINGS_BY_TYPE
from sheetapp.editor.lines import Spot, card_of, put
from sheetapp.editor.rolls.change_lines import CHANGE_KEYS, RESULT_KEYS, cost_lines, target_picks
from sheetapp.editor.rolls.conditions import condition, new_clauses
from sheetapp.editor.rolls.names import GOALS, has_dice
from sheetapp.editor.rolls.offer_lines import offer_lines, users_of, whole_offer
from sheetapp.editor.rolls.option_lines import option_buttons, options_used
from sheetapp.editor.rolls.phrases import Phrases, Pick, icon_menu, lead, named, phrase, remover
from sheetapp.editor.rolls.pool_lines import pool_lines
from sheetapp.editor.rolls.result_lines import result_lines
from sheetapp.editor.rolls.sample_roll import SampleRoll
from sheetapp.editor.rolls.subjects import subject_lines
from sheetapp.editor.rolls.throw_lines import special_cases, throw_lines
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    Part,
    Remark,
    Section,
    Words,
)
from sheetapp.homebrew.schema.labels import keys_of
from sheetapp.i18n import Text, tr

_NOT_COPIED = ("label", "for", "only")
_LOOKS = ("hint", "icon", "color")
_SHOWN = (
    *_NOT_COPIED,
    *_LOOKS,
    *GOALS,
    *RESULT_KEYS,
    *("always_succeeds", "always_fails", "succeeds", "roll", "dice", "pool", "keep", "empty"),
    *("table", "draw", "work_out", "outcomes", "also", "pay", "refuse", "offers"),
)
_OF_OFFER = ("label", "hint", "icon", "when", "times", "pay", "add", "replace", "reroll", "choose")


class Unlink(Edit, frozen=True):
    """Gives an action its own copy of what it has from `like`."""

    action: Path

    def apply(self, draft: Draft) -> None:
        raw = dict(draft.get(self.action))
        while model := raw.pop("like", None):
            copied = draft.get(("actions", model))
            raw |= {k: v for k, v in copied.items() if k not in _NOT_COPIED and k not in raw}
        draft.set(self.action, raw)


class Duplicate(Edit, frozen=True):
    action: Path

    def apply(self, draft: Draft) -> None:
        label = str(tr("{name} (copy)", name=draft.label(self.action)))
        copy = "actions", draft.new_key(label)
        draft.set(copy, {**draft.get(self.action), "label": label})
        if card_of(draft, self.action) is not None and not draft.get((*copy, "for")):
            put(draft, [copy[1]], copy, Spot(card_of(draft, self.action), self.action))
        draft.selection = copy


def action_form(context: FormContext, path: Path) -> Form:
    c = Controls(context)
    lines = {"actions": _action, "offers": _offer, "options": _option}[str(path[0])]
    return Form(c.data.label(path[:2]), [*lines(c, path[:2])])


def _action(c: Controls, path: Path) -> Iterator[Part | None]:
    p, throws = Phrases(c, path), has_dice(c.data, path)
    yield heading(c, path, tr("Roll") if throws else tr("Button"))
    yield from (leading := _links(c, tr("Follows"), _leading_to(c.data, str(path[1]))))
    yield from subject_lines(p)
    if model := c.data.get(p.at("like")):
        yield from _links(c, tr("Works like"), [("actions", model)])
        yield Chips([Button(tr("Change it on its own"), Click(Unlink(path)), icon="pencil")])
        yield from placement(c, path)
        yield c.rest(path, ("like", *_NOT_COPIED))
        return
    yield from throw_lines(p)
    yield from pool_lines(p)
    for key in c.data.keys(p.at("work_out")):
        label = c.data.label(p.at("work_out", key))
        yield c.formula(p.at("work_out", key, "formula"), label)
    yield from result_lines(p, SampleRoll(c.context, path))
    if throws:
        yield from offer_lines(p)
    yield from _beforehand(p, tr("Before the throw") if throws else tr("Beforehand"))
    yield from () if leading else placement(c, path)
    yield Section(tr("More"))
    yield from settings(c, path, *_LOOKS)
    yield Chips([Button(tr("Duplicate"), Click(Duplicate(path)), "quiet", icon="copy")])
    yield c.rest(path, _SHOWN)


def _beforehand(p: Phrases, title: Text) -> Iterator[Part]:
    def refusals() -> Iterator[Pick]:
        for label, clause, group in new_clauses(p, p.before):
            refusal = {"when": str(clause), "text": str(tr("Not now"))}
            yield Pick(label, Insert(p.at("refuse"), refusal), None, group)

    yield Section(title)
    yield from special_cases(p)
    yield from cost_lines(p, "", p.action, lead(tr("Pay")))
    for index in range(len(p.data.items(p.at("refuse")))):
        path, owner = p.at("refuse", index), tr("Refusal {number}", number=index + 1)
        gone = remover(owner, Remove(path))
        yield from condition(p, owner, (*path, "when"), p.before, Words(tr("Not when")), gone)
        text = p.text(named(owner, tr("Text")), (*path, "text"))
        yield from phrase(lead(tr("say")), text, wraps=False)
    cost, never = tr("A cost"), tr("Not when…")
    costs = icon_menu("plus", cost, partial(target_picks, p, p.action, "pay"), cost)
    yield Chips([*option_buttons(p), costs, icon_menu("plus", never, refusals, never)])


def _leading_to(data: Draft, key: str) -> Iterator[Path]:
    for action in (("actions", each) for each in data.keys(("actions",))):
        own = data.get(action), *data.items((*action, "outcomes")), *data.items((*action, "also"))
        if any(each.get("then") == key for each in own):
            yield action


def _links(c: Controls, words: Text, actions: Iterable[Path]) -> list[Part]:
    buttons = [Button(c.data.label(each), Click(Select(each)), icon="dices") for each in actions]
    return phrase(Words(words), *buttons) if buttons else []


def _option(c: Controls, path: Path) -> Iterator[Part | None]:
    actions, kind = (
        (("actions", key) for key in c.data.keys(("actions",))),
        c.data.get((*path, "type")),
    )
    users = [each for each in actions if path[1] in options_used(c.data, each)]
    yield heading(c, path, tr("Option"))
    yield from _links(c, tr("Used by"), users)
    yield from SETTINGS_BY_TYPE[kind](c, path) if kind in SETTINGS_BY_TYPE else ()
    yield from settings(c, path, *(["ask"] if kind != "toggle" else []), "optional", "hint")
    yield c.rest(path, keys_of("option", kind).keys() - {"list"})


def _offer(c: Controls, path: Path) -> Iterator[Part | None]:
    users = users_of(c.data, str(path[1]))
    yield heading(c, path, tr("Offer"))
    yield from _links(c, tr("Used by"), users) or [Remark(tr("No roll has this offer."))]
    yield from whole_offer(Phrases(c, users[0] if users else path, for_offer=True), path)
    yield from settings(c, path, "hint", "icon")
    yield c.rest(path, (*_OF_OFFER, *CHANGE_KEYS))
