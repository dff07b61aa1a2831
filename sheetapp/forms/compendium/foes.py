"""The details of a foe, in a pack or in the bestiary."""

from functools import partial

from sheetapp.forms.compendium.browsing import BESTIARY, Browsing, WindowActions
from sheetapp.forms.compendium.editing import copy_button, footer, remove_button, tag_parts
from sheetapp.forms.form import Button, Chips, Click, Divider, Heading, Part, Prose, Remark, chip
from sheetapp.forms.party.foes import foe_form
from sheetapp.i18n import tr
from sheetapp.model.compendium.pack import Pack, PackFoe
from sheetapp.model.party.prepared import SavedFoe
from sheetapp.model.values.character import NOTES
from sheetapp.model.values.fields import Values
from sheetapp.play.commands.preparing import (
    AddPackFoes,
    AddSavedFoes,
    ChangePackFoe,
    RemoveSavedFoe,
    SavePackFoe,
    SaveQuickFoe,
)
from sheetapp.play.core.command import Command
from sheetapp.storage.characters.embedded_characters import kept_document
from sheetapp.view.party.prepared import foe_summary


def foe_of(browsing: Browsing, pack: Pack, item: PackFoe) -> SavedFoe:
    if pack.id == BESTIARY:
        return browsing.saved_foes[item.id]
    assert browsing.context.play.preparation is not None
    return browsing.context.play.preparation.read_foe(item.character, browsing.game)


def foe_parts(
    actions: WindowActions, browsing: Browsing, pack: Pack, item: PackFoe
) -> list[Part | None]:
    foe, game, is_saved = foe_of(browsing, pack, item), browsing.game, pack.id == BESTIARY
    parts: list[Part | None] = [
        Heading(foe.name),
        Remark(foe_summary(foe), "" if foe.sheet else "bad"),
    ]

    def save(values: Values) -> Command:
        if is_saved:
            return SaveQuickFoe(values, foe.id, game.id)
        return ChangePackFoe(game.id, pack.id, item.id, values)

    if foe.sheet:
        seat = AddSavedFoes(foe.id) if is_saved else AddPackFoes(pack.id, item.id)
        buttons = [
            Button(
                tr("To the table"),
                Click(call=partial(actions.seat, game, seat)),
                "solid",
                repeats=True,
            ),
            Button(tr("Edit"), Click(opens=foe_form(save, foe.sheet, game)), icon="pencil"),
        ]
        parts += [Prose(notes) if (notes := foe.sheet[NOTES.key]) else None, Chips(buttons)]
    if not is_saved:
        keep = chip(tr("Bestiary"), Click(SavePackFoe(game.id, pack.id, item.id)))
        return [
            *parts,
            *tag_parts(browsing.context, pack, item),
            Divider(),
            *footer(pack, item, keep),
        ]
    tools = [] if foe.is_example else [remove_button(RemoveSavedFoe(foe.id, game.id))]
    if foe.sheet:
        document = kept_document(foe.sheet.character, browsing.context.play.catalog)
        tools.insert(0, copy_button(PackFoe(character=document), BESTIARY))
    made_up = tr("Made up for Sheetapp. It is not from the game’s book.")
    return [*parts, Divider(), Chips(tools), Remark(made_up if foe.is_example else "")]
