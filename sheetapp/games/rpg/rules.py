"""Rage Precognition Grace's rules and rulings in our own words."""

from sheetapp.i18n import tr
from sheetapp.model.game.game import RulesText

RULES = RulesText(
    credit=tr("Rage Precognition Grace is by Jeff Moore (2006)."),
    topics={
        tr("Making a character"): tr(
            "Share 4 points among Rage, Precognition and Grace, with no more than 3 in one. "
            "Your Wounds are twice their sum. Then start as a Warrior (chain, sword), an "
            "Archer (leather, bow) or a Wizard (cloth, staff, one tome)."
        ),
        tr("Tests"): tr(
            "Throw 2d6 and add a stat; you want 8 or more. Two ones fail, whatever you add. "
            "Use Rage for force and threats, Precog to notice or to know, and Grace to "
            "sneak, balance or charm."
        ),
        tr("Armor"): tr(
            "Defense is your Grace, plus 1 in leather, 2 in chain or 3 in plate. Cloth adds 1 "
            "to Precog; chain takes 1 off, and plate 2. A shield trades 1 Precog for 1 "
            "Defense. Speed is 6, or 4 in chain or plate."
        ),
        tr("Fighting"): tr(
            "Every round, 1d6 + Precog sets the order, highest first. On your turn, cast a "
            "spell, run twice your Speed, or move up to your Speed and attack. To strike "
            "someone next to you, test Rage and deal 1d6 + Rage. To shoot, with no enemy next "
            "to you, test Grace and deal 1d6, or 1d6 + 1 in leather."
        ),
        tr("Critical hits"): tr(
            "When the damage die shows 6, make the attack test once more. Pass it, and you "
            "add a second die; if that is a 6 too, a third and last one. The damage bonus "
            "counts once."
        ),
        tr("Magic"): tr(
            "Each tome that you study gives one spell of its colour a day. Casting is a "
            "Precog test, and costs nothing if it fails. For Black Magic, throw 2d6 and pick: "
            "one die plus Precog is the damage, the other is how many are hit. When the "
            "enemies run out, your friends make up the number. White Magic gives back "
            "2d6 + Precog Wounds."
        ),
        tr("Rest and treasure"): tr(
            "A comfortable night mends 1d6 Wounds, a rough one 1. Drinking an elixir raises "
            "a stat by 1 for good: red for Rage, purple for Precog, golden for Grace."
        ),
    },
    rulings=(
        tr("Every Precog roll uses Adjusted Precog: tests, initiative, spell damage and healing."),
        tr("Defense comes off any damage that you take, from spells too. Hitting always takes 8."),
        tr("Once a critical is confirmed, the second damage die counts whatever it shows."),
        tr(
            "Black Magic is critical like a weapon when you pick a 6 for damage. Confirming it "
            "costs no cast and changes no targets."
        ),
        tr("Damage and healing stop at 0."),
        tr(
            "Elixirs can lift a stat past 3, and the Wounds that they add are there to use at once."
        ),
        tr("Any night’s rest brings back the day’s spells."),
        tr("A Wizard’s first tome is already studied, for one cast a day."),
        tr(
            "At 0 Wounds you are unconscious, and at −10 dead, as a catalogue’s summary of the "
            "original edition has it. The sheet says so, and still lets you roll, but the dead do "
            "not recover. The party table passes over both."
        ),
    ),
    summary={
        tr("Tests"): tr("2d6 + stat; 8 or more succeeds. Two ones always fail."),
        tr("Your turn"): tr("Move and attack, run twice your Speed, or cast."),
        tr("Rest"): tr("1d6 Wounds back at an inn, 1 in camp. Spells come back."),
        tr("Black Magic"): tr(
            "Precog test, then 2d6: one die + Precog is damage, the other counts targets."
        ),
        tr("White Magic"): tr("Precog test, then heal 2d6 + Precog. A failed spell is kept."),
        tr("Criticals"): tr("On a damage 6, attack again: a hit adds a die, another 6 a third."),
        tr("Defense"): tr("Comes off the damage that you take (a ruling)."),
    },
    house_rules=("spell_criticals", "adjust_all_precog_rolls"),
)
