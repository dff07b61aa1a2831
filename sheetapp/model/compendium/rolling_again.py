"""Finds the results that ask for more rolls on their own table, in the words that books use."""

import re
from collections.abc import Sequence

from sheetapp.model.tables.placeholders import without_rule_on_duplicates

ITSELF = "$itself"
"""In braces, it stands for the table that the result is in."""
BETWEEN_RESULTS = " + "
# A result that says "again" once more has its own rule for a repeat, and is left to the player.
_WORDINGS = {
    1: "roll again(?!.*again)|re-?roll|(noch ?(ein)?mal|erneut|neu) würfeln"
    "|tira de nuevo|relancez|role de novo",
    2: "roll (twice|two times)|zweimal würfeln|würfle zweimal|tira dos veces|lancez deux fois"
    "|role duas vezes",
    3: "roll (thrice|three times)|dreimal würfeln|würfle dreimal|tira tres veces|lancez trois fois"
    "|role três vezes",
}
# A number or braces after the words may change the roll, as in "Roll again, and add 2".
_ASKING = {
    times: (
        rf"(?i)({words})( more| again)?( on this table)?(([.,;:!]| and )[^0-9{{}}]*)?"
        rf"|[^{{}}]*\(({words})\)\.?"
    )
    for times, words in _WORDINGS.items()
}
# Every wording has one of these, and few results do. Looking for them first is much quicker.
_VERBS = "roll|würfe?l|tira|lancez|role"


def _rolls_asked(text: str) -> int:
    if not re.search(_VERBS, text.lower()):
        return 0
    text = without_rule_on_duplicates(text.strip())
    return next((n for n, asking in _ASKING.items() if re.fullmatch(asking, text)), 0)


def further_results(text: str) -> list[str]:
    """The "Rope" and "Oil" of "Roll twice: Rope + Oil". Empty for any other result."""
    asking, _, results = text.partition(": ")
    return results.split(BETWEEN_RESULTS) if results and _rolls_asked(asking) else []


def with_further_rolls(results: Sequence[str]) -> list[str]:
    """Adds a draw from the table itself for each roll that a result asks for."""
    counts = [*map(_rolls_asked, results)]
    if all(counts):
        return [*results]
    return [
        f"{text.rstrip('.:! ')}: {BETWEEN_RESULTS.join([f'{{{ITSELF}}}'] * n)}" if n else text
        for text, n in zip(results, counts, strict=True)
    ]
