"""Steps a run of games. Single environments take their rewards and seeds from here too."""

from typing import Any

from ..._engine import chance, dice, hashing, native, reading, scoring, turn
from ..._engine import codes as c
from ..._engine.expansions import dragon
from ..._engine.moves import Moves
from ..._engine.native import real_zeros
from ..._engine.rng import Rng
from ..._engine.state import State
from . import codes as t
from . import pointers
from .encoder import Encoder
from .lookahead import Lookahead
from .shelf import Shelf
from .slots import Slots


def standing(state: State, player: int, by_score: bool) -> float:
    """The sum of a player's rewards so far. Those of all the players add up to 0."""
    if not by_score and state.phase != c.PHASE_OVER:
        return 0.0
    players, own = state.base.players, state.base.ledger.scores[player]
    total, winners = 0, scoring.winners(state)
    winner_count = native.count_bits(winners)
    for other in range(players):
        total += state.base.ledger.scores[other]
    if by_score:
        return (own * players - total) / (players - 1.0)
    if not winners:
        return 0.0
    return ((winners >> player & 1) * players - winner_count) / (winner_count * (players - 1.0))


def standings(state: State, by_score: bool) -> list[float]:
    return [standing(state, player, by_score) for player in range(state.base.players)]


def next_seed(seed: int) -> int:
    """Mixed, so that environments seeded 0, 1, 2… do not play one another's games."""
    rng = Rng(seed)
    return rng.bits()


