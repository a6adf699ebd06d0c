"""A kept game's moves, checked and grouped by the tile that was drawn."""

from collections.abc import Iterable
from dataclasses import dataclass

from goldmines import Game, IllegalMove, Move, Phase
from goldmines._library.records.faults import bad_move

# The table is asked in these even when it has no choice: to check how the tile lies, and to end
# the draft of its turn.
_ALWAYS_ASKED = (Phase.TILE, Phase.FIGURE)


@dataclass(frozen=True, slots=True)
class Step:
    move: Move
    phase: Phase
    by_chance: bool
    player: int
    """Who decided. For chance's move, whose turn it was."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A draw and all up to the next one. A tile that fitted nowhere is one of its own.

    So the payout of the fairy's point, which comes before a draw, ends the turn before.
    """

    number: int
    player: int
    start: int
    """How many moves came before it."""
    steps: tuple[Step, ...]
    finished: bool

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.steps)

    @property
    def tile(self) -> str:
        return str(self.moves[0].tile)

    @property
    def placement(self) -> Move | None:
        return next((step.move for step in self.steps if step.phase == Phase.TILE), None)

    @property
    def discarded(self) -> bool:
        return self.finished and not self.placement

    @property
    def is_draft(self) -> bool:
        """Until the figure is decided on, nothing scores, and the tile can be laid another way."""
        return not self.finished and all(step.phase != Phase.FIGURE for step in self.steps)


def play_all(game: Game, moves: Iterable[str]) -> None:
    """Raises `RecordError` at the first move that cannot be played."""
    for number, move in enumerate(moves, start=1):
        try:
            game.play(move)
        except IllegalMove as error:
            raise bad_move(number, error) from None


def turns_of(game: Game) -> list[Turn]:
    replayed, moves, turns = game._at(0), game.moves, []
    steps: list[Step] = []
    for made, move in enumerate(moves, start=1):
        if not steps:
            number, player = replayed.turn, replayed.turn_player
        steps.append(Step(move, replayed.phase, replayed.is_chance, replayed.to_move))
        replayed.play(move)
        if (finished := replayed._is_between_turns) or made == len(moves):
            turns.append(Turn(number, player, made - len(steps), tuple(steps), finished))
            steps = []
    return turns


def forced_move(game: Game) -> Move | None:
    """The only legal move, where the table need not be asked for it."""
    if game._is_between_turns or game.phase in _ALWAYS_ASKED:
        return None
    moves = game.legal_moves()
    return moves[0] if len(moves) == 1 else None


def make_forced_moves(game: Game) -> None:
    while move := forced_move(game):
        game.play(move)


def moves_before_undo(game: Game) -> int:
    """How many moves an undo leaves. It steps over forced moves, which would be made again."""
    left = max(len(game.moves) - 1, 0)
    while forced_move(game._at(left)):
        left -= 1
    return left
