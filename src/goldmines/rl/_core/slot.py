"""One game of a batch."""

from array import array
from typing import Any

from ..._engine import codes as c
from ..._engine.state import State
from . import pointers
from .encoder import Encoder


class Slot:
    def __init__(self, encoder: Encoder, room_for_moves: int, observation: Any, mask: Any) -> None:
        """It is given the moves to make room for at first, and its rows of the batch's arrays."""
        self.encoder = encoder
        room = 2 * self.encoder.actions.total
        legal = array("i", [0]) * room
        self.buffers = [observation, mask, legal]
        self.buffer_of_moves = array("i", [0]) * room_for_moves
        self.room_for_moves = room_for_moves
        self.observation = pointers.shorts(observation, self.encoder.size)
        self.mask = pointers.chars(mask, self.encoder.actions.total)
        self.legal = pointers.ints(legal, room)  # Action, move, action… Users can spoil the mask.
        self.moves = pointers.ints(self.buffer_of_moves, room_for_moves)
        self.state = State()
        # The state's parts, so that `fetch_objects` need not wait for it to find them.
        self.base, self.gold = self.state.base, self.state.gold
        self.board, self.features = self.base.board, self.base.features
        self.deck, self.figures = self.base.deck, self.base.figures
        self.ledger = self.base.ledger
        self.river, self.traders = self.state.river, self.state.traders
        self.seed = 0
        self.is_loaded = False  # Then `moves` are those since the position that it was given.
        self.legal_count = self.move_count = self.chosen = 0

    def make_room(self, count: int) -> None:
        """For so many moves. A run of messages can make a game many times longer than most."""
        if count > self.room_for_moves:
            self.buffer_of_moves = self.buffer_of_moves + array("i", [0]) * count
            self.room_for_moves += count
            self.moves = pointers.ints(self.buffer_of_moves, self.room_for_moves)

    def note(self, move: int) -> None:
        self.make_room(self.move_count + 1)
        self.moves[self.move_count] = move
        self.move_count += 1

    def choose(self, action: int) -> bool:
        """A loaded game may be over, or wait for chance. Then any action will do, and is unused."""
        self.chosen = c.NONE
        for index in range(self.legal_count):
            if self.legal[2 * index] == action:
                self.chosen = self.legal[2 * index + 1]
                return True
        return self.legal_count == 0

    def fetch_objects(self) -> None:
        """Start loading the counts, which `fetch_arrays` needs."""
        pointers.fetch_around(self.state.rules)
        pointers.fetch_around(self.base.players)
        pointers.fetch_around(self.board.tile_count)
        pointers.fetch_around(self.features.segment_count)
        pointers.fetch_around(self.deck.size)
        pointers.fetch_around(self.figures.count)
        pointers.fetch_around(self.ledger.logging)
        pointers.fetch_around(self.gold.picker)
        pointers.fetch_around(self.river.mouth)
        pointers.fetch_around(self.traders.in_extra_turn)

    def fetch_arrays(self) -> None:
        """Start loading what a step reads. Leaving an array out costs only speed."""
        tiles, openings = self.board.tile_count + 1, self.board.open_count + 4
        segments = tiles * c.TILE_SEGMENTS
        pointers.fetch(self.board.tile_shape, tiles)
        pointers.fetch(self.board.cell_in_slot, c.HASH_SLOTS)
        pointers.fetch(self.board.key, openings)
        pointers.fetch_range(self.board.key, c.TILE_CELLS, tiles)
        pointers.fetch(self.board.refused, openings)
        pointers.fetch(self.board.facing, openings * 4)
        pointers.fetch(self.features.face, segments)
        pointers.fetch(self.features.root, segments)
        pointers.fetch(self.features.ring, segments)
        pointers.fetch(self.features.open_ends, segments)
        pointers.fetch(self.features.kind, segments)
        pointers.fetch(self.features.holders, segments)
        pointers.fetch(self.features.closed, c.MAX_CLOSED)
        pointers.fetch(self.deck.order, self.deck.size)
        pointers.fetch(self.figures.player, self.figures.count)
        pointers.fetch(self.figures.segment, self.figures.count)
        pointers.fetch(self.figures.supply, c.MAX_PLAYERS * c.SUPPLY_SLOTS)
        pointers.fetch(self.figures.in_hand, c.MAX_PLAYERS)
        pointers.fetch(self.gold.lying, tiles)
        pointers.fetch(self.legal, 2 * openings)
        pointers.fetch(self.moves, self.move_count + 1)

    def history(self) -> tuple[list[int], list[int], list[int], list[int]]:
        """The deck, the rolls and the messages dealt, and the moves so far."""
        deck, dice = self.state.base.deck, self.state.base.dice
        order = [deck.order[position] for position in range(deck.size)]
        return (
            order,
            [dice.rolls[index] for index in range(dice.size)],
            [self.state.messages.message_at(place) for place in range(c.MESSAGES)],
            [self.moves[index] for index in range(self.move_count)],
        )
