"""Positions of a game, and lines that leave it: to be looked at, or played on against a bot."""

from collections.abc import Sequence

from goldmines import Game, IllegalMove
from goldmines._coach.judging.finishing import (
    builders_of,
    dead_ends,
    finishing_chance,
    is_unfinished,
)
from goldmines._coach.positions import after, awaits_chance, before_the_draw, is_choosing

from ..errors import refusal, unplayable
from ..json_text import Json
from ..model.names import renamed, tag_of
from ..model.seating import Seated, seat_players
from ..model.table import Options, Seat, Table
from ..model.tokens import new_seed
from ..views.survey import survey
from ..views.view import view
from .help import check_help_is_fair, check_over

_TRIED_FROM = "tried_from"


def line_of(table: Table, moves: int, then: Sequence[str]) -> Game:
    """After so many of the game's moves, and then some others.

    A line that has left the game stops at a roll, since nobody ever made that one.
    """
    start = table.game._at(moves)
    if not then:
        return start
    check_over(table)  # They might end a turn, and so show the next tile.
    try:
        line = after(start, then)
    except IllegalMove as error:
        raise unplayable(error) from error
    unrolled = after(after(start, then[:-1])._blind(), then[-1:])
    has_left = line.moves != table.game.moves[: len(line.moves)]
    return unrolled if has_left and awaits_chance(unrolled) else line


def shown_line(table: Table, moves: int, then: Sequence[str]) -> Json:
    """A position of a game that is over: with every aid, and with nobody out of it."""
    check_over(table)
    seats = tuple(Seat(seat.colour, seat.name, seat.bot) for seat in table.seats)
    game = line_of(table, moves, then)
    study = Table(table.id, table.version, seats, Options(hints=True, undo=False), game)
    return {
        "view": view(study),
        "survey": survey(study, {"moves": moves, "then": list(then)}),
        "is_answer": is_answer(table.game._at(moves), then),
    }


def is_answer(start: Game, then: Sequence[str]) -> bool:
    """Whether the moves go as far as a puzzle asks: to where their player stops choosing."""
    step = start._blind()
    for move in then:
        step.play(move)
        if not is_choosing(step, start.to_move):
            return True
    return False


def tried_against(table: Table, moves: int, player: int, bot: str) -> Seated:
    """A new game from that position. The tile in hand stays, and the rest are shuffled anew."""
    check_help_is_fair(table)
    game = table.game._at(moves).reshuffled(new_seed())
    if game.is_over:
        raise refusal("game_over")
    if player >= game.players:
        raise refusal("bad_request", field="player", reason="there is no such seat")
    seats = [
        Seat(seat.colour, seat.name) if number == player else Seat(seat.colour, bot=bot)
        for number, seat in enumerate(table.seats)
    ]
    game.tags = {_TRIED_FROM: str(game.turn)}
    return seat_players(seats, Options(), renamed(game, seats))


def first_own_turn(game: Game) -> int:
    """The turns before a tried line are another game's, and perhaps another player's."""
    turn = tag_of(game, _TRIED_FROM)
    return int(turn) if turn.isdecimal() else 1


def chance_of_finishing(table: Table, moves: int, then: Sequence[str], number: int) -> Json:
    """For a feature of a line, by its number in the survey."""
    check_help_is_fair(table)
    return chance_of_feature(line_of(table, moves, then), number)


def chance_of_feature(game: Game, number: int) -> Json:
    features = game.features()
    if game.is_over or number >= len(features) or not is_unfinished(features[number]):
        raise refusal("bad_request", field="feature", reason="there is no such unfinished feature")
    feature = features[number]
    all_to_come = before_the_draw(game._blind()) if game.phase == "tile" else game
    return {
        "chance": finishing_chance(game, feature),
        "builders": builders_of(game, feature),
        "is_blocked": bool(dead_ends(all_to_come, feature)),
    }
