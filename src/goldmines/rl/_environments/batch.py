"""`Batch`: many games, stepped together."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from ..._engine import codes as c
from ..._engine.shapes import TILE_IDS
from ..._library.checking import MAX_SEED, checked_integer, checked_list, checked_seed
from ..._library.errors import IllegalMove, brief
from ..._library.game import Game
from ..._library.move import move_of
from .._core.slot import Slot
from .._core.stepper import Stepper, next_seed
from .._encoding.layout import Layout
from .settings import Settings

_MAX_SIZE = 65_536
_USUAL_MOVES_A_TILE = 3  # A longer game has more room made for it.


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

    Game `i` is played as by `env` after `reset(seed + i)`. The other arguments are those of `env`.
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
    ) -> None:
        size = checked_integer("size", size, 1, _MAX_SIZE)
        self._build(size, Settings(players, expansions, deck, farmers, tiny_city, reward))

    def _build(self, size: int, settings: Settings) -> None:
        layout, first = settings.layout, _playable(settings.game(0))
        self._settings = settings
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
        _, encoder = layout._new_encoder()
        room = _USUAL_MOVES_A_TILE * layout.deck_size
        rows = zip(arrays.observation, arrays.action_mask, strict=True)
        self._slots = [Slot(encoder, room, observation, mask) for observation, mask in rows]
        opening = replace(first._setup, manual_draw=True).start(first._deck, b"")
        self._stepper = Stepper(
            encoder, self._slots, opening, settings.deck is None, settings.by_score
        )
        self._stepper.report_to(arrays.to_move, arrays.rewards, arrays.done, arrays.scores)
        self._step = Step._make(array.view() for array in arrays)  # A view cannot be resized.

    @property
    def layout(self) -> Layout:
        return self._settings.layout

    def __len__(self) -> int:
        return len(self._slots)

    def reset(
        self, seed: int | None = None, decks: Sequence[Iterable[str] | None] | None = None
    ) -> Step:
        """Start every game anew. `decks` gives each its first deck, or None for the usual."""
        seed = checked_seed(self._sampling_seed if seed is None else seed)
        if decks is not None and not (isinstance(decks, Sequence) and len(decks) == len(self)):
            raise ValueError(f"decks must be a list of {len(self)} decks, not {brief(decks)}")
        seeds = [(seed + number) & MAX_SEED for number in range(len(self))]
        games = list(map(_playable, map(self._settings.game, seeds, decks or ())))
        for number in range(len(self)):
            if games:
                self._load(number, seeds[number], games[number])
            else:
                self._stepper.deal(number, seeds[number])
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
        self._loaded[number] = game
        self._stepper.load(number, seed, game._state)

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game. If any is not legal, raise `IllegalMove` and play none."""
        self._check_started()
        given = self._checked_actions(actions)
        refused = self._stepper.step(given.astype(np.int64))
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
        self._stepper.sample(self._sampling_seed, actions)
        return actions

    def game(self, number: int) -> Game:
        """A copy of one game as it stands. It knows the deck's order."""
        self._check_started()
        number = checked_integer("number", number, 0, len(self) - 1)
        deck, dice, messages, moves = self._slots[number].history()
        if self._slots[number].is_loaded:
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
        slots = [] if self._sampling_seed is None else enumerate(self._slots)
        return {
            "settings": self._settings,
            "sampling_seed": self._sampling_seed,
            "games": [(slot.seed, self.game(number)) for number, slot in slots],
            "last_step": (self._arrays.rewards, self._arrays.done, self._arrays.scores),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        rewards, done, scores = state["last_step"]
        self._build(len(done), state["settings"])
        for number, (seed, game) in enumerate(state["games"]):
            self.layout._state_of(game)
            self._load(number, seed, game)
        arrays = self._arrays
        arrays.rewards[:], arrays.done[:], arrays.scores[:] = rewards, done, scores
        self._sampling_seed = state["sampling_seed"]


def _in_game(number: int, error: IllegalMove) -> IllegalMove:
    return IllegalMove(f"game {number}: {error}", error.code, error.params | {"game": number})


def _playable(game: Game) -> Game:
    if game.is_over:
        raise ValueError("a batch cannot play a deck of which no tile can be placed")
    return game
