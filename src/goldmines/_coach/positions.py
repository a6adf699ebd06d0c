"""A game as its turns, each in the position that the players could see."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from .._engine import driver
from .._library.game import Game
from .._library.move import Move
from .._library.values import Event, Phase


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    player: int
    start: int
    """How many moves came before it."""
    played: tuple[Move, ...]
    """From the tile to the last pick of gold, whoever made that. A draw is no decision."""
    position: Game
    """Blind, with the tile in hand."""


def turns_of(game: Game) -> Iterator[Turn]:
    moves = game.moves
    replay = game.copy()
    replay._replay([])
    for start, move in enumerate(moves):
        if move.kind == "tile":
            end = start + 1
            while end < len(moves) and moves[end].kind not in ("tile", "draw"):
                end += 1
            yield Turn(replay.turn, replay.to_move, start, moves[start:end], blind(replay))
        replay.play(move)


def blind(game: Game) -> Game:
    return game._blind()


def before_the_draw(position: Game) -> Game:
    """A blind position, with its tile in hand among the undrawn again."""
    earlier = position.copy()
    driver.put_back(earlier._state)
    return earlier


def after(position: Game, moves: Iterable[Move | str]) -> Game:
    later = position.copy()
    for move in moves:
        later.play(move)
    return later


def after_turn(position: Game, turn: Iterable[Move]) -> Game:
    """If no tile that can come next fits anywhere, their discards are as good as known."""
    later = after(position, turn)
    while later.phase == Phase.DRAW:
        draws = later.legal_moves()
        if any(after(later, [draw]).phase == Phase.TILE for draw in draws):
            break
        later.play(draws[0])
    return later


def events_since(position: Game, later: Game) -> list[Event]:
    """Without the final scoring."""
    return [event for event in later._events_after(len(position.events)) if not event.final]


def is_between_turns(position: Game) -> bool:
    return position._is_between_turns


def tiles_left(position: Game) -> int:
    return sum(position.remaining.values())
