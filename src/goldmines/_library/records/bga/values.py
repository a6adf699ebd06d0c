"""Takes values out of a log, where a number may come as text and an empty object as a list."""

import re
from typing import Any

from ..fields import as_written, on_one_line
from .refusals import damaged

Json = dict[str, Any]

_INTEGER = re.compile(r"\s*(-?[0-9]{1,18})(?:\.0)?\s*")


def as_number(value: object) -> int | None:
    found = _INTEGER.fullmatch(str(value)) if isinstance(value, int | float | str) else None
    return int(found[1]) if found else None


def number(holder: Json, key: str) -> int:
    if key not in holder:
        raise damaged("bga_missing", key=key)
    if (found := as_number(holder[key])) is None:
        raise damaged("bga_value", key=key, value=as_written(holder[key]))
    return found


def text(value: object) -> str:
    """Short and fit to show. A name of digits alone may have become a number."""
    return on_one_line(str(value)) if type(value) in (str, int) else ""


def as_object(value: object) -> Json:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    return value if isinstance(value, dict) else {}


def objects(value: object) -> list[Json]:
    """PHP writes a list with gaps as an object."""
    members = list(value.values()) if isinstance(value, dict) else value
    return [each for each in members if isinstance(each, dict)] if isinstance(members, list) else []
