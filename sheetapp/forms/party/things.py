"""The party's own things, as the GM and the players list and use them."""

from collections.abc import Callable, Iterator
from functools import partial

from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Prose,
    Remark,
    Row,
    chip,
    draft_chips,
    grouped,
)
from sheetapp.forms.party.journal import JOURNAL_FORM
from sheetapp.forms.party.thing_editing import (
    add_thing_form,
    edit_form,
    effect_summary,
    hidden_input,
)
from sheetapp.forms.pickers import AmountUse, amount_form, gain_or_lose, paged
from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.party.loot import items_of
from sheetapp.model.party.things import HIDDEN, THE_PARTYS_OWN, Thing
from sheetapp.model.sheet.address import Address
from sheetapp.model.sheet.secrets import is_secret
from sheetapp.model.values.box_fields import BoxesField
from sheetapp.model.values.counters import VALUE
from sheetapp.model.values.fields import DESCRIPTION, ROW_EFFECT
from sheetapp.model.values.records import RECORD_NAME
from sheetapp.play.commands.taking import PutInItem, PutInMoney, TakeThing
from sheetapp.play.commands.things import (
    PARTY_JOURNAL,
    AddToThing,
    find_thing,
    owning_party,
    visible_things,
)
from sheetapp.play.core.open_character import OpenCharacter
from sheetapp.structs import replace
from sheetapp.view.sheet.boxes import boxes_view
from sheetapp.view.sheet.controls import BoxesControl
from sheetapp.view.sheet.entries import value_view

_PAGE = 20
_MOST_OFFERED = 150
_LONGEST_LABEL = 32
_MOST_BOXES = 6


def _find(context: FormContext, thing_id: int) -> Thing:
    return find_thing(owning_party(context.play, context.player), context.player, thing_id)


def _members(context: FormContext) -> list[OpenCharacter]:
    """The characters that the player can move things to and from."""
    party = owning_party(context.play, context.player)
    seats = (s for s in party.state.seats if s.side == "party" or context.player.is_guest)
    members = (party.member(seat.id) for seat in seats)
    return [each for each in members if each and context.player.owns(each)]


def _opens(name: str, build: Callable[[int, FormContext], Form], thing: Thing) -> Click:
    return Click(opens=FormSource(f"thing/{thing.id}/{name}", partial(build, thing.id)))


def things_tools(context: FormContext) -> Form:
    """What stands beside the title: a game's only money, the journal, and ways to add things."""
    is_guest = context.player.is_guest
    journal = Click(opens=JOURNAL_FORM)
    buttons = [Button(tr("Journal"), journal, "quiet", icon="notebook-pen", name=PARTY_JOURNAL)]
    if purse := _purse_in_heading(context):
        buttons.insert(0, _money_button(purse, joined(" ", [_label(purse), purse.reading])))
    if owning_party(context.play, context.player).game.party.goods and is_guest:
        put_in = Click(opens=FormSource("put in", put_in_form))
        buttons.append(Button(tr("Put in…"), put_in, "quiet", icon="backpack"))
    if not is_guest:
        add = Click(opens=FormSource("add thing", partial(add_thing_form, put_in_form)))
        buttons.append(Button("", add, "quiet", icon="plus", name=tr("Add to the party’s own")))
    return Form(THE_PARTYS_OWN, [Row(buttons)], is_compact=True)


def _purse_in_heading(context: FormContext) -> Thing | None:
    """In the window, a game's only kind of money needs no line of its own."""
    if context.player.is_guest or len(context.party.game.party.money) != 1:
        return None
    purse = context.party.things[0]
    return None if purse.problems else purse


def things_form(context: FormContext) -> Form:
    purse, (pages, show) = _purse_in_heading(context), paged(context, "$things shown")
    visible = visible_things(owning_party(context.play, context.player), context.player)
    things = [each for each in visible if not (purse and each.id == purse.id)]
    parts: list[Part] = [_line(context, each) for each in things[: pages * _PAGE]]
    if (more := len(things) - len(parts)) > 0:
        parts.append(Button(trn("{n} more thing", "{n} more things", more), show, "quiet"))
    if all(each.kind == "money" for each in things) and not context.player.is_guest:
        parts.append(Remark(tr("Items, counters and clocks that belong to everyone go here.")))
    return Form(THE_PARTYS_OWN, parts, is_compact=True)


def _label(thing: Thing) -> str:
    name = str(thing.name)
    return name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"


def _money_button(money: Thing, label: Text) -> Button:
    name, click = tr("The party’s {money}", money=money.name), _opens("money", _money_form, money)
    if money.is_hidden:
        return Button(label, click, icon="eye-off", name=name, hint=HIDDEN.label)
    return Button(label, click, icon="coins", name=name)


