"""The labels, help and defaults of the keys at the top of a file, of the layout and the party."""

from sheetapp.homebrew.schema.labels.about import About
from sheetapp.i18n import tr

GAME = {
    "format": About(tr("Format"), tr("The version of the file’s format.")),
    "id": About(tr("Id"), tr("What characters remember the game by.")),
    "name": About(tr("Name"), tr("The game’s title.")),
    "short_name": About(tr("Short name"), tr("Shown where room is tight.")),
    "tagline": About(tr("Tagline"), tr("One line about the game.")),
    "icon": About(tr("Icon"), tr("A small picture."), "dices"),
    "color": About(tr("Colour"), tr("The colour of its marks."), "teal"),
    "look": About(tr("Look"), tr("The type and frames of its page."), "plain"),
    "emblem": About(tr("Emblem"), tr("The drawing beside its name.")),
    "credit": About(tr("Credit"), tr("Its author and licence.")),
    "rulings": About(tr("Rulings"), tr("How you read unclear rules.")),
    "rules": About(tr("Rules"), tr("Topics, each with a title and a text.")),
    "tables": About(tr("Tables"), tr("To roll on, look up in, or suggest from.")),
    "ladders": About(tr("Ladders"), tr("Gives words to numbers.")),
    "fields": About(tr("Fields"), tr("What a sheet stores.")),
    "derived": About(tr("Totals"), tr("Numbers that are worked out.")),
    "advice": About(tr("Advice"), tr("Shown above the sheet while it applies.")),
    "options": About(tr("Options"), tr("What a player can set for a roll.")),
    "offers": About(tr("Offers"), tr("What the player may then do to the roll.")),
    "actions": About(tr("Actions"), tr("Rolls and buttons.")),
    "kits": About(tr("Kits"), tr("What a class or background gives.")),
    "random": About(tr("Random characters"), tr("How each value is rolled or picked.")),
    "layout": About(tr("Layout"), tr("Where things stand on the sheet.")),
    "party": About(tr("Party table"), tr("How fights, rests and loot work.")),
}
TABLE = {
    "roll": About(tr("Dice"), tr("Found from its ranges, unless given.")),
    "columns": About(tr("Columns"), tr("A second key to look up by.")),
}
LAYOUT = {
    "subtitle": About(tr("Under the name"), tr("Up to 2 texts.")),
    "buttons": About(tr("Beside the name"), tr("Up to 4 actions.")),
    "setup": About(tr("For a new character"), tr("Up to 2 actions, shown until refused.")),
    "cards": About(tr("Cards"), tr("The sheet’s cards, in order.")),
}
CARD = {
    "show": About(tr("Shows"), tr("What is on it, line by line.")),
    "title": About(tr("Title"), tr("Its heading.")),
    "corner": About(tr("In the corner"), tr("One small thing beside the title.")),
    "page": About(tr("Page"), tr("That of the card before, unless given.")),
    "also_on": About(tr("Also on"), tr("Other pages that show its row.")),
    "row": About(tr("Row"), tr("That of the card before, unless given.")),
    "column": About(tr("Column"), tr("Cards in one column stack.")),
    "width": About(tr("Width"), tr("Its share of the row."), 1),
}
TEXT = {
    "heading": About(tr("Bold"), tr("Shown as a heading."), False),
    "as_written": About(tr("As written"), tr("Braces are left alone."), False),
    "table": About(tr("From a table"), tr("A table to show in its place.")),
}
PARTY = {
    "health": About(tr("Health"), tr("The track that sums up a character.")),
    "protection": About(tr("Protection"), tr("The number that comes off damage.")),
    "harm": About(tr("Taking damage"), tr("The action that takes an amount of damage.")),
    "initiative": About(tr("Initiative"), tr("The roll whose higher total goes first.")),
    "initiative_rounds": About(tr("Rounds that it holds"), tr("With 0, the whole fight."), 1),
    "initiative_asks": About(tr("Asked first"), tr("An option that the GM answers for all.")),
    "initiative_tokens": About(tr("Tokens for a hero"), tr("Turns are then drawn from a bag.")),
    "foe_tokens": About(tr("Tokens for a foe"), tr("As many as for a hero, unless given.")),
    "numbers": About(tr("At a glance"), tr("Up to 6 numbers.")),
    "rests": About(tr("Rests"), tr("Actions for the whole party.")),
    "contest": About(tr("Contests"), tr("Rolls whose totals two sides compare.")),
    "money": About(tr("Money"), tr("Numbers that loot shares out.")),
    "goods": About(tr("Goods"), tr("Lists that loot goes into.")),
    "spells": About(tr("Spells"), tr("Lists whose actions are at hand in a fight.")),
    "experience": About(tr("Experience"), tr("Numbers that the journal notes.")),
    "foe": About(tr("A foe starts with"), tr("Values of a quick foe.")),
    "foe_health": About(tr("A foe’s health"), tr("What a quick foe starts with."), 6),
    "beaten": About(tr("Down when"), tr("Who is down is passed over in a fight.")),
    "dead": About(tr("Dead when"), tr("The dead do not recover.")),
}
WORDS = {
    "good": tr("Good"),
    "warning": tr("Mixed"),
    "bad": tr("Bad"),
    "critical": tr("Critical"),
    "fumble": tr("Fumble"),
    "boxes": tr("Boxes"),
    "clock": tr("Clock"),
    "ticks": tr("Ticks"),
    "red": tr("Red"),
    "purple": tr("Purple"),
    "gold": tr("Gold"),
    "teal": tr("Teal"),
    "green": tr("Green"),
    "ink": tr("Ink"),
    "plain": tr("Plain"),
    "fantasy": tr("Fantasy"),
    "ancient": tr("Ancient"),
    "playbill": tr("Playbill"),
    "science-fiction": tr("Science fiction"),
}
