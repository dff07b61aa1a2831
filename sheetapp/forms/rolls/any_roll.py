"""Any roll: dice that are clicked or typed, a goal, and the character's favourite rolls."""

from functools import partial

from sheetapp.dice import Die, Repeated, pool
from sheetapp.dice.notation import NotationError, add_die, parse_repeated
from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Keys,
    Part,
    Pill,
    Remark,
    Row,
    chip,
    refusal,
)
from sheetapp.forms.pickers import number_picker
from sheetapp.forms.tables import ROLL_ON_A_TABLE, TABLES
from sheetapp.i18n import joined, tr
from sheetapp.model.actions.free_roll import AT_LEAST
from sheetapp.model.actions.options import MODIFIER
from sheetapp.model.values.fields import MAX_LINE_LENGTH
from sheetapp.play.commands.characters import AddFavourite, RemoveFavourite
from sheetapp.play.commands.rolls import RollNotation
from sheetapp.play.tables import has_tables_to_roll
from sheetapp.view.rolls.next_roll import FavouriteView, reading

_POOL_DICE = (4, 6, 8, 10, 12, 20, 100)
_NOTATION, _GOAL, _ROLLED = "$notation", "$goal", "$rolled"
_EARLIER, _SAVE, _READING = tr("Earlier rolls"), tr("Save as a favourite"), tr("Reading")


def any_roll_form(context: FormContext) -> Form:
    text, goal = context.text(_NOTATION), context.text(_GOAL)
    target = int(goal) if goal.removeprefix("-").isdecimal() and len(goal) < 12 else None
    throw = refusal(tr("Click some dice, or type a roll such as 2d6+1."))
    told: list[Part] = []
    if text.strip():
        throw = Click(RollNotation(text.strip(), target), sets={_ROLLED: text})
        try:
            told = [_reading(context, text.strip(), parse_repeated(text), target)]
        except NotationError as error:
            told, throw = _mistake(text, error), Click()
    # The list of earlier rolls holds everyone's, so a guest is not shown it.
    history = () if context.player.is_guest else tuple(context.play.log.notations)
    example = pool(4, 6, highest=3).notation
    box = DraftText(_NOTATION, tr("Dice notation"), example, enter=throw, history=history)
    recall = Click(opens=FormSource("earlier", partial(_earlier_form, history)))
    clear = Click(sets={_NOTATION: "", _GOAL: ""})
    beside = Button("", recall, "quiet", icon="history", name=_EARLIER) if history else None
    if text:
        beside = Button("", clear, "quiet", icon="x", name=tr("Clear the roll"))
    goal_button = _goal_button(target) if text or target is not None else None
    line = Row([box, beside, goal_button, Button(tr("Throw"), throw, "solid")])
    favourites = [_favourite(context, each) for each in context.views.favourites()]
    parts = [_dice(context), line, *told, Chips(favourites) if favourites else None]
    return Form("", parts, is_compact=True)


ANY_ROLL = FormSource("any_roll", any_roll_form)


def _dice(context: FormContext) -> Keys:
    # After a roll, the next die starts a new pool.
    pooled = "" if context.text(_NOTATION) == context.text(_ROLLED) else context.text(_NOTATION)

    def button(sides: int) -> Button:
        add = Click(sets={_NOTATION: add_die(pooled, sides)[:MAX_LINE_LENGTH], _ROLLED: ""})
        return Button(tr("d%") if sides == 100 else Die(sides).name, add, repeats=True)

    keys = [*map(button, _POOL_DICE)]
    if has_tables_to_roll(context.play, context.player):
        name = ROLL_ON_A_TABLE
        # A phone has no tooltips, so there a word stands in place of the icon.
        label, icon = (tr("Tables"), "") if context.player.is_guest else ("", "scroll-text")
        keys.append(Button(label, Click(opens=TABLES), "tint", "teal", icon, name, hint=name))
    return Keys(keys)


def _goal_button(target: int | None) -> Button:
    name, hint = tr("Goal"), tr("The total to reach. Click again to clear it.")
    if target is None:
        picker = number_picker("goal", AT_LEAST, None, lambda n: Click(sets={_GOAL: str(n)}))
        return Button(name, Click(opens=picker), hint=hint)
    return Button(f"≥ {target}", Click(sets={_GOAL: ""}), "solid", "purple", name=name, hint=hint)


def _reading(context: FormContext, text: str, dice: Repeated, target: int | None) -> Row:
    modifier = int(context.player.state.next_roll.values.get(MODIFIER.key, 0))
    notation = f"{dice.notation}{modifier:+}" if modifier else text
    save = Click(opens=FormSource("favourite", partial(_favourite_form, notation, target)))
    if context.player.state.shown is None:
        save = refusal(tr("Favourites are saved with a character, so open one first."))
    star = Button("", save, "quiet", icon="star", name=_SAVE)
    return Row([Remark(reading(dice, modifier, target), name=_READING), star])


def _mistake(text: str, error: NotationError) -> list[Part]:
    """Points at the mistake, and offers what may have been meant."""
    start, end = error.start, error.end
    spot = text[start:end][:30].strip() or "…"
    pointed = f"{text[max(0, start - 20) : start]} ▸ {spot} ◂ {text[end : end + 20]}".strip()
    fixes = []
    for fix in error.fixes:
        goal = {} if fix.target is None else {_GOAL: str(fix.target)}
        load = Click(sets={_NOTATION: fix.notation, **goal})
        fixes.append(Button(fix.notation[:30], load, detail=fix.meaning, hint=fix.meaning))
    return [Remark(joined("\n", [pointed, error.text]), "bad", _READING), Chips(fixes)]


def _earlier_form(history: tuple[str, ...], _: FormContext) -> Form:
    chips = [chip(each, Click(sets={_NOTATION: each})) for each in history[::-1][:20]]
    return Form(_EARLIER, [Chips(chips)])


def _favourite_form(notation: str, target: int | None, context: FormContext) -> Form:
    name = context.text("favourite").strip() or notation
    add = Click(AddFavourite(context.character, name, notation, target), {"favourite": ""}, 1)
    box = DraftText("favourite", tr("Name"), notation, has_focus=True)
    return Form(_SAVE, [box], [Button(tr("Add"), add, is_default=True)])


def _favourite(context: FormContext, view: FavouriteView) -> Pill:
    name, remove = view.name, Click(RemoveFavourite(context.character, view.name))
    throw = Click(RollNotation(view.notation, view.target, name))
    roll = Button(name[:24], throw, "tint", "gold", hint=name, outlook=view.outlook)
    cross = Button("", remove, "quiet", icon="x", name=tr("Remove {name}", name=name))
    return Pill(name, [roll, cross])
