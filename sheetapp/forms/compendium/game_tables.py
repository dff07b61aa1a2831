"""One of the game's own tables. It can be read and rolled here, but only its game changes it."""

from sheetapp.forms.compendium.browsing import Browsing
from sheetapp.forms.compendium.tables import ROWS_ON_A_PAGE, rolling_parts
from sheetapp.forms.entry_picker import more_button
from sheetapp.forms.form import Divider, Heading, Part, Prose, Remark, Section
from sheetapp.forms.pickers import paged
from sheetapp.i18n import joined, tr
from sheetapp.play.commands.tables import RollTable
from sheetapp.view.sheet.lookup_tables import lookup_table_view


def game_table_parts(browsing: Browsing, key: str) -> list[Part | None]:
    context, game = browsing.context, browsing.game
    table = next(each for each in game.tables() if each.key == key)
    view = lookup_table_view(table, is_headed=False, may_turn=False)
    pages, show_more = paged(context, "rows shown", key)
    shown = view.rows[: pages * ROWS_ON_A_PAGE]
    lines = (joined(" · ", [cell if str(cell) else "–" for cell in row]) for row in shown)
    return [
        Heading(table.label),
        *(rolling_parts(context, RollTable(game.id, "", key)) if table.is_random else ()),
        Section(tr("Results"), joined(" · ", filter(str, view.headings))),
        Prose(joined("\n", lines)),
        more_button(len(shown) < len(view.rows), show_more),
        Divider(),
        Remark(tr("This table is part of the rules of {game}.", game=game.name)),
    ]
