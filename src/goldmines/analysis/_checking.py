"""The arguments that `analyse` and `review` share."""

from .._library.checking import MAX_SEED, checked_integer
from .._library.errors import brief
from .._library.game import Game
from ..bots._create import check_budget


def checked_budget(
    game: Game, seconds: float | None, simulations: int | None, seed: int
) -> tuple[float | None, int | None, int]:
    """As plain numbers, whatever types they came in."""
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, not {brief(game)}")
    check_budget(seconds, simulations)
    return (
        None if seconds is None else float(seconds),
        None if simulations is None else int(simulations),
        checked_integer("seed", seed, 0, MAX_SEED),
    )
