"""Turns stored games into what the model learns from. A batch is a few whole games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .._library.game import Game
from .._library.move import Move
from ..bots import _weights
from ..bots._search.evaluator import Evaluator
from ..bots._search.learned import codes as n
from ..bots._search.learned.correction import usual_spread
from ..bots._search.learned.recorder import Recorded, Recorder
from .playing import Played

_POSITIONS = 700

_parsed = cache(Move.parse)


@dataclass(frozen=True)
class Batch:
    """Its games have equally many players. Their positions lie in order, without the ends."""

    inputs: list[Tensor]
    """By kind of row."""
    owners: Tensor
    """For each row but the players' own: its position times the players, plus its player."""
    linear: Tensor
    """For each position and player, as are the next three."""
    given_up: Tensor
    """By exploring in the turn that followed."""
    final_scores: Tensor
    shares_of_win: Tensor
    usual_spread: Tensor
    to_end: Tensor
    """How many positions of its game follow each."""

    @property
    def players(self) -> int:
        return int(self.linear.shape[1])


def batches_of(games: Iterable[Played]) -> Iterator[Batch]:
    recorder = Recorder(Evaluator(_weights.tuned(), True, True))
    waiting: dict[int, list[tuple[Played, list[Recorded]]]] = defaultdict(list)
    for played in games:
        game = Game(**played["game"])
        start = game.copy()
        for move in played["moves"].split(";"):
            game.play(_parsed(move))
        if not game.is_over:
            raise ValueError("a game stops before its end")
        group = waiting[game.players]
        group.append((played, recorder.replay(start._state, game._moves)))
        if sum(len(positions) for _, positions in group) >= _POSITIONS:
            yield _batch(waiting.pop(game.players))
    yield from map(_batch, waiting.values())


def _batch(games: list[tuple[Played, list[Recorded]]]) -> Batch:
    _, tiles_left, linear, inputs, kinds, players = zip(
        *(position for _, positions in games for position in positions[:-1]), strict=True
    )
    rows = _shorts(inputs).astype(np.uint8).reshape(-1, n.INPUTS)
    position = np.repeat(np.arange(len(kinds)), [len(each) // 2 for each in kinds])
    owners, kind = position * len(linear[0]) + _shorts(players), _shorts(kinds)
    lengths = [len(positions) - 1 for _, positions in games]
    final = np.repeat([positions[-1][2] for _, positions in games], lengths, axis=0)
    wins = final == final.max(axis=1, keepdims=True)
    return Batch(
        inputs=[torch.from_numpy(rows[kind == each]) for each in range(n.ROW_KINDS)],
        owners=torch.from_numpy(np.concatenate([owners[kind == each] for each in range(n.PLAYER)])),
        linear=_floats(linear),
        given_up=_floats(np.concatenate([_given_up(*game) for game in games])),
        final_scores=_floats(final),
        shares_of_win=_floats(wins / wins.sum(axis=1, keepdims=True)),
        usual_spread=_floats(list(map(usual_spread, tiles_left))),
        to_end=torch.cat([torch.arange(length).flip(0) for length in lengths]),
    )


def _given_up(played: Played, positions: list[Recorded]) -> NDArray[np.float64]:
    moves_made = [position[0] for position in positions[:-1]]
    points = np.zeros((len(moves_made), played["game"]["players"]))
    for moves_before, player, loss in played["given_up"]:
        if after := int(np.searchsorted(moves_made, moves_before, side="right")):
            points[after - 1, player] += loss
    return points


def _shorts(pieces: Iterable[bytes]) -> NDArray[np.int16]:
    return np.frombuffer(b"".join(pieces), np.int16)


def _floats(numbers: object) -> Tensor:
    return torch.from_numpy(np.array(numbers, np.float32))
