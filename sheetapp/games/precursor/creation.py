"""Random Precursor characters, with all stat and skill points spent."""

from random import Random

from sheetapp.games.precursor import words
from sheetapp.games.precursor.sheet import MOST_IN_A_SKILL, SKILL_POINTS, STAT_POINTS, STATS
from sheetapp.model.values.fields import Values, in_words

_OTHER_SKILLS = 5
# Well below 7, where a step starts to cost two points.
_HIGHEST_STAT = 4


def _distribute(random: Random, points: int, count: int, lowest: int, highest: int) -> list[int]:
    shares = [lowest] * count
    while sum(shares) < points:
        shares[random.choice([i for i, share in enumerate(shares) if share < highest])] += 1
    return shares


def random_values(random: Random) -> Values:
    fault = random.choice(words.FAULTS).values
    benefit = random.choice(words.BENEFITS).values
    benefits = [benefit] if benefit["points"] <= fault["points"] else []
    skill_points = SKILL_POINTS + fault["points"] - sum(each["points"] for each in benefits)

    weapon = random.choice(words.WEAPONS)
    combat = next(s for s in words.COMBAT_SKILLS if s.label == words.USUAL_SKILLS[weapon.label])
    skills = [combat, *random.sample(words.OTHER_SKILLS, _OTHER_SKILLS)]
    levels = _distribute(random, skill_points, len(skills), 1, MOST_IN_A_SKILL)
    stats = _distribute(random, STAT_POINTS, len(STATS), 0, _HIGHEST_STAT)

    return {
        "name": random.choice(words.NAMES),
        "concept": str(random.choice(words.CONCEPTS)),
        **{stat.key: value for stat, value in zip(STATS, stats, strict=True)},
        "skills": tuple(
            in_words({**skill.values, "level": level})
            for skill, level in zip(skills, sorted(levels, reverse=True), strict=True)
        ),
        "faults": (in_words(fault),),
        "benefits": tuple(map(in_words, benefits)),
        "weapons": (in_words({**weapon.values, "skill": combat.label}),),
        "equipment": "\n".join(map(str, random.sample(words.EQUIPMENT, 3))),
    }
