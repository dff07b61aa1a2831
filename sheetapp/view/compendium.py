"""Packs and what they hold, in words."""

from sheetapp.i18n import Text, joined, tr, trn
from sheetapp.model.compendium.pack import Pack


def pack_counts(pack: Pack) -> Text:
    counts = [
        pack.entries and trn("{n} entry", "{n} entries", len(pack.entries)),
        pack.tables and trn("{n} table", "{n} tables", len(pack.tables)),
        pack.foes and trn("{n} foe", "{n} foes", len(pack.foes)),
        pack.texts and trn("{n} text for a roll", "{n} texts for rolls", len(pack.texts)),
    ]
    return joined(" · ", [each for each in counts if each] or [tr("Empty")])


def about_pack(pack: Pack) -> list[Text]:
    """What it holds, its credit and its licence."""
    licence = pack.licence and tr("Licence: {licence}", licence=pack.licence[:600])
    return [each for each in (pack_counts(pack), pack.credit[:600], licence) if each]
