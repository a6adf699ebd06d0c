"""Takes typed values out of JSON that may hold anything."""

from typing import Any, TypeVar

from ..checking import is_printable
from ..errors import brief
from ..setup import MAX_NAME_LENGTH
from .faults import damaged

T = TypeVar("T")

_WORDS = {dict: "an object", list: "a list", str: "text", int: "an integer", bool: "true or false"}


def typed(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        raise damaged(f"{name} must be {_WORDS[kind]}, not {brief(value)}")
    return value


def field(holder: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    """A member of a JSON object. It must be there, unless it has a default."""
    if key in holder and (default is None or holder[key] is not None):
        return typed(holder[key], kind, repr(key))
    if default is None:
        raise damaged(f"{key!r} is missing")
    return default


def in_lower_case(holder: dict[str, Any]) -> dict[str, Any]:
    """A JSON object as someone may have written it by hand, with its keys in any letter case."""
    lowered: dict[str, Any] = {}
    for key, value in holder.items():
        if key.lower() in lowered:
            raise damaged(f"it gives the key {brief(key.lower())} twice")
        lowered[key.lower()] = value
    return lowered


def as_written(value: object) -> str:
    """A value, briefly, with JSON's words where Python has others."""
    if value is None:
        return "null"
    return str(value).lower() if isinstance(value, bool) else brief(value)


def on_one_line(name: str) -> str:
    return "".join(letter if is_printable(letter) else " " for letter in name[:MAX_NAME_LENGTH])
