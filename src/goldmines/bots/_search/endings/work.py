"""What every exact search needs: a position to start from, room to work in, and a budget."""

from ...._engine import chance, choices, native, scoring, turn
from ...._engine import codes as c
from ...._engine.moves import Moves
from ...._engine.native import real_zeros, zeros
from ...._engine.state import State
from . import codes as e


class Level:
    """Room for one decision. That for the next is made when a search first gets so far."""

    def __init__(self, rules: int) -> None:
        self.rules = rules
        self.has_next = False
        self.footprint_count = 0
        self.state = State(rules)
        self.moves = Moves()
        if not c.COMPILED:
            self.priority = zeros(c.MAX_MOVES)
            self.footprint = zeros(e.MAX_FOOTPRINTS)
            self.odds = real_zeros(e.MAX_OUTCOMES)
            self.at_least = real_zeros(e.MAX_OUTCOMES)
            self.win = real_zeros(c.MAX_PLAYERS)
            self.lead = real_zeros(c.MAX_PLAYERS)

    def deepen(self) -> None:
        self.next = Level(self.rules)
        self.has_next = True

    def list_outcomes(self, state: State) -> None:
        """Chance's moves, and their odds."""
        if state.phase == c.PHASE_DRAW:
            self.list_draws(state)
        else:
            choices.list_moves(state, self.moves)
        total = chance.total_weight(state.base, self.moves)
        for index in range(self.moves.count):
            self.odds[index] = chance.weight(state.base, self.moves.move[index]) * 1.0 / total

    def list_draws(self, state: State) -> None:
        """With few tiles left, in order, this is quicker than asking about every type."""
        self.moves.count = 0
        previous = c.NONE
        for position in range(state.base.deck.drawn, state.base.deck.size):
            tile_type = state.base.deck.order[position]
            if tile_type != previous and chance.objection_to_draw(state.base, tile_type) == c.LEGAL:
                self.moves.add(c.DO_DRAW, tile_type, 0)
            previous = tile_type


class Work:
    """Once `has_ended`, searches return at once, and what they return means nothing."""

    def __init__(self, state: State, seconds: float, simulations: float) -> None:
        self.deadline = native.seconds_now() + seconds
        self.most_simulations = simulations
        self.simulations = 0
        self.has_ended = False
        self.until_check = 0
        self.root, self.line = State(state.rules), State(state.rules)
        self.root.copy_from(state)
        self.root.base.deck.sort()  # So not even the effort depends on what was dealt.
        self.first = Level(state.rules)

    def follow(self, plan: list[int]) -> None:
        """Leave in `line` the position after some legal moves."""
        self.line.copy_from(self.root)
        for move in plan:
            self.play(self.line, move)

    def play(self, state: State, move: int) -> None:
        turn.make_move(state, move)
        # A placement with its figures is one. So is a step of the dragon, or walks would be free.
        self.simulations += (state.phase == c.PHASE_FIGURE) | (state.phase == c.PHASE_DRAGON)
        self.until_check -= 1
        if self.simulations > self.most_simulations:
            self.has_ended = True
        elif self.until_check < 0:
            self.until_check = e.MOVES_A_CHECK if c.COMPILED else 0
            if native.seconds_now() > self.deadline:
                self.has_ended = True

    def branch(self, state: State, level: Level, move: int) -> None:
        """Leave in the level's state the position after a move."""
        if not level.has_next:
            level.deepen()
        level.state.copy_from(state)
        self.play(level.state, move)


def undrawn_count(state: State) -> int:
    return state.base.deck.size - state.base.deck.drawn


def lead_of(state: State, player: int) -> int:
    """Over the strongest rival who has not forfeited, if any is left."""
    rivals = scoring.rivals_of(state, player)
    strongest = 0
    for rival in range(state.base.players):
        if rivals >> rival & 1:
            strongest = max(strongest, state.base.ledger.scores[rival])
    return state.base.ledger.scores[player] - strongest
