"""One game of a batch."""

from array import array
from typing import Any

from ..._engine import codes as c
from ..._engine.state import State
from . import arrays
from .encoder import Encoder


class Slot:
    def __init__(self, encoder: Encoder, longest: int, observation: Any, mask: Any) -> None:
        """It is given the most moves that a game can have, and its rows of the batch's arrays."""
        self.encoder = encoder
        room = 2 * self.encoder.actions.total
        legal, moves = array("i", [0]) * room, array("i", [0]) * longest
        self.buffers = [observation, mask, legal, moves]
        self.observation = arrays.shorts(observation, self.encoder.size)
        self.mask = arrays.chars(mask, self.encoder.actions.total)
        self.legal = arrays.ints(legal, room)  # Action, move, action… Users can spoil the mask.
        self.moves = arrays.ints(moves, longest)
        self.state = State()
        # The state's parts, so that `fetch_objects` need not wait for it to find them.
        self.table, self.gold = self.state.table, self.state.gold
        self.board, self.features = self.table.board, self.table.features
        self.deck, self.figures, self.ledger = (
            self.table.deck,
            self.table.figures,
            self.table.ledger,
        )
        self.river, self.traders = self.state.river, self.state.traders
        self.seed = 0
        self.legal_count = self.move_count = self.chosen = 0

    def choose(self, action: int) -> bool:
        for index in range(self.legal_count):
            if self.legal[2 * index] == action:
                self.chosen = self.legal[2 * index + 1]
                return True
        return False

    def fetch_objects(self) -> None:
        """Start loading the counts, which `fetch_arrays` needs."""
        arrays.fetch_around(self.state.rules)
        arrays.fetch_around(self.table.players)
        arrays.fetch_around(self.board.tile_count)
        arrays.fetch_around(self.features.segment_count)
        arrays.fetch_around(self.deck.size)
        arrays.fetch_around(self.figures.count)
        arrays.fetch_around(self.ledger.logging)
        arrays.fetch_around(self.gold.picker)
        arrays.fetch_around(self.river.mouth)
        arrays.fetch_around(self.traders.in_extra_turn)

    def fetch_arrays(self) -> None:
        """Start loading what a step reads. Leaving an array out costs only speed."""
        tiles, cells = self.board.tile_count + 1, self.board.cell_count + 4
        segments, openings = tiles * c.TILE_SEGMENTS, self.board.open_count + 4
        arrays.fetch(self.board.tile_key, tiles)
        arrays.fetch(self.board.tile_shape, tiles)
        arrays.fetch(self.board.first_in_slot, c.HASH_SLOTS)
        arrays.fetch(self.board.next_in_slot, cells)
        arrays.fetch(self.board.content, cells)
        arrays.fetch(self.board.cell_key, cells)
        arrays.fetch(self.board.open_cell, openings)
        arrays.fetch(self.board.refused, openings)
        arrays.fetch(self.board.touching, 4)
        arrays.fetch(self.features.face, segments)
        arrays.fetch(self.features.root, segments)
        arrays.fetch(self.features.ring, segments)
        arrays.fetch(self.features.open_ends, segments)
        arrays.fetch(self.features.kind, segments)
        arrays.fetch(self.features.holders, segments)
        arrays.fetch(self.features.closed, c.MAX_CLOSED)
        arrays.fetch(self.deck.order, self.deck.size)
        arrays.fetch(self.figures.player, self.figures.count)
        arrays.fetch(self.figures.segment, self.figures.count)
        arrays.fetch(self.figures.supply, c.MAX_PLAYERS * c.MAX_ACTIONS)
        arrays.fetch(self.figures.in_hand, c.MAX_PLAYERS)
        arrays.fetch(self.gold.lying, tiles)
        arrays.fetch(self.legal, 2 * openings)
        arrays.fetch(self.moves, self.move_count + 1)

    def history(self) -> tuple[list[int], list[int]]:
        """The deck, and the moves so far."""
        deck = self.state.table.deck
        order = [deck.order[position] for position in range(deck.size)]
        return order, [self.moves[index] for index in range(self.move_count)]
