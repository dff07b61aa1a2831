"""The labels, help and defaults of the keys of actions, offers and kits."""

from sheetapp.homebrew.schema.labels.about import About
from sheetapp.i18n import tr

CHANGES = {
    "pay": About(tr("Costs"), tr("With too little, it cannot be done.")),
    "lose": About(tr("Lose"), tr("Lowers numbers, or steps dice down.")),
    "gain": About(tr("Gain"), tr("Raises numbers, or steps dice up.")),
    "set": About(tr("Set to"), tr("Gives fields new values.")),
    "restore": About(tr("Refill"), tr("Makes these full again.")),
    "add_row": About(tr("Add to a list"), tr("Adds rows, or lines of text.")),
    "remove_rows": About(tr("Remove from a list"), tr("Removes some rows, or all.")),
}
CONSEQUENCE = {
    **CHANGES,
    "verdict": About(tr("Verdict"), tr("The name of the result.")),
    "mark": About(tr("Marked as"), tr("A critical or a fumble gets an icon.")),
    "deals": About(tr("Deals damage"), tr("The amount, before the target’s protection.")),
    "heals": About(tr("Heals another"), tr("The amount that the target gets back.")),
    "then": About(tr("Then"), tr("The action that follows.")),
    "with": About(tr("Passing on"), tr("Options for the action that follows.")),
}
ACTION = {
    **CONSEQUENCE,
    "like": About(tr("Copy of"), tr("An earlier action whose settings it takes.")),
    "for": About(tr("For"), tr("Stats, or the rows of a list, that each get one.")),
    "only": About(tr("Only for rows where"), tr("A condition on the row’s columns.")),
    "refuse": About(tr("Refused when"), tr("Conditions that forbid it, each with a reason.")),
    "dice": About(tr("Groups of dice"), tr("Dice with names of their own.")),
    "roll": About(tr("Dice"), tr("What is thrown, and what is added.")),
    "best_of": About(tr("Best of"), tr("Several rolls, of which the highest counts.")),
    "pool": About(tr("Read as a pool"), tr("The highest die counts, or successes are counted.")),
    "keep": About(tr("Dice that count"), tr("How many of the best are added up."), 1),
    "empty": About(tr("With no dice"), tr("Throw so many, and take the worst.")),
    "draw": About(tr("Draws from"), tr("A bag or a deck.")),
    "counts_as": About(tr("Counts as"), tr("A formula in place of the total.")),
    "at_least": About(tr("Must reach"), tr("Succeeds with this or more.")),
    "above": About(tr("Must beat"), tr("Succeeds with more than this.")),
    "at_most": About(tr("Must not exceed"), tr("Succeeds with this or less.")),
    "below": About(tr("Must stay under"), tr("Succeeds with less than this.")),
    "always_succeeds": About(tr("Always succeeds on"), tr("What the dice alone show.")),
    "always_fails": About(tr("Always fails on"), tr("What the dice alone show.")),
    "succeeds": About(tr("Succeeds when"), tr("A condition in place of a target.")),
    "offers": About(tr("After the throw"), tr("What the player may then do to the roll.")),
    "table": About(tr("Rolls on"), tr("Shows that table’s entry for the total.")),
    "work_out": About(tr("Worked out"), tr("Named formulas, shown as steps.")),
    "outcomes": About(tr("Results"), tr("The first that holds applies.")),
    "also": About(tr("Also"), tr("Each that holds applies beside the result.")),
    "tell": About(tr("Tells of"), tr("Values whose changes join the result’s text.")),
}
GROUP = {
    "roll": ACTION["roll"],
    "pick": About(tr("The player picks"), tr("Whether it goes in, or how many at most.")),
    "default": About(tr("Picked at first"), tr("What is picked until the player changes it.")),
    "penalty": About(tr("Penalty"), tr("Each of its dice takes a die away."), False),
    "beside": About(tr("Thrown beside"), tr("It is not part of the pool."), False),
    "worth": About(tr("Worth"), tr("What its faces count as.")),
}
DRAW = {
    "from": ACTION["draw"],
    "count": About(tr("Count"), tr("How many are drawn."), 1),
    "put_back": About(tr("Put back at once"), tr("Otherwise they stay out."), False),
}
REMOVAL = {
    "where": ACTION["only"],
    "most": About(tr("At most"), tr("How many rows can go.")),
}
OFFER = {
    **CHANGES,
    "for": About(tr("For"), tr("A list whose rows each get one.")),
    "times": About(tr("Times"), tr("How often one roll can take it."), 1),
    "add": About(tr("Adds"), tr("A number or dice that join the roll.")),
    "replace": About(tr("Counts as"), tr("A formula in place of the total.")),
    "reroll": About(tr("Throws again"), tr("All dice, or those that meet a condition.")),
    "choose": About(tr("The player picks"), tr("How many dice can be picked to throw again.")),
}
