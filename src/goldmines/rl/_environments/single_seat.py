"""The Gymnasium environment, in which the caller plays one seat and bots play the rest."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ..._library.checking import checked_integer, checked_seed
from ..._library.errors import IllegalMove, brief
from ..._library.game import Game
from ...bots import Bot, create
from .._encoding.layout import Layout, Observation
from . import rendering
from .episodes import Episodes
from .settings import Settings


class SingleSeat(Episodes, gymnasium.Env[Observation, SupportsIndex]):
    """Carcassonne as a Gymnasium environment.

    `opponent` is a bot or a bot's name, or a list with one for each other seat. Without a `seat`,
    each game draws one. `reward` is `win` or `score`. The other arguments are those of `Game`.
    """

    metadata = {"render_modes": list(rendering.MODES), "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        players: int = 2,
        expansions: Iterable[str] = ("gold",),
        *,
        opponent: Bot | str | Sequence[Bot | str] = "random",
        seat: int | None = None,
        deck: Iterable[str] | None = None,
        farmers: bool = True,
        tiny_city: int = 4,
        reward: str = "win",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(
            Settings(players, expansions, deck, farmers, tiny_city, reward), render_mode
        )
        self._wanted_seat = None if seat is None else checked_integer("seat", seat, 0, players - 1)
        self._opponents = _checked_opponents(opponent, players - 1)
        self._create_bots()
        self.observation_space = self._new_observation_space()
        self.action_space = spaces.Discrete(self.layout.action_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The deck is that of `Game(seed=seed)`, or `options["deck"]`."""
        game = self._deal(seed, options)
        if seed is not None:
            super().reset(seed=checked_seed(seed))
            self._create_bots()
        self._standing = 0.0  # What the bots score before the first step counts in its reward.
        self._take_seat(game)
        self._watch()
        return self.layout.observe(game, self._seat), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that is not legal changes nothing, and `info["error"]` says why."""
        game = self._playing()
        if not game.is_over and game.to_move != self._seat:
            raise gymnasium.error.ResetNeeded("an opponent failed in this game: call reset()")
        refusal = {}
        try:
            game.play(self.layout.move_of(game, action))
        except IllegalMove as error:
            refusal = {"error": str(error)}
            reward = 0.0
        else:
            self._let_bots_play(game)
            self._watch()
            before, self._standing = self._standing, self._settings.standings(game)[self._seat]
            reward = self._standing - before
        observation = self.layout.observe(game, self._seat)
        return observation, reward, game.is_over, False, self._info() | refusal

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, by the name that sb3-contrib asks for."""
        return self.layout.observe(self._playing(), self._seat)["action_mask"].view(np.bool_)

    def _create_bots(self) -> None:
        self._bots = [
            create(bot, seed=self._random_seed()) if isinstance(bot, str) else bot
            for bot in self._opponents
        ]

    def _take_seat(self, game: Game) -> None:
        """If a short deck runs out before the seat drawn, an earlier one is drawn in its place."""
        seats = game.players
        while True:
            drawn = int(self.np_random.integers(seats))
            self._seat = drawn if self._wanted_seat is None else self._wanted_seat
            self._let_bots_play(game)
            if not game.is_over:
                return
            if self._wanted_seat is not None or self._seat == 0:
                raise ValueError(f"the deck ran out before seat {self._seat} had a move")
            seats = self._seat
            for _ in game.moves:
                game.undo()

    def _let_bots_play(self, game: Game) -> None:
        while not game.is_over and game.to_move != self._seat:
            bot = self._bots[(game.to_move - self._seat) % game.players - 1]
            move = bot.choose(game.reshuffled(self._random_seed()))
            try:
                game.play(move)
            except IllegalMove as error:
                message = f"the opponent in seat {game.to_move} played an illegal move: {error}"
                raise IllegalMove(message, error.code, error.params) from None

    def _random_seed(self) -> int:
        return int(self.np_random.bit_generator.random_raw())

    def _info(self) -> dict[str, Any]:
        return {"seat": self._seat, "scores": self._playing().scores}


def _checked_opponents(opponent: Any, seats: int) -> list[Bot | str]:
    opponents = list(opponent) if isinstance(opponent, list | tuple) else [opponent] * seats
    if len(opponents) != seats:
        raise ValueError(f"opponent must be one bot or a list of {seats}, not of {len(opponents)}")
    for bot in opponents:
        if isinstance(bot, type) or not isinstance(bot, str | Bot):
            raise TypeError(f"an opponent is a bot or a bot's name, not {brief(bot)}")
    return opponents


gymnasium.register(f"Goldmines-v{Layout.version}", entry_point="goldmines.rl:SingleSeat")
