"""The HTTP status of each refusal."""

_CODES = {
    401: ["token_missing", "player_missing"],
    403: [
        "token_unknown",
        "player_unknown",
        "members_only",
        "code_unknown",
        "not_the_owner",
        "not_your_move",
        "not_your_undo",
        "bot_has_seat",
        "no_undo",
        "next_tile_off",
        "no_stand_in",
        "not_yours_alone",
        "not_the_host",
        "seat_kept",
        "rated_in_play",
        "hints_off",
        "foreign_origin",
        "foreign_host",
    ],
    404: ["game_not_found", "not_found", "no_puzzle", "player_not_found", "device_not_found"],
    405: ["method_not_allowed"],
    409: [
        "stale_version",
        "not_started",
        "already_started",
        "no_open_seat",
        "colour_taken",
        "name_taken",
        "seat_stays",
        "no_challenge",
        "too_many_offers",
        "rating_not_agreed",
        "undo_refused",
        "not_over",
        "players_elsewhere",
        "too_many_copies",
        "review_too_early",
    ],
    413: ["body_too_large", "chat_too_long"],
    422: [
        "bad_json",
        "bad_request",
        "nothing_to_undo",
        "own_challenge",
        "unknown_push_service",
        "rated_has_no_bots",
        "game_over",
    ],
    429: [
        "too_many_requests",
        "too_many_games",
        "too_many_sockets",
        "too_many_players",
        "too_many_guesses",
    ],
    500: ["internal", "game_damaged"],
    503: ["storage_failed", "coach_busy"],
}
_EVENT_CODES = {
    401: ["organiser_missing"],
    403: ["not_the_organiser", "not_your_table"],
    404: ["event_not_found", "table_not_found", "not_entered"],
    409: [
        *("entries_closed", "event_full", "name_entered", "guests_need_tables"),
        *("too_few_players", "result_missing", "event_over", "no_pairing_left"),
        *("bye_has_no_result", "later_round_depends", "player_withdrawn"),
        *("result_stands", "table_changed"),
    ],
    500: ["event_damaged"],
}
STATUSES = {
    code: status for status, codes in [*_CODES.items(), *_EVENT_CODES.items()] for code in codes
}


def status_of(code: str) -> int:
    """The codes that are not listed are the library's, for a move or a record that it refuses."""
    return STATUSES.get(code, 422)
