"""The GM's forms that add and edit the party's own things."""

from collections.abc import Callable
from functools import partial

from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Input,
    Part,
    Remark,
    chip,
    editor_buttons,
    grouped,
    refusal,
)
from sheetapp.forms.inputs import draft_input, text_input, value_input
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.game.game import Game
from sheetapp.model.party.loot import new_items
from sheetapp.model.party.things import HIDDEN, KIND_NAMES, SEGMENTS, Kind, Thing
from sheetapp.model.values.counters import MAXIMUM, VALUE
from sheetapp.model.values.fields import ROW_EFFECT, Field, ListField, TextField, TrackField
from sheetapp.model.values.records import RECORD_NAME, text_of
from sheetapp.play.commands.things import AddThing, ChangeThing, HideThing, RemoveThing, find_thing
from sheetapp.structs import replace
from sheetapp.view.sheet.extras import extras_view

_ASKED: dict[Kind, tuple[Field, ...]] = {
    "item": (),
    "counter": (VALUE, MAXIMUM),
    "clock": (SEGMENTS,),
}


def add_thing_form(put_in: Callable[[FormContext], Form], context: FormContext) -> Form:
    """Nothing is stored until the last click, so a hidden thing is never shown half typed."""
    game, name = context.party.game, context.text(RECORD_NAME.key).strip()
    kind: Kind = next((each for each in _ASKED if each == context.text("kind")), "item")
    kinds = [Button(KIND_NAMES[k], Click(sets={"kind": k}), is_chosen=k == kind) for k in _ASKED]
    # The segments and the maximum are stored under one key, but are drafted apart.
    asked = {f.key: replace(f, key=f"{kind}/{f.key}") for f in _ASKED[kind]}
    hidden = context.value(HIDDEN)
    parts: list[Part] = [
        Chips(kinds),
        DraftText(RECORD_NAME.key, RECORD_NAME.label, RECORD_NAME.label, has_focus=True),
        *(draft_input(context, field) for field in asked.values()),
        draft_input(context, HIDDEN),
    ]
    if kind == "item" and game.party.goods:
        parts += grouped(
            (
                game.declared[item.key].label,
                chip(item.name, Click(AddThing(kind, {}, hidden, item))),
            )
            for item in new_items(game)
        )
        # What comes from a character is logged in public, so it cannot start out hidden.
        take = None if hidden else Click(closes=1, opens=FormSource("put in", put_in))
        parts.append(Button(tr("From a character…"), take, "quiet", icon="backpack"))
    values = {RECORD_NAME.key: name, **{key: context.value(f) for key, f in asked.items()}}
    add = Click(AddThing(kind, values, hidden), closes=1)
    button = Button(tr("Add"), add if name else refusal(tr("Enter a name first.")), is_default=True)
    return Form(tr("Add to the party’s own"), parts, [button], width=400)


def hidden_input(thing_id: int, is_hidden: bool) -> Input:
    field = replace(HIDDEN, key=f"hidden/{thing_id}")
    return value_input(field, is_hidden, lambda hidden: Click(HideThing(thing_id, hidden)))


def effect_summary(thing: Thing, game: Game) -> Text:
    """What an item adds to whoever holds it."""
    if not (isinstance(thing.holder, ListField) and ROW_EFFECT in thing.record):
        return ""
    sheet = game.sheet({thing.holder.key: ({**thing.record, **thing.values},)})
    return joined(" · ", [each.summary for each in extras_view(sheet).effects])


def edit_form(thing_id: int, context: FormContext) -> Form:
    thing = find_thing(context.party, context.player, thing_id)
    parts: list[Part] = [Remark(each, "bad") for each in thing.problems]
    parts += [_input(thing, field) for field in thing.fields if _is_edited(thing, field)]
    if thing.kind == "counter" and thing.counter.maximum is not None:
        unset = Click(ChangeThing(thing_id, {MAXIMUM.key: None}))
        parts.append(Button(tr("No maximum"), unset, "quiet", icon="x"))
    parts += [
        Remark(effect_summary(thing, context.party.game)),
        hidden_input(thing_id, thing.is_hidden),
    ]
    buttons = editor_buttons(RemoveThing(thing_id))
    return Form(KIND_NAMES.get(thing.kind, thing.name), parts, buttons, width=320)


def _is_edited(thing: Thing, field: Field) -> bool:
    """An item leaves out the columns that it lacks, and what it has spent of its own tracks."""
    rows = thing.holder
    lacking = rows.lacking(rows.completed(thing.values)) if isinstance(rows, ListField) else ()
    return field.key not in lacking and not isinstance(field, TrackField)


def _input(thing: Thing, field: Field) -> Input:
    change = partial(ChangeThing, thing.id)
    if not isinstance(field, TextField):
        return value_input(field, thing.values[field.key], lambda v: Click(change({field.key: v})))
    # The form shows a secret column plainly, since only the GM opens it.
    plain = replace(field, secret=False, suggestions=(), refers_to="")
    text = text_of(thing.record, field.key)
    box = text_input(plain, text, lambda new, run, base: change({field.key: new}, run, base))
    return replace(box, view=box.view._replace(label=field.label, labelled=True))
