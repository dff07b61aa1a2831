"""The `check` command, which lists the mistakes and warnings of a homebrew game."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path

from sheetapp.cli.characters import warn
from sheetapp.homebrew import describe
from sheetapp.homebrew.review import review
from sheetapp.homebrew.review.findings import Finding, Report
from sheetapp.homebrew.source.lines import Lines
from sheetapp.homebrew.source.node import located, path_in_words
from sheetapp.i18n import Problem, Text, joined, trn
from sheetapp.model.game.catalog import Catalog
from sheetapp.model.game.game import Game
from sheetapp.storage.installed_games import read_source, refuse_built_in_id, source_warnings


def check(request: Namespace, catalog: Catalog) -> None:
    path: Path = request.file
    try:
        source, of_file = read_source(path), [Finding((), 1, e) for e in source_warnings(path)]
    except Problem as unreadable:
        if request.json:
            _print_json([Finding((), 1, unreadable.text)], ())
        raise
    report = review(source)
    of_file += _taken_id(report.game, path, catalog) if report.game else ()
    if request.json:
        _print_json(report.mistakes, [*of_file, *report.warnings])
    if report.game is None:
        raise Problem(joined("\n", _located(report.mistakes, path)))
    if not request.json:
        warn([*(each.text for each in of_file), *_located(report.warnings, path)])
        print(_summary(report.game, report))


def _taken_id(game: Game, path: Path, catalog: Catalog) -> Iterator[Finding]:
    """A file with a built-in game's id cannot be installed, unless it is that very game."""
    try:
        refuse_built_in_id(game, str(path), catalog)
    except Problem as problem:
        if catalog[game.id].source != game.source:
            yield Finding(("id",), Lines(game.source).of(("id",)), problem.text)


def _located(findings: Iterable[Finding], path: Path) -> list[Text]:
    return [located(str(path), each.path, each.line, each.text) for each in findings]


def _summary(game: Game, report: Report) -> Text:
    if not (count := len(report.warnings)):
        return describe(game)
    return trn(
        "{name} loads, with {n} warning.", "{name} loads, with {n} warnings.", count, name=game.name
    )


def _print_json(mistakes: Iterable[Finding], warnings: Iterable[Finding]) -> None:
    # A warning names its subject, but a mistake such as "This is missing" needs its key.
    shown = {
        "mistakes": [
            {"line": each.line, "text": str(joined(": ", [path_in_words(each.path), each.text]))}
            for each in mistakes
        ],
        "warnings": [{"line": each.line, "text": str(each.text)} for each in warnings],
    }
    print(json.dumps(shown), flush=True)
