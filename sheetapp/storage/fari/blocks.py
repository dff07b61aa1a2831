"""Converts each of Fari's blocks to fields and actions.

What a block becomes depends on its structure and never on its value, so characters share a game.
"""

import json
import re
from typing import Any, NamedTuple

from sheetapp.i18n import Text, joined, tr, trc
from sheetapp.model.values.box_fields import MOST_BOXES
from sheetapp.model.values.character import PORTRAIT
from sheetapp.model.values.fields import MAX_NOTES_LENGTH, BadValue, NumberField, without_controls
from sheetapp.storage.fari.draft import Draft
from sheetapp.storage.fari.markup import as_link, pictures_in, plain
from sheetapp.storage.fari.parsing import Block
from sheetapp.storage.fari.rolls import dice_of, draws_of
from sheetapp.storage.fari.text_fitting import cut, fixed_texts, one_line

_LONGEST_BESIDE, _LONGEST_NAME, _LONGEST_TOGGLE = 28, 60, 140
_NUMBER = NumberField("", "", minimum=-1_000_000, maximum=1_000_000)
# A leading whole number, but not the start of "2d6" or "1,200".
_WHOLE_PART = re.compile(r"[+-]?\d{1,6}(?!\w|[.,]\d{3})")
_PICTURE = re.compile(r"data:image/[\w.+-]+;base64,")


class PlacedBlocks(NamedTuple):
    above: list[Any]
    line: list[str]
    """The keys that stand side by side."""
    below: list[Any]
    roll: str = ""
    """The key of a skill's action. It joins the line unless the skill is shown as a stat."""


