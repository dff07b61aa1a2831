"""Packs and what they hold, in words."""

from contextlib import suppress

from sheetapp.i18n import Problem, Text, joined, signed, tr, trn
from sheetapp.model.compendium.entries import entry_values
from sheetapp.model.compendium.pack import Entry, Pack
from sheetapp.model.effects.effect import BONUS, target_label
from sheetapp.model.game.game import Game
from sheetapp.model.values.character import NAME
from sheetapp.model.values.fields import ListField, TextField, without_controls
from sheetapp.view.sheet.entries import value_view

_LONGEST_IN_SUMMARY = 24
_LONGEST_EXCERPT, _BEFORE_A_MATCH = 130, 30


def one_line(text: str, longest: int = _LONGEST_EXCERPT) -> str:
    words = " ".join(without_controls(text[: 2 * longest]).split())
    return words if len(words) <= longest else words[:longest].rstrip() + "…"


def excerpt(text: str, wanted: str) -> str:
    """The start of the text, or else the part that a search found further on."""
    longest = max(wanted.lower().split(), key=len, default="")
    at = text.lower().find(longest) if longest[2:] else 0
    if at < 2 * _BEFORE_A_MATCH:
        return one_line(text)
    return "…" + one_line(text[text.find(" ", at - _BEFORE_A_MATCH, at) + 1 or at :])


def shown_name(name: str) -> Text:
    return one_line(name) or tr("Unnamed")


def entry_summary(game: Game, entry: Entry) -> Text:
    """Its columns and bonuses, such as "d8 · Bulky · Defense +1". What is at fault is left out."""
    field, adds = game.declared.get(entry.list_key), (entry.effect or {}).get("adds")
    words: list[Text] = []
    with suppress(Problem):
        values = entry_values(game, entry)
        for column in field.columns if isinstance(field, ListField) else ():
            value = values.get(column.key)
            if column.key == NAME or value is None:
                continue
            if not isinstance(column, TextField):
                words.append(value_view(column, value).summary)
            elif not column.multiline and len(value) <= _LONGEST_IN_SUMMARY:
                words.append(value)
        for key, amount in adds.items() if isinstance(adds, dict) else ():
            words.append(joined(" ", [target_label(game, key), signed(int(BONUS.read(amount)))]))
    return joined(" · ", filter(str, words))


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
