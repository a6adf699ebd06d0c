"""Reads a bot's name: one of ours, a class with its arguments, or a command."""

import ast
from typing import Any

from .._library.errors import brief

COMMAND_PREFIX = "cmd:"
MAX_NAME_LENGTH = 4096


def name_and_arguments(text: str) -> tuple[str, dict[str, Any]]:
    """`mybot:Net(depth=2)` gives `mybot:Net` and its keywords. Nothing in it is ever run."""
    if len(text) > MAX_NAME_LENGTH:
        raise ValueError(f"a bot's name has at most {MAX_NAME_LENGTH} characters")
    name, bracket, rest = text.partition("(")
    if not bracket or text.startswith(COMMAND_PREFIX):
        return text, {}
    try:
        return name.strip(), _keywords(f"bot({rest}")
    except ValueError as error:
        raise ValueError(f"cannot read the arguments of {brief(text)}: {error}") from None


def _keywords(source: str) -> dict[str, Any]:
    try:
        call = ast.parse(source, mode="eval").body
    except SyntaxError as error:
        raise ValueError(error.msg) from None
    except (RecursionError, MemoryError):
        raise ValueError("they are nested too deeply") from None
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        raise ValueError("nothing may follow their closing bracket")
    if call.args or not all(keyword.arg for keyword in call.keywords):
        raise ValueError("each needs a name, as in (depth=2)")
    keywords = {}
    for keyword in call.keywords:
        if keyword.arg in keywords:
            raise ValueError(f"{keyword.arg} is given twice")
        try:
            keywords[str(keyword.arg)] = ast.literal_eval(keyword.value)
        except (ValueError, TypeError, OverflowError, RecursionError):
            raise ValueError(
                f"{keyword.arg} must be a Python literal, and text needs quotes"
            ) from None
    return keywords
