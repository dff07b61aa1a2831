"""A whole page with its tabs and its open dialog: a player's, or the one that only watches."""

from collections.abc import Sequence
from functools import partial

from sheetapp.forms.form import CLOSE, FormSource
from sheetapp.forms.phone_menu import MORE, menu_form
from sheetapp.forms.rolls.any_roll import any_roll_form
from sheetapp.forms.rolls.next_roll import SETTINGS
from sheetapp.forms.row_names import Landmarks
from sheetapp.i18n import Problem, Text, joined, tr
from sheetapp.view.sheet.journal import JOURNAL, SHEET
from sheetapp.web.page.drawing import Drawn, PartCache
from sheetapp.web.page.form import form_nodes
from sheetapp.web.page.journal import journal_tab
from sheetapp.web.page.parts.controls import button, icon_button, line
from sheetapp.web.page.parts.nodes import Dialog, Node, Part, node, tap
from sheetapp.web.page.parts.screen import PublicTable, Screen
from sheetapp.web.page.party.notices import notices
from sheetapp.web.page.party.things import things_card, watched_things
from sheetapp.web.page.party.turn_order import turn_order
from sheetapp.web.page.rolls.log import rolls
from sheetapp.web.page.rolls.results import result
from sheetapp.web.page.sheet.tab import header, sheet_tab

OFFLINE = tr("No connection to the table. Trying again…")
_TABS = {"": SHEET, "table": tr("Table"), "dice": tr("Dice"), "journal": JOURNAL}


def draw_page(
    cache: PartCache,
    table: PublicTable,
    screen: Screen,
    dialogs: Sequence[str],
    language: str,
    paper_size: str,
) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the page's parts, and the lasting names of the `dialogs` that are still open.

    Call it inside `languages.speaking(language)`.
    """
    # Any note may name a table, and the GM may hide that at any time.
    setting = screen.views.play.compendium.revision, *screen.values.items()
    draw = partial(cache.draw, language=language, setting=setting)
    is_seated = screen.player.state.shown is not None
    more = FormSource("more", partial(menu_form, language, paper_size))
    menu = icon_button("ellipsis", MORE, tap(opens=more))
    head = {
        "title": screen.sheet.title if is_seated else table.name,
        "language": language,
        "theme": screen.text("theme"),
        "offline": OFFLINE,
        "row_gone": tr("That row is no longer on the sheet."),
        "unsaved": tr("This text has not been saved."),
    }
    page = partial(_seat_page, screen) if is_seated else _watch_page
    drawn = Drawn({}, {})
    drawn.take(draw(Part("head", lambda: head)))
    drawn.take(draw(Part("page", lambda: page(table, menu))))
    drawn.parts["dialog"], still_open = "null", {}
    lasting = Landmarks(screen.sheet).lasting if is_seated else str
    for name in dialogs:
        if name.endswith("*"):
            name = next((n for n in reversed(drawn.dialogs) if n.startswith(name[:-1])), "")
        elif name not in drawn.dialogs:
            name = next((n for n in drawn.dialogs if lasting(n) == name), "")
        if (dialog := _built(drawn.dialogs.get(name), screen)) is None:
            break
        still_open[name] = lasting(name)
        drawn.take(draw(Part("dialog", partial(_dialog, dialog, still_open[name]))))
    return drawn.parts, still_open


def _built(source: Dialog | FormSource | None, screen: Screen) -> Dialog | None:
    if not isinstance(source, FormSource):
        return source
    try:
        form = source.build(screen.form_context)
    except Problem:
        return None
    return Dialog(source.name, form.title, partial(form_nodes, screen, form), form.accent)


def _seat_page(screen: Screen, table: PublicTable, menu: Node) -> Node:
    tab = screen.text("tab") if screen.text("tab") in _TABS else ""
    main: Node | Part
    match tab:
        case "table":
            party = node("div.party", turn_order(table), things_card(screen, table))
            main = node("main.table", party, rolls(table, has_journal=True), key=tab)
        case "dice":
            depends = screen.sheet, screen.player.state.next_roll, screen.player.state.real_dice
            tools = Part("tools", partial(_tools, screen), depends)
            log = rolls(table, has_journal=True)
            main = node("main", result(screen, table, in_full=True), tools, log, key=tab)
        case "journal":
            main = journal_tab(screen)
        case _:
            main = sheet_tab(screen)
    tabs = (
        button("tab", tap(sets={"tab": key}), label, aria_current="page" if key == tab else None)
        for key, label in _TABS.items()
    )
    strip = None if tab == "dice" else result(screen, table, in_full=False)
    bar = node("nav", *tabs, menu, key="tabs")
    return node("div.page", header(screen), main, notices(screen), strip, bar)


def _tools(screen: Screen) -> Node:
    settings = SETTINGS.build(screen.form_context)
    return node(
        "div.cards",
        node("section.card", *form_nodes(screen, any_roll_form(screen.form_context))),
        node("section.card", node("h2.caps", settings.title), *form_nodes(screen, settings)),
    )


def _watch_page(table: PublicTable, menu: Node) -> Node:
    acting: Text = next((each.name for each in table.seats if each.id == table.turn), "")
    now = node("small.turn", joined(" · ", [table.round, acting]), role="status")
    return node(
        "div.page.watching",
        node("header", line(node("h1.who", node("b", table.name), now), menu)),
        node(
            "main.table", node("div.party", turn_order(table), watched_things(table)), rolls(table)
        ),
    )


def _dialog(dialog: Dialog, lasting: str) -> Node:
    return node(
        "div.dialog",
        line(node("h2", dialog.title, id="title"), icon_button("x", CLOSE, tap(closes=1))),
        node("div.body", *dialog.draw()),
        key=dialog.name,
        lasting=lasting,
        data_accent=dialog.accent,
    )
