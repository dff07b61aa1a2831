"""Games of any size, up to the format's limits."""

import json

_TOP = """format = 2
id = "vast"
name = "Vast"

[actions.check]
for = ["skill_0", "skill_4"]
roll = "2d6 + this"
outcomes = [{ when = "total >= 7", verdict = "Success" }, { verdict = "Failure" }]
"""
_KINDS = ['"number"', '"text"', '"toggle"', '{ type = "track", max = 6 }']
_ON_A_CARD = 10


def large_game(fields, pages=0, tables=0):
    """Without `pages`, the default layout puts every field on one. A table has 500 rows."""
    keys = [f"skill_{n}" for n in range(fields)]
    lines = [_TOP, "[fields]", *(f"{key} = {_KINDS[n % 4]}" for n, key in enumerate(keys))]
    cards = [keys[n : n + _ON_A_CARD] for n in range(0, fields, _ON_A_CARD)] if pages else []
    for n, card in enumerate(cards):
        page, place = divmod(n, len(cards) // pages)
        lines += "\n[[layout.cards]]", f'title = "Card {n}"', f'page = "Page {page}"'
        lines += f"row = {place // 2 + 1}", f"show = {json.dumps(card)}"
    lines.append("\n[tables]")
    for n in range(tables):
        rows = (f'  "A rumour of the kind {n}, number {row}",' for row in range(500))
        lines += f"rumours_{n} = [", *rows, "]"
    return "\n".join(lines) + "\n"
