"""A finished game as rows to learn from."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._library.game import Game
from .._core.stepper import standings
from .._encoding.layout import Layout

Examples = dict[str, NDArray[Any]]


def training_examples(game: Game) -> Examples:
    """A row for each decision of a finished game, from the side of whoever made it."""
    layout = Layout.of(game)
    if not game.is_over:
        raise ValueError("only a finished game makes training examples: they hold its outcome")
    replay = game._at(0)
    seen, actions, players = [], [], []
    for move in game.moves:
        if not replay.is_chance:
            seen.append(layout.observe(replay))
            actions.append(layout.action_of(replay, move))
            players.append(replay.to_move)
        replay.play(move)
    rows = {
        "observation": [each["observation"] for each in seen],
        "action_mask": [each["action_mask"] for each in seen],
        "action": actions,
        "player": players,
        "win": np.take(standings(game._state, False), players),
        "lead": np.take(standings(game._state, True), players),
    }
    return {
        name: np.array(rows[name], dtype).reshape(shape)
        for name, (dtype, shape) in forms(layout, len(actions)).items()
    }


def forms(layout: Layout, rows: int) -> dict[str, tuple[Any, tuple[int, ...]]]:
    """The type and the shape of each array."""
    return {
        "observation": (np.int16, (rows, layout.observation_size)),
        "action_mask": (np.int8, (rows, layout.action_count)),
        "action": (np.int64, (rows,)),
        "player": (np.int64, (rows,)),
        "win": (np.float32, (rows,)),
        "lead": (np.float32, (rows,)),
    }
