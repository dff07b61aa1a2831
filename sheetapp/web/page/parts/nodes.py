"""What a page is made of."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, cast

from msgspec import Struct
from msgspec.structs import astuple

from sheetapp.forms.form import Click, FormSource, NewestForm
from sheetapp.i18n import Text
from sheetapp.play.core.command import Command

OWN = 0
"""In a command, for the character. Which one that is, the link alone says."""

Node: TypeAlias = list[Any]
Tap: TypeAlias = dict[str, Any]


class Part(Struct):
    """A piece of the page. It is redrawn when `depends` changes, and sent only if it differs."""

    name: str
    draw: Callable[[], object]
    depends: object = None
    """With None, it is drawn whenever its parent is."""


class Dialog(Struct):
    """A dialog is drawn only while open, and closes once nothing on the page leads to it."""

    name: str
    title: Text
    draw: Callable[[], Iterable["Child"]]
    accent: str = ""


Child: TypeAlias = Node | Part | Text | None


def node(tag: str, *children: Child, **properties: object) -> Node:
    """`tag` may have classes, as in "p.quiet". Empty children and properties are left out."""
    kept = {key: value for key, value in properties.items() if value is not None and value != ""}
    return [tag, kept, *(child for child in children if child is not None and child != "")]


def tap(
    do: Command | None = None,
    *,
    sets: Mapping[str, str] | None = None,
    opens: Dialog | FormSource | str | None = None,
    closes: int = 0,
) -> Tap:
    """The rest happens only if the command is not refused.

    A name to open that ends in "*" stands for the last dialog that begins so, which is that of
    what the command has added.
    """
    command = [type(do).__name__, *astuple(do)] if do else None
    parts = {"do": command, "sets": sets, "opens": opens, "closes": closes}
    return {key: value for key, value in parts.items() if value}


def tap_for(click: Click) -> Tap:
    assert click.call is None, "Only the window can run a call"
    sets = {draft_name(key): text for key, text in click.sets.items()}
    opens = f"{click.opens.prefix}*" if isinstance(click.opens, NewestForm) else click.opens
    return tap(click.command, sets=sets, opens=opens, closes=click.closes)


def draft_name(key: str) -> str:
    """A page drops dotted names when its last dialog closes. A key with a "$" gets no dot."""
    return key[1:] if key.startswith("$") else f".{key}"


TEXT, BASE, RUN = (cast(Any, {"$typed": name}) for name in ("text", "base", "run"))
"""What a text box gives with its command: its text, what that was before, and its undo step."""
