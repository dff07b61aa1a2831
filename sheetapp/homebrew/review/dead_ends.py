"""Warns of points that nothing gives back, and of offers, options and draws of no use."""

from collections.abc import Iterator

from sheetapp.homebrew.formulas.tree import Number
from sheetapp.homebrew.game import Reading
from sheetapp.homebrew.moves.draws import DrawRecipe
from sheetapp.homebrew.moves.edits import Edit, FieldEdit, Restoration
from sheetapp.homebrew.moves.move import Move
from sheetapp.homebrew.review.findings import Finding, Mend, Put, about, warning
from sheetapp.homebrew.source.node import Node
from sheetapp.i18n import tr


def _moves(reading: Reading) -> list[Move]:
    return list(dict.fromkeys(each.move for each in reading.actions.values()))


def never_given_back(reading: Reading) -> Iterator[Finding]:
    """What a rest itself costs, such as food, is left out: players restock that by hand."""
    moves, rests = _moves(reading), (reading.actions[key].move for key in reading.game.party.rests)
    edits = [edit for move in moves for edit in move.edits]
    edits += [e for move in moves for offer in move.offers for e in (*offer.price, *offer.edits)]
    spent = {(edit.verb, key) for edit in edits for key in _keys(edit)}
    given = {key for verb, key in spent if verb not in ("pay", "lose")}
    given |= {key for rest in rests for key in rest.changed}
    for key, node in reading.stored.nodes.items():
        starts_full = reading.stored.gauge(key) or node["empties"].flag()
        # Other things that are lost, such as health or a torch, may be meant to stay lost.
        steps_down = key in reading.stored.dice and not node["runs_out"].flag()
        is_spent = ("pay", key) in spent or (steps_down and ("lose", key) in spent)
        if starts_full and is_spent and key not in given:
            cause = tr("Nothing gives {points} back. Should a rest refill it?", points=node.label())
            yield warning(node, cause, _refilled_at_a_rest(node, reading))


def never_drawn(reading: Reading) -> Iterator[Finding]:
    """A draw of more than its bag holds, in a game that never adds to that bag."""
    for move in _moves(reading):
        for draw in move.throw.groups.values() if move.throw else ():
            if not (isinstance(draw, DrawRecipe) and isinstance(draw.blanks[0].root, Number)):
                continue
            held, may_grow = sum(draw.field.counts), f"{draw.field.key}." in reading.game.source
            if draw.blanks[0].root.value > held and not may_grow:
                cause = tr(
                    "{bag} holds only {count}. Draw fewer.", bag=draw.field.label, count=held
                )
                yield about(move.node["draw"].spelled_out("from")["count"], reading.top, cause)


def never_offered(reading: Reading) -> Iterator[Finding]:
    top, moves = reading.top, _moves(reading)
    offers = [offer for move in moves for offer in move.offers]
    for node in top["offers"].entries():
        if all(offer.key != node.key for offer in offers):
            yield about(node, top, tr("No roll offers this. Add it to a roll, or remove it."))
    used = {key for move in moves for key in move.uses}
    for node in top["options"].entries():
        if node.key not in used:
            cause = tr("No roll uses this option. Name it in a roll, or remove it.")
            yield about(node, top, cause)


def _keys(edit: Edit) -> set[str]:
    """The fields that an edit may change, by their keys in the file."""
    if not isinstance(edit, FieldEdit | Restoration):
        return set()
    stats = (stat for field in edit.fields.values() for stat in getattr(field, "stats", ()))
    return {edit.key, *edit.fields, *stats}


def _refilled_at_a_rest(field: Node, reading: Reading) -> Mend:
    top, label = reading.top, tr("Refill it at a rest")
    rests = [reading.actions[key].move.node for key in reading.game.party.rests]
    if rests:
        refilled = [each.raw for each in rests[-1]["restore"].items()]
        return Mend(label, (Put(rests[-1]["restore"].path, [*refilled, field.key]),))
    sections = ("fields", "derived", "options", "offers", "actions")
    taken = {each.key for section in sections for each in top[section].entries()}
    key = next(key for key in ("rest", *(f"rest_{n}" for n in range(2, 99))) if key not in taken)
    rest = {"label": str(tr("Rest")), "icon": "bed", "restore": [field.key]}
    return Mend(label, (Put(("actions", key), rest), Put(("party", "rests"), [key])))
