"""Keeping what is being typed as one undo step, while another program changes the file."""

from sheetapp.model import merging
from sheetapp.model.game.catalog import Catalog
from sheetapp.play.core.open_character import OpenCharacter


def move_reload_before_typing(opened: OpenCharacter, catalog: Catalog) -> None:
    """Swaps the latest step, a reload, with the typing before it, if they are independent.

    The next keystroke then joins that typing, and Undo takes back the words and not the reload.
    """
    if len(opened.done) < 2:
        return
    typing, reload = opened.done[-2], opened.done[-1]
    if not typing.run or len(typing.states) > 1:
        return
    (start, typed), (_, now) = typing.states[opened], reload.states[opened]
    untyped, has_conflict = merging.merge(typed.character, start.character, now.character, catalog)
    retyped = merging.merge(start.character, typed.character, untyped, catalog)
    if has_conflict or retyped != (now.character, False):
        return
    middle = catalog.sheet(untyped)
    reload.states[opened], typing.states[opened] = (start, middle), (middle, now)
    reload.serial, typing.serial = typing.serial, reload.serial
    opened.done[-2], opened.done[-1] = reload, typing
