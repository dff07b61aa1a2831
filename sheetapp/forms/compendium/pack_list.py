"""The first column: the game, its packs, and ways to get more."""

from functools import partial
from pathlib import Path
from secrets import token_hex

from sheetapp.forms.compendium.browsing import (
    BESTIARY,
    GAME,
    KIND,
    NOTHING_CHOSEN,
    PACK,
    Browsing,
    WindowActions,
)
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
    SearchResult,
    refusal,
)
from sheetapp.forms.pickers import choice_picker
from sheetapp.i18n import Text, tr
from sheetapp.model.compendium.pack import Pack, free_id
from sheetapp.model.game.game import Game
from sheetapp.play.commands.compendium import PutPack
from sheetapp.view.compendium.words import pack_counts, shown_name

NEW_PACK = tr("New pack")


def pack_list_form(actions: WindowActions, context: FormContext) -> Form:
    browsing = Browsing(context)
    only, *others = browsing.listed
    shown, own = "" if others else only.id, browsing.game_tables

    def line(key: str, name: Text, text: Text, icon: str) -> SearchResult:
        return SearchResult(name, show_pack(key), text, icon=icon, is_chosen=key == shown)

    packs = (
        line(e.id, shown_name(e.name), pack_counts(e), "eye-off" if e.hidden else "book-marked")
        for e in browsing.packs
    )
    new = Click(opens=FormSource("new pack", _new_pack_form))
    buttons = [
        Button(NEW_PACK, new, "quiet", icon="plus"),
        Button(tr("Install a pack…"), Click(call=actions.install), "quiet", icon="folder-open"),
    ]
    parts: list[Part | None] = [
        _game_button(browsing),
        line("", tr("Everything"), "", "search"),
        *packs,
        line(own.id, own.name, pack_counts(own), "dices") if own.tables else None,
        line(BESTIARY, tr("Bestiary"), "", "skull"),
        Chips(buttons),
    ]
    if files := context.play.compendium.of(browsing.game.id).files:
        for path, problem in files.problems.items():
            discard = Click(call=partial(files.discard, path))
            parts += [Remark(problem, "bad"), _remove_button(path, discard)]
    return Form("", parts)


def _remove_button(path: Path, click: Click) -> Button:
    return Button(
        tr("Remove"), click, "quiet", icon="trash-2", name=tr("Remove {name}", name=path.name)
    )


def show_pack(key: str) -> Click:
    return Click(sets={**NOTHING_CHOSEN, PACK: key, KIND: ""})


def _game_button(browsing: Browsing) -> Button:
    def turn_to(game_id: str) -> Click:
        return Click(sets={**show_pack("").sets, GAME: game_id})

    games, game = ((e.id, e.name) for e in browsing.context.play.catalog.covers()), browsing.game
    picker = choice_picker("game", tr("Game"), games, game.id, turn_to)
    return Button(game.short_name, Click(opens=picker), name=tr("Game"), has_menu=True)


def new_pack(game: Game, name: str) -> Pack:
    """Its id is partly random, so that it never replaces a friend's pack of the same name."""
    return Pack(id=f"{free_id(name)}-{token_hex(3)}", game=game.id, name=name)


def _new_pack_form(context: FormContext) -> Form:
    add = refusal(tr("Enter a name first."))
    if name := context.text("pack name").strip():
        pack = new_pack(Browsing(context).game, name)
        add = Click(PutPack(pack), {**show_pack(pack.id).sets, "pack name": ""}, closes=1)
    box = DraftText("pack name", tr("Name"), tr("Name"), has_focus=True)
    return Form(NEW_PACK, [box], [Button(tr("Add"), add, is_default=True)])
