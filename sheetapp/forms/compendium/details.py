"""The last column: the chosen item, an import, or else the chosen pack's own settings."""

from functools import lru_cache, partial

from sheetapp.forms.compendium.browsing import GAME_TABLES, IMPORTING, Browsing, WindowActions
from sheetapp.forms.compendium.editing import (
    KEEP_FROM_PLAYERS,
    labelled_text,
    remove_button,
    source_remark,
)
from sheetapp.forms.compendium.entries import entry_parts
from sheetapp.forms.compendium.foes import foe_parts
from sheetapp.forms.compendium.game_tables import game_table_parts
from sheetapp.forms.compendium.importing import import_parts
from sheetapp.forms.compendium.tables import table_parts
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    Form,
    FormContext,
    Heading,
    Input,
    Part,
    Prose,
    Remark,
)
from sheetapp.forms.inputs import value_input
from sheetapp.i18n import Text, tr
from sheetapp.model.compendium.pack import ActionText, Entry, Pack, PackFoe, PackTable
from sheetapp.model.compendium.problems import first_problems, is_quick_to_check
from sheetapp.model.game.game import Game
from sheetapp.model.values.cache_keys import IdentityKey
from sheetapp.model.values.fields import DESCRIPTION, TextField, without_controls
from sheetapp.model.values.records import RECORD_NAME
from sheetapp.play.commands.compendium import ChangePack, RemovePack
from sheetapp.play.core.compendium import COMPENDIUM
from sheetapp.structs import replace
from sheetapp.view.compendium.words import pack_counts, shown_name

_TEXTS = (
    RECORD_NAME,
    replace(DESCRIPTION, key="description", grows=True),
    TextField("credit", tr("Credit"), multiline=True, grows=True),
    TextField("licence", tr("Licence"), multiline=True, grows=True),
)


def details_form(actions: WindowActions, context: FormContext) -> Form:
    return Form("", _parts(actions, Browsing(context)))


def _parts(actions: WindowActions, browsing: Browsing) -> list[Part | None]:
    if browsing.context.text(IMPORTING):
        return import_parts(actions, browsing)
    match browsing.chosen:
        case pack, Entry() as entry:
            return entry_parts(browsing, pack, entry)
        case pack, PackTable(id=key) if pack.id == GAME_TABLES:
            return game_table_parts(browsing, key)
        case pack, PackTable() as table:
            return table_parts(browsing, pack, table)
        case pack, PackFoe() as foe:
            return foe_parts(actions, browsing, pack, foe)
        case pack, ActionText(name=name, text=text):
            words = Prose(without_controls(text, multiline=True))
            return [Heading(shown_name(name)), words, source_remark(pack)]
    if browsing.pack:
        return _pack_parts(actions, browsing, browsing.pack)
    about = tr(
        "What is here is offered under a sheet’s lists, in Loot, and on the players’ phones."
    )
    how = tr("Drop a pack, a CSV file or a Datasworn file on this window to add it.")
    return [Heading(COMPENDIUM), Prose(about), Remark(how)]


def _pack_parts(actions: WindowActions, browsing: Browsing, pack: Pack) -> list[Part | None]:
    change = partial(ChangePack, pack.game, pack.id)

    def box(field: TextField) -> Input:
        text = getattr(pack, field.key)
        return labelled_text(field, text, lambda new, run_id: change({field.key: new}, run_id))

    share = Click(call=partial(actions.share, pack))
    buttons = [Button(tr("Share as a file…"), share, icon="file-down")]
    ours = browsing.context.play.compendium.bundled(pack.game)
    if not any(each is pack for each in ours):
        remove = remove_button(RemovePack(pack.game, pack.id))
        if any(each.id == pack.id for each in ours):
            remove = replace(remove, label=tr("Go back to the original"), icon="undo-2")
        buttons.append(remove)
    game, problems = browsing.game, list[Text]()
    if is_quick_to_check(pack):
        problems = _problems(IdentityKey((game, pack), game, pack.entries, pack.tables))
    else:
        check = Click(call=partial(actions.check, game, pack))
        buttons.append(Button(tr("Look for mistakes"), check, icon="search"))
    return [
        *map(box, _TEXTS),
        Remark(pack_counts(pack)),
        value_input(KEEP_FROM_PLAYERS, pack.hidden, lambda on: Click(change({"hidden": on}))),
        Chips(buttons),
        *(Remark(each, "bad") for each in problems),
    ]


@lru_cache(maxsize=4)
def _problems(key: IdentityKey[tuple[Game, Pack]]) -> list[Text]:
    """Cached, because every key typed in the pack's name would check all of its entries."""
    return first_problems(*key.whole)
