"""The compendium's part of every form that adds something: its entries that match a search."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from sheetapp.forms.form import (
    Button,
    Click,
    Form,
    FormContext,
    FormSource,
    Part,
    Prose,
    Remark,
    SearchResult,
)
from sheetapp.forms.pickers import paged
from sheetapp.i18n import Text, joined, tr
from sheetapp.model.compendium.pack import Entry, Pack
from sheetapp.model.game.game import Game
from sheetapp.model.tables.table import source_of
from sheetapp.model.values.fields import without_controls
from sheetapp.view.compendium.search import Found, search
from sheetapp.view.compendium.words import entry_summary, excerpt, one_line, shown_name
from sheetapp.view.sheet.search import searchable

SEARCH_OR_WRITE = tr("Search, or write your own")
_FIRST_PAGE, _MOST_SHOWN = 8, 400


def more_button(has_more: bool, click: Click) -> Button | None:
    return Button(tr("More"), click, "quiet", icon="chevron-down") if has_more else None


def paged_search(
    context: FormContext,
    name: str,
    packs: Sequence[Pack],
    kinds: Collection[str] | None,
    wanted: str,
    first_page: int = _FIRST_PAGE,
) -> tuple[list[Found], Part | None]:
    """The results, and what follows them. The first page is short, so that a key is quick."""
    pages, show_more = paged(context, f"{name} pages", wanted)
    most = min(first_page * pages**2, _MOST_SHOWN)
    found, has_more = search(packs, kinds, wanted, most)
    if has_more and most == _MOST_SHOWN:
        return found, Remark(tr("There are more. Search to find them."))
    return found, more_button(has_more, show_more)


def has_entries_for(context: FormContext, game: Game, list_key: str) -> bool:
    packs = context.play.compendium.packs(game.id, context.player.is_guest)
    return any(entry.list_key == list_key for pack in packs for entry in pack.entries)


def entry_results(
    context: FormContext,
    game: Game,
    lists: Collection[str],
    wanted: str,
    pick: Callable[[Pack, Entry], Click],
) -> list[Part | None]:
    """The GM is also told of each pack that cannot be read."""
    compendium, is_guest = context.play.compendium, context.player.is_guest
    packs = compendium.packs(game.id, is_guest)
    found, more = paged_search(context, "entries", packs, lists, wanted)
    parts: list[Part | None] = []
    for pack, entry in found:
        assert isinstance(entry, Entry)
        name, click = shown_name(entry.name), pick(pack, entry)
        summary = entry_summary(game, entry)
        about = FormSource(
            f"about/{pack.id}/{entry.id}", partial(_about, pack, entry, summary, click)
        )
        text = excerpt(entry.description, wanted)
        parts.append(SearchResult(name, click, text, summary, Click(opens=about)))
    damaged = () if is_guest else compendium.of(game.id).problems[:3]
    return [*parts, more, *(Remark(each, "bad") for each in damaged)]


def pick_of_name(name: str, results: list[Part | None]) -> Click | None:
    """Whoever types an entry's whole name means that entry, and not an empty row."""
    entries = (each for each in results if isinstance(each, SearchResult))
    return next((each.click for each in entries if is_whole_name(name, each.label)), None)


def is_whole_name(typed: str, name: Text) -> bool:
    """In the player's language or the game's own, whatever the case, accents and spacing."""
    wanted = searchable(typed).split()
    return bool(wanted) and any(
        searchable(each).split() == wanted for each in (str(name), source_of(name))
    )


def _about(pack: Pack, entry: Entry, summary: Text, pick: Click, _: FormContext) -> Form:
    source = [", ".join(entry.tags), pack.name, pack.credit, pack.licence]
    parts: list[Part] = [
        Remark(summary),
        Prose(without_controls(entry.description, multiline=True)),
        Remark(joined(" · ", [one_line(each, 300) for each in source])),
    ]
    add = Button(tr("Add"), pick.closing(), is_default=True)
    return Form(shown_name(entry.name), parts, [add], width=420)
