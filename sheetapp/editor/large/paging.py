"""Shows a long list of a game's parts a page at a time. Thousands would take seconds to draw."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from sheetapp.forms.form import Button, Click, FormContext
from sheetapp.i18n import tr

_T = TypeVar("_T")
PAGE = 100


def paged(context: FormContext, name: str, items: Iterator[_T]) -> tuple[list[_T], list[Button]]:
    """The items that are asked for so far, and a button for more unless those are all."""
    most = int(context.text(key := f"most {name}") or PAGE)
    more = Button(tr("More"), Click(sets={key: str(most + PAGE)}), "flat", icon="chevron-down")
    return [*islice(items, most)], [more for _ in islice(items, 1)]
