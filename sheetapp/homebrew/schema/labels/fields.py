"""The labels, help and defaults of the keys of fields, columns, options and derived values."""

from sheetapp.homebrew.schema.labels.about import About
from sheetapp.i18n import tr

COMMON = {
    "label": About(tr("Name"), tr("What players see.")),
    "short": About(tr("Short name"), tr("Shown where room is tight.")),
    "hint": About(tr("Hint"), tr("Shown when pointed at.")),
    "icon": About(tr("Icon"), tr("A small picture.")),
    "color": About(tr("Colour"), tr("The colour of its marks.")),
    "when": About(tr("When"), tr("A condition that must hold.")),
    "text": About(tr("Text"), tr("A name in braces stands for its value.")),
    "tone": About(tr("Tone"), tr("Whether it looks good or bad.")),
    "ladder": About(tr("Ladder"), tr("Gives words to numbers.")),
    "signed": About(tr("With a sign"), tr("Shows 2 as +2."), False),
    "formula": About(tr("Formula"), tr("How it is worked out.")),
    "min": About(tr("At least"), tr("The lowest that it can be.")),
    "max": About(tr("At most"), tr("The highest that it can be.")),
    "adds": About(tr("Adds to"), tr("What it adds to totals.")),
}
TYPES = {
    "text": About(tr("Text"), tr("A line or a paragraph")),
    "number": About(tr("Number"), tr("A whole number")),
    "toggle": About(tr("Tick box"), tr("Yes or no")),
    "choice": About(tr("Choice"), tr("One of several")),
    "die": About(tr("Die"), tr("A size of die")),
    "stepping_die": About(tr("Stepping die"), tr("A die that shrinks with use")),
    "track": About(tr("Track"), tr("Runs down from a maximum")),
    "boxes": About(tr("Boxes"), tr("Marked one by one")),
    "list": About(tr("List"), tr("Rows with columns")),
    "bag": About(tr("Bag"), tr("Tokens to draw")),
    "deck": About(tr("Deck"), tr("Playing cards to draw")),
    "row": About(tr("Row of a list"), tr("One of the character’s things")),
}
FIELD = {
    "type": About(tr("Kind"), tr("What it holds.")),
    "locks": About(tr("Locked in play"), tr("Locking the sheet freezes it."), False),
    "default": About(tr("Starts at"), tr("Its value on a new sheet.")),
    "long": About(tr("Several lines"), tr("Gives it room for a paragraph."), False),
    "secret": About(tr("Secret"), tr("Can be hidden from others."), False),
    "grows": About(tr("Grows"), tr("Gets more lines as it is filled."), False),
    "suggest": About(tr("Suggestions"), tr("The tables that suggest entries.")),
    "pips": About(tr("Dots"), tr("How many dots set it.")),
    "choices": About(tr("Choices"), tr("What can be chosen.")),
    "stats": About(tr("Stats"), tr("Lets the player choose among these stats.")),
    "table": About(tr("From a table"), tr("Takes its choices from a table’s keys.")),
    "sides": About(tr("Sizes"), tr("The dice that it can be."), [4, 6, 8, 10, 12]),
    "runs_out": About(tr("Can run out"), tr("Below its smallest die, it is used up."), False),
    "empties": About(tr("Starts full"), tr("For what is used up."), False),
    "style": About(tr("Drawn as"), tr("Boxes, a clock or ticks."), "boxes"),
    "per_box": About(tr("Marks in a box"), tr("1, or 4 for ticks, unless given.")),
    "labels": About(tr("Words for the boxes"), tr("From the first box on.")),
    "numbered": About(tr("Numbered"), tr("Each box shows its number."), False),
    "below_zero": About(tr("Goes below 0"), tr("Otherwise it stops at 0."), False),
    "small": About(tr("Small"), tr("Takes one line, and shows no states."), False),
    "states": About(tr("States"), tr("The first that holds is shown.")),
    "columns": About(tr("Columns"), tr("What each row has besides its name.")),
    "show": About(tr("Shown in each row"), tr("Other columns are in the row’s details.")),
    "add_label": About(tr("Button for adding"), tr("Its words, such as “Add a spell”.")),
    "slots": About(tr("Slots"), tr("How much room the list has.")),
    "takes": About(tr("Each row takes"), tr("How many slots a row fills."), 1),
    "buttons": About(tr("Buttons"), tr("The actions that get a button here.")),
    "tokens": About(tr("Tokens"), tr("What the bag holds, and how many of each.")),
    "jokers": About(tr("Jokers"), tr("How many the deck has."), 0),
    "values": About(tr("Worth of cards"), tr("What aces, court cards and jokers count as.")),
    "party": About(tr("Shared by the party"), tr("All who are seated draw from one."), False),
    "reshuffles": About(tr("Refills itself"), tr("When too few are left, all go back."), False),
}
COLUMN = {
    "only": About(tr("Only for rows where"), tr("A condition on the row’s columns.")),
    "optional": About(tr("Optional"), tr("It is empty until the player gives it."), False),
}
OPTION = {
    "ask": About(tr("Always ask"), tr("The player is asked at each roll."), False),
    "list": About(tr("List"), tr("The list to pick a row from.")),
}
CHOICE = {"value": About(tr("Worth"), tr("What it counts as in formulas."), 0)}
RANKS = {
    "ace": About(tr("Ace"), CHOICE["value"].help, 1),
    "jack": About(tr("Jack"), CHOICE["value"].help, 11),
    "queen": About(tr("Queen"), CHOICE["value"].help, 12),
    "king": About(tr("King"), CHOICE["value"].help, 13),
    "joker": About(tr("Joker"), CHOICE["value"].help, 0),
}
TOKEN = {"count": About(tr("Count"), tr("How many there are."), 1)}
DERIVED = {"hidden": About(tr("Hidden"), tr("Stays off the sheet unless a card shows it."), False)}
