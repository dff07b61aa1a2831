"""What a search looks through."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from sheetapp.i18n import Text, tr
from sheetapp.model.sheet.secrets import is_secret
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.cache_keys import IdentityKey
from sheetapp.model.values.fields import ListField, TextField, Values
from sheetapp.model.values.records import text_of

# The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic.
_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u064b-\u065f]")


def searchable(text: str) -> str:
    """Without case or accents."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def matches(wanted: str, *texts: Text) -> bool:
    """Whether each word that is wanted is somewhere in the texts."""
    words = searchable(wanted).split()
    whole = searchable(" ".join(map(str, texts))) if words else ""
    return all(word in whole for word in words)


class SearchedText(Struct, frozen=True):
    words: str = ""
    """A line for each searched text."""
    places: tuple[Text, ...] = ()

    def place_of(self, word: str) -> Text:
        at = self.words.find(word)
        return self.places[self.words.count("\n", 0, at)] if at >= 0 else ""


def contents(sheet: Sheet) -> SearchedText:
    """Secrets stay out: a match would give one away."""
    journal = sheet.character.journal
    every = [(place, _each_once(texts)) for place, texts in _texts(sheet)]
    every.append((tr("Journal"), _journal_words(IdentityKey(journal, journal))))
    found = [(place, words) for place, words in every if words]
    return SearchedText("\n".join(words for _, words in found), tuple(place for place, _ in found))


def _each_once(texts: Iterable[str]) -> str:
    """A long journal repeats its words, and a thousand of them are searched at each key."""
    return searchable(" ".join(dict.fromkeys(" ".join(texts).split())))


def _texts(sheet: Sheet) -> Iterator[tuple[Text, Iterable[str]]]:
    for field in sheet.game.fields:
        if isinstance(field, TextField) and not is_secret(field):
            yield field.label, [sheet[field.key]]
        elif isinstance(field, ListField):
            rows, cells = sheet[field.key], [c.key for c in field.cells if isinstance(c, TextField)]
            names = [str(field.row_name(row)) for row in rows if field.kind(row)]
            yield field.label, [*names, *(row.get(cell) or "" for row in rows for cell in cells)]
    character = sheet.character
    yield tr("Effects"), (text_of(each, "name") for each in character.effects)
    yield tr("Counters"), (text_of(each, "name") for each in character.counters)


@lru_cache(maxsize=8)
def _journal_words(journal: IdentityKey[tuple[Values, ...]]) -> str:
    written = ("title", "text", "item")
    return _each_once(text_of(entry, key) for entry in journal.whole for key in written)