class BlockReader:
    def __init__(self, block: Block, stand_in: Text, draft: Draft) -> None:
        """`stand_in` names a block that has no label."""
        self._block, self._meta, self._draft = block, block.meta, draft
        label, caption = block.label, plain(block.meta.get("helperText"))
        if not label and len(caption) <= _LONGEST_BESIDE and block.kind != "InfoText":
            label, caption = caption, ""
        self._label, self._name = label, cut(label, _LONGEST_NAME) or stand_in
        self._above: list[Any] = []
        self._line: list[str] = []
        self._below: list[Any] = fixed_texts(caption)
        self._roll, self._is_named = "", False

    def placed(self) -> PlacedBlocks:
        block = self._block
        if isinstance(checked := self._meta.get("checked"), bool):
            self._tick_box(checked, is_all=block.kind == "Text" and block.value is None)
        for picture in pictures_in(block.value):
            self._keep_picture(picture)
        match block.kind:
            case "Text" if block.value is None:
                self._name_above(heading=False)
            case "InfoText":
                self._is_named = self._is_named or self._label.casefold() == "info text"
                self._name_above()
                self._above += fixed_texts(plain(block.value))
            case "Separator":
                self._above += [] if self._meta.get("hideDivider") else ["---"]
                self._is_named = not self._meta.get("hasLabel") and self._label == block.label
                self._name_above()
            case "Numeric":
                self._number(block.value)
            case "PointCounter":
                self._counter()
            case "Skill" | "DicePool":
                self._skill_or_pool()
            case "SlotTracker" if isinstance(block.value or [], list):
                self._tracker(block.value or [])
            case "Image" | "Link":
                self._address(without_controls(str(block.value or "")).strip())
            case "Text":
                self._text(plain(block.value))
            case _:
                self._draft.lose(self._name, tr("It is kept as text."))
                value = block.value
                is_words = value is None or isinstance(value, str)
                self._text(plain(value if is_words else json.dumps(value, ensure_ascii=False)))
        return PlacedBlocks(self._above, self._line, self._below, self._roll)

    def _name_above(self, heading: bool = True) -> None:
        if not self._is_named:
            self._above += fixed_texts(self._label, heading and len(self._label) <= _LONGEST_NAME)
        self._is_named = True

    def _labelled(self) -> dict[str, Text]:
        """A field's label settings. A block's first field shows the label, if it is short."""
        is_beside = not self._is_named and 0 < len(one_line(self._label)) <= _LONGEST_BESIDE
        self._is_named = self._is_named or is_beside
        self._name_above()
        return {"label": self._name} if is_beside else {"label": self._name, "short": ""}

    def _add(self, kind: str, value: object, key: str = "", /, **settings: object) -> str:
        key = key or self._draft.free_key(self._name, kind)
        self._draft.fields[key] = {"type": kind, **settings}
        # An empty value is stored too, so that a later export can clear it.
        self._draft.values[key] = value
        self._line.append(key)
        return key

    def _tick_box(self, checked: bool, is_all: bool) -> None:
        key = self._draft.free_key(joined(" ", [self._name, "" if is_all else "on"]), "toggle")
        if self._is_named or not self._label:
            self._add("toggle", checked, key, label=self._name, short="")
            return
        label, self._is_named = one_line(self._label), True
        if len(label) > _LONGEST_TOGGLE:
            self._below[:0] = fixed_texts(self._label)
            label = cut(label, _LONGEST_BESIDE)
        self._add("toggle", checked, key, label=label)
        if len(label) > _LONGEST_BESIDE:
            self._above.append(self._line.pop())

    def _text(self, text: str, key: str = "", **names: Text) -> None:
        for start in range(0, len(text) or 1, MAX_NOTES_LENGTH):
            piece = text[start : start + MAX_NOTES_LENGTH]
            self._add(
                "text", piece, "" if start else key, **(names or self._labelled()), grows=True
            )

    def _number(self, raw: object, key: str = "", signed: bool = False, **names: Text) -> str:
        """Adds a number field, and returns its key."""
        try:
            value = _NUMBER.read(plain(raw) or 0)
        except BadValue:
            start = _WHOLE_PART.match(plain(raw))
            value = int(start[0]) if start else 0
            odd = tr("It was “{value}”, and is now {number}.", value=plain(raw), number=value)
            self._draft.lose(names.get("label", self._name), odd)
        sign = {"signed": True} if signed else {}
        return self._add("number", value, key, **(names or self._labelled()), **sign)

    def _counter(self) -> None:
        """A counter may pass its maximum, so it becomes two numbers and not a track."""
        key = self._number(self._block.value)
        if self._meta.get("max") is not None:
            label = tr("{name}, at most", name=self._name)
            self._number(self._meta["max"], f"{self._line[-1]}_max", label=label, short="/")
        if self._meta.get("isMainPointCounter"):
            self._draft.at_a_glance.insert(0, key)

    def _skill_or_pool(self) -> None:
        block, draft, commands = self._block, self._draft, self._meta.get("commands")
        dice, skill = dice_of(commands, self._name, draft), ""
        if block.kind == "Skill" and not self._meta.get("hideModifier"):
            skill = self._number(block.value, signed=True)
        elif plain(block.value).strip("+0"):
            hidden = tr("Its hidden number was {value}.", value=f'"{plain(block.value)}"')
            draft.lose(self._name, hidden)
        if skill and dice:
            self._roll = draft.add_skill_roll(skill, dice, trc("verb", "Roll"))
        elif dice:
            label = self._name if self._label else dice
            self._is_named = self._is_named or len(self._label) <= _LONGEST_BESIDE
            self._line.append(key := draft.free_key(label, "pool"))
            draft.actions[key] = {"label": label, "roll": dice, "at_least": "target"}
        draws = draws_of(commands, self._name, draft)
        self._is_named = self._is_named or (bool(draws) and self._name == self._label)
        self._line += draws
        self._name_above()

    def _tracker(self, raw: list[Any]) -> None:
        """Boxes with different labels become toggles. Boxes that are alike become one field."""
        # In version 1, a box is only true or false.
        boxes = [
            b if isinstance(b, dict) else {"label": n, "checked": b} for n, b in enumerate(raw, 1)
        ]
        labels = [one_line(plain(box.get("label"))) for box in boxes]
        ticks = [bool(box.get("checked")) for box in boxes]
        if len(boxes) == 1 and not labels[0]:
            self._tick_box(ticks[0], is_all=True)
            return
        is_clock = bool(self._meta.get("asClock"))
        differ = len({*labels}) > 1 and sum(map(bool, labels)) * 2 > len(labels)
        if (differ and not is_clock) or max(map(len, labels), default=0) > _LONGEST_BESIDE:
            self._name_above()
            for place, (label, tick) in enumerate(zip(labels, ticks, strict=True), 1):
                short = cut(label, _LONGEST_TOGGLE) or str(place)
                name = joined(" ", [self._name, cut(short, _LONGEST_NAME)])
                self._add(
                    "toggle", tick, self._draft.free_key(name, "box"), label=name, short=short
                )
                self._below += fixed_texts(label) if len(label) > _LONGEST_TOGGLE else []
            return
        for start in range(0, len(boxes), MOST_BOXES):
            own, marked = labels[start : start + MOST_BOXES], ticks[start : start + MOST_BOXES]
            looks = {"labels": own if any(own) else None, "style": "clock" if is_clock else None}
            given = {key: value for key, value in looks.items() if value}
            self._add("boxes", sum(marked), **self._labelled(), max=len(own), **given)
        if ticks != sorted(ticks, reverse=True):
            marks = (f"{n + 1} {labels[n]}".strip() for n, tick in enumerate(ticks) if tick)
            places = ", ".join(marks)
            moved = tr("Its marks now run from the first box. They were in: {boxes}", boxes=places)
            self._draft.lose(self._name, moved)
        self._name_above()

    def _address(self, address: str) -> None:
        draft, is_picture = self._draft, self._block.kind == "Image"
        if not self._label:
            self._name = tr("Picture") if is_picture else tr("Link")
            self._label = "…"
        if _PICTURE.match(address):
            self._keep_picture(address)
            address = ""
        elif is_picture and address:
            draft.lose(self._name, tr("The picture is not fetched. Its address is kept as a link."))
        self._text(as_link(address.encode(errors="replace").decode()))

    def _keep_picture(self, address: str) -> None:
        if PORTRAIT.key in self._draft.values:
            self._draft.lose(self._name, tr("Only the first picture is kept, as the portrait."))
        self._draft.values.setdefault(PORTRAIT.key, address)
