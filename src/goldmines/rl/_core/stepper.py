"""Steps many games in one call. Single environments take their rewards and seeds from here too."""

from typing import Any

from ..._engine import chance, dice, hashing, native, reading, scoring, turn
from ..._engine import codes as c
from ..._engine.expansions import dragon
from ..._engine.moves import Moves
from ..._engine.native import real_zeros
from ..._engine.rng import Rng
from ..._engine.state import State
from . import pointers
from .encoder import Encoder
from .slot import Slot


def standing(state: State, player: int, by_score: bool) -> float:
    """The sum of a player's rewards so far. Those of all the players add up to 0."""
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
    def __init__(
        self, encoder: Encoder, slots: list[Slot], opening: State, shuffles: bool, by_score: bool
    ) -> None:
        """`opening` is a game with manual draw that waits for its first."""
        self.encoder = encoder
        self.slots = slots
        self.opening = opening
        self.shuffles = shuffles
        self.by_score = by_score
        self.rng = Rng(0)
        self.outcomes = Moves()
        if not c.COMPILED:
            self.before = real_zeros(c.MAX_PLAYERS)

    def report_to(self, to_move: Any, rewards: Any, done: Any, scores: Any) -> None:
        size, players = len(self.slots), self.opening.base.players
        self.buffers = [to_move, rewards, done, scores]
        self.to_move = pointers.longs(to_move, size)
        self.rewards = pointers.floats(rewards, size * players)
        self.done = pointers.chars(done, size)
        self.scores = pointers.ints(scores, size * players)

    def deal(self, number: int, seed: int) -> None:
        """Start the game that `Game` would with this seed."""
        slot = self.slots[number]
        slot.state.copy_from(self.opening)
        slot.state.rules &= ~c.MANUAL_DRAW
        if self.shuffles:
            self.rng.state = seed
            slot.state.base.deck.shuffle(self.rng)
            if slot.state.rules & c.WITH_DRAGON:
                dragon.hold_back(slot.state.base.deck, self.rng)
        if slot.state.rules & c.WITH_MESSENGERS:
            dice.start_generator(self.rng, seed)
            slot.state.messages.deal(self.rng)
        slot.state.base.dice.deal(slot.state.base.deck, seed, self.rng)
        turn.follow_the_deal(slot.state)
        slot.seed, slot.move_count, slot.is_loaded = seed, 0, False
        self.show(number, slot)

    def load(self, number: int, seed: int, state: State) -> None:
        slot = self.slots[number]
        slot.state.copy_from(state)
        slot.seed, slot.move_count, slot.is_loaded = seed, 0, True
        self.show(number, slot)
        self.done[number] = state.phase == c.PHASE_OVER
        for player in range(state.base.players):
            self.rewards[number * state.base.players + player] = 0
            self.scores[number * state.base.players + player] = state.base.ledger.scores[player]

    def show(self, number: int, slot: Slot) -> None:
        to_move = self.to_move[number] = reading.to_move(slot.state)
        self.encoder.write(slot.state, to_move, to_move, slot.observation, slot.mask)
        self.encoder.actions.check_known()
        slot.legal_count = self.encoder.actions.moves.count
        for index in range(slot.legal_count):
            slot.legal[2 * index] = self.encoder.actions.action[index]
            slot.legal[2 * index + 1] = self.encoder.actions.moves.move[index]

    def step(self, buffer: Any) -> int:
        """Play every action and return NONE, or play none and return the first that is illegal."""
        actions = pointers.longs(buffer, len(self.slots))
        for number in range(len(self.slots)):
            slot = self.slots[number]
            if not slot.choose(actions[number]):
                return number
        for number in range(len(self.slots)):
            self.fetch_ahead(number)
            slot = self.slots[number]
            self.play(number, slot)
            if slot.state.phase == c.PHASE_OVER:
                self.deal(number, next_seed(slot.seed))
            else:
                self.show(number, slot)
        return c.NONE

    def fetch_ahead(self, number: int) -> None:
        """Thousands of games outgrow the cache, and waiting for memory would halve the speed."""
        slot = self.slots[min(number + 2, len(self.slots) - 1)]
        slot.fetch_objects()
        slot = self.slots[min(number + 1, len(self.slots) - 1)]
        slot.fetch_arrays()

    def play(self, number: int, slot: Slot) -> None:
        players = slot.state.base.players
        for player in range(players):
            self.before[player] = standing(slot.state, player, self.by_score)
        if slot.chosen != c.NONE:
            turn.play(slot.state, slot.chosen)
            slot.note(slot.chosen)
        while slot.state.decider == c.CHANCE:
            self.draw_lots(slot)
        self.done[number] = slot.state.phase == c.PHASE_OVER
        for player in range(players):
            at = number * players + player
            self.rewards[at] = standing(slot.state, player, self.by_score) - self.before[player]
            self.scores[at] = slot.state.base.ledger.scores[player]

    def draw_lots(self, slot: Slot) -> None:
        """For a loaded game with manual draw. No generator is kept, so a pickle loses nothing."""
        self.rng.scramble(slot.seed ^ hashing.position_key(slot.state))
        self.outcomes.count = 0
        chance.list_moves(slot.state, self.outcomes)
        move = chance.pick(slot.state.base, self.outcomes, self.rng)
        turn.play(slot.state, move)
        slot.note(move)

    def sample(self, seed: int, buffer: Any) -> None:
        """A uniformly random legal action for each game."""
        actions = pointers.longs(buffer, len(self.slots))
        self.rng.scramble(seed)
        for number in range(len(self.slots)):
            slot = self.slots[number]
            index = self.rng.below(slot.legal_count)
            actions[number] = slot.legal[2 * index] if slot.legal_count else 0
