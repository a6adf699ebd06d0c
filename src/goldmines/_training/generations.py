"""Plays, fits and tests one generation after another, and skips whatever the folder holds."""

import math
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count, islice
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import torch
from rich.console import Console

from .._arena.pools import Pool
from .._progress import with_progress
from ..bots._network import Weights
from .batches import Batch, batches_of
from .fitting import fit
from .folder import Folder, read_games, read_weights, reading, write, write_games
from .model import Model, model_of
from .pieces import Piece, play

_GAMES_A_PIECE = 200
_DECKS_A_PIECE = 100


@dataclass(frozen=True)
class Plan:
    generations: int
    games: int
    """New ones in each generation."""
    window: int
    """It fits on so many of the latest games."""
    steps: int
    learning_rate: float
    width: int
    test_games: int
    start: Path | None
    seed: int


@dataclass(frozen=True)
class Outcome:
    """Of a generation's test against the linear evaluation."""

    generation: int
    network: Path
    games: int
    wins: float
    lead: float
    margin_of_lead: float


class Training:
    def __init__(self, folder: Path, plan: Plan, pool: Pool, log: Console) -> None:
        self._folder = Folder(folder, plan.seed)
        self._plan = plan
        self._pool = pool
        self._log = log
        self._loaded: dict[Path, list[Batch]] = {}
        self._sizes: dict[Path, int] = {}

    def outcomes(self) -> Iterator[Outcome]:
        plan = self._plan
        weights = read_weights(plan.start) if plan.start else None
        for generation in range(1, plan.generations + 1):
            file = self._folder.network(generation)
            if not file.exists():
                self._play(generation, "games", plan.games, _GAMES_A_PIECE, weights)
                self._folder.forget_test(generation)
                write(file, self._fitted(generation, weights).to_bytes())
            weights = read_weights(file)
            self._play(generation, "test", plan.test_games // 2, _DECKS_A_PIECE, weights)
            yield self._outcome(generation)

    def _play(
        self, generation: int, kind: str, total: int, each: int, weights: Weights | None
    ) -> None:
        encoded = b64encode(weights.to_bytes()).decode() if weights else ""
        # Every generation is tested on the same decks.
        purpose = f"{kind} {self._plan.seed} {generation if kind == 'games' else ''}"
        sizes = [min(each, total - done) for done in range(0, total, each)]
        missing = [
            Piece(number, f"{purpose} {number}", size, kind == "test", encoded)
            for number, size in enumerate(sizes)
            if not self._folder.piece(generation, kind, number).exists()
        ]
        what = f"pieces of generation {generation}'s {kind}"
        played = self._pool.map(play, missing)
        for number, games in with_progress(
            played, len(sizes), what, self._log, earlier=len(sizes) - len(missing)
        ):
            write_games(self._folder.piece(generation, kind, number), games)

    def _fitted(self, generation: int, weights: Weights | None) -> Weights:
        plan, chance = self._plan, Random(f"fit {self._plan.seed} {generation}")
        torch.manual_seed(chance.getrandbits(63))
        model = model_of(weights) if weights and weights.width == plan.width else Model(plan.width)
        batches = self._window(generation)
        passes = chain.from_iterable(chance.sample(batches, len(batches)) for _ in count())
        what = f"steps of generation {generation}'s fit"
        steps = with_progress(islice(passes, plan.steps), plan.steps, what, self._log)
        fit(model, steps, plan.steps, plan.learning_rate)
        return model.rounded()

    def _latest_pieces(self, generation: int) -> Iterator[Path]:
        """As many as fill the window."""
        games = 0
        for each in range(generation, 0, -1):
            for piece in reversed(self._folder.pieces(each, "games")):
                if games >= self._plan.window:
                    return
                if piece not in self._sizes:
                    self._sizes[piece] = len(read_games(piece))
                games += self._sizes[piece]
                yield piece

    def _window(self, generation: int) -> list[Batch]:
        pieces = list(self._latest_pieces(generation))
        self._loaded = {piece: self._loaded[piece] for piece in pieces if piece in self._loaded}
        missing = [piece for piece in pieces if piece not in self._loaded]
        for piece in with_progress(missing, len(missing), "pieces replayed", self._log):
            games = read_games(piece)
            with reading(piece):
                self._loaded[piece] = list(batches_of(games))
        return [batch for piece in pieces for batch in self._loaded[piece]]

    def _outcome(self, generation: int) -> Outcome:
        leads: list[float] = []
        wins: list[float] = []
        for piece in self._folder.pieces(generation, "test"):
            pairs = read_games(piece)
            with reading(piece):
                leads += map(fmean, pairs)
                wins += [(lead > 0) + (lead == 0) / 2 for pair in pairs for lead in pair]
        margin = 1.96 * stdev(leads) / math.sqrt(len(leads)) if len(leads) > 1 else math.inf
        network = self._folder.network(generation)
        return Outcome(
            generation, network, len(wins), fmean(wins or [0]), fmean(leads or [0]), margin
        )
