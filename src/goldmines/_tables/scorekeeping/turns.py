"""A kept game's moves, checked and grouped by the tile that was drawn."""

from collections.abc import Iterable
from dataclasses import dataclass

from goldmines import Game, IllegalMove, Move
from goldmines._library.records.faults import bad_move


@dataclass(frozen=True, slots=True)
class Turn:
    """A draw and what followed it. A tile that fitted nowhere is one of its own."""

    number: int
    player: int
    start: int
    """How many moves came before it."""
    moves: tuple[Move, ...]
    finished: bool

    @property
    def tile(self) -> str:
        return str(self.moves[0].tile)

    @property
    def discarded(self) -> bool:
        return self.finished and len(self.moves) == 1


def between_turns(game: Game) -> bool:
    return game.phase in ("draw", "over")


def play_all(game: Game, moves: Iterable[str]) -> None:
    """Raises `RecordError` at the first move that cannot be played."""
    for number, move in enumerate(moves, start=1):
        try:
            game.play(move)
        except IllegalMove as error:
            raise bad_move(number, error) from None


def turns_of(game: Game) -> list[Turn]:
    moves = game.moves
    starts = [index for index, move in enumerate(moves) if move.kind == "draw"]
    replayed = game._at(0)
    turns = []
    for start, end in zip(starts, [*starts[1:], len(moves)], strict=False):
        number, player = replayed.turn, replayed.turn_player
        for move in moves[start:end]:
            replayed.play(move)
        turns.append(Turn(number, player, start, moves[start:end], between_turns(replayed)))
    return turns


def lay_forced_nugget(game: Game) -> None:
    if _has_forced_nugget(game):
        game.play(game.legal_moves()[0])


def moves_before_undo(game: Game) -> int:
    """How many moves an undo leaves. It steps over a forced nugget, which would be laid again."""
    if not game.moves:
        return 0
    earlier = game.copy()
    earlier.undo()
    return len(earlier.moves) - _has_forced_nugget(earlier)


def _has_forced_nugget(game: Game) -> bool:
    return game.phase == "gold" and len(game.legal_moves()) == 1
