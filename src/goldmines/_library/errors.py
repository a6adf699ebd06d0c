"""The errors that bad input raises."""

import reprlib
from collections.abc import Mapping


class IllegalMove(ValueError):
    """A move that cannot be played. `code` is stable, and `params` holds the message's details."""

    def __init__(
        self, message: str, code: str = "illegal", params: Mapping[str, int | str] | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.params = dict(params or {})


class RecordError(ValueError):
    """A record that cannot be read. `move_number` counts from 1, if a move is at fault."""

    def __init__(self, message: str, move_number: int | None = None) -> None:
        super().__init__(message)
        self.move_number = move_number


def brief(value: object) -> str:
    """A value as an error message quotes it: short, however large the value is."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
