"""Moves as the page needs them: where each is made and with what, so that it parses none."""

from collections.abc import Iterable
from functools import lru_cache

from goldmines import Game, Move
from goldmines._library import showing

from ..json_text import Json


def described(move: Move, game: Game) -> Json:
    """A move that can be made now. One with no `cell` is a plain choice, such as a pass.

    The result may be shared between views, so it must not be changed.
    """
    if move.rotation is not None:
        return _placement(move._text)
    return _as_written(move) | showing.unwritten(move, game)


def offered(move: Move, game: Game) -> Json:
    """As `described`, and with what would come of a ferry, or of a message's follower."""
    if move.edges and move.cell:
        road = _after(move, game).feature_at(move.cell, f"road {move.edges[0]}")
        return described(move, game) | {"joins": {"spots": road.spots, "complete": road.complete}}
    if move.kind == "remove" and game.phase == "message":
        # Only the first score is this message's. Later ones could betray the next message.
        events = _after(move, game).events[len(game.events) :]
        points = next(event.points for event in events if event.kind == "score")
        return described(move, game) | {"points": points}
    return described(move, game)


def _after(move: Move, game: Game) -> Game:
    after = game.copy()
    after.play(move)
    return after


def described_line(moves: Iterable[Move], game: Game) -> list[Json]:
    """Moves made one after the other from a position, each with its `phase` and its `player`."""
    game, steps = game.copy(), []
    for move in moves:
        steps.append(described(move, game) | {"phase": game.phase, "player": game.to_move})
        game.play(move)
    return steps


@lru_cache(maxsize=4096)
def _placement(text: str) -> Json:
    """Most moves on offer place a tile, and those read the same in every game."""
    return _as_written(Move.parse(text))


def _as_written(move: Move) -> Json:
    seldom: Json = {"rotation": move.rotation, "tile": move.tile, "number": move.number}
    seldom |= {"owner": move.player, "edges": move.edges, "word": move.word}
    return {
        "move": move._text,
        "kind": move.kind,
        "cell": move.cell,
        "spot": move.spot,
        "piece": move.figure,
        **{name: value for name, value in seldom.items() if value is not None},
    }
