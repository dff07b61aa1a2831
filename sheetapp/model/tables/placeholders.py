"""Placeholders: the parts of a text that stand in braces, such as "{2d6}" or "{forms}".

The words around them may say that their results must differ, as in "ignoring duplicates".
"""

import re
from collections import defaultdict
from collections.abc import Callable

from sheetapp.i18n import Argument, Message, Text, number
from sheetapp.model.tables.table import source_of

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
NO_DUPLICATES = "(no duplicates)"
_DUPLICATES = r"(?:duplicates?|repeats?|repeated|identical)(?: (?:results?|rolls?))?"
_WORDINGS = (
    r"(?<!not )(?<!n't )(?<!n’t )(?<!never )"
    rf"(?:(?:ignor|re-?roll|discard|skipp?)(?:e|ing)?|no|without) (?:any |all )?{_DUPLICATES}",
    rf"{_DUPLICATES} (?:are|is|should be|must be) (?:re-?rolled|ignored)",
    r"(?:two |three )?different results",
    r"(?:ohne|keine) (?:duplikate|doppelte)"
    r"|(?:duplikate|doppelte)(?: ergebnisse)? (?:ignorieren|neu würfeln)",
    r"(?:sin|sem|(?<!no )(?<!não )ignor\w+)(?: l?os)? (?:duplicados|repetidos|duplicatas)",
    r"(?:sans|(?:en )?(?:ignor|relan[cç])\w+ les) doublons?",
)
_RULE_ON_DUPLICATES = rf"(?i)\b(?:{'|'.join(_WORDINGS)})\b"


def placeholders(text: Text) -> list[str]:
    return _PLACEHOLDER.findall(source_of(text))


def filled(text: Text, value_of: Callable[[str], Argument | None]) -> Text:
    """Asks for each placeholder's value, in the file's order. One that gets None stays as it is."""
    values: dict[str, list[Argument]] = defaultdict(list)
    for key in placeholders(text):
        if (value := value_of(key)) is not None:
            values[key].append(value)
    if not values:
        return text
    # A Message stays translatable, but it takes only words as keys, each with one value.
    if isinstance(text, Message) and all(
        re.fullmatch(r"\w+", key) and len(set(each)) == 1 for key, each in values.items()
    ):
        return Message(text.source, {key: each[0] for key, each in values.items()})

    def next_value(found: re.Match[str]) -> str:
        value = values[found[1]].pop(0) if values[found[1]] else found[0]
        return number(value) if isinstance(value, int) else str(value)

    return _PLACEHOLDER.sub(next_value, str(text))


def forbids_duplicates(text: Text) -> bool:
    source = source_of(text)
    return source.count("{") > 1 and bool(re.search(_RULE_ON_DUPLICATES, source))


def without_rule_on_duplicates(text: str) -> str:
    """The "Roll twice" of "Roll twice (re-roll duplicates)"."""
    rest, count = re.subn(_RULE_ON_DUPLICATES, "", text)
    return re.sub(r"\s*\(\W*\)|\s+(and\s+)?(?=\.?$)", "", rest) if count else text
