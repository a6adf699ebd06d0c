"""`Batch`: many games, stepped together."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from ..._cores import usable_cores
from ..._engine import codes as c
from ..._engine.shapes import TILE_IDS
from ..._library.checking import MAX_SEED, checked_integer, checked_list, checked_seed
from ..._library.compiled import COMPILED
from ..._library.errors import IllegalMove, brief
from ..._library.game import Game
from ..._library.move import move_of
from .._core.lanes import Lanes
from .._core.stepper import Stepper, next_seed
from .._encoding.layout import Layout
from . import helpers
from .settings import Settings

_MAX_SIZE = 65_536
_MAX_THREADS = 1024
_LEAST_GAMES_A_THREAD = 256  # For fewer, waking it costs too large a share of the work.


class Step(NamedTuple):
    """A row for each game. Every step overwrites these same arrays."""

    observation: NDArray[np.int16]
    """From the side of `to_move`."""
    action_mask: NDArray[np.int8]
    to_move: NDArray[np.int64]
    rewards: NDArray[np.float32]
    """What the step brought each player."""
    done: NDArray[np.bool_]
    """Whether it ended the game. The three arrays above `rewards` then show a new one."""
    scores: NDArray[np.int32]
    """Each player's after the step, so the final ones where `done`."""


class Batch:
    """`size` games that one call steps, and that start again when they end.

    Game `i` is played as by `env` after `reset(seed + i)`, whatever the number of `threads`,
    which by default is that of the cores. The other arguments are those of `env`.
    """

    def __init__(
        self,
        size: int,
        players: int = 2,
        expansions: Iterable[str] = ("gold",),
        *,
        deck: Iterable[str] | None = None,
        farmers: bool = True,
        tiny_city: int = 4,
        reward: str = "win",
        threads: int | None = None,
    ) -> None:
        size = checked_integer("size", size, 1, _MAX_SIZE)
        if threads is not None:
            threads = checked_integer("threads", threads, 1, _MAX_THREADS)
        self._build(size, Settings(players, expansions, deck, farmers, tiny_city, reward), threads)

    def _build(self, size: int, settings: Settings, threads: int | None) -> None:
        layout = settings.layout
        self._size, self._settings, self._threads = size, settings, threads
        self._sampling_seed: int | None = None
        self._loaded: dict[int, Game] = {}  # Each slot's last, as it was given.
        self._arrays = arrays = Step(
            observation=np.zeros((size, layout.observation_size), np.int16),
            action_mask=np.zeros((size, layout.action_count), np.int8),
            to_move=np.zeros(size, np.int64),
            rewards=np.zeros((size, layout.players), np.float32),
            done=np.zeros(size, np.bool_),
            scores=np.zeros((size, layout.players), np.int32),
        )
        lanes = max(1, min(threads or usable_cores(), size // _LEAST_GAMES_A_THREAD))
        self._lanes = _new_lanes(lanes, settings, arrays)
        self._helpers = lanes - 1 if COMPILED else 0  # Plain Python keeps the GIL.
        self._step = Step._make(array.view() for array in arrays)  # A view cannot be resized.

    @property
    def layout(self) -> Layout:
        return self._settings.layout

    def __len__(self) -> int:
        return self._size

    def reset(
        self, seed: int | None = None, decks: Sequence[Iterable[str] | None] | None = None
    ) -> Step:
        """Start every game anew. `decks` gives each its first deck, or None for the usual."""
        seed = checked_seed(self._sampling_seed if seed is None else seed)
        if decks is not None and not (isinstance(decks, Sequence) and len(decks) == len(self)):
            raise ValueError(f"decks must be a list of {len(self)} decks, not {brief(decks)}")
        seeds = [(seed + number) & MAX_SEED for number in range(len(self))]
        games = list(map(_playable, map(self._settings.game, seeds, decks or ())))
        with helpers.alone:
            for number in range(len(self)):
                if games:
                    self._load(number, seeds[number], games[number])
                else:
                    self._lanes.deal(number, seeds[number])
        for array in (self._arrays.rewards, self._arrays.done, self._arrays.scores):
            array.fill(0)
        self._sampling_seed = next_seed(seed ^ MAX_SEED)  # Apart from the seeds of the decks.
        return self._step

    def load(self, games: Iterable[Game], seed: int | None = None) -> Step:
        """Put copies of any positions in the first rows. The other rows keep their games.

        One that is over, or waits for chance, has an empty mask, and `step` ignores its action.
        `seed` is for the games that follow, and for chance where a game has manual draw.
        """
        games = checked_list("games", games, len(self), "games")
        for game in games:
            self.layout._state_of(game)
        seed = checked_seed(self._sampling_seed if seed is None else seed)
        if self._sampling_seed is None:
            self.reset(seed)
        for number, game in enumerate(games):
            self._load(number, (seed + number) & MAX_SEED, game.copy())
        self._sampling_seed = next_seed(seed ^ MAX_SEED)
        return self._step

    def _load(self, number: int, seed: int, game: Game) -> None:
        with helpers.alone:
            self._loaded[number] = game
            self._lanes.load(number, seed, game._state)

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game. If any is not legal, raise `IllegalMove` and play none."""
        self._check_started()
        given = self._checked_actions(actions)
        chosen = given.astype(np.int64)
        with helpers.alone:
            refused = self._lanes.step(chosen, helpers.start(self._helpers), helpers.ask)
        if refused != c.NONE:
            try:
                self.layout.move_of(self.game(refused), given[refused].item())
            except IllegalMove as error:
                raise _in_game(refused, error) from None
        return self._step

    def sample(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each game, or 0 for one that has none."""
        self._sampling_seed = next_seed(self._check_started())
        actions = np.empty(len(self), np.int64)
        with helpers.alone:
            self._lanes.sample(self._sampling_seed, actions)
        return actions

    def game(self, number: int) -> Game:
        """A copy of one game as it stands. It knows the deck's order."""
        self._check_started()
        number = checked_integer("number", number, 0, len(self) - 1)
        with helpers.alone:
            is_loaded, deck, dice, messages, moves = self._lanes.history(number)
        if is_loaded:
            game = self._loaded[number].copy()
            for move in moves:
                game.play(move_of(move))
            return game
        game = self._settings.game(0, [TILE_IDS[tile_type] for tile_type in deck])
        game._dice = bytes(dice)
        if game._messages:
            game._messages = bytes(messages)
        game._replay(moves)
        return game

    def _check_started(self) -> int:
        if self._sampling_seed is None:
            raise ResetNeeded("there are no games yet: call reset() first")
        return self._sampling_seed

    def _checked_actions(self, actions: Any) -> NDArray[Any]:
        wanted = f"actions must be {len(self)} integers, one for each game"
        if isinstance(actions, list | tuple):  # NumPy would turn a bool among them into a number.
            if len(actions) != len(self):
                raise IllegalMove(f"{wanted}, not {len(actions)}", "no_such_action")
            checked: list[int] = []
            try:
                for action in actions:
                    checked.append(self.layout._checked_action(action))
            except IllegalMove as error:
                raise _in_game(len(checked), error) from None
            return np.array(checked)
        given = np.asarray(actions)
        if given.shape != (len(self),) or given.dtype.kind not in "iu":
            raise IllegalMove(
                f"{wanted}, not {given.dtype} of shape {given.shape}", "no_such_action"
            )
        return given

    def __getstate__(self) -> dict[str, Any]:
        numbers = range(0 if self._sampling_seed is None else len(self))
        return {
            "settings": self._settings,
            "threads": self._threads,
            "sampling_seed": self._sampling_seed,
            "games": [(self._lanes.seed(number), self.game(number)) for number in numbers],
            "last_step": (self._arrays.rewards, self._arrays.done, self._arrays.scores),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        rewards, done, scores = state["last_step"]
        self._build(len(done), state["settings"], state.get("threads"))  # Old ones lack it.
        for number, (seed, game) in enumerate(state["games"]):
            self.layout._state_of(game)
            self._load(number, seed, game)
        arrays = self._arrays
        arrays.rewards[:], arrays.done[:], arrays.scores[:] = rewards, done, scores
        self._sampling_seed = state["sampling_seed"]


def _new_lanes(count: int, settings: Settings, arrays: Step) -> Lanes:
    layout, size, first = settings.layout, len(arrays.done), _playable(settings.game(0))
    opening = replace(first._setup, manual_draw=True).start(first._deck, b"")
    rules = (layout.deck_size, opening, settings.deck is None, settings.by_score)
    width = -(-size // count)
    starts = range(0, size, width)
    steppers = [Stepper(layout._new_encoder()[1], min(width, size - at), *rules) for at in starts]
    in_bytes, in_shorts = steppers[0].widths()
    # One array serves all the lanes, since NumPy asks for huge pages only for a large one.
    kept = np.zeros((size, in_bytes), np.int8), np.zeros((size, in_shorts), np.int16)
    for stepper, at in zip(steppers, starts, strict=True):
        stepper.attach([array[at : at + width] for array in (*arrays, *kept)])
    return Lanes(steppers, width)


def _in_game(number: int, error: IllegalMove) -> IllegalMove:
    return IllegalMove(f"game {number}: {error}", error.code, error.params | {"game": number})


def _playable(game: Game) -> Game:
    if game.is_over:
        raise ValueError("a batch cannot play a deck of which no tile can be placed")
    return game
