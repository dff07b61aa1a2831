"""A button that takes an action: its words, dice and odds, or why it is refused."""

from collections.abc import Mapping

from msgspec import Struct

from sheetapp.i18n import Problem, Text, decimal, joined, tr
from sheetapp.model.actions.action import NO_DICE, Action, Options
from sheetapp.model.actions.options import Option, RowField, read_options
from sheetapp.model.actions.preview import percent, preview
from sheetapp.model.actions.roll import Roll
from sheetapp.model.actions.throws import Throw
from sheetapp.model.game.layout import Button
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.derived import itemised
from sheetapp.model.values.fields import NO_VALUES, ToggleField
from sheetapp.view.sheet.outcomes import (
    OutcomeView,
    VerdictShare,
    outcome_views,
    says_more,
    shares_of,
)
from sheetapp.view.sheet.viewer import Viewer

PICK_DICE = tr("pick the dice")


class Outlook(Struct, frozen=True):
    formula: Text = ""
    chance: Text = ""
    average: Text = ""
    """For a roll with no verdict, which has no chances to show."""
    throw: Throw | None = None
    refusal: Text = ""
    outcomes: tuple[OutcomeView, ...] = ()
    shares: tuple[VerdictShare, ...] = ()
    """In place of a chance, where there are verdicts but no success."""

    @property
    def strip(self) -> tuple[OutcomeView, ...]:
        """The outcomes to draw as a bar. Empty if one percentage tells as much."""
        is_wanted = self.shares or len(self.outcomes) > (2 if self.chance else 1)
        return self.outcomes if is_wanted else ()

    @property
    def verdicts(self) -> list[Text]:
        """Each verdict with its chance, unless they are plain success and failure."""
        return [each.text for each in self.outcomes] if says_more(self.outcomes) else []

    @property
    def working(self) -> Text:
        """The dice and each term, by name."""
        if self.throw is None:
            return self.refusal
        terms = (term.text for term in itemised(self.throw.terms) if term.value)
        return joined(", ", [self.throw.dice.spoken, *terms])


class ButtonView(Struct, frozen=True):
    action: str
    options: Options
    """The options that the button itself sets."""
    title: Text
    """Names this very roll, by its weapon or skill for example."""
    label: Text
    labelled: bool
    icon: str
    has_own_icon: bool
    accent: str
    minor: bool
    reminder: Text
    outlook: Outlook
    trial: Outlook | None
    asks: Option | None
    """The number to ask for before the action is taken."""
    switches: tuple[Option, ...]
    """The toggles that are offered together with that number, and the dice to pick."""
    asks_target: bool
    row_lists: Mapping[str, str]
    """For each option that names a row, the key of that row's list."""
    text_key: str = ""
    """The key of the book's own words for it, if a pack has them."""

    @property
    def asks_first(self) -> bool:
        return bool(self.asks or self.switches)


def with_ellipsis(label: Text) -> Text:
    """The label of a button that asks something before it acts."""
    return tr("{label}…", label=label)


def button_view(
    sheet: Sheet, block: Button, viewer: Viewer, row: Options = NO_VALUES
) -> ButtonView:
    action, fixed = sheet.game.action(block.action), {**block.options, **row}
    asks = next((o for o in action.options if o.required and o.key not in fixed), None)
    options = action.accepted_options(viewer.options) | fixed
    switches = tuple(
        each
        for each in action.options
        if each.picks_dice or (asks and isinstance(each.field, ToggleField))
    )
    seen = Outlook() if asks else outlook(action, sheet, options)
    is_open = bool(asks or (switches and seen.refusal == NO_DICE))
    if is_open and not asks:
        seen = Outlook(PICK_DICE)
    return ButtonView(
        action.key,
        fixed,
        action.title_for(sheet, fixed),
        block.label or action.label,
        block.label != "",
        block.icon or action.icon,
        bool(block.icon),
        action.accent,
        block.minor,
        action.reminder,
        seen,
        outlook(action, viewer.trial, options) if viewer.trial and not is_open else None,
        asks,
        switches,
        action.key in viewer.aimed_actions,
        {o.key: o.field.rows for o in action.options if isinstance(o.field, RowField)},
        viewer.text_keys.get(action.key, ""),
    )


def outlook(action: Action, sheet: Sheet, options: Options) -> Outlook:
    throw, chance, refusal, outcomes, mean = preview(action, sheet, options)
    if throw is None:
        return Outlook(refusal=refusal)
    average: Text = ""
    views = outcome_views(outcomes)
    shares = shares_of(outcomes) if chance is None else ()
    named = {each.words for each in throw.judge.verdicts} - {""} if throw.judge else ()
    if chance is None and len(views) == 1 < len(named):
        # As things stand, only one of its verdicts can come up.
        shares = (VerdictShare(views[0].text, views[0].tone),)
    elif mean is not None and not (throw.can_succeed or throw.picks_entry) and len(outcomes) < 2:
        average = tr("avg {mean}", mean=decimal(float(mean))) if throw.has_total else ""
    shown = "" if chance is None else percent(chance)
    return Outlook(throw.formula, shown, average, throw, "", views, shares)


def forecast(sheet: Sheet, action: str, options: Options) -> tuple[Text, bool]:
    """The last step that an action would take before any dice, and whether it is refused."""
    try:
        taken = sheet.game.action(action)
        lines = Roll(taken, sheet, read_options(taken.options, sheet, options)).played(None).lines
    except Problem as problem:
        return problem.text, True
    return (lines[-1] if lines else ""), False
