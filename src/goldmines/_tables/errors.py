"""The ways in which a table, or whatever serves it, says no."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from goldmines import IllegalMove, RecordError

_REFUSALS = {
    "token_missing": (401, "this needs a seat's token, as 'Authorization: Bearer TOKEN'"),
    "token_unknown": (403, "that token belongs to no seat of this game"),
    "not_your_move": (403, "seat {to_move} is to move, and that is the token of seat {seat}"),
    "not_your_undo": (403, "only the seat that made the last move can take it back"),
    "bot_has_seat": (403, "a bot plays this seat now"),
    "no_undo": (403, "this game is played without undo"),
    "no_stand_in": (403, "no bot may take over that seat now"),
    "not_yours_alone": (403, "only someone with every person's seat can delete a game"),
    "hints_off": (403, "this game is played without hints, so the coach waits for its end"),
    "foreign_origin": (403, "requests from a page of another origin are refused"),
    "foreign_host": (403, "this server answers only to loopback names and its --public-url"),
    "game_not_found": (404, "there is no such game"),
    "not_found": (404, "there is nothing at this address"),
    "no_puzzle": (404, "that turn is no puzzle"),
    "method_not_allowed": (405, "this address does not take that method"),
    "stale_version": (409, "the game is at version {version}"),
    "not_started": (409, "the game starts when every seat is taken"),
    "already_started": (409, "the game has started"),
    "no_open_seat": (409, "every seat is taken"),
    "colour_taken": (409, "another player has that colour"),
    "undo_refused": (409, "the undo was refused"),
    "not_over": (409, "the game is not over"),
    "review_too_early": (409, "a game is reviewed once it is over"),
    "body_too_large": (413, "the body is larger than {limit} bytes"),
    "chat_too_long": (413, "a line of chat has at most {limit} characters"),
    "bad_json": (422, "the body is not usable JSON: {reason}"),
    "bad_request": (422, "{field}: {reason}"),
    "nothing_to_undo": (422, "there is no move to take back"),
    "game_over": (422, "the game is over"),
    "too_many_requests": (429, "too many requests; try again in {seconds} s"),
    "too_many_games": (429, "too many new games; try again in {seconds} s"),
    "too_many_sockets": (429, "this address has {limit} sockets open already"),
    "internal": (500, "the server failed; its log says why"),
    "game_damaged": (500, "the stored game cannot be read; the log says why"),
    "storage_failed": (503, "the database cannot be used now; send the same again later"),
    "coach_busy": (503, "the coach has too much to do; ask again later"),
}
CODES = tuple(_REFUSALS)


def describe(code: str) -> tuple[int, str]:
    """The status, and the message with its blanks."""
    return _REFUSALS[code]


class Refusal(Exception):
    """An error as the API reports it. The page translates it from `code` and `params`."""

    def __init__(
        self, status: int, code: str, message: str, params: Mapping[str, int | str]
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.params = dict(params)

    def as_json(self) -> dict[str, object]:
        return {"code": self.code, "params": self.params, "message": str(self)}


def refusal(code: str, **params: int | str) -> Refusal:
    status, message = _REFUSALS[code]
    return Refusal(status, code, message.format(**params), params)


def unplayable(error: IllegalMove | RecordError) -> Refusal:
    """The library's own refusal of a move or a record, with its code."""
    return Refusal(422, error.code, str(error), error.params)


@contextmanager
def skipped_if_refused() -> Iterator[None]:
    """For one game of a list. A database that is away still refuses the whole list."""
    try:
        yield
    except Refusal as error:
        if error.code == "storage_failed":
            raise
