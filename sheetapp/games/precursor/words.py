"""Precursor's suggested names, skills and weapons, also used for random characters."""

from sheetapp.i18n import Text, tr, trc
from sheetapp.model.values.fields import Suggestion

NAMES = (
    "Ahkin", "Anaru", "Belisar", "Chimal", "Dagan", "Enhedu", "Hathi", "Ishara", "Itzel", "Kallu",
    "Kesi", "Lugal", "Maruk", "Nenet", "Ninsa", "Oru", "Paqari", "Rimush", "Sabit", "Tayanna",
    "Tizoc", "Ulmani", "Yaretzi", "Zimri",
)  # fmt: skip

CONCEPTS = (
    tr("Hunter of the high plains"),
    tr("Temple guard"),
    tr("River trader"),
    tr("Bronze smith"),
    tr("Wandering healer"),
    tr("Exiled chieftain"),
    tr("Keeper of the calendar"),
    tr("Caravan scout"),
)

EQUIPMENT = (
    tr("Waterskin"),
    tr("Flint and tinder"),
    tr("Hide cloak"),
    tr("Braided rope"),
    tr("Dried meat"),
    tr("Shell beads to trade"),
)

ARCHERY, BRAWLING, BLADES = tr("Archery"), tr("Brawling"), tr("Blades")
SPEARS, CLUBS, THROWING = tr("Spears"), tr("Axes and clubs"), tr("Throwing")


def _skills(group: Text, stat: str, *names: Text) -> list[Suggestion]:
    return [Suggestion(name, {"name": name, "stat": stat, "level": 1}, group) for name in names]


COMBAT_SKILLS = _skills(
    tr("Combat"), "dexterity", ARCHERY, CLUBS, BLADES, BRAWLING, tr("Dodge"), SPEARS, THROWING
)
OTHER_SKILLS = (
    *_skills(tr("Artistry"), "intelligence", tr("Storytelling"), tr("Music")),
    *_skills(tr("Artistry"), "dexterity", tr("Carving"), tr("Dancing")),
    *_skills(tr("Awareness"), "intelligence", tr("Tracking")),
    *_skills(tr("Awareness"), "willpower", tr("Keeping watch")),
    *_skills(tr("Knowledge"), "intelligence", tr("Herb lore"), tr("Religion"), tr("Star lore")),
    *_skills(tr("Physical"), "dexterity", tr("Climbing"), tr("Stealth"), tr("Swimming")),
    *_skills(tr("Social"), "spirit", tr("Bartering"), tr("Leadership"), tr("Persuasion")),
    *_skills(
        trc("group of skills", "Tech"),
        "intelligence",
        tr("Boatbuilding"),
        tr("Knapping"),
        tr("Smithing"),
    ),
)


def _traits(group: Text, points: int, *names: Text) -> tuple[Suggestion, ...]:
    return tuple(Suggestion(name, {"name": name, "points": points}, group) for name in names)


FAULTS = (
    *_traits(tr("Bad habit, 1 or 2 points"), 1, tr("Boastful"), trc("habit", "Gambler")),
    *_traits(tr("Phobia, 2 points"), 2, tr("Fear of water"), tr("Fear of the dark")),
    *_traits(tr("Lack of control, 1 or 2 points"), 1, tr("Hot temper"), tr("Greedy")),
    *_traits(tr("Social barrier, 2 points"), 2, tr("Outcast"), tr("Foreigner")),
    *_traits(tr("Physical barrier, 1 or 2 points"), 1, tr("Limp"), tr("One eye")),
)
BENEFITS = _traits(
    tr("Physical benefit, 2 points"), 2, tr("Ambidextrous"), tr("Keen eyes"), tr("Tireless")
)

_UNARMED, _STONE, _BRONZE, _RANGED = tr("Unarmed"), tr("Stone and wood"), tr("Bronze"), tr("Ranged")

# Group, name, damage, attack, defense, and the skill that it is usually wielded with.
_WEAPON_TABLE = (
    (_UNARMED, tr("Punch"), "2d4", 0, -2, BRAWLING),
    (_UNARMED, tr("Kick"), "1d10", -1, -1, BRAWLING),
    (_STONE, tr("Stone axe"), "2d6", 0, 0, CLUBS),
    (_STONE, tr("Club"), "2d6", 0, 0, CLUBS),
    (_STONE, tr("Huge club"), "2d10", 0, -2, CLUBS),
    (_STONE, tr("Large knife"), "2d6", 0, -1, BLADES),
    (_STONE, tr("Stone spear"), "2d6", -1, 1, SPEARS),
    (_STONE, tr("Staff"), "2d6", 0, 1, SPEARS),
    (_STONE, tr("Maxatec"), "2d8", 0, 0, BLADES),
    (_BRONZE, tr("Bronze axe"), "2d8", 0, 0, CLUBS),
    (_BRONZE, tr("Bronze knife"), "2d6", 0, -1, BLADES),
    (_BRONZE, tr("Long spear"), "2d10", -1, 1, SPEARS),
    (_BRONZE, tr("Short sword"), "2d8", 0, -1, BLADES),
    (_BRONZE, tr("Bronze spear"), "2d8", -1, 1, SPEARS),
    (_BRONZE, tr("Sword"), "2d8", 1, 1, BLADES),
    (_BRONZE, tr("Trident"), "2d10", 0, 1, SPEARS),
    (_BRONZE, tr("Warhammer"), "2d8", 0, 0, CLUBS),
    (_RANGED, tr("Boomerang"), "2d4", 0, -2, THROWING),
    (_RANGED, tr("Bow"), "2d6", 1, -2, ARCHERY),
    (_RANGED, tr("Bow, metal heads"), "2d8", 1, -2, ARCHERY),
    (_RANGED, tr("Hunting boomerang"), "2d6", 0, -2, THROWING),
    (_RANGED, tr("Javelin"), "2d6", 0, 0, THROWING),
    (_RANGED, tr("Sling"), "2d4", -1, -2, THROWING),
    (tr("Other"), tr("Whip"), "1d4", -1, -2, BRAWLING),
)
WEAPONS = tuple(
    Suggestion(name, {"name": name, "damage": dice, "attack": attack, "defense": defense}, group)
    for group, name, dice, attack, defense, _ in _WEAPON_TABLE
)
BOW = next(each.values for each in WEAPONS if each.label == tr("Bow"))
USUAL_SKILLS: dict[Text, Text] = {row[1]: row[5] for row in _WEAPON_TABLE}
# Every translation, because a skill's name is stored in the language that its player used.
DODGE_NAMES = ("Dodge", "Ausweichen", "Esquivar", "Esquive", "Esquiva")
