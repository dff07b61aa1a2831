"""Sorting keys after their dependencies, and rejecting cycles and overlong chains."""

from collections.abc import Collection, Mapping
from graphlib import CycleError, TopologicalSorter

from sheetapp.homebrew.source import mistakes
from sheetapp.homebrew.source.limits import MAX_CHAIN
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr


def in_order(needs: Mapping[str, Collection[str]], places: Mapping[str, Node]) -> list[str]:
    graph = {key: sorted(each for each in needed if each in needs) for key, needed in needs.items()}
    try:
        order = list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        cause = tr("These go round in a circle: {keys}. Break one link.", keys=" → ".join(circle))
        raise places[circle[0]].mistake(cause) from None
    depths: dict[str, int] = {}
    for key in order:
        depths[key] = 1 + max((depths[each] for each in graph[key]), default=0)
        if depths[key] > MAX_CHAIN:
            raise places[key].mistake(mistakes.too_deep())
    return order
