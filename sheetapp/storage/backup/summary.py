"""What a backup holds, or what restoring it adds."""

from collections import defaultdict
from enum import Enum, auto
from pathlib import Path

from sheetapp.i18n import Text, joined, tr

NOTHING_NEW = tr("Everything in this backup is here already.")
_MOST_NAMED = 5
_IN_A_BANNER = " · "
"""Between the kinds of things. A line for each would push the sheet far down."""


class Kind(Enum):
    CHARACTER = auto()
    GAME = auto()
    PACK = auto()
    PARTY = auto()
    PREPARED = auto()
    ROLL = auto()
    VERSION = auto()
    SETTING = auto()
    OTHER = auto()
    UPDATED = auto()
    COPIED = auto()
    KEPT_AS_VERSION = auto()


_LABELS = {
    Kind.CHARACTER: tr("Characters"),
    Kind.GAME: tr("Games"),
    Kind.PACK: tr("Packs"),
    Kind.PARTY: tr("Parties"),
    Kind.PREPARED: tr("Foes and encounters"),
    Kind.ROLL: tr("Rolls"),
    Kind.VERSION: tr("Earlier versions"),
    Kind.SETTING: tr("Settings"),
    Kind.OTHER: tr("Supporting files, such as drafts and deleted characters"),
    Kind.UPDATED: tr("Brought up to date, with yours kept as an earlier version"),
    Kind.COPIED: tr("Added as copies, because yours differ"),
    Kind.KEPT_AS_VERSION: tr("Added as earlier versions, because yours differ"),
}


class Summary:
    def __init__(self) -> None:
        self.names: dict[Kind, list[str]] = defaultdict(list)
        self.warnings: list[Text] = []

    def add(self, kind: Kind, name: str = "") -> None:
        self.names[kind].append(" ".join(name.split())[:60])

    def lines(self) -> list[Text]:
        """Such as "Characters: 2 (Ann, Bo)". It is empty if nothing was added."""
        return [_line(kind, self.names[kind]) for kind in Kind if kind in self.names]


def _line(kind: Kind, names: list[str]) -> Text:
    named = sorted(filter(None, names), key=str.casefold)
    listed = ", ".join([*named[:_MOST_NAMED], *["…"] * (len(named) > _MOST_NAMED)])
    value = f"{len(names)} ({listed})" if named else str(len(names))
    return tr("{label}: {value}", label=_LABELS[kind], value=value)


def backed_up_text(summary: Summary, path: Path, between: str = _IN_A_BANNER) -> Text:
    saved = tr("The backup is saved as {path}", path=str(path))
    return joined("\n", [saved, joined(between, summary.lines())])


def restored_text(summary: Summary, between: str = _IN_A_BANNER) -> Text:
    if not (lines := summary.lines()):
        return NOTHING_NEW
    return joined("\n", [tr("The backup is restored. It added:"), joined(between, lines)])
