"""The PettingZoo environment, in which the caller plays every seat."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv

from ..._library.errors import brief
from .._encoding.layout import Layout, Observation
from . import rendering
from .episodes import Episodes
from .settings import Settings


class ManySeats(Episodes, AECEnv[str, Observation, SupportsIndex | None]):
    """Carcassonne as a PettingZoo AEC environment. One step is one move, so a turn takes several.

    `reward` is `win` or `score`. The other arguments are those of `Game`.
    """

    metadata = {  # noqa: RUF012
        "name": f"goldmines_v{Layout.version}",
        "render_modes": list(rendering.MODES),
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        expansions: Iterable[str] = ("gold",),
        *,
        deck: Iterable[str] | None = None,
        farmers: bool = True,
        tiny_city: int = 4,
        reward: str = "win",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(
            Settings(players, expansions, deck, farmers, tiny_city, reward), render_mode
        )
        agents = self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.observation_spaces = {agent: self._new_observation_space() for agent in agents}
        self.action_spaces = {agent: spaces.Discrete(self.layout.action_count) for agent in agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """The deck is that of `Game(seed=seed)`, or `options["deck"]`."""
        self._deal(seed, options)
        self.agents = self.possible_agents[:]
        self.truncations = dict.fromkeys(self.agents, False)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._standings = [0.0] * len(self.agents)
        self._catch_up()

    def observe(self, agent: str) -> Observation:
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are {self.possible_agents}, not {brief(agent)}")
        return self.layout.observe(self._playing(), self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        """An action that is not legal raises `IllegalMove`, and changes nothing."""
        game = self._playing()
        if game.is_over and action is None and self.agents:
            self._was_dead_step(action)
            return
        game.play(self.layout.move_of(game, action))  # type: ignore[arg-type]
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._catch_up()

    def _catch_up(self) -> None:
        game = self._playing()
        before, self._standings = self._standings, self._settings.standings(game)
        self.rewards = {
            agent: self._standings[seat] - before[seat] for seat, agent in enumerate(self.agents)
        }
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        scores = game.scores
        self.infos = {agent: {"scores": scores} for agent in self.agents}
        self.agent_selection = self.possible_agents[game.to_move]
        self._watch()

    def __getattr__(self, name: str) -> Any:
        if name in ("agents", "agent_selection", "rewards", "terminations", "truncations", "infos"):
            raise AttributeError(f"there is no {name} yet: call reset() first")
        raise AttributeError(f"the environment has no attribute {name!r}")
