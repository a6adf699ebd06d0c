"""All that can be read of a game as it stands. `Game` adds its past, and the ways to change it."""

from collections import Counter
from collections.abc import Mapping

from .._engine import choices, driver, hashing, reading, turn
from .._engine import codes as c
from .._engine.listing import Lister
from .._engine.moves import Moves
from .._engine.names import by_code
from .._engine.shapes import TILE_IDS
from .._engine.state import State
from . import events, features, position
from .cells import cell_of, checked_cell, key_of
from .expansions import ALL, dragon, ferries, gold, mage, messengers, robbers, track, traders
from .move import Move, move_of
from .parts import FIGURE_KINDS
from .position_text.start import Start
from .position_text.writer import text_of_position
from .setup import (
    Setup,
    categories,
)
from .values import Cell, Event, Feature, Figure, Phase

LISTER = Lister(move_of)
_PHASES = {code: Phase(word) for code, word in by_code("PHASE_").items()}


class GameView:
    __slots__ = ("_setup", "_start", "_state")

    _setup: Setup
    _start: Start | None
    _state: State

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

    # The decision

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
        is_yet_to_place = self.phase == Phase.TILE or not (self.tile or self.is_over)
        return max(1, placed + is_yet_to_place)

    @property
    def turn_player(self) -> int:
        return reading.turn_player(self._state)

    @property
    def to_move(self) -> int:
        """Who decides now. It is `turn_player`, unless a step asks another, as `take` may."""
        return reading.to_move(self._state)

    @property
    def is_chance(self) -> bool:
        """Whether the next move is nobody's choice: a draw, a roll or a message, by hand."""
        return self._state.decider == c.CHANCE

    def chance_outcomes(self) -> list[tuple[Move, float]]:
        """Each legal move with its probability, if it is left to chance. Otherwise empty."""
        moves = self.legal_moves() if self.is_chance else []
        weights = [reading.weight(self._state, move._code) for move in moves]
        total = sum(weights)
        return [(move, weight / total) for move, weight in zip(moves, weights, strict=True)]

    @property
    def _is_between_turns(self) -> bool:
        """Without manual draw, play passes that point at once, and this holds only at the end."""
        return turn.is_between_turns(self._state)

    @property
    def _is_routine(self) -> bool:
        """Whether a search that meets this decision on its way takes `_quick_choice`."""
        return choices.is_routine(self._state)

    def _quick_choice(self) -> Move:
        """A sensible move for a player, found with no search."""
        return move_of(choices.quick_choice(self._state, Moves()))

    @property
    def tile(self) -> str | None:
        """The id of this turn's tile, or `None` before its draw and after the end."""
        tile_type = self._state.tile
        return None if tile_type == c.NONE else TILE_IDS[tile_type]

    def legal_moves(self) -> list[Move]:
        """Each distinct decision once: by kind, then by x and y, then by rotation or spot."""
        return LISTER.legal_moves(self._state)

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
        """Each player's points so far, by what they were scored for, or else as `start`."""
        in_play = categories(self.expansions)
        scored = {name: reading.points_for(self._state, code) for name, code in in_play.items()}
        return {"start": self._start.scores} | scored if self._start else scored

    @property
    def gold(self) -> tuple[int, ...]:
        """The nuggets that each player holds."""
        return gold.held(self._state, self.players)

    @property
    def goods(self) -> Mapping[str, tuple[int, ...]]:
        """The wine, grain and cloth that each player holds."""
        return traders.held(self._state, self.players)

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
        before = reading.tile_count(self._start.state) - 1 if self._start else 0
        return events.events(self._state, before, self.turn, count)

    # The position

    def position(self) -> str:
        """All that is public and bears on play, as one line, whatever moves led there."""
        return text_of_position(self._state, self._setup)

    @property
    def key(self) -> int:
        """A 64-bit hash of `position()`, worked out without the text."""
        return hashing.position_key(self._state)

    # The board

    @property
    def board(self) -> Mapping[Cell, tuple[str, int]]:
        """The id and the rotation of the tile on each cell, in the order placed."""
        return position.board(self._state)

    @property
    def board_gold(self) -> Mapping[Cell, int]:
        """The nuggets on each tile that has any."""
        return gold.on_board(self._state)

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

    def _least_points(self, feature: Feature) -> int:
        return features.least_points(self._state, feature)

    def svg(self) -> str:
        """The position as a picture."""
        from .._drawing import board_svg  # Most programs never draw, and need not load the art.

        hers_last = sorted(self.figures, key=lambda each: each == self.fairy_follower)
        figures = [(each.kind, each.player, each.cell, each.spot) for each in hers_last]
        pieces = [piece for name in self.expansions for piece in ALL[name].pieces(self._state)]
        return board_svg(self.board, figures, pieces)

    # The pieces that belong to nobody

    @property
    def ferries(self) -> Mapping[Cell, tuple[str, str]]:
        """The two edges that each lake's ferry joins."""
        return ferries.on_board(self._state)

    @property
    def mage(self) -> tuple[Cell, str] | None:
        """His cell and spot, if he is on the board."""
        return mage.place_of(self._state, "mage")

    @property
    def witch(self) -> tuple[Cell, str] | None:
        """Her cell and spot, if she is on the board."""
        return mage.place_of(self._state, "witch")

    @property
    def dragon(self) -> Cell | None:
        """`None` before the first volcano."""
        return dragon.dragon_cell(self._state)

    @property
    def dragon_path(self) -> tuple[Cell, ...]:
        """In the phase `dragon`, the cells of this walk so far, its start first."""
        return dragon.path(self._state)

    @property
    def fairy(self) -> Cell | None:
        """`None` until she is first moved."""
        return dragon.fairy_cell(self._state)

    @property
    def fairy_follower(self) -> Figure | None:
        """The follower that she is with, if any."""
        return dragon.fairy_follower(self._state)

    # The score track

    @property
    def markers(self) -> tuple[tuple[int, ...], ...]:
        """The points on each player's marker, and messenger if any. Empty with no track."""
        return track.markers(self._state, self.players)

    @property
    def robbers(self) -> tuple[int | None, ...]:
        """The space of each player's robber, or `None` at home. Empty without The Robbers."""
        return robbers.spaces(self._state, self.players)

    @property
    def message(self) -> str | None:
        """The id of the message being read."""
        return messengers.being_read(self._state)

    @property
    def message_pile(self) -> tuple[str | None, ...]:
        """Top first, without `message`, and with `None` for each one not yet seen."""
        return messengers.pile(self._state)

    # The deck and the die

    @property
    def remaining(self) -> Mapping[str, int]:
        """How many of each tile are undrawn, sorted by id. The tile in hand is not among them."""
        return dict(Counter(sorted(TILE_IDS[tile] for tile in reading.undrawn(self._state))))

    @property
    def discarded(self) -> tuple[str, ...]:
        """The tiles that fitted nowhere, in the order drawn."""
        log = reading.log(self._state)
        return tuple(TILE_IDS[tile] for entry, _, tile, _ in log if entry == c.LOG_DISCARD)

    @property
    def rolls(self) -> tuple[int, ...]:
        """What the die has shown so far."""
        return tuple(reading.rolls(self._state))

    def fits(self, cell: Cell) -> tuple[str, ...]:
        """The ids of the undrawn tiles that could be placed on an empty cell now, sorted."""
        x, y = checked_cell(cell)
        key = key_of((x, y))
        if reading.tile_at(self._state, key) != c.NONE:
            raise ValueError(f"a tile already lies at {x},{y}")
        undrawn = list(set(reading.undrawn(self._state)))
        return tuple(
            sorted([TILE_IDS[tile] for tile in reading.fitting(self._state, key, undrawn)])
        )

    def _dead_cells(self) -> list[Cell]:
        return position.dead_cells(self._state)
