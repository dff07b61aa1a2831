"""The moves of one step that the keyboard can make with a thing or a card."""

from sheetapp.editor.arranging import MoveCard, MoveThing
from sheetapp.editor.card_grid import CARDS, positions
from sheetapp.editor.commands import Edit, Move
from sheetapp.editor.draft import Draft, Path
from sheetapp.editor.key_help import thing_for
from sheetapp.editor.lines import Spot, entries, entries_of, fit_one_line
from sheetapp.editor.session import Editor


def moves_of(editor: Editor, path: Path) -> dict[str, Edit]:
    """Those of "up", "down", "left" and "right" that are possible."""
    data = editor.data
    if path[:-1] == CARDS:
        return _of_card(data, int(path[2]))
    if path[2:3] == ("columns",):
        return sibling_moves(data, path)
    entry = next(iter(entries_of(data, path)), ()) if path else ()
    return _of_thing(data, path, entry) if entry[3:4] == ("show",) else {}


def sibling_moves(data: Draft, path: Path) -> dict[str, Edit]:
    """For an item of a list, or a key of a table."""
    step = path[-1]
    siblings = data.keys(path[:-1]) if isinstance(step, str) else data.items(path[:-1])
    index = siblings.index(step) if isinstance(step, str) else step
    steps = {"up": index - 1, "down": index + 1}
    return {way: Move(path, to) for way, to in steps.items() if 0 <= to < len(siblings)}


def _of_thing(data: Draft, thing: Path, entry: Path) -> dict[str, Edit]:
    things = {
        path: thing_for(data, each) if isinstance(each, str) and each != "---" else path
        for path, each in entries(data)
        if path[:4] == entry[:4]
    }
    card, spots = int(entry[2]), {}
    earlier = [path for path in things if path < entry]
    later = [path for path in things if path > entry]
    on_line = [things[path] for path in things if path[:5] == entry[:5] and path != entry]
    if on_line:
        spots = {"up": Spot(card, on_line[0], "above"), "down": Spot(card, on_line[0], "below")}
    else:
        if earlier or card:
            spots["up"] = Spot(card, things[earlier[-1]], "above") if earlier else Spot(card - 1)
        if later or card + 1 < len(data.items(CARDS)):
            spots["down"] = Spot(card, things[later[0]], "below") if later else Spot(card + 1)
    # Sideways, it passes its neighbour on the line, or else joins the next line.
    if earlier and fit_one_line(data, thing, other := things[earlier[-1]]):
        spots["left"] = Spot(card, other, "left" if other in on_line else "right")
    if later and fit_one_line(data, thing, other := things[later[0]]):
        spots["right"] = Spot(card, other, "right" if other in on_line else "left")
    return {way: MoveThing(thing, spot) for way, spot in spots.items()}


def _of_card(data: Draft, card: int) -> dict[str, Edit]:
    places = positions(data.items(CARDS))
    own = places[card]
    others = sorted((at, n) for n, at in enumerate(places) if at.page == own.page and n != card)
    left = [n for at, n in others if at.row == own.row and at.column <= own.column]
    right = [n for at, n in others if at.row == own.row and at.column >= own.column]
    above = [n for at, n in others if at.row < own.row]
    below = [n for at, n in others if at.row > own.row]
    moves: dict[str, Edit] = {}
    if left:
        moves["left"] = MoveCard(card, left[-1], "left")
    if right:
        moves["right"] = MoveCard(card, right[0], "right")
    # A card that shares its row first gets a row of its own, and then joins the next.
    if left or right:
        moves |= {
            "up": MoveCard(card, card, "row_above"),
            "down": MoveCard(card, card, "row_below"),
        }
    if above:
        moves.setdefault("up", MoveCard(card, above[-1], "right"))
    if below:
        moves.setdefault("down", MoveCard(card, below[0], "left"))
    return moves
