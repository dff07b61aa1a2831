"""A roll as the log stores it. Its texts are put into a language only when they are shown."""

from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta
from typing import Any, Literal, TypeAlias, get_args

from msgspec import Struct

from sheetapp.i18n import Argument, Message, Problem, Text, joined, tr, trn
from sheetapp.model.actions.record import Affected, Difference
from sheetapp.model.values.derived import Tone
from sheetapp.structs import replace

MOST_ENTRIES = 500
_MOST_NAMED = 3
# A message's context is stored among its arguments, under this key.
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


def aimed_title(title: Text, targets: Sequence[Text]) -> Text:
    """Such as "Bow → Goblin"."""
    if len(targets) > _MOST_NAMED:
        targets = [trn("{n} target", "{n} targets", len(targets))]
    return joined(" → ", [title, joined(", ", targets)]) if targets else title


class PublicForm(Struct, frozen=True):
    """What players are told of a roll that would otherwise give away a foe's numbers."""

    headline: Text
    lines: tuple[Text, ...] = ()
    changes: tuple[Affected, ...] = ()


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
    public: PublicForm | bool = False
    """What may leave this computer: nothing, everything, or a reduced form."""
    targets: tuple[Text, ...] = ()
    changes: tuple[Affected, ...] = ()

    @property
    def in_public(self) -> "LogEntry | None":
        if isinstance(form := self.public, PublicForm):
            changes = form.changes if self.changes else ()
            return replace(self, headline=form.headline, lines=form.lines, changes=changes)
        return self if self.public else None

    @property
    def title(self) -> Text:
        return aimed_title(self.what, self.targets)

    @property
    def details(self) -> tuple[Text, ...]:
        """The working, and then what the roll did."""
        return *self.lines, *(each.text for each in self.changes)

    @property
    def evening(self) -> date:
        """Play past midnight still belongs to the day before."""
        return (self.time - timedelta(hours=6)).date()

    @property
    def chat_text(self) -> str:
        what = joined(": ", filter(str, [joined(" · ", [self.who, self.title]), self.headline]))
        tags = f" [{tag_text(self.tags)}]" if self.tags else ""
        return "\n".join([f"{what}{tags}", *(f"  {line}" for line in self.details)])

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
        **({"targets": [*map(_packed, entry.targets)]} if entry.targets else {}),
        **_packed_changes(entry.changes),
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
                _tone_in(raw),
                tuple(map(_unpacked, raw["lines"])),
                frozenset(raw["tags"]),
                str(raw.get("party", "")),
                _unpacked_public(raw.get("public")),
                tuple(map(_unpacked, raw.get("targets", ()))),
                _unpacked_changes(raw),
            )
            for raw in document["rolls"][:MOST_ENTRIES]
        ]
        return entries, [str(notation) for notation in document["history"]]
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Problem(tr("it is not a roll log")) from None


def _tone_in(raw: Any) -> Tone:
    tone: Tone = raw["tone"] if raw.get("tone") in get_args(Tone) else "plain"
    return tone


def _packed_public(public: PublicForm | bool) -> Any:
    if isinstance(public, bool):
        return public
    words = {"headline": _packed(public.headline), "lines": [*map(_packed, public.lines)]}
    return words | _packed_changes(public.changes)


def _unpacked_public(raw: Any) -> PublicForm | bool:
    if not isinstance(raw, dict):
        return raw is True
    lines = tuple(map(_unpacked, raw["lines"]))
    return PublicForm(_unpacked(raw["headline"]), lines, _unpacked_changes(raw))


def _packed_changes(changes: Sequence[Affected]) -> dict[str, Any]:
    packed = [
        {
            "character": each.character_id,
            "name": _packed(each.name),
            "values": [[*map(_packed, (d.label, d.before, d.after))] for d in each.differences],
            "result": _packed(each.result),
            **({} if each.tone == "plain" else {"tone": each.tone}),
        }
        for each in changes
    ]
    return {"changes": packed} if packed else {}


def _unpacked_changes(raw: Any) -> tuple[Affected, ...]:
    return tuple(
        Affected(
            str(each["character"]),
            _unpacked(each["name"]),
            tuple(
                Difference(_unpacked(label), _unpacked_argument(old), _unpacked_argument(new))
                for label, old, new in each["values"]
            ),
            _unpacked(each["result"]),
            _tone_in(each),
        )
        for each in raw.get("changes", ())
    )


def _packed(text: Argument) -> Any:
    """A message is its English source, its arguments and any plural, so it can be shown anew."""
    if not isinstance(text, Message):
        return text
    arguments = {key: _packed(value) for key, value in text.arguments.items()}
    if text.context:
        arguments[_CONTEXT] = text.context
    return [text.source, arguments, text.plural] if text.plural else [text.source, arguments]


def _unpacked_argument(raw: Any) -> Argument:
    return raw if isinstance(raw, int) else _unpacked(raw)


def _unpacked(raw: Any) -> Text:
    if isinstance(raw, str):
        return raw
    source, packed, *plural = raw
    arguments = {key: _unpacked_argument(value) for key, value in packed.items()}
    context = str(arguments.pop(_CONTEXT, ""))
    return Message(str(source), arguments, "".join(plural), context)
