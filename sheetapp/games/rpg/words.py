"""Rage Precognition Grace's suggested names and gear, also used for random characters."""

from sheetapp.i18n import tr

NAMES = (
    "Aldous Finch", "Bera Stonehand", "Brannock", "Cass Thornby", "Dunstan Reed", "Edda Greywater",
    "Fenn Harrow", "Gisla the Red", "Hob Tanner", "Ilse Varn", "Joren Ashdown", "Kestrel",
    "Linnet Crowe", "Maud Ironside", "Nils Farrow", "Orla Quickfoot", "Pim Underbough",
    "Ragna Holt", "Sabeth Moor", "Tam Wickett", "Ulric Vane", "Vesna Brook", "Wystan Pell", "Yrsa",
)  # fmt: skip

RACE_JOBS = (
    tr("Human sellsword"),
    tr("Human hedge knight"),
    tr("Human runaway novice"),
    tr("Elf pathfinder"),
    tr("Elf exile"),
    tr("Half-elf spellsword"),
    tr("Dwarf tomb warden"),
    tr("Dwarf prospector"),
    tr("Halfling poacher"),
    tr("Halfling cook"),
    tr("Gnome tinker"),
    tr("Orc caravan guard"),
)

SWORD, STAFF, BOW = tr("Sword"), tr("Staff"), tr("Bow")
MELEE_WEAPONS = (SWORD, tr("Axe"), tr("Mace"), tr("Spear"), tr("Dagger"), STAFF, tr("Warhammer"))
RANGED_WEAPONS = (BOW, tr("Crossbow"), tr("Sling"), tr("Javelin"), tr("Throwing knives"))

TRINKETS = (
    tr("Coil of rope"),
    tr("Lantern"),
    tr("Week of rations"),
    tr("Lockpicks"),
    tr("Torn map"),
    tr("Silver ring"),
    tr("Rusty key"),
    tr("Uncut gem"),
)
