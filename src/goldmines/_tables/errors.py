"""The ways in which a table, or whatever serves it, says no."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from goldmines import IllegalMove, RecordError

MESSAGES = {
    "token_missing": "this needs a seat's token, as 'Authorization: Bearer TOKEN'",
    "token_unknown": "that token belongs to no seat of this game",
    "player_missing": "this needs a player's token, as 'Authorization: Bearer TOKEN'",
    "player_unknown": "that token is no player's, or its device was signed out",
    "player_not_found": "there is no such player",
    "too_many_players": "too many new players; try again in {seconds} s",
    "members_only": "this server is for members: it needs a player's token, or an invitation",
    "code_unknown": "that code is wrong, used up or too old",
    "too_many_guesses": "too many wrong codes; try again in {seconds} s",
    "device_not_found": "the player has no such device",
    "not_the_owner": "this needs the key that 'goldmines owner' made last",
    "not_your_move": "seat {to_move} is to move, and that is the token of seat {seat}",
    "not_your_undo": "only the seat that made the last move can take it back",
    "bot_has_seat": "a bot plays this seat now",
    "no_undo": "this game is played without undo",
    "next_tile_off": "this game is played without a look at the next tile",
    "no_stand_in": "no bot may take over that seat now",
    "not_yours_alone": "only someone with every person's seat can delete a game",
    "hints_off": "this game is played without hints, so the coach waits for its end",
    "foreign_origin": "requests from a page of another origin are refused",
    "foreign_host": "this server answers only to loopback names and its --public-url",
    "game_not_found": "there is no such game",
    "not_found": "there is nothing at this address",
    "no_puzzle": "there is no such puzzle",
    "method_not_allowed": "this address does not take that method",
    "stale_version": "the game is at version {version}",
    "not_started": "the game starts when every seat is taken",
    "already_started": "the game has started",
    "no_open_seat": "every seat is taken",
    "colour_taken": "another player has that colour",
    "name_taken": "another player has that name",
    "not_the_host": "only whoever set the game up can do that",
    "seat_kept": "that seat is kept for a player who was challenged",
    "no_challenge": "no challenge waits for that player in this game",
    "own_challenge": "a player cannot challenge themselves",
    "too_many_offers": "a player has at most {limit} games that wait in the lobby; call one off",
    "rating_not_agreed": "this game is rated; agree to that with 'rated': true",
    "rated_has_no_bots": "a rated game has no bots",
    "rated_in_play": "a rated game that has begun is played out or resigned",
    "seat_stays": "that seat can no longer be opened",
    "undo_refused": "the undo was refused",
    "not_over": "the game is not over",
    "players_elsewhere": "the game was restored from a backup, without the others' seats",
    "too_many_copies": "too many games that differ have that id already",
    "review_too_early": "a game is reviewed once it is over",
    "event_not_found": "there is no such event",
    "table_not_found": "the event has no such round or table",
    "not_entered": "that player is not in this event",
    "event_damaged": "the stored event cannot be read; the log says why",
    "organiser_missing": "this needs the organiser's token, as 'Authorization: Bearer TOKEN'",
    "not_the_organiser": "that is not the token of this event's organiser",
    "not_your_table": "only the organiser or a player at that real table can send its result",
    "entries_closed": "it is too late to enter this event",
    "event_full": "an event of this format has at most {limit} players",
    "name_entered": "someone called {name} has entered already",
    "guests_need_tables": "only an event at real tables takes people by name alone",
    "too_few_players": "a round needs two players",
    "result_missing": "these tables have no result yet: {tables}",
    "event_over": "the event has had its last round",
    "no_pairing_left": "no round can be paired in which nobody meets twice",
    "bye_has_no_result": "that is a bye, which has no result",
    "later_round_depends": "a later round depends on that; take it back first",
    "player_withdrawn": "one of those players has withdrawn",
    "result_stands": "that table has a result, which only the organiser can change",
    "table_changed": "other players sit at that table now",
    "body_too_large": "the body is larger than {limit} bytes",
    "chat_too_long": "a line of chat has at most {limit} characters",
    "bad_json": "the body is not usable JSON: {reason}",
    "bad_request": "{field}: {reason}",
    "unknown_push_service": "the endpoint is at no push service that this server knows",
    "nothing_to_undo": "there is no move to take back",
    "game_over": "the game is over",
    "too_many_requests": "too many requests; try again in {seconds} s",
    "too_many_games": "too many new games; try again in {seconds} s",
    "too_many_sockets": "this address has {limit} sockets open already",
    "internal": "the server failed; its log says why",
    "game_damaged": "the stored game cannot be read; the log says why",
    "storage_failed": "the database cannot be used now; send the same again later",
    "coach_busy": "the coach has too much to do; ask again later",
}
CODES = tuple(MESSAGES)


class Refusal(Exception):
    """An error as the API reports it. The page translates it from `code` and `params`."""

    def __init__(self, code: str, message: str, params: Mapping[str, int | str]) -> None:
        super().__init__(message)
        self.code = code
        self.params = dict(params)

    def as_json(self) -> dict[str, object]:
        return {"code": self.code, "params": self.params, "message": str(self)}


def refusal(code: str, **params: int | str) -> Refusal:
    return Refusal(code, MESSAGES[code].format(**params), params)


def unplayable(error: IllegalMove | RecordError) -> Refusal:
    """The library's own refusal of a move or a record, with its code."""
    return Refusal(error.code, str(error), error.params)


@contextmanager
def skipped_if_refused() -> Iterator[None]:
    """For one game of a list. A database that is away still refuses the whole list."""
    try:
        yield
    except Refusal as error:
        if error.code == "storage_failed":
            raise
