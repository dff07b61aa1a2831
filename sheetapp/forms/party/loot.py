"""Sharing out money and handing over items, all as one undo step."""

from collections.abc import Iterator
from functools import partial

import msgspec

from sheetapp.forms.entry_picker import SEARCH_OR_WRITE, entry_results, is_whole_name, pick_of_name
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Part,
    Remark,
    Row,
    chip,
    grouped,
)
from sheetapp.forms.inputs import draft_input
from sheetapp.i18n import joined, tr
from sheetapp.model.actions.options import AMOUNT
from sheetapp.model.compendium.pack import Entry, Pack
from sheetapp.model.party.combatant import Combatant
from sheetapp.model.party.loot import THE_PARTY, Item, items_of, new_items, shares
from sheetapp.model.party.quick_foes import is_stand_in
from sheetapp.model.party.things import THE_PARTYS_OWN
from sheetapp.model.values.fields import ToggleField
from sheetapp.play.commands.loot import HandOutLoot
from sheetapp.structs import replace
from sheetapp.view.sheet.search import matches

_MOST_OFFERED = 150

Gift = tuple[Item, str]
"""An item, and the seat of its recipient."""


def _gifts(context: FormContext) -> list[Gift]:
    return msgspec.json.decode(context.text("gifts") or "[]", type=list[Gift])


def _with_gifts(gifts: list[Gift]) -> dict[str, str]:
    return {"gifts": msgspec.json.encode(gifts).decode()}


def _members(context: FormContext) -> list[Combatant]:
    return [each for each in context.party.everyone() if each.sheet and not each.is_foe]


def loot_form(context: FormContext) -> Form:
    game = context.party.game
    money = {
        key: replace(AMOUNT.field, key=f"money/{key}", label=game.declared[key].label, default=0)
        for key in game.party.money
    }
    sharers = {
        each.seat.id: ToggleField(f"shares/{each.seat.id}", str(each.name)[:30], default=True)
        for each in _members(context)
    }
    amounts = {key: context.value(field) for key, field in money.items()}
    ticked = [seat for seat, field in sharers.items() if context.value(field)]
    parts: list[Part] = [draft_input(context, field) for field in money.values()]
    if money:
        toggles = [draft_input(context, field) for field in sharers.values()]
        parts.append(Chips(toggles, tr("Shared among")))
    if game.party.goods:
        ask = Click(opens=FormSource("loot item", _item_form))
        parts += [*_gift_lines(context), Button(tr("Hand over an item"), ask, "quiet", icon="plus")]
    splits = [shares(amount, len(ticked)) for amount in amounts.values() if amount and ticked]
    words = joined(" · ", [" + ".join(map(str, each)) for each in splits])
    parts.append(Remark(tr("Shares: {shares}", shares=words) if splits else " "))
    hand_out = Click(HandOutLoot(amounts, ticked, _gifts(context)), closes=1)
    keep = Click(HandOutLoot(amounts, [THE_PARTY], _gifts(context)), closes=1)
    buttons = [Button(tr("Into the party’s purse"), keep)] if money else []
    buttons.append(Button(tr("Hand out"), hand_out, is_default=True))
    return Form(tr("Loot"), parts, buttons, width=360)


def _gift_lines(context: FormContext) -> Iterator[Row]:
    gifts, names = _gifts(context), {each.seat.id: each.name for each in _members(context)}
    for place, (item, seat) in enumerate(gifts):
        drop = Click(sets=_with_gifts(gifts[:place] + gifts[place + 1 :]))
        remove = Button("", drop, "quiet", icon="x", name=tr("Remove {name}", name=item.name))
        # The recipient may have left the table since the draft was made.
        words = tr("{item} for {name}", item=item.name, name=names.get(seat, "?"))
        kept = tr("{item} for the party", item=item.name)
        yield Row([remove], kept if seat == THE_PARTY else words)


def _item_form(context: FormContext) -> Form:
    game, typed = context.party.game, context.text("new item").strip()

    def take(item: Item) -> Click:
        return Click(opens=FormSource("loot recipient", partial(_recipient_form, item)))

    promised = [item for item, _ in _gifts(context) if item.owner]
    owners = sorted(context.party.everyone(), key=lambda each: not each.is_foe)
    owned = [
        (each.name, item)
        for each in owners
        for item in (items_of(each.sheet, each.seat.id) if each.sheet else ())
        if not (each.is_foe and is_stand_in(game, item.key, item.name))
    ]
    offers = [*owned[:_MOST_OFFERED], *((tr("New"), item) for item in new_items(game))]
    chips = grouped(
        (owner, chip(item.name, take(item)))
        for owner, item in offers
        if item not in promised and matches(typed, owner, item.name)
    )

    def take_entry(pack: Pack, entry: Entry) -> Click:
        return take(Item(entry.list_key, entry.name, entry=(pack.id, entry.id))).closing()

    entries = entry_results(context, game, game.party.goods, typed, take_entry)
    add = take(Item(game.party.goods[0], typed)).closing() if typed else Click()
    named = (take(item).closing() for item in new_items(game) if is_whole_name(typed, item.name))
    add = pick_of_name(typed, entries) or next(named, add)
    box = DraftText("new item", tr("A new item"), SEARCH_OR_WRITE, enter=add, has_focus=True)
    parts = [Row([box, Button(tr("Add"), add)]), *chips, *entries]
    return Form(tr("Hand over an item"), parts, width=440)


def _recipient_form(item: Item, context: FormContext) -> Form:
    def give(seat: str) -> Click:
        return Click(sets={**_with_gifts([*_gifts(context), (item, seat)]), "new item": ""})

    chips = [chip(e.name, give(e.seat.id)) for e in _members(context) if e.seat.id != item.owner]
    chips.append(chip(THE_PARTYS_OWN, give(THE_PARTY)))
    return Form(item.name, [Remark(tr("Who gets it?")), Chips(chips)], width=300)
