"""The game for OpenSpiel, in which each draw, roll and message is a chance node."""

from typing import Any

import numpy as np

from ..._engine import codes as c
from ..._library.errors import IllegalMove, brief
from ..._library.game import Game
from .._encoding import longest
from .._encoding.layout import Layout
from .._extra import ADVICE
from . import rendering
from .settings import Settings

try:
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"goldmines.rl.openspiel needs open_spiel, from {ADVICE}. The extra leaves it out where"
        " it has no wheel, which is after Python 3.14 and on Windows for ARM. Use another Python,"
        " or build open_spiel yourself.",
        name=error.name,
    ) from None

# OpenSpiel cannot serialise a parameter that is empty or holds a comma.
_DEFAULTS: dict[str, Any] = {
    "players": 2,
    "expansions": "gold",
    "deck": "full",
    "farmers": True,
    "tiny_city": 4,
    "reward": "win",
}
_TYPE = pyspiel.GameType(
    short_name="python_goldmines",
    long_name="Carcassonne with The Gold Mines",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=c.MAX_PLAYERS,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


def _words(text: str) -> list[str]:
    return [word for word in text.replace(",", "+").replace(" ", "+").split("+") if word]


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        expansions = [name for name in _words(params["expansions"]) if name != "none"]
        bag = None if params["deck"] == "full" else _words(params["deck"])
        if bag == []:
            raise ValueError("deck must be 'full', or tile ids joined by +")
        settings = self._settings = Settings(
            params["players"],
            expansions,
            bag,
            params["farmers"],
            params["tiny_city"],
            params["reward"],
        )
        self._opening = settings.game(0, manual_draw=True)
        self._chance_nodes = longest.most_chances(self._opening)
        most = self.layout._most_points
        info = pyspiel.GameInfo(
            num_distinct_actions=self.layout.action_count,
            max_chance_outcomes=len(settings.chance_moves),
            num_players=self.layout.players,
            min_utility=-most if settings.by_score else -1 / (self.layout.players - 1),
            max_utility=most if settings.by_score else 1,
            utility_sum=0,
            max_game_length=longest.most_decisions(self._opening),
        )
        params["expansions"] = "+".join(self.layout.expansions) or "none"
        params["deck"] = "+".join(bag or ["full"])
        super().__init__(_TYPE, info, params)

    @property
    def layout(self) -> Layout:
        return self._settings.layout

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self._chance_nodes

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Any:
        if isinstance(kind, dict):  # OpenSpiel passes the parameters alone for its default kind.
            kind, params = None, kind
        if params:
            raise ValueError(f"the observer takes no parameters, not {brief(params)}")
        if kind is None or (kind.public_info and not kind.perfect_recall):
            return _Observer(self.layout)
        return IIGObserverForPublicInfoGame(kind, params)

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle of a game loses its Python half."""
        return SpielGame, (self.get_parameters(),)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._settings = game._settings
        self._game: Game = game._opening.copy()

    @property
    def game(self) -> Game:
        """A copy of the position, as a `Game` with manual draw."""
        return self._game.copy()

    def current_player(self) -> Any:
        if self._game.is_over:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self._game.is_chance else self._game.to_move

    def is_terminal(self) -> bool:
        return self._game.is_over

    def returns(self) -> list[float]:
        game = self._game
        return self._settings.standings(game) if game.is_over else [0.0] * game.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self._settings.chance_moves
        return sorted(
            (numbers.index(str(move)), odds) for move, odds in self._game.chance_outcomes()
        )

    def _legal_actions(self, player: int) -> list[int]:
        return self._settings.layout.legal_actions(self._game)

    def _apply_action(self, action: int) -> None:
        if self._game.is_chance:
            self._game.play(self._chance_move(action))
        else:
            self._game.play(self._settings.layout.move_of(self._game, action))

    def _action_to_string(self, player: int, action: int) -> str:
        try:
            if player == pyspiel.PlayerId.CHANCE:
                return self._chance_move(action)
            return str(self._settings.layout.move_of(self._game, action))
        except IllegalMove:
            return f"action {action}"

    def _chance_move(self, outcome: int) -> str:
        moves = self._settings.chance_moves
        if not 0 <= outcome < len(moves):
            message = f"a chance outcome is from 0 to {len(moves) - 1}, not {outcome}"
            raise IllegalMove(message, "no_such_action", {"action": outcome})
        return moves[outcome]

    def __str__(self) -> str:
        return rendering.text(self._game)

    def _repr_svg_(self) -> str:
        return self._game.svg()


class _Observer:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.tensor = np.zeros(layout.observation_size, np.float32)
        self.dict = layout.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = self._layout.observe(state._game, player)["observation"]

    def string_from(self, state: SpielState, player: int) -> str:
        return str(state)


pyspiel.register_game(_TYPE, SpielGame)
