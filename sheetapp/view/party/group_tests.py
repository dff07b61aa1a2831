"""The tests that a party can be asked to take, found among the buttons of its sheets."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from msgspec import Struct

from sheetapp.i18n import Text
from sheetapp.model.actions.action import Action
from sheetapp.model.actions.free_roll import AT_LEAST
from sheetapp.model.actions.options import Option
from sheetapp.model.game.game import Game
from sheetapp.model.party.group_tests import Check
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.model.values.fields import NO_VALUES, NumberField, Values
from sheetapp.structs import replace
from sheetapp.view.sheet.buttons import PICK_DICE, ButtonView, outlook
from sheetapp.view.sheet.sheet import sheet_view


class CheckView(Struct, frozen=True):
    title: Text
    check: Check
    goal: Option | None
    """Its difficulty. This is AT_LEAST for a roll that the game gives no verdict."""
    can_succeed: bool
    """Whether it succeeds or fails even if no difficulty is given."""
    has_failure: bool
    """Whether one of its verdicts is bad."""
    row: Values = NO_VALUES
    """The cells of the row that it names, such as a skill. Empty if every sheet has the test."""
    fallback: Check | None = None
    """What someone takes who lacks that row."""


def checks_of(game: Game, sheets: Iterable[Sheet]) -> list[CheckView]:
    """Those that every sheet has come first, and then the rows' in the order of their titles."""
    found: dict[tuple[str, str], CheckView] = {}
    for sheet in sheets:
        for each in _thrown(sheet):
            found.setdefault((each.check.action, str(each.title).casefold()), each)
    tests = _tests_among(game, [*found.values()])
    plain = [each for each in tests if not each.row]
    by_row = (replace(each, fallback=_fallback(each, plain)) for each in tests if each.row)
    return [*plain, *sorted(by_row, key=lambda each: str(each.title).casefold())]


def _tests_among(game: Game, thrown: Sequence[CheckView]) -> list[CheckView]:
    judged = [each for each in thrown if each.goal or each.can_succeed or each.has_failure]
    if not judged:
        return [replace(each, goal=AT_LEAST) for each in thrown]
    aimed = game.party.aimed_actions
    peaceful = [each for each in judged if each.check.action not in aimed]
    if any(each.goal or each.can_succeed for each in peaceful):
        return peaceful
    # In some games the one roll for any task is an attack too.
    return [each for each in judged if each.goal or each.can_succeed] or peaceful or judged


def _fallback(test: CheckView, plain: Sequence[CheckView]) -> Check | None:
    """The same action without the row, such as a skill's stat alone, or else the only test."""
    for action, options in (each.check for each in plain):
        if action == test.check.action and all(test.row.get(k) == v for k, v in options.items()):
            return Check(action, options)
    return plain[0].check if len(plain) == 1 else None


@lru_cache(maxsize=32)
def _thrown(sheet: Sheet) -> list[CheckView]:
    """Cached, because the form is built anew at every tick."""
    rules = sheet.game.party
    skipped = *rules.rests, rules.initiative.action if rules.initiative else ""
    buttons = (each for each in sheet_view(sheet).rolls() if each.action not in skipped)
    return [view for each in buttons if (view := _view(sheet, each))]


def _view(sheet: Sheet, button: ButtonView) -> CheckView | None:
    action, seen = sheet.game.action(button.action), button.outlook
    if seen.formula == PICK_DICE:
        # Any one of its dice shows what kind of roll it is.
        picks = ({**button.options, e.key: 1} for e in button.switches if e.picks_dice)
        seen = next((e for e in map(partial(outlook, action, sheet), picks) if e.throw), seen)
    throw = seen.throw
    if throw is None or throw.picks_entry or (throw.can_succeed and not action.has_verdict):
        return None
    rows = {
        k: (rows, button.options[k]) for k, rows in button.row_lists.items() if k in button.options
    }
    names = {key: str(sheet.row_name(*place)) for key, place in rows.items()}
    return CheckView(
        button.title,
        Check(action.key, {**button.options, **names}),
        _goal_of(action),
        throw.can_succeed,
        any(each.tone == "bad" for each in seen.outcomes),
        next((sheet.row(*place) for place in rows.values()), NO_VALUES),
    )


def _goal_of(action: Action) -> Option | None:
    goals = (each for each in action.options if each.sets_goal)
    return next((each for each in goals if isinstance(each.field, NumberField)), None)