class Stepper:
    """One thread at a time may use it. Its games lie on its shelf, and take turns in `state`."""

    def __init__(
        self,
        encoder: Encoder,
        size: int,
        deck_size: int,
        opening: State,
        shuffles: bool,
        by_score: bool,
    ) -> None:
        """`opening` is a game with manual draw that waits for its first."""
        self.encoder = encoder
        # A decision is among the cells or else among the tables before them, which have fewer.
        actions = self.encoder.actions
        most_moves = min(actions.total - actions.first_cell_action, c.MAX_MOVES)
        self.slots = Slots(size, deck_size, most_moves, self.encoder.memos.size)
        self.shelf = Shelf(opening, deck_size, actions, most_moves)
        self.state = self.shelf.state
        self.opening = opening
        self.shuffles = shuffles
        self.by_score = by_score
        self.rng = Rng(0)
        self.outcomes = Moves()
        self.is_due = False  # Whether its actions are chosen, and wait to be played.
        if not c.COMPILED:
            self.busy = pointers.mutex()
            self.before = real_zeros(c.MAX_PLAYERS)

    def widths(self) -> tuple[int, int]:
        """Of the two arrays, of bytes and of shorts, in which it keeps a row for each game."""
        return self.shelf.row_size, self.slots.width

    def attach(self, arrays: list[Any]) -> None:
        """Its rows of the arrays of a `Step`, and then of those two."""
        observation, mask, to_move, rewards, done, scores, rows, notes = arrays
        size, players = self.slots.size, self.opening.base.players
        self.buffers = arrays
        self.observation = pointers.shorts(observation, size * self.encoder.size)
        self.mask = pointers.chars(mask, size * self.encoder.actions.total)
        self.to_move = pointers.longs(to_move, size)
        self.rewards = pointers.floats(rewards, size * players)
        self.done = pointers.chars(done, size)
        self.scores = pointers.ints(scores, size * players)
        self.shelf.attach(rows, size)
        self.slots.attach(notes)

    def deal(self, number: int, seed: int) -> None:
        """Start the game that `Game` would with this seed."""
        self.state.copy_from(self.opening)
        self.state.rules &= ~c.MANUAL_DRAW
        if self.shuffles:
            self.rng.state = seed
            self.state.base.deck.shuffle(self.rng)
            if self.state.rules & c.WITH_DRAGON:
                dragon.hold_back(self.state.base.deck, self.rng)
        if self.state.rules & c.WITH_MESSENGERS:
            dice.start_generator(self.rng, seed)
            self.state.messages.deal(self.rng)
        self.state.base.dice.deal(self.state.base.deck, seed, self.rng)
        turn.follow_the_deal(self.state)
        self.begin(number, seed, False)

    def load(self, number: int, seed: int, state: State) -> None:
        self.state.copy_from(state)
        self.begin(number, seed, True)
        self.encoder.actions.check_known()
        self.done[number] = state.phase == c.PHASE_OVER
        for player in range(state.base.players):
            self.rewards[number * state.base.players + player] = 0
            self.scores[number * state.base.players + player] = state.base.ledger.scores[player]

    def begin(self, number: int, seed: int, is_loaded: bool) -> None:
        self.slots.begin(number, seed, is_loaded)
        self.show(number)
        self.slots.row_length[number] = self.shelf.put(number)

    def observation_of(self, number: int) -> Any:
        return pointers.shorts_from(self.observation, number * self.encoder.size)

    def mask_of(self, number: int) -> Any:
        return pointers.chars_from(self.mask, number * self.encoder.actions.total)

    def show(self, number: int) -> None:
        to_move, memo = reading.to_move(self.state), self.slots.memo(number)
        self.to_move[number] = to_move
        observation, mask = self.observation_of(number), self.mask_of(number)
        self.encoder.write(self.state, to_move, memo, observation, mask)
        self.slots.offer(number, self.encoder.actions)
        self.slots.memo_length[number] = self.encoder.memos.needed_next(self.state)

    def catch_up(self) -> None:
        """Play what is due, or wait for the thread that is doing so."""
        with self.busy:
            if self.is_due:
                self.is_due = False
                with native.nogil:
                    self.play_all()

    def play_all(self) -> None:
        for number in range(self.slots.size):
            if c.COMPILED and self.slots.size > t.CACHED_GAMES:
                self.look_to(min(number + 1, self.slots.size - 1), self.encoder.ahead)
            self.shelf.take(number)
            self.encoder.ahead.fetch_more()
            self.play(number)
            self.encoder.ahead.fetch_more()
            if self.state.phase == c.PHASE_OVER:
                self.rng.state = self.slots.seed[number]
                self.deal(number, self.rng.bits())  # As `next_seed` does.
            else:
                self.show(number)
                self.slots.row_length[number] = self.shelf.put_back(number)

    def look_to(self, number: int, ahead: Lookahead) -> None:
        row = pointers.chars_from(self.shelf.rows, number * self.shelf.row_size)
        ahead.forget()
        ahead.aim(row, self.slots.row_length[number])
        ahead.aim(pointers.as_bytes(self.slots.memo(number)), 2 * self.slots.memo_length[number])
        ahead.aim(self.mask_of(number), self.encoder.actions.total)
        ahead.aim(pointers.as_bytes(self.observation_of(number)), 2 * self.encoder.size)
        pointers.fetch(self.slots.legal(number), 0, t.CACHE_LINE)

    def play(self, number: int) -> None:
        players = self.state.base.players
        for player in range(players):
            self.before[player] = standing(self.state, player, self.by_score)
        if self.slots.chosen[number] != c.NONE:
            self.make(number, self.shelf.moves.move[self.slots.chosen[number]])
        while self.state.decider == c.CHANCE:
            self.draw_lots(number)
        self.done[number] = self.state.phase == c.PHASE_OVER
        for player in range(players):
            at = number * players + player
            self.rewards[at] = standing(self.state, player, self.by_score) - self.before[player]
            self.scores[at] = self.state.base.ledger.scores[player]

    def make(self, number: int, move: int) -> None:
        turn.play(self.state, move)
        self.slots.note(number, move)

    def draw_lots(self, number: int) -> None:
        """For a loaded game with manual draw. No generator is kept, so a pickle loses nothing."""
        self.rng.scramble(self.slots.seed[number] ^ hashing.position_key(self.state))
        self.outcomes.count = 0
        chance.list_moves(self.state, self.outcomes)
        self.make(number, chance.pick(self.state.base, self.outcomes, self.rng))

    def history(self, number: int) -> tuple[bool, list[int], list[int], list[int], list[int]]:
        """Whether it was loaded; the deck, the rolls and the messages dealt; and its moves."""
        self.shelf.take(number)
        deck, dealt = self.state.base.deck, self.state.base.dice
        return (
            self.slots.is_loaded[number] != 0,
            [deck.order[position] for position in range(deck.size)],
            [dealt.rolls[index] for index in range(dealt.size)],
            [self.state.messages.message_at(place) for place in range(c.MESSAGES)],
            self.slots.moves_of(number),
        )
