"""All that the base game needs, and the few ways in which it changes."""

from . import codes as c
from . import native, tiles
from .board import Board
from .deck import Deck
from .dice import Dice
from .features import Features, tile_of
from .figures import Figures
from .ledger import Ledger


class BaseGame:
    def __init__(self) -> None:
        self.players = 0
        self.player = 0  # Whose turn it is.
        self.barred_tile = c.NONE  # No figure may go on it.
        self.deck = Deck()
        self.dice = Dice()
        self.board = Board()
        self.features = Features()
        self.figures = Figures()
        self.ledger = Ledger()

    def copy_from(self, other: "BaseGame") -> None:
        self.players = other.players
        self.player = other.player
        self.barred_tile = other.barred_tile
        self.deck.copy_from(other.deck)
        self.dice.copy_from(other.dice)
        self.board.copy_from(other.board)
        self.features.copy_from(other.features)
        self.figures.copy_from(other.figures)
        self.ledger.copy_from(other.ledger)

    def after(self, player: int) -> int:
        """The next player in seating order."""
        return native.either(player + 1 == self.players, 0, player + 1)

    def first_in_turn(self, players: int) -> int:
        """Of some players, a bit for each. There must be one."""
        from_turn = players >> self.player << self.player
        return native.lowest_bit(from_turn if from_turn else players)

    def last_tile(self) -> int:
        return self.board.tile_count - 1

    def last_type(self) -> int:
        return self.board.tile_shape[self.last_tile()] >> 2

    def has_undrawn(self) -> bool:
        return self.deck.drawn < self.deck.size

    def note_extra_turn(self, cause: int) -> None:
        if self.has_undrawn():
            self.ledger.note(c.LOG_EXTRA_TURN, self.player, cause, c.NONE)

    def end_of_segments(self, tile: int) -> int:
        """One more than the tile's last segment."""
        return tile * c.TILE_SEGMENTS + tiles.SEGMENT_COUNT[self.board.tile_shape[tile] >> 2]

    def segment_at(self, tile: int, spot: int) -> int:
        index = tiles.ON_SPOT[self.board.tile_shape[tile] * c.MAX_SPOTS + spot]
        return c.NONE if index == c.NONE else tile * c.TILE_SEGMENTS + index

    def segment_named(self, target: int, spot: int) -> int:
        """The segment of a figure move on THIS_TILE, or on the tile at a key."""
        tile = self.last_tile() if target == c.THIS_TILE else self.board.tile_at(target)
        return c.NONE if tile == c.NONE else self.segment_at(tile, spot)

    def is_complete(self, segment: int) -> bool:
        feature = self.features.root[segment]
        if self.features.kind[feature] >= c.KIND_MONASTERY and not self.features.holders[feature]:
            return self.board.find_block(tile_of(feature)) == c.BLOCK
        return self.features.kind[feature] != c.KIND_FIELD and not self.features.open_ends[feature]

    def lay_tile(self, opening: int, shape: int) -> None:
        self.board.place(opening, shape)
        self.features.add_tile(self.board, shape)

    def put_figure(self, player: int, kind: int, segment: int) -> None:
        self.figures.put(player, kind, segment)
        self.features.hold(self.board, segment, player)
        self.ledger.note(c.LOG_FIGURE, player, kind, segment)

    def send_home(self, figure: int) -> None:
        segment = self.figures.segment[figure]
        self.ledger.note(
            c.LOG_RETURN, self.figures.player[figure], self.figures.kind[figure], segment
        )
        self.figures.take_back(figure)

    def take_off(self, figure: int) -> None:
        """One figure goes back to its owner, and any others on its feature stay."""
        feature = self.features.root[self.figures.segment[figure]]
        self.send_home(figure)
        holders = 0
        for other in range(self.figures.count):
            if self.features.root[self.figures.segment[other]] == feature:
                holders |= 1 << self.figures.player[other]
        self.features.holders[feature] = holders

    def clear_feature(self, feature: int) -> None:
        """Every figure on the feature goes back to its owner."""
        self.features.holders[feature] = 0
        figure = 0
        while figure < self.figures.count:
            if self.features.root[self.figures.segment[figure]] == feature:
                self.send_home(figure)
            else:
                figure += 1
