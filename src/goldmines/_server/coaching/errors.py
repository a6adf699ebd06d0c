"""The ways in which the coach says no."""

from ..errors import Refusal

_REFUSALS = {
    "hints_off": (403, "this game is played without hints, so the coach waits for its end"),
    "review_too_early": (409, "a game is reviewed once it is over"),
    "no_puzzle": (404, "that turn is no puzzle"),
    "coach_busy": (503, "the coach has too much to do; ask again later"),
}
CODES = tuple(_REFUSALS)


def declined(code: str) -> Refusal:
    status, message = _REFUSALS[code]
    return Refusal(status, code, message, {})
