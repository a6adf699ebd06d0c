"""Plays a few turns on from a plan, with everyone choosing by static values."""

from ..._engine import chance, choices, native, turn
from ..._engine import codes as c
from ..._engine.moves import Moves
from ..._engine.native import real_zeros, zeros
from ..._engine.state import State
from . import codes as t
from .lookahead import Lookahead


class Sampler:
    """Plans start where the lookahead has begun, and values are those of the player to move there.

    Each turn but the last gives the share `blend` of what remains of a sample's result. That
    keeps some of the luck of the later draws out of it, as TD(λ) does.
    """

    def __init__(self, lookahead: Lookahead, blend: float = 0.0) -> None:
        self.lookahead = lookahead
        self.blend = blend
        self.line, self.fork = State(), State()
        self.moves, self.outcomes = Moves(), Moves()
        self.count = 0
        if not c.COMPILED:
            self.plan = zeros(t.MAX_PLANS * t.MAX_PLIES)
            self.length = zeros(t.MAX_PLANS)
            self.value = real_zeros(t.MAX_PLANS)
            self.worth = real_zeros(t.MAX_PLANS * c.MAX_PLAYERS)
            self.chance = real_zeros(t.MAX_PLANS * c.MAX_PLAYERS)

    def sample(
        self, plans: list[list[int]], seed: int, cut: int, turns: int, first: int = c.NONE
    ) -> list[float]:
        """Each plan's value so many turns on. The undrawn tiles are shuffled and then cut.

        `first` names a tile type of the top pile, which is left out of that and drawn first.
        """
        self.load(plans)
        with native.nogil:
            for place in range(self.count):
                self.deal(place, seed, cut, first)
                if self.line.decider == c.CHANCE and not turn.is_between_turns(self.line):
                    self.play_on_from_each_outcome(place, turns)
                else:
                    self.play_on(place, turns, 1.0)
        return [self.value[place] for place in range(self.count)]

    def found(self, place: int) -> tuple[list[float], list[float]]:
        """For a plan of the last sample, each player's estimated score and chance of winning."""
        first = place * c.MAX_PLAYERS
        last = first + self.line.base.players
        worths = [self.worth[at] for at in range(first, last)]
        return worths, [self.chance[at] for at in range(first, last)]

    def load(self, plans: list[list[int]]) -> None:
        if len(plans) > t.MAX_PLANS or any([len(plan) > t.MAX_PLIES for plan in plans]):  # noqa: C419
            raise ValueError("there are too many plans, or one is too long")
        self.count = len(plans)
        for place in range(self.count):
            self.length[place] = len(plans[place])
            for step in range(self.length[place]):
                self.plan[t.MAX_PLIES * place + step] = plans[place][step]
            self.value[place] = 0.0
            for at in range(place * c.MAX_PLAYERS, (place + 1) * c.MAX_PLAYERS):
                self.worth[at] = self.chance[at] = 0.0

    def deal(self, place: int, seed: int, cut: int, first: int) -> None:
        self.line.copy_from(self.lookahead.root)
        for step in range(self.length[place]):
            turn.make_move(self.line, self.plan[t.MAX_PLIES * place + step])
        self.lookahead.rng.scramble(seed)
        if first != c.NONE:
            self.line.base.deck.bring_to_top(first)
            self.line.base.deck.drawn += 1
        self.line.base.deck.shuffle(self.lookahead.rng)
        self.line.base.deck.cut(cut)
        self.line.base.deck.drawn -= first != c.NONE

    def play_on_from_each_outcome(self, place: int, turns: int) -> None:
        self.fork.copy_from(self.line)
        choices.list_moves(self.fork, self.outcomes)
        total_weight = chance.total_weight(self.fork.base, self.outcomes)
        for index in range(self.outcomes.count):
            odds = chance.weight(self.fork.base, self.outcomes.move[index]) * 1.0 / total_weight
            self.line.copy_from(self.fork)
            turn.make_move(self.line, self.outcomes.move[index])
            self.play_on(place, turns, odds)

    def play_on(self, place: int, turns: int, weight: float) -> None:
        """Through this turn and so many more. A turn that is played counts the tiles itself."""
        self.finish_turn()
        if not turns or self.line.phase == c.PHASE_OVER:
            self.lookahead.evaluator.count_tiles(self.line)
        while turns and self.line.phase != c.PHASE_OVER:
            turn.make_move(self.line, chance.dealt_move(self.line))
            if not turn.is_between_turns(self.line):  # A discard is no turn.
                self.finish_turn()
                turns -= 1
                if turns and self.blend:
                    self.add_line(place, weight * self.blend)
                    weight *= 1 - self.blend
        self.add_line(place, weight)

    def finish_turn(self) -> None:
        while not turn.is_between_turns(self.line):
            if self.line.decider == c.CHANCE:
                choices.list_moves(self.line, self.moves)
                turn.make_move(
                    self.line, chance.pick(self.line.base, self.moves, self.lookahead.rng)
                )
            elif self.line.decider != self.line.base.player or choices.is_routine(self.line):
                turn.make_move(self.line, self.lookahead.quick_choice(self.line))
            else:
                best = self.lookahead.best_quickly(self.line)
                for step in range(self.lookahead.best_length[best]):
                    turn.make_move(self.line, self.lookahead.best_plan[t.MAX_PLIES * best + step])

    def add_line(self, place: int, weight: float) -> None:
        self.lookahead.evaluator.frontier.scan(self.line.base)
        self.value[place] += weight * self.lookahead.value(self.line, self.lookahead.player)
        for player in range(self.line.base.players):
            at = place * c.MAX_PLAYERS + player
            self.worth[at] += weight * self.lookahead.evaluator.estimate.worth[player]
            if self.lookahead.has_network:
                self.chance[at] += weight * self.lookahead.correction.chance[player]
