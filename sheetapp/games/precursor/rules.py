"""Precursor's rules and rulings in our own words."""

from sheetapp.i18n import tr
from sheetapp.model.game.game import RulesText

RULES = RulesText(
    credit=tr("Precursor and Forge Engine are by Dustin Evermore, and are his trademarks."),
    topics={
        tr("Making a character"): tr(
            "Spend 12 points on six stats, where 0 is ordinary and −3 the least. A step costs "
            "1 up to 6, and 2 beyond. Spend 15 points on skills, no more than 4 on one. Each "
            "fault earns 1 or 2 points: these alone pay for benefits, and any that remain "
            "can go to skills. Enter your Hits yourself; the rulebook’s example has 24."
        ),
        tr("Checks"): tr(
            "Add a stat and a skill to 2d6, and reach the Success Number: 8, or what your "
            "opponent rolled. Two sixes earn another d6, and so does every 6 after that. Two "
            "ones always fail, perhaps with a mishap. Perception is a check of IN alone."
        ),
        tr("Degrees of success"): tr(
            "Your margin is how far you passed the Success Number. Every 3 points lift the "
            "degree, and the damage with it: Marginal ×1, Basic ×2 from 3, Good ×3 from 6, "
            "Superior ×4 from 9, Excellent ×5 from 12 and Incredible ×6 from 15."
        ),
        tr("Fighting"): tr(
            "Initiative is 2d6 + DE and lasts three rounds; DE, then SP, then a d20 settle "
            "ties. You get three actions a round, two of them attacks at most, and each is 2 "
            "harder than the last. Waiting costs 1 for the round. To hit, check the weapon’s "
            "skill, against the Dodge total if there is one. Add ST to the weapon’s dice, "
            "multiply by the degree, and take off armor."
        ),
        tr("Defending"): tr(
            "A Dodge is one of your actions, and earlier ones make it harder as usual. Check "
            "your Dodge skill: the total is the Success Number of attacks on you."
        ),
        tr("Wounds"): tr(
            "Each quarter of your Hits that you lose brings a worse wound level: minor, "
            "major, severe, mortal. The sheet applies no penalty; put the GM’s in the modifier."
        ),
        tr("Improving a skill"): tr(
            "Train for a week under someone better, and pay the skill’s next value in "
            "Experience. If a d8 reaches that value, the skill goes up by 1."
        ),
    },
    rulings=(
        tr(
            "The extra d6 after two sixes is thrown without asking, as it can only help. "
            "Perception gets it too; initiative does not."
        ),
        tr("A stat below 0 refunds a point for each step. Each skill level costs a point."),
        tr(
            "With a weapon whose skill you lack, you add DE alone. When you rename a skill, its "
            "weapons follow."
        ),
        tr("Damage stops at 0."),
        tr(
            "A parry is a Dodge made with a weapon’s skill and its defense. Either holds until "
            "your next turn. Without the skill, you add DE alone."
        ),
        tr("How Hits come back is not known, so the GM gives an amount."),
        tr("Failed training still costs the Experience. A d8 cannot take a skill past 8."),
        tr("Whoever acts wins a tied contest, and two ones lose it."),
    ),
    summary={
        tr("Checks"): tr("2d6 + stat + skill; reach 8, or the opponent’s total."),
        tr("Naturals"): tr("Two sixes add a d6, again on each 6. Two ones fail."),
        tr("Damage"): tr("(Weapon dice + ST) × degree, less armor."),
        tr("A round"): tr("Three actions, two attacks at most; −2 for each earlier one."),
        tr("Improving"): tr("Pay the new value in Experience, and reach it on a d8."),
    },
)
