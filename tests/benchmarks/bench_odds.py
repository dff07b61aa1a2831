"""The odds of every button on each game's example or random sheet, those in menus and rows too."""

import statistics
from random import Random
from time import perf_counter

from sheetapp.model.actions import throw_odds
from sheetapp.model.sheet.sheet import Sheet
from sheetapp.view.sheet import outcomes
from sheetapp.view.sheet.buttons import outlook
from sheetapp.view.sheet.sheet import sheet_view
from tests.benchmarks.characters import example
from tests.homebrew.support import GAMES, LIGHT_GAMES
from tests.support import CATALOG


def milliseconds(sheet, buttons):
    for cached in (throw_odds._cached_odds, outcomes.outcome_views, outcomes.shares_of):
        cached.cache_clear()
    fresh, start = Sheet(sheet.game, sheet.character), perf_counter()
    for button in buttons:
        outlook(sheet.game.action(button.action), fresh, button.options)
    return (perf_counter() - start) * 1000


def measure():
    rows = []
    sheets = [CATALOG.sheet(example(game.id)) for game in CATALOG]
    sheets += [GAMES[name].sheet(GAMES[name].random_values(Random(1))) for name in LIGHT_GAMES]
    for sheet in sheets:
        buttons = [each for each in sheet_view(sheet).buttons_anywhere() if each.outlook.throw]
        median = statistics.median(milliseconds(sheet, buttons) for _ in range(41))
        rows.append((f"{sheet.game.name}: {len(buttons)} rolls", f"{median:.1f} ms", "5 ms"))
    return rows
