"""Puts the words of a bundled game or a starter into the player's language, for a copy.

A bundled game is translated as it loads, and a homebrew game is not. Whatever characters store
or formulas compare, such as the entries of tables, stays as it is.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.choices import spell_out
from sheetapp.i18n import Message, storable_text

_SHOWN = ("label", "short", "hint", "add_label", "text", "verdict", "title", "page", "also_on")
_SHOWN_AT_THE_TOP = ("tagline", "credit", "rulings", "ladders", "rules")
_NOT_SHOWN = ("tables", "kits", "random", "add_row", "set", "with")

Words: TypeAlias = Callable[[str], str]


def _in_own_language(text: str) -> str:
    source = " ".join(text.split())
    translated = storable_text(Message(source, {})) if source else ""
    return text if translated == source else translated


def translate(draft: Draft, words: Words = _in_own_language) -> None:
    labels = {part: draft.label(part) for part in _labelled_parts(draft, words)}
    raw = _translated(draft.raw, False, words)
    raw |= {k: _translated(draft.raw[k], True, words) for k in _SHOWN_AT_THE_TOP if k in raw}
    if "rules" in raw:
        raw["rules"] = {words(title): text for title, text in raw["rules"].items()}
    draft.raw = raw
    # A part with no label is called by its key, which has to stay.
    for part, label in labels.items():
        if words(label) != label:
            draft.set((*part, "label"), words(label))


def _labelled_parts(draft: Draft, words: Words) -> Iterator[Path]:
    for section in ("fields", "derived", "options", "offers", "actions"):
        for part in ((section, key) for key in draft.keys((section,))):
            inner = ("columns", "work_out", "dice")
            members = [(*part, e, key) for e in inner for key in draft.keys((*part, e))]
            for each in (part, *members):
                yield each
                listed = draft.items((*each, "choices"))
                if any(isinstance(one, str) and words(one) != one for one in listed):
                    spell_out(draft, each)
                yield from ((*each, "choices", key) for key in draft.keys((*each, "choices")))


def _translated(value: Any, is_shown: bool, words: Words) -> Any:
    if isinstance(value, dict):
        return {
            key: each
            if key in _NOT_SHOWN
            else _translated(each, is_shown or _is_shown(key, each), words)
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [_translated(each, is_shown, words) for each in value]
    return words(value) if is_shown and isinstance(value, str) else value


def _is_shown(key: str, value: object) -> bool:
    """A field may itself be called `title`, so a table under such a key is no text."""
    return key in (*_SHOWN, "labels") and not isinstance(value, dict)
