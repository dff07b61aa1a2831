"""S.T.A.G.E.'s suggested names, boons and banes, also used for random characters."""

from sheetapp.i18n import tr

NAMES = (
    "Ada Quill", "Basil Okoro", "Cleo Marchetti", "Dash Rourke", "Effie Lark", "Felix Amadi",
    "Grusk", "Hana Voss", "Ivo Castellan", "Juno Pike", "Kit Sorrel", "Lazlo Bright", "Mags Dunne",
    "Nico Serrano", "Opal Winter", "Piet Halloran", "Quinn Adair", "Rosa Tull", "Silas Webb",
    "Thessaly", "Uma Redfern", "Vik Sandoval", "Wren Abara", "Zeke Morrow",
)  # fmt: skip

RACES = (
    tr("Human"),
    tr("Elf"),
    tr("Dwarf"),
    tr("Orc"),
    tr("Goblin"),
    tr("Android"),
    tr("Martian"),
    tr("Talking cat"),
)

OCCUPATIONS = (
    tr("Bounty hunter"),
    tr("Burglar"),
    tr("Detective"),
    tr("Doctor"),
    tr("Innkeeper"),
    tr("Mechanic"),
    tr("Musician"),
    tr("Pilot"),
    tr("Reporter"),
    tr("Sailor"),
    tr("Scholar"),
    tr("Soldier"),
)

SECRETS = (
    tr("Heir to a throne"),
    tr("Living under a stolen name"),
    tr("Spies for a rival"),
    tr("Deep in debt to a crime boss"),
    tr("Can hear the dead"),
    tr("Deserted from the army"),
    tr("Knows where the money is buried"),
    tr("Started the great fire"),
)

PHYSICAL_BOONS = (
    tr("Acrobatics"),
    tr("Brawling"),
    tr("Climbing"),
    tr("Fencing"),
    tr("Riding"),
    tr("Sneaking"),
    tr("Sprinting"),
    tr("Swimming"),
)

OTHER_BOONS = (
    tr("Disguise"),
    tr("Fast talk"),
    tr("First aid"),
    tr("Haggling"),
    tr("Languages"),
    tr("Old legends"),
    tr("Picking locks"),
    tr("Reading people"),
    tr("Repairs"),
    tr("Tracking"),
)

BANES = (
    tr("Bad liar"),
    tr("Clumsy"),
    tr("Fear of heights"),
    tr("Forgetful"),
    tr("Gullible"),
    tr("Hot temper"),
    tr("No sense of direction"),
    tr("Short-sighted"),
)

DIE_EDGES = (tr("Great strength"), tr("Quick reflexes"), tr("Iron will"))
BONUS_EDGES = (tr("Keen ears"), tr("Night vision"), tr("Friends everywhere"))

EQUIPMENT = (
    tr("A worn coat with many pockets"),
    tr("A notebook and a stub of pencil"),
    tr("A folding knife"),
    tr("A lucky coin"),
    tr("A flask of something strong"),
    tr("The tools of the trade"),
)
