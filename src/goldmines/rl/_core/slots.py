"""What a batch notes of each game beside its state: its seed, legal actions and moves so far."""

from array import array
from typing import Any

from ..._engine import codes as c
from ..._engine.rng import Rng
from . import codes as t
from . import pointers
from .actions import Actions

USUAL_MOVES_A_TILE = 3  # A longer game has more room made for it.


class Slots:
    def __init__(self, size: int, deck_size: int, most_actions: int, memo_size: int) -> None:
        self.size = size
        self.most_actions = most_actions
        self.memo_size = memo_size
        self.width = most_actions + self.memo_size
        self.most_moves_a_step = deck_size + 3  # A player's, a roll, a message and every draw.
        self.buffers: list[Any] = [array("Q", [0]) * size]
        self.seed = pointers.unsigned_longs(self.buffers[0], size)
        self.is_loaded = self.new_column()  # Then its moves are those since that position.
        self.move_count = self.new_column()
        self.legal_count = self.new_column()
        self.chosen = self.new_column()  # An index among the legal moves, or NONE.
        self.row_length = self.new_column()  # This and the next say how much to fetch ahead.
        self.memo_length = self.new_column()
        self.room_for_moves = 0
        self.buffer_of_moves = array("i")
        self.add_room(USUAL_MOVES_A_TILE * deck_size + self.most_moves_a_step)

    def new_column(self) -> Any:
        self.buffers.append(array("i", [0]) * self.size)
        return pointers.ints(self.buffers[-1], self.size)

    def attach(self, buffer: Any) -> None:
        """It has a row of `width` for each game: the legal actions, and then a memo."""
        self.notes = pointers.shorts(buffer, self.size * self.width)
        self.buffers.append(buffer)

    def legal(self, number: int) -> Any:
        """The mask would not do, since users can write in it."""
        return pointers.shorts_from(self.notes, number * self.width)

    def memo(self, number: int) -> Any:
        return pointers.shorts_from(self.notes, number * self.width + self.most_actions)

    def begin(self, number: int, seed: int, is_loaded: bool) -> None:
        self.seed[number] = seed
        self.is_loaded[number] = is_loaded
        self.move_count[number] = 0
        pointers.clear(self.memo(number), self.memo_size)

    def offer(self, number: int, actions: Actions) -> None:
        legal = self.legal(number)
        self.legal_count[number] = actions.moves.count
        for index in range(actions.moves.count):
            legal[index] = actions.action[index]

    def choose(self, buffer: Any) -> int:
        """Note an action for each game. Returns the first game whose is illegal, or NONE.

        A loaded game may be over, or wait for chance. Then any action will do, and is unused.
        """
        actions, longest = pointers.longs(buffer, self.size), 0
        for number in range(self.size):
            self.fetch_ahead(number)
            legal, action = self.legal(number), actions[number]
            index = self.legal_count[number] - 1
            while index >= 0 and legal[index] != action:
                index -= 1
            if index == c.NONE and self.legal_count[number]:
                return number
            self.chosen[number] = index
            longest = max(longest, self.move_count[number])
        if longest + self.most_moves_a_step > self.room_for_moves:
            self.add_room(longest)  # A run of messages can make a game many times longer than most.
        return c.NONE

    def sample(self, rng: Rng, buffer: Any) -> None:
        """A uniformly random legal action for each game."""
        actions = pointers.longs(buffer, self.size)
        for number in range(self.size):
            self.fetch_ahead(number)
            index = rng.below(self.legal_count[number])
            actions[number] = self.legal(number)[index] if self.legal_count[number] else 0

    def fetch_ahead(self, number: int) -> None:
        pointers.fetch(self.legal(min(number + t.SLOTS_AHEAD, self.size - 1)), 0, t.CACHE_LINE)

    def add_room(self, count: int) -> None:
        """`moves` holds every game's first move, then every game's second, and so on."""
        self.buffer_of_moves = self.buffer_of_moves + array("i", [0]) * (count * self.size)
        self.room_for_moves += count
        self.moves = pointers.ints(self.buffer_of_moves, self.room_for_moves * self.size)

    def note(self, number: int, move: int) -> None:
        self.moves[self.move_count[number] * self.size + number] = move
        self.move_count[number] = self.move_count[number] + 1

    def moves_of(self, number: int) -> list[int]:
        return [self.moves[index * self.size + number] for index in range(self.move_count[number])]
