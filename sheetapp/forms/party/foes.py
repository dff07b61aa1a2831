"""Making and changing a quick foe, and choosing foes from the bestiary."""

from collections.abc import Callable, Iterable
from functools import partial

from sheetapp.forms.entry_picker import paged_search
from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    Divider,
    DraftNotes,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Part,
    Prose,
    Remark,
    Row,
    SearchResult,
    chip,
    draft_chips,
    grouped,
)
from sheetapp.forms.inputs import draft_input, value_input
from sheetapp.forms.pickers import choice_picker
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.compendium.pack import Pack, PackFoe
from sheetapp.model.game.game import Game
from sheetapp.model.party.fight import MOST_SEATS
from sheetapp.model.party.prepared import MOST_OF_A_KIND, SavedFoe, without_count
from sheetapp.model.party.quick_foes import KIND, foe_values, kind_field, kind_of
from sheetapp.model.party.quick_foes import foe_form as foe_fields
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.character import NAME, NOTES
from sheetapp.model.values.fields import Field, NumberField, TextField, Values
from sheetapp.play.commands.preparing import AddPackFoes, AddSavedFoes, AddToEncounter, SetFoeCount
from sheetapp.play.commands.seats import AddFoes
from sheetapp.play.core.command import Command
from sheetapp.structs import replace
from sheetapp.view.compendium.search import FOES
from sheetapp.view.compendium.words import one_line
from sheetapp.view.party.prepared import foe_summary, group_of

_HOW_MANY = NumberField("count", tr("How many"), default=1, minimum=1, maximum=MOST_OF_A_KIND)
_MOST_OWN_FOES = 30
_LONGEST_NAME = 80


def foe_form(
    command: Callable[[Values], Command], sheet: Sheet | None = None, game: Game | None = None
) -> FormSource:
    """For a new foe, or for the one whose `sheet` is given. Without a `game`, it is the party's."""
    # The name holds the foe's numbers, so that an old draft cannot undo a later change to them.
    name = f"foe/{foe_values(sheet) if sheet else ''}"
    build = partial(_foe_form, command, sheet, tr("Name"), game=game)
    return FormSource(name, build, has_own_draft=True)


def _foe_form(
    command: Callable[[Values], Command],
    sheet: Sheet | None,
    prompt: Text,
    context: FormContext,
    game: Game | None = None,
) -> Form:
    game = game or context.party.game
    kinds, name = kind_field(game), ""
    kind = kind_of(sheet.without_effects()) if sheet else context.value(kinds)
    fields = foe_fields(game, kind)
    if sheet:
        now = foe_values(sheet)
        fields = tuple(replace(each, default=now[each.key]) for each in fields if each.key in now)
        name = now[NAME]
    values = {each.key: context.value(each) for each in fields}
    # Notes that are too long go to the command, which refuses them, so that they are not dropped.
    values |= {NOTES.key: context.draft[NOTES.key]} if NOTES.key in context.draft else {}
    click = Click(command({**values, KIND: kind, NAME: context.draft.get(NAME, name)}), closes=1)
    box = DraftText(NAME, tr("Name"), prompt, name, max(_LONGEST_NAME, len(name)))
    done = Button(tr("OK") if sheet else tr("Add"), click, is_default=True)
    picks = draft_chips(KIND, {each.key: each.label for each in kinds.choices}, kind)
    choice = Chips(picks) if len(picks) > 1 and not sheet else None
    lines = (_line(context, each) for each in fields)
    return Form(tr("Foe"), [box, choice, *lines], [done], width=320)


def _line(context: FormContext, field: Field) -> Part:
    if not isinstance(field, TextField):
        return draft_input(context, field, field.label)
    now = context.value(field)
    if field.multiline:
        return DraftNotes(field.key, field.label, field.default)
    if not field.suggestions:
        return Row([DraftText(field.key, field.label, initial=field.default)], field.label)
    texts = ((str(each), each) for each in field.suggestions)
    picker = choice_picker(
        f"pick/{field.key}", field.label, texts, now, lambda text: Click(sets={field.key: text})
    )
    return Row([Button(now, Click(opens=picker), name=field.label)], field.label)


