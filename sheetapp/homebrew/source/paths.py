"""Path: the keys and list positions that lead to a value in a game file."""

from typing import TypeAlias

Path: TypeAlias = tuple[str | int, ...]
