"""Reads the JSON of a user's file within limits, and names what is wrong with it."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from .errors import RecordError, brief

MAX_JSON_BYTES = 2 * 1024 * 1024
MAX_NESTING = 20
MAX_NUMBER_LENGTH = 100
# `json` recurses in C, and under WebAssembly a stack that overflows ends Python for good.
_MAX_NESTING_PARSED = 200

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_STRING_OR_BRACKET = re.compile(rf"{_STRING.pattern}|[][{{}}]", re.DOTALL)


def parse_json(data: bytes) -> object:
    """`json` reads UTF-8, UTF-16 and UTF-32, with any byte-order mark. Raises `RecordError`."""
    if len(data) > MAX_JSON_BYTES:
        message = f"it is larger than the limit of {MAX_JSON_BYTES // 2**20} MiB"
        raise RecordError(message, "too_large", {"limit": MAX_JSON_BYTES})
    try:
        if _nests_beyond(_MAX_NESTING_PARSED, data):
            raise _too_deep()
        content = json.loads(
            data, parse_constant=_no_number, parse_int=_integer, object_pairs_hook=_object
        )
    except RecursionError:
        raise _too_deep() from None
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise _cut_short({}) from None
        message = "it is not text in UTF-8, UTF-16 or UTF-32: if it is a record, save it as UTF-8"
        raise RecordError(message, "not_text") from None
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        if not error.doc.strip():
            raise RecordError("it is empty", "empty") from None
        if _ends_early(error.doc.strip()):
            raise _cut_short(where) from None
        message = f"it is not valid JSON: {error.msg} (line {error.lineno}, column {error.colno})"
        raise RecordError(message, "not_json", where) from None
    _check_depth(content, MAX_NESTING)
    return content


def first_json_value(text: str) -> str:
    """The object or list with which a text begins. All of the text, if that never ends."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if not depth:
            return text[: token.end()]
    return text


def _nests_beyond(limit: int, data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= limit:
        return False
    bare = _STRING.sub("", data.decode(json.detect_encoding(data), "surrogatepass"))
    steps = (1 if bracket in "[{" else -1 for bracket in re.sub(r"[^][{}]+", "", bare))
    return any(depth > limit for depth in accumulate(steps))


def _check_depth(content: object, levels_left: int) -> None:
    if isinstance(content, dict | list):
        if not levels_left:
            raise _too_deep()
        for member in content.values() if isinstance(content, dict) else content:
            _check_depth(member, levels_left - 1)


def _too_deep() -> RecordError:
    message = f"it is nested deeper than the limit of {MAX_NESTING} levels"
    return RecordError(message, "too_deep", {"limit": MAX_NESTING})


def _cut_short(where: dict[str, int]) -> RecordError:
    return RecordError("it is cut short: its JSON never ends", "truncated", where)


def _ends_early(text: str) -> bool:
    """A `}` alone on the last line closes an indented file, so its fault lies further up."""
    bare = _STRING.sub("", text)
    is_open = bare.count("{") + bare.count("[") > bare.count("}") + bare.count("]")
    return text.startswith("{") and not text.endswith("\n}") and is_open


def _no_number(text: str) -> NoReturn:
    raise RecordError(f"it is not valid JSON: {brief(text)} is no usable number", "not_json")


def _integer(text: str) -> int:
    return int(text) if len(text) <= MAX_NUMBER_LENGTH else _no_number(text)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"it gives the key {brief(key)} twice", "not_json")
        found[key] = value
    return found
