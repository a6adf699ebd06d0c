"""Reads JSON as people really save it, within limits."""

import codecs
import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from .errors import RecordError, brief

MAX_JSON_BYTES = 2 * 1024 * 1024
MAX_NESTING = 20
MAX_NUMBER_LENGTH = 100

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def parse_json(data: bytes) -> object:
    """Read UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. Raises `RecordError`."""
    if len(data) > MAX_JSON_BYTES:
        message = f"it is larger than the limit of {MAX_JSON_BYTES // 2**20} MiB"
        raise RecordError(message, "too_large", {"limit": MAX_JSON_BYTES})
    text = decode(data)
    if not text.strip():
        raise RecordError("it is empty", "empty")
    if max(_depths(text), default=0) > MAX_NESTING:
        message = f"it is nested deeper than the limit of {MAX_NESTING} levels"
        raise RecordError(message, "too_deep", {"limit": MAX_NESTING})
    try:
        return json.loads(
            text, parse_constant=_no_number, parse_int=_integer, object_pairs_hook=_object
        )
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        if _ends_early(text):
            raise RecordError("it is cut short: its JSON never ends", "truncated", where) from None
        message = f"it is not valid JSON: {error.msg} (line {error.lineno}, column {error.colno})"
        raise RecordError(message, "not_json", where) from None


def decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # Not final, so that a file cut in the middle of a character is reported as cut short.
        return codecs.getincrementaldecoder(encoding)().decode(data).lstrip("\ufeff")
    except UnicodeError:
        message = "it is not text in UTF-8, UTF-16 or UTF-32: if it is a record, save it as UTF-8"
        raise RecordError(message, "not_text") from None


def _depths(text: str) -> list[int]:
    """How deep the nesting is after each bracket."""
    brackets = (token for token in _STRING_OR_BRACKET.findall(text) if token[0] != '"')
    return list(accumulate(1 if bracket in "[{" else -1 for bracket in brackets))


def _ends_early(text: str) -> bool:
    """A `}` alone on the last line closes an indented file, so its fault lies further up."""
    text = text.strip()
    return text.startswith("{") and not text.endswith("\n}") and _depths(text)[-1] > 0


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
