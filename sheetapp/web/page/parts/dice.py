"""Dice that have fallen, and the chart of what they might have shown."""

from collections.abc import Iterator, Sequence

from sheetapp.dice import Face
from sheetapp.dice.bags import BagDie
from sheetapp.i18n import joined, number
from sheetapp.view.rolls.chart import CHART_NAME, ChartView
from sheetapp.view.rolls.dice_groups import dice_groups, face_accent, face_name
from sheetapp.web.page.parts.nodes import Child, Node, node

_MOST_SHOWN = 40


def die(face: Face) -> Node:
    own = face.die
    is_square = own.bag.is_deck if isinstance(own, BagDie) else own.fate or own.sides == 6
    shape = "cube" if is_square else "round"
    state = ".dropped" if face.dropped else ".exploded" if face.exploded else ""
    return node(
        f"span.die.{shape}{state}",
        ("−", "", "+")[face.value + 1] if own.fate else face.label,
        role="img",
        aria_label=face_name(face),
        data_accent=face_accent(face),
    )


def dice(faces: Sequence[Face], most: int = _MOST_SHOWN) -> Node:
    rest = len(faces) - most
    return node(
        "span.dice", *map(die, faces[:most]), node("small", f"… {rest}") if rest > 0 else None
    )


def dice_in_groups(faces: Sequence[Face]) -> Iterator[Node]:
    for group in dice_groups(faces):
        name = node("small", group.label, data_accent=group.accent) if group.label else None
        yield node("span.group", dice(group.faces), name)


def chart(view: ChartView) -> Node:
    def column(place: int) -> Node:
        own = view.columns[place]
        came_up = own.lowest <= view.rolled <= own.highest
        parts: list[Child] = [
            node("span", data_accent=outcome.tone, vars={"share": share, "shade": outcome.shade})
            for outcome, share in zip(view.outcomes, own.parts, strict=False)
        ]
        plain = node("span", vars={"share": own.height, "shade": 0})
        is_end = place in (0, len(view.columns) - 1)
        label = number(view.rolled if came_up else own.lowest) if came_up or is_end else ""
        bars = node("div", *(parts or [plain]))
        return node("div.column" + ".came" * came_up, bars, node("small", label))

    legend = joined(" · ", filter(str, [view.note, *(text for _, text in view.legend)]))
    columns = map(column, range(len(view.columns)))
    picture = node("div.chart", *columns, role="img", aria_label=CHART_NAME)
    return node("div", picture, node("small", legend))
