"""A game as its turns, each in the position that the players could see.

Such a position is *blind*: it knows nothing of what was dealt, and stops wherever chance decides.
So on it a roll or a message is a move, whether or not the game was drawn by hand.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from .._engine import driver
from .._library.game import Game
from .._library.move import Move
from .._library.values import Event, Phase

Moves = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    player: int
    start: int
    """How many of the game's moves came before it."""
    played: Moves
    """From the tile to the next draw, whoever decided, and with what chance brought.

    So it ends with any payout of the fairy's point to the next player.
    """
    position: Game
    """Blind, with the tile in hand."""

    def as_recorded(self, moves: Sequence[Move]) -> list[str]:
        """As the game itself takes them: with chance's moves only if it is drawn by hand."""
        by_hand = self.position.manual_draw
        return [str(m) for step, m in steps(self.position, moves) if by_hand or not step.is_chance]

    def from_recorded(self, texts: Sequence[str]) -> Moves:
        """The other way. They go on past a roll only if they came to it as the played turn did."""
        step, moves = self.position.copy(), list[Move]()
        for text in texts:
            while step.is_chance and not step.manual_draw:
                moves.append(self.played[len(moves)])
                step.play(moves[-1])
            moves.append(Move.parse(text))
            step.play(text)
        return tuple(moves)


@dataclass(slots=True)
class Decision:
    """Some moves of a turn that are judged together: a plan, or one routine choice."""

    player: int
    start: int
    stop: int


def turns_of(game: Game, numbers: Container[int] | None = None) -> Iterator[Turn]:
    """Every turn, or only those with these numbers."""
    moves, replay = game.moves, game._at(0)
    for start, move in enumerate(moves):
        if replay.phase == Phase.TILE and (numbers is None or replay.turn in numbers):
            position = replay._blind()
            played = tuple(_rest_of_turn(position.copy(), moves[start:], game))
            yield Turn(replay.turn, replay.to_move, start, played, position)
        replay.play(move)


def turn_so_far(game: Game) -> tuple[Game, Moves] | None:
    """The blind position with the last tile in hand, and the moves since.

    There is none if the game started from a position within this turn.
    """
    if game.phase == Phase.TILE:
        return game._blind(), ()
    turn = next(turns_of(game, [len(game.board) - 1]), None)
    return (turn.position, turn.played) if turn else None


def _rest_of_turn(step: Game, moves: Moves, game: Game) -> Iterator[Move]:
    for move in moves:
        step.play(move)
        yield move
        while awaits_chance(step) and not game.manual_draw:
            dealt = _dealt(step, game)
            step.play(dealt)
            yield dealt
        if step._is_between_turns:
            return


def _dealt(position: Game, game: Game) -> Move:
    """What chance brought there, which the game's next event tells."""
    known = len(position.events)
    told = game._events_after(known)[0].subject
    return next(
        outcome
        for outcome in position.legal_moves()
        if after(position, [outcome])._events_after(known)[0].subject == told
    )


def awaits_chance(position: Game) -> bool:
    """Within a turn, for a roll or a message."""
    return position.is_chance and not position._is_between_turns


def is_choosing(position: Game, player: int) -> bool:
    """Whether the next decision is that player's, and one that the search tries every way."""
    return is_asked(position, player) and not position._is_routine


def plan_of(position: Game, moves: Sequence[Move], player: int) -> Moves:
    """The moves up to the first that is chance's, another player's or routine."""
    chosen = takewhile(lambda each: is_choosing(each[0], player), steps(position, moves))
    return tuple(move for _, move in chosen)


def decisions(position: Game, moves: Sequence[Move]) -> list[Decision]:
    """Without the routine choices that left no other move."""
    found, planner = list[Decision](), None
    for at, (step, _) in enumerate(steps(position, moves)):
        player = step.to_move
        is_planned = is_choosing(step, player)
        if is_planned and player == planner:
            found[-1].stop += 1
        elif is_planned or (not step.is_chance and len(step.legal_moves()) > 1):
            found.append(Decision(player, at, at + 1))
        planner = player if is_planned else None
    return found


def up_to_chance(position: Game, moves: Sequence[Move]) -> Moves:
    return tuple(
        move for _, move in takewhile(lambda e: not e[0].is_chance, steps(position, moves))
    )


def own_part(position: Game, moves: Sequence[Move]) -> Moves:
    """The moves until chance or another player decides."""
    own = takewhile(lambda each: is_asked(each[0], position.to_move), steps(position, moves))
    return tuple(move for _, move in own)


def is_asked(position: Game, player: int) -> bool:
    return not (position.is_chance or position.is_over) and position.to_move == player


def steps(position: Game, moves: Iterable[Move]) -> Iterator[tuple[Game, Move]]:
    """Each move with the position before it, which is one copy that is played on."""
    step = position.copy()
    for move in moves:
        yield step, move
        step.play(move)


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
        if any(after(later, [draw]).tile for draw in draws):
            break
        later.play(draws[0])
    return later


def events_since(position: Game, later: Game) -> list[Event]:
    """Without the final scoring."""
    return [event for event in later._events_after(len(position.events)) if not event.final]


def tiles_left(position: Game) -> int:
    return sum(position.remaining.values())
