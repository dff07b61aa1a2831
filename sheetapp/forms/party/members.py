"""Choosing a party, and adding characters to it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from sheetapp.forms.form import (
    ALL_FORMS,
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Prose,
    Remark,
    chip,
    editor_buttons,
)
from sheetapp.forms.inputs import draft_input, text_input
from sheetapp.i18n import joined, tr
from sheetapp.model.party.pregenerated import MOST_PREGENERATED
from sheetapp.model.party.things import is_blank_purse
from sheetapp.model.values.fields import TextField, ToggleField
from sheetapp.play.commands.parties import (
    THINGS_WOULD_GO,
    DisbandParty,
    NewParty,
    RenameParty,
    ShowTable,
)
from sheetapp.play.files.party_keeper import PartyKeeper
from sheetapp.play.files.workspace import Workspace
from sheetapp.play.log_filters import party_label
from sheetapp.view.sheet.search import searchable

_MOST_OFFERED = 24
_AS_FOES = ToggleField("as foes", tr("On the foes’ side"))
_MOST_NAMED = 12
_NAME = TextField("name", tr("Name of the party"))


def member_form(workspace: Workspace, keeper: PartyKeeper) -> FormSource:
    """Lists the library's characters. It stays open until all of them are seated."""
    candidates, seated = keeper.candidates(), set[Path]()

    def add(path: Path, as_foe: bool) -> None:
        keeper.add_member(workspace.load(path), "foes" if as_foe else "party")
        seated.add(path)

    def build(context: FormContext) -> Form:
        def button(path: Path) -> Button:
            name, is_last = str(candidates[path].name)[:40], len(candidates) - len(seated) == 1
            if path in seated:
                return Button(name, None, icon="check")
            click = Click(call=partial(add, path, context.value(_AS_FOES)), closes=int(is_last))
            return Button(name, click, icon="plus")

        has_search = len(candidates) > _MOST_OFFERED
        wanted = searchable(context.text("search")) if has_search else ""
        found = [path for path, each in candidates.items() if wanted in each.searched]
        random = Click(call=lambda: keeper.add_new_member(Random()), closes=1)
        blank = Click(call=lambda: keeper.add_new_member(None), closes=1)
        makers = [
            Button(tr("Make a random one"), random, icon="dices"),
            Button(tr("Start a blank one"), blank, icon="plus"),
        ]
        none = tr("The library has no other character for {game}.", game=context.party.game.name)
        parts = [
            DraftText("search", tr("Search characters"), tr("Search")) if has_search else None,
            Chips([button(path) for path in found[:_MOST_OFFERED]]),
            draft_input(context, _AS_FOES) if candidates else Remark(none),
            None if candidates else Chips(makers),
        ]
        return Form(tr("Add characters"), parts, width=400)

    return FormSource("members", build)


def party_form(context: FormContext) -> Form:
    """Renames the party, or switches to another."""
    play, party = context.play, context.party
    name = text_input(
        _NAME, party.state.name, lambda text, run, _: RenameParty(text, run), _NAME.label
    )
    others = [
        chip(party_label(play, fight), Click(ShowTable(party=key)))
        for key, fight in sorted(play.fights.items(), key=lambda e: e[1].game != party.game.id)
        if key != party.id and play.find_game(fight.game)
    ]
    new = Click(NewParty(), closes=1, opens=FormSource("parties", party_form))
    hint = tr("Its characters stay in the library.")
    disband = Click(DisbandParty(), closes=1)
    if party.state.things:
        disband = Click(opens=FormSource("disband", _disband_form))
    remove = Button(tr("Disband"), disband, "flat", "red", "trash-2", hint=hint)
    parts = [
        name,
        Chips(others, tr("Other parties")) if others else None,
        Button(tr("New party"), new, icon="plus"),
    ]
    buttons = editor_buttons(None)
    return Form(
        tr("Parties"), parts, buttons if party.state.is_empty else [remove, *buttons], width=320
    )


def _disband_form(context: FormContext) -> Form:
    party = context.party
    things = [each for each in party.things if not is_blank_purse(each.record)]
    names = [joined(" ", [each.name, each.reading]) for each in things[:_MOST_NAMED]]
    listed = joined(", ", [*names, "…" if things[_MOST_NAMED:] else ""])
    discard = Click(DisbandParty(discards_things=True), closes=ALL_FORMS)
    # Cancel comes first, because the first button gets the focus.
    buttons = [
        Button(tr("Cancel"), Click(closes=1), is_default=True),
        Button(tr("Disband"), discard, "flat", "red", "trash-2"),
    ]
    return Form(tr("Disband"), [Prose(THINGS_WOULD_GO), Remark(listed)], buttons, width=320)


def pregenerated_count_form(make: Callable[[int], object], _: FormContext) -> Form:
    counts = range(2, MOST_PREGENERATED + 1)
    chips = [chip(str(count), Click(call=partial(make, count))) for count in counts]
    return Form(tr("How many"), [Chips(chips)])
