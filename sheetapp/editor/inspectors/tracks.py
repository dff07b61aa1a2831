"""The settings of health and other tracks, with their states."""

from collections.abc import Iterator

from sheetapp.editor.commands import Edit, Insert, Remove
from sheetapp.editor.controls import Controls, labelled
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.inspectors.common import add_button, arrows, cross, settings
from sheetapp.editor.mending import leave_random_line, mend_all
from sheetapp.editor.moves import sibling_moves
from sheetapp.editor.rolls.conditions import condition
from sheetapp.editor.rolls.names import sheet_names
from sheetapp.editor.rolls.phrases import Phrases
from sheetapp.forms.form import Part, Row, Section, Words
from sheetapp.homebrew.schema.labels import word_label
from sheetapp.homebrew.source.limits import MAX_TRACK
from sheetapp.i18n import storable_text, tr


class SetWorkedOut(Edit, frozen=True):
    """Turns a maximum that each player gives into a formula, or back."""

    path: Path
    is_worked_out: bool

    def apply(self, draft: Draft) -> None:
        old, new = ("default", "max") if self.is_worked_out else ("max", "default")
        size = draft.get((*self.path, old))
        draft.remove((*self.path, old))
        draft.set((*self.path, new), size if type(size) is int and size else 6)
        if self.is_worked_out and not self.path[2:]:
            leave_random_line(draft, str(self.path[1]))
        mend_all(draft)


def track_settings(c: Controls, path: Path) -> Iterator[Part | None]:
    is_worked_out, label = c.data.get((*path, "max")) is not None, tr("Maximum")
    ways = {False: tr("Each player’s own"), True: tr("Worked out")}
    way = c.pick("way", label, ways, is_worked_out, lambda now: SetWorkedOut(path, now))
    yield labelled(label, way)
    if is_worked_out:
        yield labelled(tr("Formula"), c.formula((*path, "max"), "", name=tr("Formula")))
    else:
        yield labelled(tr("Starts at"), c.number((*path, "default"), "", low=0, high=MAX_TRACK))
    yield from settings(c, path, "below_zero", "small")
    if not path[2:]:
        yield from _states(c, (*path, "states"))


def _states(c: Controls, path: Path) -> Iterator[Part]:
    yield Section(tr("States"), tr("The first that holds is shown."))
    tones = {tone: word_label(tone) for tone in ("bad", "warning", "good")}
    for n in range(len(c.data.items(path))):
        state, name = (*path, n), tr("State {number}", number=n + 1)
        label = c.text((*state, "label"), "", name=name)
        tone = c.choice(
            (*state, "tone"), tones, "", name=tr("Tone of {name}", name=name), default="bad"
        )
        yield Row(
            [
                label,
                tone,
                *arrows(sibling_moves(c.data, state), ["up"], name),
                cross(name, Remove(state)),
            ]
        )
        yield from condition(
            Phrases(c, state), name, (*state, "when"), [*sheet_names(c.data)], Words(tr("When"))
        )
    key = path[1]
    new = {"when": f"{key} <= {key}_max / 2", "label": storable_text(tr("Hurt")), "tone": "warning"}
    yield add_button(tr("Another state"), Insert(path, new))
