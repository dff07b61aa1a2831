"""Normalises the look-alike characters that other keyboards and typesetters produce."""

import unicodedata

# German, Swedish, Polish and Czech, and two in Cyrillic. Not mapped to "d", which also drops dice.
DIE_LETTER = "[dwtkкд]"

_LOOKALIKES = {
    "-": "−–—‐‑‒―ー",
    "*": "×✕✖∗⋅",
    "/": "÷∕",
    "≥": "≧⩾",
    "≤": "≦⩽",
    ",": "、",
    "[": "【",
    "]": "】",
}
_PLAIN = {other: sign for sign, others in _LOOKALIKES.items() for other in others}


def plain(text: str) -> str:
    """Replaces each character by exactly one, so that positions in the text stay the same."""
    return text.lower() if text.isascii() else "".join(map(_plain_character, text))


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Cf":  # invisible, and copied along from web pages
        return " "
    # Full NFKC normalisation would turn "d6²" into "d62".
    if unicodedata.decomposition(character).startswith(("<wide>", "<small>", "<font>")):
        character = unicodedata.normalize("NFKC", character)[0]
    return _PLAIN.get(character, character.lower()[0])
