"""The settings of numbers, boxes and dice, on the sheet or as columns."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from sheetapp.dice import Die
from sheetapp.editor.commands import Edit, Set
from sheetapp.editor.controls import Controls, labelled
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import NONE, one_of_section, settings, several, typed_number
from sheetapp.editor.key_help import key_at
from sheetapp.editor.mending import dealt_to, leave_random_line, mend_all
from sheetapp.editor.parts.stats import shared_settings, stat_roll
from sheetapp.editor.scores import MakeScores, can_become_scores
from sheetapp.forms.form import Button, Click, Part
from sheetapp.homebrew.source.limits import MAX_NUMBER
from sheetapp.i18n import Text, tr

_SIZES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


class SetLimit(Edit, frozen=True):
    """Sets a number's default, bound or pips. The others give way to it, and so does [random]."""

    path: Path
    value: int | None
    # Typing 18 passes through 1, which must not pull the other limits down for good.
    starts_over: ClassVar[bool] = True

    def apply(self, draft: Draft) -> None:
        part, key, value = self.path[:-1], self.path[-1], self.value
        draft.set(self.path, value)
        lower = {"max": ("min", "default", "pips"), "default": ("min",), "pips": ("min",)}
        higher = {"min": ("max", "default", "pips"), "default": ("max",), "pips": ("max",)}
        for others, pick in ((lower, min), (higher, max)):
            for other in others.get(str(key), ()):
                if value is not None and (old := draft.get((*part, other))) is not None:
                    new = pick(old, value)
                    draft.set((*part, other), None if other == "pips" and new < 1 else new)
        refit_random(draft, part)


class MakeAlike(Edit, frozen=True):
    """Gives other stats the range and the look of this one."""

    key: str
    others: tuple[str, ...]

    def apply(self, draft: Draft) -> None:
        own = shared_settings(draft, ("fields", self.key))
        for other in self.others:
            for name in shared_settings(draft, ("fields", other)) | own:
                draft.set(("fields", other, name), own.get(name))
        refit_random(draft, ("fields", self.key))


def refit_random(draft: Draft, part: Path) -> None:
    """Listed values move into the new range if all that share them have it. Else it opts out."""

    def bounds(key: str) -> tuple[int, int]:
        own = "fields", key
        least = 0 if draft.get((*own, "pips")) else -MAX_NUMBER
        return draft.get((*own, "min"), least), draft.get((*own, "max"), MAX_NUMBER)

    for line in [] if part[2:] else draft.keys(("random",)):
        names, values = dealt_to(line), draft.get(("random", line))
        if part[1] in names and isinstance(values, list | int):
            shared = [
                bounds(name) for name in names if draft.get(("fields", name, "type")) == "number"
            ]
            lows, highs = zip(*shared or [(-MAX_NUMBER, MAX_NUMBER)], strict=True)
            if max(lows) > min(highs):
                leave_random_line(draft, str(part[1]))
            elif isinstance(values, list) and all(type(each) is int for each in values):
                draft.set(("random", line), [max(*lows, min(*highs, each)) for each in values])
    mend_all(draft)


def number_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    for name in ("default", "min", "max", "pips"):
        yield _limit(c, (*path, name))
    yield from settings(c, path, "signed")
    yield one_of_section(c, (*path, "ladder"), "ladders", c.data.keys(("ladders",)))
    yield _alike(c, path)
    if not path[2:] and path[1] in can_become_scores(c.data):
        hint = tr(
            "Stats go from 3 to 18, and rolls add their bonus: 12 gives +1, and 14 gives +2. "
            "You can change that under Tables."
        )
        yield Button(tr("Make the stats scores with a bonus"), Click(MakeScores()), hint=hint)


def _limit(c: Controls, path: Path) -> Part:
    label = key_at(c.data, path).label
    return labelled(label, typed_number(c, path, label, partial(SetLimit, path)))


def _alike(c: Controls, path: Path) -> Part | None:
    data, key = c.data, str(path[1])
    roll = stat_roll(data, (data.get((*path, "type")),))
    if path[2:] or roll is None or key not in roll.stats:
        return None
    others = tuple(each for each in roll.stats if each != key)
    click = Click(MakeAlike(key, others))
    return Button(tr("Make the other stats like this"), click, icon="copy") if others else None


class SetSizes(Edit, frozen=True):
    path: Path
    sizes: tuple[int, ...]

    def apply(self, draft: Draft) -> None:
        draft.set((*self.path, "sides"), list(self.sizes))
        if _sides(draft.get((*self.path, "default"))) not in self.sizes:
            draft.remove((*self.path, "default"))
        if self.sizes[1:]:
            mend_all(draft)


def _sides(default: object) -> int | None:
    """A default may be written as 8 or as "d8"."""
    digits = str(default).removeprefix("d")
    return int(digits) if digits.isdecimal() else 0 if default == "none" else None


def die_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    data, sides = c.data, key_at(c.data, (*path, "sides"))
    is_stepping = data.get((*path, "type")) == "stepping_die"
    sizes = data.items((*path, "sides")) or [4, 6, 8, 10, 12]
    offered = sorted({*_SIZES, *sizes, *(() if is_stepping else (0,))})
    names: dict[int, Text] = {n: Die(n).name if n else NONE for n in offered}
    yield several(sides.label, names, sizes, lambda now: SetSizes(path, tuple(sorted(now))))
    default = (*path, "default")
    label, chosen = key_at(data, default).label, _sides(data.get(default))
    first = min(sizes) if is_stepping else sizes[0]
    choices = {n: names[n] for n in sizes}
    now = first if chosen is None else chosen
    if not data.get((*path, "optional")):
        yield labelled(label, c.pick("die", label, choices, now, lambda n: Set(default, n)))
    yield from settings(c, path, "runs_out")
    yield _alike(c, path)


def boxes_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    yield labelled(tr("Boxes"), c.formula((*path, "max"), "", name=tr("Boxes")))
    yield from settings(c, path, "style", "empties", "numbered")
    labels = (*path, "labels")
    label, shown = key_at(c.data, labels).label, ", ".join(c.data.items(labels))

    def edit(text: str) -> Edit:
        return Set(labels, [each.strip() for each in text.split(",")] if text.strip() else None)

    yield labelled(label, c.line("labels", label, shown, edit, placeholder=tr("Hurt, Down")))
    yield from settings(c, path, "default", "min", "per_box")
