"""The instructions on Precursor's blank printed sheet, and its success chart."""

from collections.abc import Iterator

from sheetapp.games.precursor import words
from sheetapp.games.precursor.checks import DEGREES, MARGIN_PER_DEGREE
from sheetapp.games.precursor.sheet import (
    LAST_CHEAP_STEP,
    LOWEST_STAT,
    MOST_IN_A_SKILL,
    SKILL_POINTS,
    STAT_POINTS,
    STATS,
)
from sheetapp.i18n import Text, joined, signed, tr
from sheetapp.model.game.formula_wording import rolls_in_words
from sheetapp.model.game.game import Game
from sheetapp.model.game.teaching import Chart, Instruction, Teaching


def teaching(game: Game) -> Teaching:
    stats = tr(
        "Share {points} points among the stats. 0 is ordinary. A step above {cheap} costs 2, "
        "and a step below 0, down to {lowest}, gives a point back.",
        points=STAT_POINTS,
        cheap=LAST_CHEAP_STEP,
        lowest=LOWEST_STAT,
    )
    skills = tr(
        "Share {points} levels among any skills, at most {most} in each. Training adds more "
        "in play. The usual stats:",
        points=SKILL_POINTS,
        most=MOST_IN_A_SKILL,
    )
    weapons = tr("Attack with the weapon’s skill, plus its attack.")
    headings = tr("Weapon"), tr("Damage"), tr("Attack"), tr("Defense")
    faults = dict.fromkeys(each.group for each in words.FAULTS)
    benefits = tr("Paid for by faults. What is left goes to skills."), words.BENEFITS[0].group
    probe = game.sheet({stat.key: 1 for stat in STATS})
    return Teaching(
        (
            Instruction(tuple(stat.key for stat in STATS), stats),
            Instruction(("skills",), skills, rows=tuple(_usual_stats())),
            Instruction(("weapons",), weapons, headings, tuple(_weapons())),
            Instruction(("faults",), joined("\n", faults)),
            Instruction(("benefits",), joined("\n", benefits)),
        ),
        rolls=rolls_in_words(probe, ["perception", "initiative"]),
    )


def charts() -> tuple[Chart, ...]:
    return (Chart(tr("Margin"), tuple(_degrees())),)


def _usual_stats() -> Iterator[tuple[Text, Text]]:
    short = {stat.key: stat.short for stat in STATS}
    groups: dict[Text, dict[Text, None]] = {}
    for skill in (*words.COMBAT_SKILLS, *words.OTHER_SKILLS):
        groups.setdefault(skill.group, {})[short[skill.values["stat"]]] = None
    return ((group, joined("/", stats)) for group, stats in groups.items())


def _weapons() -> Iterator[tuple[Text, ...]]:
    for label, values, _ in words.WEAPONS:
        bonuses = values["attack"], values["defense"]
        yield label, values["damage"], *(signed(each) if each else "–" for each in bonuses)


def _degrees() -> Iterator[tuple[Text, Text]]:
    for index, degree in enumerate(DEGREES):
        least = index * MARGIN_PER_DEGREE
        most = "+" if degree is DEGREES[-1] else f"–{least + MARGIN_PER_DEGREE - 1}"
        yield f"{least}{most}", joined(" ", [degree, f"×{index + 1}"])
