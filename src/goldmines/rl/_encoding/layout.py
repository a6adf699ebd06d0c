"""`Layout`: the checked face of the encoder."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import index
from threading import Lock
from types import MappingProxyType
from typing import Any, ClassVar, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ..._engine import codes as c
from ..._engine.shapes import TYPE_OF
from ..._engine.state import State
from ..._library.checking import checked_integer
from ..._library.errors import IllegalMove, brief
from ..._library.game import Game
from ..._library.move import Move, move_of
from ..._library.setup import MAX_DECK, full_deck, tiles_in_play
from .._core import codes as t
from .._core.actions import Actions
from .._core.blocks import Blocks
from .._core.encoder import Encoder
from .._core.starts import Starts
from . import tables

Observation = dict[str, NDArray[Any]]

# No tile brings one player more: 18 in cities, 9 for a monastery, 8 in roads, 8 in gold, and 56 for
# two cities beside seven fields. The start tile's share covers the goods.
_MOST_POINTS_A_TILE = 100


class Layout:
    """How the games of one set-up become arrays, and their moves numbers.

    There is room for a full deck, or for `deck_size` tiles if that is more.
    """

    version: ClassVar[int] = t.LAYOUT_VERSION
    columns: Mapping[str, tuple[str, ...]] = MappingProxyType(tables.COLUMNS)
    """A layout's own also has the tables that its later expansions append."""

    def __init__(
        self, players: int = 2, *, expansions: Iterable[str] = ("gold",), deck_size: int = 0
    ) -> None:
        game = Game(players, expansions=expansions, deck=[])
        wanted = checked_integer("deck_size", deck_size, 0, MAX_DECK)
        self._players, self._expansions = game.players, game.expansions
        self._deck_size = max(wanted, len(full_deck(game.expansions)))
        self._tile_ids = tuple(sorted(tiles_in_play(game.expansions)))
        self._most_points = _MOST_POINTS_A_TILE * (self._deck_size + 1)
        if game._state.rules & c.LATER_PIECES:  # With these a tile can score again and again.
            self._most_points = t.MOST_IN_A_COLUMN
        parts = tables.first_tables(game.players, len(self._tile_ids), self._deck_size)
        parts |= tables.appended(game.players, game.expansions, self._deck_size)
        self.columns = MappingProxyType({part: table[1] for part, table in parts.items()})
        self._shapes, self._action_shapes = tables.shapes(parts)
        self._size = tables.starts(self._shapes)[1]
        self._count = tables.starts(self._action_shapes)[1]
        self._actions, self._encoder = self._new_encoder()
        self._lock = Lock()  # The encoder has one working space.

    def _new_encoder(self) -> tuple[Actions, Encoder]:
        first_cell_action = tables.starts(self._action_shapes)[0]["cells"]
        starts = Starts(*map(tables.starts_by_code, (self._shapes, self._action_shapes)))
        actions = Actions(first_cell_action, self._count, Blocks(starts))
        tile_types = [TYPE_OF[tile_id] for tile_id in self._tile_ids]
        return actions, Encoder(actions, *tables.starts(self._shapes), tile_types)

    @staticmethod
    def of(game: Game) -> "Layout":
        """The layout that suits a game."""
        return _shared(_checked_game(game).players, game.expansions, len(game._deck))

    @property
    def players(self) -> int:
        return self._players

    @property
    def expansions(self) -> tuple[str, ...]:
        return self._expansions

    @property
    def deck_size(self) -> int:
        return self._deck_size

    @property
    def tile_ids(self) -> tuple[str, ...]:
        """The tiles in play, sorted. An observation numbers them from 1."""
        return self._tile_ids

    @property
    def observation_size(self) -> int:
        return self._size

    @property
    def action_count(self) -> int:
        return self._count

    def split(self, observation: Any) -> dict[str, Any]:
        """Views of an observation's tables. It may be a batch of them, and a tensor."""
        return tables.split(observation, self._shapes)

    def split_actions(self, values: Any) -> dict[str, Any]:
        """Views of a mask, or of anything with a value for each action, row for row as `split`."""
        return tables.split(values, self._action_shapes)

    def observe(self, game: Game, player: int | None = None) -> Observation:
        """`observation` and `action_mask` for a player, by default the one to move."""
        state = self._state_of(game)
        if player is None:
            player = game.to_move
        player = checked_integer("player", player, 0, self._players - 1)
        observation, mask = np.empty(self._size, np.int16), np.empty(self._count, np.int8)
        with self._lock:
            self._encoder.observe(state, player, observation, mask)
        return {"observation": observation, "action_mask": mask}

    def legal_actions(self, game: Game) -> list[int]:
        """Those of the player to move, sorted."""
        state = self._state_of(game)
        with self._lock:
            return self._actions.legal(state)

    def move_of(self, game: Game, action: SupportsIndex) -> Move:
        """The move that an action makes now. Raises `IllegalMove` if it makes none."""
        state, number = self._state_of(game), self._checked_action(action)
        with self._lock:
            move = self._actions.move_of(state, number)
        if move != c.NONE:
            return move_of(move)
        if game.is_over:
            raise IllegalMove(f"cannot play action {number}: the game is over", "game_over")
        message = (
            f"action {number} is masked: in this {game.phase} phase player {game.to_move}"
            f" may play {brief(self.legal_actions(game))}"
        )
        raise IllegalMove(message, "masked_action", {"action": number})

    def action_of(self, game: Game, move: Move | str) -> int:
        """The action that makes a move now. Raises `IllegalMove` as `Game.play` would."""
        state = self._state_of(game)
        trial = game.copy()
        trial.play(move)
        if game.is_chance:
            raise IllegalMove(
                f"a {game.phase} is left to chance, and has no action", "no_such_action"
            )
        with self._lock:
            return self._actions.action_of(state, trial._moves[-1])

    def _checked_action(self, action: Any) -> int:
        try:
            if not isinstance(action, bool | np.bool_) and 0 <= index(action) < self._count:
                return index(action)
        except TypeError:
            pass
        message = f"an action is an integer from 0 to {self._count - 1}, not {brief(action)}"
        raise IllegalMove(message, "no_such_action", {"action": brief(action)})

    def _state_of(self, game: Game) -> State:
        """The encoder would write any other game past the end of its arrays."""
        setup = _checked_game(game)._setup
        if setup.players != self._players or setup.expansions != self._expansions:
            raise ValueError(f"this game needs {Layout.of(game)}, not {self}")
        if len(game._deck) > self._deck_size:
            raise ValueError(
                f"a deck of {len(game._deck)} tiles is too long for {self}:"
                " give the longest deck when you make the environment or the layout"
            )
        return game._state

    def _key(self) -> tuple[int, tuple[str, ...], int]:
        return self._players, self._expansions, self._deck_size

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Layout) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared, self._key()

    def __repr__(self) -> str:
        return "Layout({}, expansions={}, deck_size={})".format(*self._key())


@lru_cache(maxsize=16)
def _shared(players: int, expansions: tuple[str, ...], deck_size: int) -> Layout:
    return Layout(players, expansions=expansions, deck_size=deck_size)


def _checked_game(game: Game) -> Game:
    if not isinstance(game, Game):
        raise TypeError(f"a layout reads a Game, not {brief(game)}")
    return game
