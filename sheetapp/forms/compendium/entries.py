"""An entry's details. The window draws the row's own form above them, where the entry has one."""

from sheetapp.forms.compendium.browsing import Browsing
from sheetapp.forms.compendium.editing import footer, item_text, tag_parts
from sheetapp.forms.form import Button, Chips, Click, Divider, Form, FormContext, Part, Remark
from sheetapp.forms.sheet.rows import row_parts
from sheetapp.i18n import Text, tr
from sheetapp.model.compendium.pack import Entry, Pack
from sheetapp.model.compendium.problems import entry_problems
from sheetapp.model.game.game import Game
from sheetapp.model.game.layout import ListBlock
from sheetapp.model.party.loot import THE_PARTY, Item
from sheetapp.model.party.things import THE_PARTYS_OWN
from sheetapp.model.values.fields import DESCRIPTION, ListField, TextField
from sheetapp.model.values.records import RECORD_NAME
from sheetapp.play.commands.compendium import PickEntry
from sheetapp.play.commands.loot import HandOutLoot
from sheetapp.play.core.command import Command
from sheetapp.structs import replace
from sheetapp.view.compendium.words import one_line
from sheetapp.view.sheet.tables import TableView

_DESCRIPTION: TextField = replace(DESCRIPTION, key="description")


def has_row(game: Game, entry: Entry) -> bool:
    """An entry for a text, such as a secret, has only a name and a description."""
    return isinstance(game.declared.get(entry.list_key), ListField)


def row_form(list_key: str, context: FormContext) -> Form:
    """For the only row of a character that stands in for the entry."""
    table = TableView(context.sheet, ListBlock(list_key), context.views.viewer())
    return Form("", row_parts(context, table, table.ids[0]))


def entry_parts(browsing: Browsing, pack: Pack, entry: Entry) -> list[Part | None]:
    fields = () if has_row(browsing.game, entry) else (RECORD_NAME, _DESCRIPTION)
    return [
        *(item_text(pack, entry, each) for each in fields),
        *(Remark(each, "bad") for each in [*entry_problems(browsing.game, entry)][:5]),
        *tag_parts(browsing.context, pack, entry),
        Divider(),
        _recipients(browsing, pack, entry),
        *footer(pack, entry),
    ]


def _recipients(browsing: Browsing, pack: Pack, entry: Entry) -> Chips | None:
    """The character in view, or at the table everyone in the party."""
    mine, party, game = browsing.context.player.state, browsing.context.play.party, browsing.game
    gifts: list[tuple[Text, Command]] = []
    if mine.at_table and party and party.game is game:
        item = Item(entry.list_key, entry.name, entry=(pack.id, entry.id))
        seats = {e.seat.id: e.name for e in party.everyone() if e.sheet and not e.is_foe}
        seats |= {THE_PARTY: THE_PARTYS_OWN} if entry.list_key in game.party.goods else {}
        gifts = [(name, HandOutLoot({}, [], [(item, seat)])) for seat, name in seats.items()]
    elif mine.shown and not mine.at_table and mine.shown.sheet.game is game:
        gifts = [(mine.shown.title, PickEntry(mine.shown.key, pack.id, entry.id))]
    buttons = [
        Button(one_line(str(name), 30), Click(give), "tint", name=tr("Give to {name}", name=name))
        for name, give in gifts
    ]
    return Chips(buttons, tr("Give to…")) if buttons else None