def _saved_foes(context: FormContext) -> list[SavedFoe]:
    preparation = context.play.preparation
    return [e for e in preparation.foes(context.party.game) if e.sheet] if preparation else []


def _foe_chips(foes: Iterable[SavedFoe], add: Callable[[int], Command]) -> list[Chips]:
    return grouped((group_of(each), chip(each.name, Click(add(each.id)))) for each in foes)


def _count(context: FormContext) -> int:
    """A count in the name, as in "Goblin ×4", goes before the one that was set."""
    _, typed = without_count(context.text(NAME))
    return int(context.value(_HOW_MANY)) if typed is None else typed


def _count_input(context: FormContext) -> Part:
    """While the name has a count, this shows and changes that one."""
    name, typed = without_count(context.text(NAME))
    if typed is None:
        return draft_input(context, _HOW_MANY)
    field = replace(_HOW_MANY, maximum=max(MOST_SEATS, typed))
    return value_input(field, typed, lambda count: Click(sets={NAME: f"{name} ×{count}"}))


def add_foes_form(context: FormContext) -> Form:
    """Seats quick foes, or saved ones. The Prepare page lists all of a long bestiary."""
    count, saved = _count(context), _saved_foes(context)
    quick = _foe_form(lambda values: AddFoes(values, count), None, tr("Goblin ×4"), context)
    own = [each for each in saved if not each.is_example][:_MOST_OWN_FOES]
    examples = [each for each in saved if each.is_example]
    search_packs = Click(opens=FormSource("pack foes", _pack_foe_picker))
    from_packs = Button(tr("From the compendium…"), search_packs, "quiet", icon="search")
    return replace(
        quick,
        title=tr("Add foes"),
        parts=[*quick.parts, _count_input(context)],
        below=[
            *_foe_chips([*own, *examples], lambda foe: AddSavedFoes(foe, count)),
            *([from_packs] if any(each.foes for each in _packs(context)) else []),
        ],
    )


def _packs(context: FormContext) -> tuple[Pack, ...]:
    return context.play.compendium.packs(context.party.game.id, is_guest=False)


def _pack_foe_picker(context: FormContext) -> Form:
    wanted, preparation = context.text("wanted foe"), context.play.preparation
    found, more = paged_search(context, "foes", _packs(context), [FOES], wanted)
    parts: list[Part | None] = [DraftText("wanted foe", tr("Search"), tr("Search"), has_focus=True)]
    for pack, item in found:
        assert preparation is not None
        assert isinstance(item, PackFoe)
        foe = preparation.read_foe(item.character, context.party.game)
        add = Click(AddPackFoes(pack.id, item.id, _count(context)), closes=ALL_FORMS)
        parts.append(SearchResult(foe.name, add, foe_summary(foe), one_line(pack.name)))
    return Form(tr("Add foes"), [*parts, more], width=380)


def _encounter_foe_picker(encounter: int, context: FormContext) -> Form:
    add = partial(AddToEncounter, encounter)
    new = Button(tr("New foe"), Click(closes=1, opens=foe_form(add)), "flat", icon="plus")
    return Form(
        tr("Add a foe"), [*_foe_chips(_saved_foes(context), add), Divider(), new], width=380
    )


def encounter_foes_form(encounter_id: int, context: FormContext) -> Form:
    """The lines of an encounter's card: how many of each foe it has."""
    assert context.play.preparation is not None
    encounter = context.play.preparation.encounter(context.party.game, encounter_id)

    def line(foe: SavedFoe, count: int) -> Row:
        field = NumberField(f"count/{foe.id}", foe.name, minimum=0, maximum=MOST_OF_A_KIND)
        stepper = value_input(
            field, count, lambda new: Click(SetFoeCount(encounter_id, foe.id, new)), ""
        )
        summary = Prose(joined(" · ", [foe.name, foe_summary(foe) if foe.sheet else ""]))
        return Row([stepper, summary])

    more = Click(opens=FormSource("encounter foe", partial(_encounter_foe_picker, encounter_id)))
    parts: list[Part] = [
        *(line(foe, count) for foe, count in encounter.foes),
        *(Remark(each, "bad") for each in encounter.problems[:5]),
        Button(tr("Add a foe"), more, "quiet", icon="plus"),
    ]
    return Form("", parts)
