"""Packs for tests."""

import json
from pathlib import Path

BARROW = Path(__file__).parents[1] / "storage" / "samples" / "format-1" / "barrow.pack"


def write_pack(path, **changed):
    """The sample, with those top-level keys changed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(json.loads(BARROW.read_text("utf-8")) | changed), "utf-8")
    return path


def install(data, key="barrow", **changed):
    return write_pack(data.packs / changed.get("game", "rpg") / f"{key}.pack", id=key, **changed)
