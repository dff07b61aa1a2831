"""Reads and writes JSON. Errors give their line, and nesting and numbers are limited."""

import json
import math
from typing import Any

from sheetapp.i18n import Problem, tr

MAX_DEPTH = 50
_TOO_DEEP = tr("it is nested more than {limit} levels deep", limit=MAX_DEPTH)


def loads(text: str) -> Any:
    if not text.strip():
        raise Problem(tr("the file is empty"))
    try:
        # Not strict: a line break typed inside a note is no reason to refuse a character.
        found = json.loads(text, strict=False, parse_float=_finite, parse_constant=_finite)
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        if cut_off:
            raise Problem(tr("the file is cut off at line {line}", line=error.lineno)) from None
        raise Problem(
            tr(
                "line {line}, column {column} is not valid JSON ({detail})",
                line=error.lineno,
                column=error.colno,
                detail=error.msg,
            )
        ) from None
    except ValueError:
        raise Problem(tr("it holds a number that is too large, or not a number")) from None
    except RecursionError:
        raise Problem(_TOO_DEEP) from None
    check_depth(found)
    return found


def dumps(value: object, indent: int | None = 2) -> bytes:
    # Half of a surrogate pair has no UTF-8; this writes it as the JSON escape that it came from.
    text = json.dumps(value, indent=indent, ensure_ascii=False)
    return (text + "\n").encode("utf-8", "backslashreplace")


def _finite(text: str) -> float:
    if not math.isfinite(value := float(text)):
        raise ValueError(text)
    return value


def check_depth(value: object, limit: int = MAX_DEPTH) -> None:
    level = [value]
    for _ in range(limit):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return
        level = [each for c in containers for each in (c.values() if isinstance(c, dict) else c)]
    raise Problem(tr("it is nested more than {limit} levels deep", limit=limit))
