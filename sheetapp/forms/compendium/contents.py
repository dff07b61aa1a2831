"""The second column: a search of the chosen packs, and ways to add to them."""

from functools import partial

from sheetapp.forms.compendium.browsing import (
    BESTIARY,
    GAME_TABLES,
    IMPORTING,
    KIND,
    NOTHING_CHOSEN,
    PACK,
    SEARCH,
    Browsing,
    choose,
    key_of,
)
from sheetapp.forms.compendium.foes import foe_of
from sheetapp.forms.compendium.importing import IMPORT_AS, IMPORT_TITLE
from sheetapp.forms.entry_picker import paged_search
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
    draft_chips,
    refusal,
)
from sheetapp.forms.party.foes import foe_form
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.compendium.pack import Content, Entry, PackFoe, PackTable, TableRow, free_id
from sheetapp.play.commands.compendium import PutItems
from sheetapp.play.commands.preparing import SaveQuickFoe
from sheetapp.structs import replace
from sheetapp.view.compendium.search import FOES, TABLES, TEXTS, Found
from sheetapp.view.compendium.words import entry_summary, excerpt, one_line, shown_name
from sheetapp.view.party.prepared import foe_summary

_NEW_ENTRY, _NEW_TABLE = tr("New entry"), tr("New table")
_FIRST_PAGE = 14
"""Enough results to fill the window."""


def search_form(context: FormContext) -> Form:
    """It stays in place while the results scroll."""
    browsing = Browsing(context)
    kinds: dict[str, Text] = {
        "": tr("All"),
        **browsing.lists,
        TABLES: tr("Tables"),
        FOES: tr("Foes"),
    }
    if str(kinds[FOES]) in map(str, browsing.lists.values()):
        kinds[FOES] = tr("Foes for the party table")
    if any(each.texts for each in browsing.listed):
        kinds[TEXTS] = tr("Rules")
    chips = draft_chips(KIND, kinds, context.text(KIND))
    box = DraftText(SEARCH, tr("Search the compendium"), tr("Search"), has_focus=True)
    has_one_kind = context.text(PACK) in (BESTIARY, GAME_TABLES)
    return Form("", [box, None if has_one_kind else Chips(chips)], is_compact=True)


def results_form(context: FormContext) -> Form:
    browsing, kind, wanted = Browsing(context), context.text(KIND), context.text(SEARCH)
    name, kinds = f"{context.text(PACK)} {kind}", [kind] if kind else None
    found, more = paged_search(context, name, browsing.listed, kinds, wanted, _FIRST_PAGE)
    parts: list[Part | None] = [_result(browsing, each) for each in found]
    none = tr("Nothing matches.") if wanted.strip() else tr("None yet.")
    return Form("", [*parts, more, None if found else Remark(none)])


def _result(browsing: Browsing, found: Found) -> SearchResult:
    (pack, item), game = found, browsing.game
    shown = partial(excerpt, wanted=browsing.context.text(SEARCH))
    text: Text
    detail: Text
    if isinstance(item, Entry):
        field = game.declared.get(item.list_key)
        text, icon = shown(item.description), "backpack"
        detail = entry_summary(game, item)
        detail = detail if str(detail) or field is None else field.label
    elif isinstance(item, PackTable):
        text, icon = shown(item.description), "eye-off" if item.hidden else "dices"
        detail = joined(" · ", [one_line(item.collection), one_line(item.roll)])
    elif isinstance(item, PackFoe):
        text, icon, detail = foe_summary(foe_of(browsing, pack, item)), "skull", one_line(pack.name)
    else:
        text, icon, detail = shown(item.text), "scroll-text", ""
    click = choose(pack.id, key_of(pack, item))
    is_chosen = all(browsing.context.text(key) == value for key, value in click.sets.items())
    return SearchResult(shown_name(item.name), click, text, detail, None, icon, is_chosen)


def adding_form(context: FormContext) -> Form:
    browsing = Browsing(context)

    def button(label: Text, source: FormSource) -> Button:
        return Button(label, Click(opens=source), "quiet", icon="plus")

    game, kind = browsing.game, context.text(KIND)
    new_foe = foe_form(lambda values: SaveQuickFoe(values, None, game.id), game=game)
    paste = Click(sets={**NOTHING_CHOSEN, IMPORTING: "yes", IMPORT_AS: kind})
    buttons = [
        button(_NEW_TABLE, FormSource("new table", partial(_new_form, True))),
        button(tr("New foe"), new_foe),
        Button(IMPORT_TITLE, paste, "quiet", icon="clipboard-paste"),
    ]
    if browsing.lists:
        buttons.insert(0, button(_NEW_ENTRY, FormSource("new entry", partial(_new_form, False))))
    return Form("", [Chips(buttons)])


def _new_form(is_table: bool, context: FormContext) -> Form:
    """The name is asked for first, because the id by which tables name it is made from that."""
    browsing, name = Browsing(context), context.text("new name").strip()
    pack, lists = browsing.destination, {} if is_table else browsing.lists
    wanted = context.text("new list"), context.text(KIND), *lists
    list_key = next((each for each in wanted if each in lists), "")
    key = free_id(name, {each.id for each in pack.contents()})
    item: Content = Entry(id=key, list_key=list_key, name=name)
    if is_table:
        item = PackTable(id=key, name=name, rows=(TableRow(), TableRow()))
    add = choose(pack.id, key, PutItems(pack.game, pack.id, (item,)))
    add = replace(add, sets={**add.sets, "new name": "", "new list": ""}, closes=1)
    chips = draft_chips("new list", lists, list_key)
    parts = [
        DraftText("new name", tr("Name"), tr("Name"), has_focus=True),
        Chips(chips) if len(chips) > 1 else None,
        Remark(tr("It goes into {name}.", name=shown_name(pack.name))),
    ]
    done = Button(tr("Add"), add if name else refusal(tr("Enter a name first.")), is_default=True)
    return Form(_NEW_TABLE if is_table else _NEW_ENTRY, parts, [done], width=320)
