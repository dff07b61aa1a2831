"""`replace` for msgspec's structs."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # mypy checks field names and types only for this `replace`, which is called the same way.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["replace"]
