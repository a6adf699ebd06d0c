"""`Game`: the checked, friendly face of the engine."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Self

from .._engine import codes as c
from .._engine import driver, reading, scoring
from .._engine.listing import Lister
from .._engine.names import by_code, by_word
from .._engine.shapes import TILE_IDS
from . import events, features, position
from .cells import cell_of, checked_cell, key_of
from .checking import checked_seed
from .errors import IllegalMove
from .move import Move, move_of
from .notation import FIGURE_KINDS
from .refusals import refusal
from .setup import checked_deck, checked_setup, full_deck
from .values import Cell, Event, Feature, Figure, Phase

_LISTER = Lister(move_of)
_PHASES = {code: Phase(word) for code, word in by_code("PHASE_").items()}
_CATEGORIES = by_word("FOR_")
_GOODS = [by_code("TERM_")[c.TERM_WINE + good] for good in range(c.GOODS)]


class Game:
    """A game of Carcassonne, from set-up to final score.

    `seed` fixes the shuffle, unless `deck` gives the tile ids in draw order. With `manual_draw`
    the caller names each tile drawn, and the deck is only the bag.

    >>> game = Game(players=2, expansions=["gold"], deck=["E"])
    >>> game.play("tile 0,-1 180")
    >>> game.play("follower city S")
    >>> game.is_over, game.scores
    (True, (4, 0))
    """

    __slots__ = ("__weakref__", "_deck", "_moves", "_setup", "_state")

    def __init__(
        self,
        players: int = 2,
        *,
        expansions: Iterable[str] = ("gold",),
        seed: int | None = None,
        deck: Iterable[str] | None = None,
        manual_draw: bool = False,
        farmers: bool = True,
        tiny_city: int = 4,
        names: Iterable[str] | None = None,
    ) -> None:
        setup = checked_setup(players, expansions, manual_draw, farmers, tiny_city, names)
        seed = checked_seed(seed)
        if deck is None:
            kinds = driver.shuffled(full_deck(setup.expansions), seed)
        else:
            kinds = checked_deck(deck, setup.expansions)
        self._setup = setup
        self._deck = bytes(sorted(kinds)) if manual_draw else kinds
        self._replay([])

    def _replay(self, moves: list[int]) -> None:
        state = self._setup.start(self._deck)
        for move in moves:
            driver.try_move(state, move)
        self._state, self._moves = state, moves

    # The set-up

    @property
    def players(self) -> int:
        return self._setup.players

    @property
    def expansions(self) -> tuple[str, ...]:
        return self._setup.expansions

    @property
    def names(self) -> tuple[str, ...] | None:
        return self._setup.names

    @property
    def manual_draw(self) -> bool:
        return self._setup.manual_draw

    @property
    def farmers(self) -> bool:
        return self._setup.farmers

    @property
    def tiny_city(self) -> int:
        return self._setup.tiny_city

    # Playing

    @property
    def phase(self) -> Phase:
        return _PHASES[self._state.phase]

    @property
    def is_over(self) -> bool:
        return self._state.phase == c.PHASE_OVER

    @property
    def turn(self) -> int:
        """The turn's number, from 1. Once the game is over, that of the last turn."""
        placed = reading.tile_count(self._state) - 1
        return max(1, placed + (self.phase in (Phase.DRAW, Phase.TILE)))

    @property
    def turn_player(self) -> int:
        return reading.turn_player(self._state)

    @property
    def to_move(self) -> int:
        """Who decides now. Only in the `take` phase can it differ from `turn_player`."""
        return reading.to_move(self._state)

    @property
    def tile(self) -> str | None:
        """The id of this turn's tile, or `None` before a manual draw and after the end."""
        kind = self._state.tile
        return None if kind == c.NONE else TILE_IDS[kind]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far, each as `legal_moves` spelled it."""
        return tuple(map(move_of, self._moves))

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the top score, or nobody before the end."""
        winners = scoring.winners(self._state)
        return tuple(player for player in range(self.players) if winners >> player & 1)

    def legal_moves(self) -> list[Move]:
        """Each distinct decision once: by kind, then by x and y, then by rotation or spot."""
        return _LISTER.legal_moves(self._state)

    def play(self, move: Move | str) -> None:
        """Make a move. An illegal one raises `IllegalMove` and changes nothing."""
        if type(move) is not Move:
            move = Move.parse(move)
        played = driver.try_move(self._state, move._code)
        if played < 0:
            raise refusal(-played, move, self.phase, self.to_move, self.tile)
        self._moves.append(played)

    def undo(self) -> None:
        """Take back the last move, and whatever followed from it."""
        if not self._moves:
            raise IllegalMove("there is no move to take back", "nothing_to_undo")
        self._replay(self._moves[:-1])

    def copy(self) -> Self:
        """An independent game in the same position."""
        twin = object.__new__(type(self))
        twin._setup = self._setup
        twin._deck = self._deck
        twin._moves = self._moves[:]
        twin._state = driver.copy(self._state)
        return twin

    def reshuffled(self, seed: int | None = None) -> Self:
        """A copy whose undrawn tiles have a new order, which owes nothing to the old one."""
        seed = checked_seed(seed)
        twin = self.copy()
        if not self.manual_draw:
            drawn = reading.drawn_count(self._state)
            twin._deck = self._deck[:drawn] + driver.shuffled(self._deck[drawn:], seed)
            driver.stack(twin._state, twin._deck)
        return twin

    def playout(self, seed: int | None = None) -> tuple[int, ...]:
        """The final scores after reshuffling and uniformly random play. The game is unchanged."""
        return driver.play_out(self._state, checked_seed(seed))

    # The score

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's points. Once the game is over they include final scoring and gold."""
        return driver.scores(self._state)

    @property
    def projected_scores(self) -> tuple[int, ...]:
        """The scores if the game ended now. Nuggets on the board count for nobody."""
        return driver.projected_scores(self._state)

    @property
    def breakdown(self) -> Mapping[str, tuple[int, ...]]:
        """Each player's points so far, by what they were scored for."""
        return {name: reading.points_for(self._state, code) for name, code in _CATEGORIES.items()}

    @property
    def gold(self) -> tuple[int, ...]:
        """The nuggets that each player holds."""
        return reading.nuggets_held(self._state)

    @property
    def goods(self) -> Mapping[str, tuple[int, ...]]:
        """The wine, grain and cloth that each player holds."""
        return {name: reading.goods_held(self._state, good) for good, name in enumerate(_GOODS)}

    @property
    def supply(self) -> tuple[int, ...]:
        """The ordinary followers that each player has in hand."""
        return reading.supply_of(self._state, c.DO_FOLLOWER)

    @property
    def reserve(self) -> Mapping[str, tuple[int, ...]]:
        """What each player has in hand of every kind of figure in play."""
        placed = {FIGURE_KINDS[kind] for kind, _, _ in reading.figures(self._state)}
        in_hand = {
            kind: reading.supply_of(self._state, code) for code, kind in FIGURE_KINDS.items()
        }
        return {kind: counts for kind, counts in in_hand.items() if any(counts) or kind in placed}

    @property
    def events(self) -> tuple[Event, ...]:
        """What has happened, in order."""
        return self._events_after(0)

    def _events_after(self, count: int) -> tuple[Event, ...]:
        return events.events(self._state, self.turn, count)

    # The board

    @property
    def board(self) -> Mapping[Cell, tuple[str, int]]:
        """The id and the rotation of the tile on each cell, in the order placed."""
        return position.board(self._state)

    @property
    def board_gold(self) -> Mapping[Cell, int]:
        """The nuggets on each tile that has any."""
        return position.board_gold(self._state)

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        """The empty cells that touch a tile along a side, sorted."""
        return tuple(map(cell_of, sorted(reading.open_keys(self._state))))

    @property
    def figures(self) -> tuple[Figure, ...]:
        """Those on the board, in the order placed. Final scoring leaves them standing."""
        return position.figures(self._state)

    def features(self) -> list[Feature]:
        """Every feature on the board, in the order in which they appeared."""
        return features.features(self._state)

    def feature_at(self, cell: Cell, spot: str) -> Feature:
        """The feature that a spot, such as `road E`, or just `E`, names on a placed tile."""
        return features.feature_at(self._state, checked_cell(cell), spot)

    def svg(self) -> str:
        """The position as a picture."""
        from .._drawing import board_svg  # Most programs never draw, and need not load the art.

        return board_svg(self.board, self.figures, self.board_gold)

    # The deck

    @property
    def remaining(self) -> Mapping[str, int]:
        """How many of each tile are undrawn, sorted by id. The tile in hand is not among them."""
        return dict(Counter(sorted(TILE_IDS[kind] for kind in reading.undrawn(self._state))))

    @property
    def discarded(self) -> tuple[str, ...]:
        """The tiles that fitted nowhere, in the order drawn."""
        log = reading.log(self._state)
        return tuple(TILE_IDS[kind] for entry, _, kind, _ in log if entry == c.LOG_DISCARD)

    def fits(self, cell: Cell) -> tuple[str, ...]:
        """The ids of the undrawn tiles that could be placed on an empty cell now, sorted."""
        x, y = checked_cell(cell)
        key = key_of((x, y))
        if reading.tile_at(self._state, key) != c.NONE:
            raise ValueError(f"a tile already lies at {x},{y}")
        undrawn = set(reading.undrawn(self._state))
        return tuple(sorted(TILE_IDS[k] for k in undrawn if reading.fits(self._state, key, k)))

    def _dead_cells(self) -> list[Cell]:
        return position.dead_cells(self._state)

    # Python's protocols

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self._setup, self._deck, self._moves) == (other._setup, other._deck, other._moves)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        from .records import to_record

        return to_record(self)

    def __setstate__(self, record: dict[str, Any]) -> None:
        from .records import from_record

        game = from_record(record)
        self._setup, self._deck = game._setup, game._deck
        self._state, self._moves = game._state, game._moves

    def __repr__(self) -> str:
        return f"<Game turn={self.turn} phase={self.phase} scores={self.scores}>"

    def _repr_svg_(self) -> str:
        return self.svg()
