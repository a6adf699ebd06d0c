"""The errors for a file that is whole JSON, and yet no game that can be played."""

from ..errors import IllegalMove, RecordError


def damaged(cause: str) -> RecordError:
    return RecordError(cause, "damaged", {"cause": cause})


def bad_move(number: int, error: IllegalMove | RecordError) -> RecordError:
    """The same fault with its move's number. What we lack stays `unsupported`."""
    message = f"move {number}: {error}"
    if error.code == "unsupported":
        return RecordError(message, error.code, error.params | {"move_number": number})
    params: dict[str, int | str] = {**error.params, "move_number": number, "cause": str(error)}
    if isinstance(error, IllegalMove):
        params["fault"] = error.code
    return RecordError(message, "bad_move", params)
