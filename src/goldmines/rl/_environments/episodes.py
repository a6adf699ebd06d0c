"""What the PettingZoo and the Gymnasium environment share: one game after another."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from ..._library.checking import checked_seed
from ..._library.errors import brief
from ..._library.game import Game
from ..._library.move import Move
from .._core.stepper import next_seed
from .._encoding.layout import Layout
from . import rendering
from .settings import Settings


class Episodes:
    def __init__(self, settings: Settings, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in rendering.MODES:
            modes = ", ".join(rendering.MODES)
            raise ValueError(f"render_mode must be one of {modes}, not {brief(render_mode)}")
        self.render_mode = render_mode
        self._settings = settings
        self._next_seed: int | None = None
        self._current: Game | None = None

    @property
    def layout(self) -> Layout:
        return self._settings.layout

    @property
    def game(self) -> Game:
        """A copy of the game as it stands. It knows the deck's order."""
        return self._playing().copy()

    def move_of(self, action: SupportsIndex) -> Move:
        return self.layout.move_of(self._playing(), action)

    def action_of(self, move: Move | str) -> int:
        return self.layout.action_of(self._playing(), move)

    def render(self) -> Any:
        return rendering.render(self._playing(), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _repr_svg_(self) -> str | None:
        return None if self._current is None else self._current.svg()

    def _playing(self) -> Game:
        if self._current is None:
            raise ResetNeeded("there is no game yet: call reset() first")
        return self._current

    def _deal(self, seed: int | None, options: Mapping[str, Any] | None) -> Game:
        if options is not None and not isinstance(options, Mapping):
            raise TypeError(f"options must be a mapping, not {brief(options)}")
        seed = checked_seed(self._next_seed if seed is None else seed)
        options = options or {}
        dealt = {name: options.get(name) for name in ("deck", "dice", "messages")}
        self._current = self._settings.game(seed, **dealt, manual_draw=False)
        self._next_seed = next_seed(seed)
        return self._current

    def _watch(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _new_observation_space(self) -> spaces.Space[Any]:
        layout = self.layout
        farthest, size = layout.deck_size + 1, (layout.observation_size,)
        return spaces.Dict(
            observation=spaces.Box(-farthest, layout._most_points, size, np.int16),
            action_mask=spaces.Box(0, 1, (layout.action_count,), np.int8),
        )