def _line(context: FormContext, thing: Thing) -> Row:
    is_guest, name = context.player.is_guest, str(thing.name)
    label, more = _label(thing), None
    if thing.kind == "money" and not thing.problems:
        return Row([_money_button(thing, thing.reading)], label)
    if not is_guest:
        icon = "triangle-alert" if thing.problems else "eye-off" if thing.is_hidden else "ellipsis"
        hint = joined(" · ", [HIDDEN.label if thing.is_hidden else "", *thing.problems])
        edit, title = _opens("edit", edit_form, thing), tr("Edit {field}", field=name)
        more = Button("", edit, "quiet", icon=icon, name=title, hint=hint)
    elif thing.kind == "item" and (
        label != name or ROW_EFFECT in thing.record or any(_details(thing))
    ):
        read, title = _opens("read", _details_form, thing), tr("About {name}", name=name)
        more = Button("", read, "quiet", icon="info", name=title)
    if thing.problems:
        return Row([more], label)
    if thing.kind == "item":
        return Row([_item_button(context, thing), more], joined(" ", [label, thing.reading]))
    return Row([_count_input(thing), more], label)


def _item_button(context: FormContext, thing: Thing) -> Button:
    if context.player.is_guest:
        take = Click(TakeThing(context.character, thing.id))
        return Button(tr("Take"), take, name=tr("Take {name}", name=thing.name))
    give = _opens("give", _give_form, thing)
    return Button(tr("Give to…"), give, name=tr("Give {name} to…", name=thing.name))


def _count_input(thing: Thing) -> Input:
    """Every click adds a difference, so that two players' clicks both count."""
    counter = thing.counter

    def add(amount: int) -> Click:
        return Click(AddToThing(thing.id, amount))

    view = value_view(replace(VALUE, label=thing.name), counter.value, "")
    view = view._replace(address=Address(f"thing/{thing.id}"), text=counter.text)
    if thing.kind == "clock":
        segments = counter.maximum or 0
        field = BoxesField(VALUE.key, thing.name, limits=lambda *_: (0, segments))
        field = replace(field, style="clock") if segments > _MOST_BOXES else field
        view = view._replace(control=BoxesControl(boxes_view(field, counter.value, 0, segments)))
    accent = "red" if thing.kind == "clock" else ""
    picker = FormSource(f"thing/{thing.id}/count", partial(_count_form, thing.id))
    return Input(view, lambda value: add(value - counter.value), add, picker=picker, accent=accent)


def _count_form(thing_id: int, context: FormContext) -> Form:
    uses = gain_or_lose(partial(AddToThing, thing_id))
    return amount_form(context, f"thing/{thing_id}", _find(context, thing_id).name, uses)


def _money_form(thing_id: int, context: FormContext) -> Form:
    """The GM picks a member, who then takes or puts in as a player does on a phone."""
    thing, members = _find(context, thing_id), _members(context)
    picked = (each for each in members if each.id == context.text("member"))
    member = next(iter(members) if context.player.is_guest else picked, None)
    title = tr("{label}: {value}", label=thing.name, value=thing.reading)
    uses, above = gain_or_lose(partial(AddToThing, thing_id)), list[Part]()
    if not context.player.is_guest and members:
        names: dict[str, Text] = {"": tr("Nobody"), **{each.id: each.title for each in members}}
        chips = draft_chips("member", names, member.id if member else "")
        above.append(Chips(chips, tr("To or from")))
    if member and thing.holder:
        key, game = member.key, owning_party(context.play, context.player).game
        has = member.sheet.for_game(game).stored(thing.holder.key)
        above.append(Remark(tr("{label}: {value}", label=member.title, value=has)))
        out = tr("Take") if context.player.is_guest else tr("Give")
        uses = [
            AmountUse(out, lambda n: Click(TakeThing(key, thing_id, n)), is_default=True),
            AmountUse(tr("Put in"), lambda n: Click(PutInMoney(key, thing_id, n))),
        ]
    hide = None if context.player.is_guest else hidden_input(thing_id, thing.is_hidden)
    return amount_form(context, f"thing/{thing_id}", title, uses, above, [hide])


def _give_form(thing_id: int, context: FormContext) -> Form:
    chips = [chip(each.title, Click(TakeThing(each.key, thing_id))) for each in _members(context)]
    question = tr("Who gets it?") if chips else tr("Nobody is at the table.")
    return Form(_find(context, thing_id).name, [Remark(question), Chips(chips)], width=300)


def put_in_form(context: FormContext) -> Form:
    game = owning_party(context.play, context.player).game
    offers = [
        (member.title, chip(item.name, Click(PutInItem(member.key, item))))
        for member in _members(context)
        for item in items_of(member.sheet.for_game(game), member.id)
    ]
    nothing = None if offers else Remark(tr("There is nothing to put in."))
    return Form(tr("Put in"), [*grouped(offers[:_MOST_OFFERED]), nothing], width=400)


def _details(thing: Thing) -> Iterator[Text]:
    """An item's columns and its description, without a column that holds a secret."""
    for field in thing.fields:
        value = thing.values[field.key]
        if field.key == DESCRIPTION.key:
            yield value
        elif field.key != RECORD_NAME.key and not is_secret(field) and value != field.default:
            yield tr("{label}: {value}", label=field.label, value=field.show(value))


def _details_form(thing_id: int, context: FormContext) -> Form:
    thing = _find(context, thing_id)
    effect = effect_summary(thing, owning_party(context.play, context.player).game)
    return Form(thing.name, [Prose(each) for each in (*_details(thing), effect) if str(each)])
