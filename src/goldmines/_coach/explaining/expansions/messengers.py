"""The Messengers: earning a message or coming near one, and weighing it against its seal."""

from collections.abc import Iterator, Sequence

from ...._engine import reading
from ...._engine.codes import DARK_SPACES, POINTS_A_MESSAGE
from ...._library.game import Game
from ...._library.move import Move
from ...._library.values import Event, Phase
from ..facts import Fact, Reason
from .expansion import Expansion, Fork, Note

_WITHOUT_POINTS = ("tile", "return")
_WORTH_OF_A_SPACE = 0.5  # Only to rank the reasons.


def _notes(position: Game, move: Move, _: Game) -> Iterator[Note]:
    player = position.turn_player
    if position.phase == Phase.REVEAL:
        yield Note(Fact("earns_message", player), "message")
    if position.phase != Phase.MESSAGE:
        return
    points = None if position.message in _WITHOUT_POINTS else reading.message_worth(position._state)
    if move.kind == "seal":
        kind = "seals_instead" if points is None else "seals"
        yield Note(Fact(kind, player, count=points), "message", POINTS_A_MESSAGE)
    elif move.cell and move.spot:
        place = move.cell, move.spot
        points = position.feature_at(*place).awards[player]
        cashes = Fact("cashes", player, figure=move.figure, count=points)
        yield Note(cashes, place, points, is_departure=True)
    elif points is not None:
        yield Note(Fact("obeys", player, count=points), "message", points)


def _extra_turn(events: Sequence[Event], player: int, tempo: float) -> Iterator[tuple[float, Fact]]:
    if any((e.kind, e.subject, e.player) == ("extra_turn", "message", player) for e in events):
        yield 2 * tempo, Fact("message_turn", player)


def _short_of_dark(fork: Fork) -> Iterator[tuple[float, Reason]]:
    """An award that would bring a message only after the better move."""
    if fork.position.phase == Phase.ADVANCE:
        player = fork.position.to_move
        good, bad = (
            {DARK_SPACES - points % DARK_SPACES for points in end.markers[player]}
            for end in (fork.better, fork.worse)
        )
        if good - bad:
            fact = Fact("short_of_dark", player, count=max(good - bad))
            yield _WORTH_OF_A_SPACE, Reason("best", fact)


_ANSWERS = ("obeys", "seals", "seals_instead", "cashes", "message_turn")
EXPANSION = Expansion(
    good=("earns_message", *_ANSWERS),
    own_only=_ANSWERS,
    notes=_notes,
    effects=_extra_turn,
    forks=_short_of_dark,
    compared=("short_of_dark",),
)
