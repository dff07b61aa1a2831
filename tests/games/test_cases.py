"""Sheets, rolls and odds against values that were computed independently of the app."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from sheetapp.model.actions.preview import preview
from sheetapp.model.sheet.changes import apply
from sheetapp.model.values.fields import read_values
from tests.support import CATALOG, options_for, play

CASES = json.loads((Path(__file__).parents[1] / "cases" / "rules.json").read_text("utf-8"))


def cases_with(key):
    return pytest.mark.parametrize(
        "case",
        [
            pytest.param(case, id=f"{index}-{case['game']}-{case.get('action', 'sheet')}")
            for index, case in enumerate(CASES)
            if key in case
        ],
    )


def sheet_of(case, **changed):
    game = CATALOG[case["game"]]
    return game.sheet(read_values(game.fields, case["values"] | changed))


@cases_with("derived")
def test_derived_values(case):
    assert sheet_of(case).derived_values() == case["derived"]


@cases_with("expect")
def test_rolls(case):
    sheet = sheet_of(case)
    roll = play(sheet, case["action"], case["dice"], **case["options"])
    total = roll.first.total if roll.first else None
    found = {"total": total, "success": roll.success, "results": roll.outcome.results}
    assert found == case["expect"]
    after = apply(sheet, roll.outcome.changes)
    assert after.stored_values() == sheet_of(case, **case["changes"]).stored_values()


@cases_with("odds")
def test_odds(case):
    sheet = sheet_of(case)
    options = options_for(sheet, case["action"], case["options"])
    assert preview(sheet.game.action(case["action"]), sheet, options).chance == Fraction(
        case["odds"]
    )
