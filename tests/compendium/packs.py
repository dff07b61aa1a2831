"""Packs for tests."""

import json
from pathlib import Path
from random import Random

BARROW = Path(__file__).parents[1] / "storage" / "samples" / "format-1" / "barrow.pack"


def write_pack(path, **changed):
    """The sample, with those top-level keys changed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(json.loads(BARROW.read_text("utf-8")) | changed), "utf-8")
    return path


def install(data, key="barrow", **changed):
    return write_pack(data.packs / changed.get("game", "rpg") / f"{key}.pack", id=key, **changed)


def install_many(data, count=20_000, packs=4):
    """Entries with about 200 characters of description each, which is not all ASCII."""
    random = Random(1)
    words = [
        "".join(random.choices("aeioulnrstdmgké", k=random.randint(3, 9))) for _ in range(3000)
    ]
    for number in range(packs):
        entries = [
            {
                "id": f"entry-{place}",
                "list": "treasures",
                "name": " ".join(random.choices(words, k=3)).title(),
                "columns": {"count": 1 + place % 3},
                "description": " ".join(random.choices(words, k=28)) + "’s.",
                "effect": {"adds": {"speed": 1}},
                "tags": random.choices(words, k=2),
            }
            for place in range(count // packs)
        ]
        install(data, f"book-{number}", entries=entries, tables=[], foes=[], texts=[])
    return words
