"""`replace` for msgspec's structs."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # It is called alike, and only of this one does mypy check the names and values.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["replace"]
