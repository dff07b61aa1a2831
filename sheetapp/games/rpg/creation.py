"""Rage Precognition Grace's starting packages and random characters."""

from random import Random

from sheetapp.games.rpg import words
from sheetapp.games.rpg.sheet import MOST_IN_A_STAT, STARTING_POINTS, STATS
from sheetapp.i18n import tr
from sheetapp.model.game.game import Package
from sheetapp.model.values.fields import Values, in_words

_NOTHING = {"melee_weapon": "", "ranged_weapon": "", "black_magic": 0, "white_magic": 0}
_WIZARD = {**_NOTHING, "armor": "cloth", "melee_weapon": words.STAFF}

PACKAGES = (
    Package(tr("Warrior"), "sword", {**_NOTHING, "armor": "chain", "melee_weapon": words.SWORD}),
    Package(
        tr("Archer"), "bow-arrow", {**_NOTHING, "armor": "leather", "ranged_weapon": words.BOW}
    ),
    Package(tr("Black Wizard"), "flame", {**_WIZARD, "black_magic": 1}),
    Package(tr("White Wizard"), "heart-plus", {**_WIZARD, "white_magic": 1}),
)
_MAIN_STATS = ("rage", "grace", "precog", "precog")


def random_values(random: Random) -> Values:
    package, main_stat = random.choice(list(zip(PACKAGES, _MAIN_STATS, strict=True)))
    # Half of the points go where the package needs them, so that the character is fun to play.
    stats = dict.fromkeys(STATS, 0) | {main_stat: STARTING_POINTS // 2}
    while sum(stats.values()) < STARTING_POINTS:
        stats[random.choice([stat for stat in STATS if stats[stat] < MOST_IN_A_STAT])] += 1
    described = {"name": random.choice(words.NAMES), "race_job": random.choice(words.RACE_JOBS)}
    return in_words({**described, **stats, **package.values})
