"""S.T.A.G.E.'s rules and rulings in our own words."""

from sheetapp.i18n import tr
from sheetapp.model.game.game import RulesText

RULES = RulesText(
    credit=tr("S.T.A.G.E. is by The Semi-Retired Gamer (version 2 draft, 2022)."),
    topics={
        tr("Making a character"): tr(
            "There is nothing to buy or roll. State three facts: a race, an occupation, and a "
            "secret that only you and the GM know. Name three things that you are good at "
            "(boons) and one that you are bad at (a bane), and carry whatever fits. The game "
            "expects each group to bend it, so the sheet forbids nothing."
        ),
        tr("Tasks"): tr(
            "Throw a d6. With a boon, throw two and take the better; with a bane, the worse. "
            "You must beat the difficulty, which the GM names or throws: matching it is not "
            "enough. In a contest, the higher total wins."
        ),
        tr("Edges and Rank"): tr(
            "For one of your facts, the GM may grant an edge: a different die, or a bonus. "
            "Rank is experience in your occupation. The GM raises it, and it counts only on "
            "tasks of that trade."
        ),
        tr("Health"): tr(
            "You have 6 Health, and each hit takes 1. From 3 down you are wounded: you roll "
            "at −1, and a boon no longer helps with anything physical."
        ),
    },
    rulings=(
        tr(
            "Boons, banes and extra dice are netted first, so a boon and a bane cancel out. "
            "Each one left over adds a die. Wounds never take away a bane’s die."
        ),
        tr("A Rank is worth +1, and a difficulty left to chance is one d6."),
        tr("The −1 for wounds counts on all tasks, physical or not."),
        tr(
            "At the party table, an attack is a contest against the target’s plain d6, unless the "
            "GM names a difficulty."
        ),
        tr("Nobody wins a tied contest. The tray offers to throw again."),
        tr(
            "The draft is silent on 0 Health and on healing. The sheet calls you down, and the GM "
            "says when you recover. Health stays between 0 and its maximum."
        ),
    ),
    summary={
        tr("Tasks"): tr("Throw a d6 and beat the difficulty. Matching it fails."),
        tr("Contests"): tr("The higher total wins. On a tie, throw again."),
        tr("Boons and banes"): tr(
            "Throw two dice: keep the better for a boon, the worse for a bane."
        ),
        tr("Edges and Rank"): tr("An edge gives its die or bonus. Add Rank in your occupation."),
        tr("Wounded"): tr("At 3 Health or fewer: −1, and no boon die on physical tasks."),
    },
)
