"""A small book in the Datasworn format, written for these tests."""

import json
import re

BY = "https://creativecommons.org/licenses/by/4.0"
NONCOMMERCIAL = {"license": "https://creativecommons.org/licenses/by-nc-sa/4.0"}


def row(low, high, text, **more):
    return {"roll": {"min": low, "max": high}, "text": text, **more}


def oracle(path, name, *rows, **more):
    return {"_id": f"oracle_rollable:fen/{path}", "name": name, "rows": rows, **more}


def roll_on(path, auto=True, times=1):
    named = path and f"oracle_rollable:{path}"
    return [{"oracle": named, "dice": None, "auto": auto, "number_of_rolls": times}]


def group(name, more=None, **contents):
    return {"name": name, "contents": contents, **(more or {})}


def move(key, name, text, **more):
    return {"_id": f"move:fen/main/{key}", "name": name, "text": text, **more}


_TEMPLATE = "{{text>oracle_rollable:fen/core/mood}} {{text>oracle_rollable:fen/core/bird}}"
_CORE = group(
    "Core",
    mood=oracle("core/mood", "Mood", row(1, 50, "Grey"), row(51, 100, "__Bright__ {sic}")),
    bird=oracle("core/bird", "Bird", row(1, 3, "Heron"), row(4, 6, "Rook"), dice="1d6"),
    omen=oracle(
        "core/omen",
        "Omen",
        {"roll": None, "text": "A heading"},
        row(1, 20, "[Bird](datasworn:x)", oracle_rolls=roll_on("fen/core/bird", times=2)),
        row(21, 40, "Mood Bird", template={"text": _TEMPLATE}),
        row(41, 60, "A feeling", oracle_rolls=roll_on("fen/core/mood", auto=False)),
        row(61, 80, "An action", oracle_rolls=roll_on("other/core/action")),
        row(81, 100, "Roll twice", oracle_rolls=roll_on(None, times=2)),
    ),
    slips=oracle("core/slips", "Slips", row(1, 30, "A"), row(61, 90, "B"), row(61, 90, "C")),
)
_PLACES = {
    "name": "Places",
    "collections": {
        key: group(
            key.title(),
            {"column_labels": {"text": "Result", "text2": "Danger"}},
            feature=oracle(f"places/{key}/feature", "Feature", row(1, 100, key, text2="Low")),
        )
        for key in ("marsh", "ruin")
    },
}
_PRICE = {
    **oracle("x", "Pay the Price", row(1, 60, "You lose a boot"), row(61, 100, "The tide turns")),
    "_id": "move.oracle_rollable:fen/main/pay_the_price.table",
}
_DANGER = (
    "When __you wade in__, see [the guide](https://example.org/guide).\n\n"
    "  * Quickly: roll +edge\n  * Slowly: roll +iron ![a map](https://example.org/map.png)\n\n"
    "Depth | Add\n--|--\nKnee | 1\n\n<script>x</script>"
)
_OTTER = {
    "name": "Otter",
    "category": "Companion",
    "options": {"name": {"label": "name", "field_type": "text"}},
    "abilities": [{"name": "Slick", "text": "It _swims_."}, {"text": "It bites."}],
    "controls": {"health": {"label": "health", "field_type": "condition_meter", "max": 3}},
}
_SLINGER = {
    "name": "Slinger",
    "abilities": [{"text": "Sling.", "enabled": True}],
    "controls": {
        "stones": {"label": "stones", "field_type": "condition_meter", "max": 6},
        "wet": {"label": "wet", "field_type": "checkbox"},
    },
}
_EEL = {
    "name": "Eel",
    "rank": 2,
    "drives": ["Eat", "Hide"],
    "variants": {"king": {"name": "Eel king", "rank": 4}},
    "_source": NONCOMMERCIAL,
}
_CAUSE = {**oracle("x", "Cause", row(1, 100, "rain")), "_id": "truth.oracle_rollable:fen/cause"}
_FLOOD = {
    "roll": {"min": 1, "max": 100},
    "description": "It came from: {{table>truth.oracle_rollable:fen/cause}}",
    "oracles": {"cause": _CAUSE},
}
BOOK = {
    "_id": "fen",
    "datasworn_version": "0.1.0",
    "type": "expansion",
    "ruleset": "classic",
    "title": "The Fen",
    "authors": [{"name": "A. Tester"}],
    "license": BY,
    "url": "https://example.org",
    "oracles": {"core": _CORE, "places": _PLACES},
    "moves": {
        "main": group(
            "Main",
            face_danger=move("face_danger", "Face Danger", _DANGER),
            gather_information=move("gather_information", "Gather Information", "Ask the reeds."),
            pay_the_price=move(
                "pay_the_price",
                "Pay the Price",
                "Roll:\n\n{{table>move.oracle_rollable:fen/main/pay_the_price.table}}",
                oracles={"table": _PRICE},
            ),
        )
    },
    "assets": {"all": group("All", otter=_OTTER, slinger=_SLINGER)},
    "npcs": {"beasts": group("Beasts", eel=_EEL)},
    "truths": {"flood": {"name": "The Flood", "options": [_FLOOD]}},
    "site_domains": {"bog": {"name": "Bog", "features": [row(21, 100, "Mud")]}},
    "atlas": {"lands": group("Lands", mire={"name": "The Mire"})},
}


def as_version_0_0_5(book):
    """The same book with the oldest version's names, and its ranges directly in their rows."""
    text = re.sub(
        r'"roll": \{("min": \d+, "max": \d+)\}, "text"', r'\1, "result"', json.dumps(book)
    )
    for new, old in ('"_id"', '"id"'), ('"_source"', '"source"'), ('"text2"', '"detail"'):
        text = text.replace(new, old)
    return json.loads(re.sub(r"\{\{(\w+)>", r"{{\1:", text)) | {"datasworn_version": "0.0.5"}


def write_book(folder, book=BOOK, **changed):
    folder.mkdir(parents=True, exist_ok=True)
    (path := folder / "fen.json").write_text(json.dumps(book | changed), "utf-8")
    return path
