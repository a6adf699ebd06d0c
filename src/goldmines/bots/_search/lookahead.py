"""Ranks the ways to play a turn, and plays a few turns on from one of them.

Its states draw by hand, so a turn stops before the next tile is known.
"""

from ..._engine import choices, native, reading, turn
from ..._engine import codes as c
from ..._engine.moves import Moves
from ..._engine.native import real_zeros, zeros
from ..._engine.rng import Rng
from ..._engine.state import State
from . import codes as t
from .judge import Judge
from .nuggets import most_contested

WORTH_OF_WINNING = 20.0  # In points, beside the lead itself.
VARIANCE_A_TILE = 12.0  # Of the lead, in points squared.


class Lookahead:
    """`rivalry` is what a point of the others' counts for, against one of the player's own."""

    def __init__(self, judge: Judge, rivalry: float) -> None:
        self.judge = judge
        self.rivalry = rivalry
        self.simulations = 0
        self.rng = Rng(0)
        self.root, self.line, self.leaf = State(), State(), State()
        self.after_tile, self.after_gold = State(), State()
        self.tile_moves, self.gold_moves = Moves(), Moves()
        self.last_moves, self.take_moves = Moves(), Moves()
        if not c.COMPILED:
            self.path = zeros(3)  # The tile, the gold and the last move being tried, or NONE.
            self.best_path = zeros(3 * t.MAX_CANDIDATES)
            self.best_value = real_zeros(t.MAX_CANDIDATES)

    def value(self, state: State, player: int) -> float:
        """A player's lead, which counts for more where it decides who wins."""
        self.judge.evaluate(state)
        total = 0.0
        strongest = -1e9
        for rival in range(state.table.players):
            if rival != player:
                total += self.judge.worth[rival]
                strongest = max(strongest, self.judge.worth[rival])
        own = self.judge.worth[player]
        if state.phase == c.PHASE_OVER:
            return own - strongest + WORTH_OF_WINNING * squashed(own - strongest, 0.1)
        lead = own - self.rivalry * (strongest + total / (state.table.players - 1)) / 2
        if self.rivalry < 1:
            return lead
        doubt = VARIANCE_A_TILE * self.judge.frontier.bag.size
        return lead + WORTH_OF_WINNING * squashed(own - strongest, doubt)

    def rank(self, state: State, keep: int) -> None:
        """Try every way to finish the turn, and keep the best few in order."""
        self.judge.count_tiles(state)
        self.mover = reading.to_move(state)
        self.keep = keep
        self.kept = 0
        self.path[0] = c.NONE
        if state.phase != c.PHASE_TILE:
            self.try_gold(state)
            return
        choices.list_moves(state, self.tile_moves)
        for index in range(self.tile_moves.count):
            self.path[0] = self.tile_moves.move[index]
            self.after_tile.load(state)
            turn.play(self.after_tile, self.path[0])
            self.try_gold(self.after_tile)

    def try_gold(self, state: State) -> None:
        self.judge.frontier.scan(state.table)
        self.path[1] = c.NONE
        if state.phase != c.PHASE_GOLD:
            self.try_last_moves(state)
            return
        choices.list_moves(state, self.gold_moves)
        for index in range(self.gold_moves.count):
            self.path[1] = self.gold_moves.move[index]
            self.after_gold.load(state)
            turn.play(self.after_gold, self.path[1])
            self.try_last_moves(self.after_gold)

    def try_last_moves(self, state: State) -> None:
        self.simulations += 1
        choices.list_moves(state, self.last_moves)
        for index in range(self.last_moves.count):
            self.path[2] = self.last_moves.move[index]
            self.leaf.load(state)
            self.finish_turn(self.leaf, self.path[2])
            self.consider(self.value(self.leaf, self.mover))

    def finish_turn(self, state: State, move: int) -> None:
        turn.play(state, move)
        while state.phase == c.PHASE_TAKE:
            turn.play(state, most_contested(state, self.take_moves))

    def consider(self, value: float) -> None:
        value += 1e-9 * self.rng.below(1024)  # Equal turns are chosen between by lot.
        if self.kept == self.keep and value <= self.best_value[self.kept - 1]:
            return
        self.kept = min(self.kept + 1, self.keep)
        place = self.kept - 1
        while place and self.best_value[place - 1] < value:
            self.best_value[place] = self.best_value[place - 1]
            for step in range(3 * place, 3 * place + 3):
                self.best_path[step] = self.best_path[step - 3]
            place -= 1
        self.best_value[place] = value
        for step in range(3):
            self.best_path[3 * place + step] = self.path[step]

    def play_turn(self, tile: int, gold: int, last: int) -> None:
        if tile != c.NONE:
            turn.play(self.line, tile)
        if gold != c.NONE:
            turn.play(self.line, gold)
        self.finish_turn(self.line, last)

    def play_on(self, turns: int) -> None:
        """Each player in turn plays what looks best."""
        while turns and self.line.phase != c.PHASE_OVER:
            if turn.draw_one(self.line):
                self.rank(self.line, 1)
                self.play_turn(self.best_path[0], self.best_path[1], self.best_path[2])
                turns -= 1
            else:
                turn.draw(self.line)
        self.judge.count_tiles(self.line)
        self.judge.frontier.scan(self.line.table)

    def candidates(self, state: State, keep: int, seed: int) -> list[tuple[float, list[int]]]:
        """Begin on a position: its best turns at a glance, each with its value and three moves."""
        self.root.load(state)
        self.root.rules |= c.MANUAL_DRAW
        self.simulations = 0
        self.rng.scramble(seed)
        with native.nogil:
            self.rank(self.root, keep)
        self.player = self.mover
        return [
            (self.best_value[place], [self.best_path[3 * place + step] for step in range(3)])
            for place in range(self.kept)
        ]

    def sample(
        self, tile: int, gold: int, last: int, seed: int, cut: int, turns: int, recut: int = 0
    ) -> float:
        """A candidate's value some turns on, with the undrawn tiles shuffled and then cut.

        `recut` then cuts those below the top one.
        """
        with native.nogil:
            self.line.load(self.root)
            self.rng.scramble(seed)
            self.line.table.deck.shuffle(self.rng)
            self.line.table.deck.cut(cut)
            if recut:
                self.line.table.deck.drawn += 1
                self.line.table.deck.cut(recut)
                self.line.table.deck.drawn -= 1
            self.play_turn(tile, gold, last)
            self.play_on(turns)
            return self.value(self.line, self.player)


def squashed(lead: float, variance: float) -> float:
    """From -1, surely lost, to 1, surely won."""
    return lead / native.sqrt(lead * lead + variance)
