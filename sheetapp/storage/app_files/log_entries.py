"""A roll as the log keeps it, in no particular language."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct

from sheetapp.i18n import Argument, Message, Problem, Text, joined, tr
from sheetapp.model.values.derived import Tone
from sheetapp.structs import replace

MOST_ENTRIES = 500
# Kept among a message's arguments, where earlier releases pass it by and write it back.
_CONTEXT = "#context"

Tag: TypeAlias = Literal["secret", "real", "amended", "abandoned", "undone"]
_TAGS = {
    "secret": tr("in secret"),
    "real": tr("real dice"),
    "amended": tr("amended"),
    "abandoned": tr("abandoned"),
    "undone": tr("undone"),
}


def tag_text(tags: Collection[Tag]) -> Text:
    return joined(", ", (label for tag, label in _TAGS.items() if tag in tags))


class Veil(Struct, frozen=True):
    """What players are told of a roll whose working would give away a foe's numbers."""

    headline: Text
    lines: tuple[Text, ...] = ()


class LogEntry(Struct, frozen=True):
    time: datetime
    character_id: str
    who: Text
    what: Text
    headline: Text
    tone: Tone
    lines: tuple[Text, ...]
    tags: frozenset[Tag] = frozenset()
    party: str = ""
    public: Veil | bool = False
    """What may leave this computer. Of a roll from before that was noted, nothing."""

    @property
    def in_public(self) -> "LogEntry | None":
        if isinstance(self.public, Veil):
            return replace(self, headline=self.public.headline, lines=self.public.lines)
        return self if self.public else None

    @property
    def evening(self) -> date:
        """Play past midnight still belongs to the day before."""
        return (self.time - timedelta(hours=6)).date()

    @property
    def chat_text(self) -> str:
        what = joined(": ", [joined(" · ", [self.who, self.what]), self.headline])
        tags = f" [{tag_text(self.tags)}]" if self.tags else ""
        return "\n".join([f"{what}{tags}", *(f"  {line}" for line in self.lines)])

    @property
    def plain_text(self) -> str:
        return f"{self.time:%H:%M} {self.chat_text}"


def entry_to_json(entry: LogEntry) -> dict[str, Any]:
    return {
        "time": entry.time.isoformat(timespec="seconds"),
        "character": entry.character_id,
        "who": _packed(entry.who),
        "what": _packed(entry.what),
        "headline": _packed(entry.headline),
        "tone": entry.tone,
        "lines": [_packed(line) for line in entry.lines],
        "tags": sorted(entry.tags),
        **({"party": entry.party} if entry.party else {}),
        **({"public": _packed_public(entry.public)} if entry.public else {}),
    }


def log_from_json(document: Any) -> tuple[list[LogEntry], list[str]]:
    try:
        entries = [
            LogEntry(
                datetime.fromisoformat(raw["time"]),
                str(raw["character"]),
                _unpacked(raw["who"]),
                _unpacked(raw["what"]),
                _unpacked(raw["headline"]),
                raw["tone"] if raw["tone"] in get_args(Tone) else "plain",
                tuple(map(_unpacked, raw["lines"])),
                frozenset(raw["tags"]),
                str(raw.get("party", "")),
                _unpacked_public(raw.get("public")),
            )
            for raw in document["rolls"][:MOST_ENTRIES]
        ]
        return entries, [str(notation) for notation in document["history"]]
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Problem(tr("it is not a roll log")) from None


def _packed_public(public: Veil | bool) -> Any:
    if isinstance(public, Veil):
        return {"headline": _packed(public.headline), "lines": [*map(_packed, public.lines)]}
    return public


def _unpacked_public(raw: Any) -> Veil | bool:
    if isinstance(raw, dict):
        return Veil(_unpacked(raw["headline"]), tuple(map(_unpacked, raw["lines"])))
    return raw is True


def _packed(text: Argument) -> Any:
    """A message is its English source, its arguments and any plural, so it can be shown anew."""
    if not isinstance(text, Message):
        return text
    arguments = {key: _packed(value) for key, value in text.arguments.items()}
    if text.context:
        arguments[_CONTEXT] = text.context
    return [text.source, arguments, text.plural] if text.plural else [text.source, arguments]


def _unpacked(raw: Any) -> Text:
    if isinstance(raw, str):
        return raw
    source, packed, *plural = raw
    arguments = {k: v if isinstance(v, int) else _unpacked(v) for k, v in packed.items()}
    context = str(arguments.pop(_CONTEXT, ""))
    return Message(str(source), arguments, "".join(plural), context)
