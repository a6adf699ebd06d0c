"""A game as the page keeps it, and all that the page can ask about it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

from goldmines import Game, IllegalMove, Move, RecordError
from goldmines._library.records import to_record

from ..errors import refusal, unplayable
from ..json_text import Json
from ..model.names import tagged
from ..model.seating import Seated, game_for, seat_players
from ..model.table import Options, Seat, Table
from .correcting import Loss, carry_on
from .facing import unturned_move
from .position import position
from .turns import make_forced_moves, play_all, turns_of
from .typed import play_typed


@dataclass(frozen=True, slots=True)
class KeptGame:
    seats: tuple[Seat, ...]
    rules: Mapping[str, Any]
    """The arguments of `Game` that choose expansions and house rules."""
    moves: Sequence[str]
    ended: bool = False
    """Whether the table stopped with tiles left."""
    date: str | None = None

    @classmethod
    def of(cls, kept: Json) -> Self:
        """From the form in which the page stores it."""
        rules = dict(kept["setup"])
        seats = tuple(Seat(seat["colour"], seat["name"]) for seat in rules.pop("seats"))
        return cls(seats, rules, kept["moves"], kept.get("ended", False), kept.get("date"))

    def replayed(self) -> Game:
        game = game_for(self.seats, manual_draw=True, **self.rules)
        try:
            play_all(game, self.moves)
        except RecordError as error:
            raise unplayable(error) from error
        if self.ended and not game.is_over:
            game.end_now()
        if self.date:
            game.tags["date"] = self.date
        return tagged(game, self.seats)


def enter(kept: KeptGame, facing: int, play: Sequence[str] = (), typed: str = "") -> Json:
    """The position after moves that were picked or typed on a board turned by `facing` degrees."""
    game, stop = kept.replayed(), None
    try:
        for move in play:
            game.play(unturned_move(Move.parse(move), facing))
    except IllegalMove as error:
        raise unplayable(error) from error
    if typed:
        game, stop = play_typed(game, typed, facing)
    if play:
        make_forced_moves(game)
    table = Table("", len(game.moves), kept.seats, Options(undo=False), game)
    return position(table, facing) | {"stop": stop and asdict(stop)}


def correct(kept: KeptGame, corrected: KeptGame, resume: int) -> Json:
    """`corrected` replaces the first `resume` turns, and the later ones are played on top of it."""
    game = corrected.replayed()
    if not game._is_between_turns:
        raise refusal("bad_request", field="corrected", reason="its last turn is not finished")
    outcome = carry_on(game, turns_of(kept.replayed())[resume:])
    return {
        "moves": [str(move) for move in game.moves],
        "kept": outcome.kept,
        "changed_hands": outcome.changed_hands,
        "losses": [_loss(loss) for loss in outcome.losses],
    }


def record_of(kept: KeptGame) -> Json:
    return to_record(kept.replayed())


def finished_table(kept: KeptGame) -> Seated:
    """A table like any other, to be replayed and reviewed."""
    game = kept.replayed()
    if not game.is_over:
        raise refusal("bad_request", field="moves", reason="the game is not over")
    return seat_players(kept.seats, Options(), game)


def _loss(loss: Loss) -> Json:
    return {"start": loss.turn.start, "part": loss.part, "why": loss.why, "at": loss.at}
