"""The errors that bad input raises."""

import reprlib
from collections.abc import Mapping

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 70
_SHORT.maxlevel = 2


class _CodedError(ValueError):
    """`code` is stable, and `params` holds the message's details, so that it can be translated."""

    def __init__(
        self, message: str, code: str = "invalid", params: Mapping[str, int | str] | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.params = dict(params or {})


class IllegalMove(_CodedError):
    """A move that cannot be played. `code` names the rule that it breaks."""


class PositionError(_CodedError):
    """A position's text that is damaged, or that the rules cannot hold. `code` names the cause."""


class RecordError(_CodedError):
    """A record that cannot be read. `code` names the kind of fault."""

    @property
    def move_number(self) -> int | None:
        """The move at fault, counted from 1, if there is one."""
        number = self.params.get("move_number")
        return number if isinstance(number, int) else None


def brief(value: object) -> str:
    """A value as an error message quotes it: short, however large the value is."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
