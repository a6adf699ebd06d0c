"""Ranks the ways to play a turn.

It is expectimax. It branches while the mover decides, takes the mean where chance
does, and gives everyone else a quick choice. A *plan* is the mover's moves up to the
first of those other decisions. Its states draw by hand, so nothing that was dealt is seen early.
"""

from ..._engine import chance, choices, native, reading, scoring, turn
from ..._engine import codes as c
from ..._engine.moves import Moves, action_of, target_of
from ..._engine.native import real_zeros, zeros
from ..._engine.rng import Rng
from ..._engine.state import State
from . import codes as t
from . import dominance, portals
from .evaluator import Evaluator
from .history import History
from .hunt import Hunt
from .learned.correction import Correction, usual_spread
from .learned.network import Network
from .portals import Portals
from .terms import crops, messengers

WORTH_OF_WINNING = 20.0  # In points, beside the lead itself.
WEIGHT_OF_LEAD = 0.1  # With a network, so that a game that is won or lost is still played well.


class Ply:
    """Working space for one decision of a turn, and through `next` for those after it."""

    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.state = State()
        self.moves = Moves()
        if depth < t.MAX_PLIES:
            self.next = Ply(depth + 1)


class Lookahead:
    """`rivalry` is what a point of the others' counts for, against one of the player's own.

    With a network it corrects the evaluation, and a value is mostly the chance of winning.
    """

    def __init__(
        self, evaluator: Evaluator, rivalry: float, network: Network | None = None
    ) -> None:
        self.evaluator = evaluator
        self.has_network = network is not None
        if network is not None:
            self.correction = Correction(evaluator, network)
            self.history = History()
        self.plays_for_points = False  # As in training, where a value is just the lead.
        self.is_rough = False  # Likewise, and without the network.
        self.worth_of_winning = 0.0
        self.evaluations = 0
        self.rivalry = rivalry
        self.ignored_rules = 0  # It plays as if without these, to measure what they are worth.
        self.simulations = 0
        self.hunt = Hunt()
        self.portals = Portals(evaluator)
        self.has_portal = False
        self.rng = Rng(0)
        self.root = State()
        self.first_ply = Ply(0)
        self.moves = Moves()
        if not c.COMPILED:
            self.path = zeros(t.MAX_PLIES)  # The moves being tried.
            self.best_plan = zeros(t.MAX_PLIES * t.MAX_PLANS)
            self.best_length = zeros(t.MAX_PLANS)
            self.best_value = real_zeros(t.MAX_PLANS)

    def value(self, state: State, player: int) -> float:
        """A player's lead, which counts for more where it decides who wins."""
        self.evaluations += 1
        self.evaluator.evaluate(state)
        if self.has_network and not self.is_rough:
            self.correction.apply(state)
        total = 0.0
        strongest = -1e9
        rivals = scoring.rivals_of(state, player)
        for rival in range(state.base.players):
            if rivals >> rival & 1:
                total += self.evaluator.estimate.worth[rival]
                strongest = max(strongest, self.evaluator.estimate.worth[rival])
        own = self.evaluator.estimate.worth[player]
        lead = own - self.rivalry * (strongest + total / native.count_bits(rivals)) / 2
        if self.plays_for_points or self.is_rough:
            return lead
        if self.has_network:
            return WEIGHT_OF_LEAD * lead + self.worth_of_winning * self.correction.chance[player]
        if state.phase == c.PHASE_OVER:
            return own - strongest + WORTH_OF_WINNING * squashed(own - strongest, 0.1)
        if self.rivalry < 1:
            return lead
        variance = t.VARIANCE_A_TILE * self.evaluator.frontier.bag.size
        return lead + WORTH_OF_WINNING * squashed(own - strongest, variance)

    def rank(self, state: State, keep: int) -> None:
        """Try every plan, and keep the best few in order."""
        self.evaluator.count_tiles(state)
        self.has_portal = portals.is_in_hand(state)
        if self.has_portal:
            self.portals.shortlist(state)
        if state.phase != c.PHASE_TILE:
            self.evaluator.frontier.scan(state.base)
        self.mover = reading.to_move(state)
        self.keep = keep
        self.kept = 0
        self.try_moves(state, self.first_ply, True)

    def try_moves(self, state: State, ply: Ply, is_planning: bool) -> float:
        """The value of the mover's best move. While planning, each plan is considered."""
        self.simulations += state.phase == c.PHASE_FIGURE
        choices.list_moves(state, ply.moves)
        if self.has_portal and state.phase == c.PHASE_FIGURE:
            self.portals.prune(state, ply.moves)
        dominance.prune(state, ply.moves)
        is_remembered = self.is_rough and state.phase == c.PHASE_TILE
        before = 0.0
        if is_remembered:
            self.history.prune(state, ply.moves)
            self.evaluator.frontier.scan(state.base)
            before = self.value(state, self.mover)
        best = -1e9
        for index in range(ply.moves.count):
            move = self.path[ply.depth] = ply.moves.move[index]
            ply.state.copy_from(state)
            self.make_move(ply.state, move)
            if self.branches(ply.state, ply.next):
                value = self.try_moves(ply.state, ply.next, is_planning)
            else:
                value = self.value_of_rest(ply.state, ply.next)
                if is_planning:
                    self.consider(value, ply.depth + 1)
            best = max(best, value)
            if is_remembered:
                self.history.note(index, value - before)
        return best

    def make_move(self, state: State, move: int) -> None:
        is_outdated = outdates_frontier(state.phase, move)
        turn.make_move(state, move)
        if is_outdated:
            self.evaluator.frontier.scan(state.base)

    def quick_choice(self, state: State) -> int:
        """The engine's, but where it takes a sense of what things are worth."""
        if state.phase == c.PHASE_DRAGON:
            return self.hunt.quick_choice(state)
        if state.phase == c.PHASE_ADVANCE:
            return messengers.quick_advance(state)
        if state.phase == c.PHASE_ADD or state.phase == c.PHASE_REMOVE:
            choices.list_moves(state, self.moves)
            return crops.quick_choice(state, self.moves)
        return choices.quick_choice(state, self.moves)

    def branches(self, state: State, ply: Ply) -> bool:
        if state.decider != self.mover or turn.is_between_turns(state):
            return False
        return ply.depth < t.MAX_PLIES and not choices.is_routine(state)

    def value_of_rest(self, state: State, ply: Ply) -> float:
        """The value once the turn is over. It plays on in the state."""
        while not turn.is_between_turns(state):
            if state.decider == c.CHANCE and ply.depth < t.MAX_PLIES:
                return self.try_outcomes(state, ply)
            if self.branches(state, ply):
                return self.try_moves(state, ply, False)
            self.make_move(state, self.quick_choice(state))
        return self.value(state, self.mover)

    def try_outcomes(self, state: State, ply: Ply) -> float:
        choices.list_moves(state, ply.moves)
        total = 0.0
        for index in range(ply.moves.count):
            ply.state.copy_from(state)
            turn.make_move(ply.state, ply.moves.move[index])
            weight = chance.weight(state.base, ply.moves.move[index])
            total += weight * self.value_of_rest(ply.state, ply.next)
        return total / chance.total_weight(state.base, ply.moves)

    def consider(self, value: float, length: int) -> None:
        value += 1e-9 * self.rng.below(1024)  # Equal plans are chosen between by lot.
        if self.kept == self.keep and value <= self.best_value[self.kept - 1]:
            return
        self.kept = min(self.kept + 1, self.keep)
        place = self.kept - 1
        while place and self.best_value[place - 1] < value:
            self.best_value[place] = self.best_value[place - 1]
            self.best_length[place] = self.best_length[place - 1]
            at = t.MAX_PLIES * place
            native.copy_range(t.MAX_PLIES, self.best_plan, at - t.MAX_PLIES, self.best_plan, at)
            place -= 1
        self.best_value[place] = value
        self.best_length[place] = length
        native.copy_range(length, self.path, 0, self.best_plan, t.MAX_PLIES * place)

    def best_quickly(self, state: State) -> int:
        """The best plan's place. The network judges only the few that look best without it."""
        if not self.has_network:
            self.rank(state, 1)
            return 0
        self.is_rough = True
        self.rank(state, t.SHORTLIST)
        self.is_rough = False
        best, best_value = 0, -1e9
        while self.best_value[self.kept - 1] < self.best_value[0] - t.SHORTLIST_MARGIN:
            self.kept -= 1
        for place in range(self.kept if self.kept > 1 else 0):
            value = self.value_of_plan(
                state, self.best_plan, t.MAX_PLIES * place, self.best_length[place]
            )
            if value > best_value:
                best, best_value = place, value
        return best

    def value_of_plan(self, state: State, moves: list[int], first: int, length: int) -> float:
        """The tiles must have been counted for this turn."""
        self.first_ply.state.copy_from(state)
        for step in range(first, first + length):
            turn.make_move(self.first_ply.state, moves[step])
        self.evaluator.frontier.scan(self.first_ply.state.base)
        return self.value_of_rest(self.first_ply.state, self.first_ply.next)

    def begin(self, state: State, seed: int) -> None:
        """Set the search to a position."""
        self.root.copy_from(state)
        self.root.rules = state.rules & ~self.ignored_rules
        self.player = reading.to_move(state)
        self.simulations = 0
        # In an even game, a point of lead then adds about 1 to a value.
        tiles_left = self.root.base.deck.size - self.root.base.deck.drawn
        self.worth_of_winning = 2.1 * usual_spread(tiles_left + 3)
        self.rng.scramble(seed)
        if self.has_network:
            self.history.forget()

    def candidates(self, state: State, keep: int, seed: int) -> list[tuple[float, list[int]]]:
        """Begin on a position: the plans with the best static values, each with that value."""
        self.begin(state, seed)
        with native.nogil:
            self.rank(self.root, keep)
        return [(self.best_value[place], self.plan_at(place)) for place in range(self.kept)]

    def plan_at(self, place: int) -> list[int]:
        first = t.MAX_PLIES * place
        return [self.best_plan[first + step] for step in range(self.best_length[place])]

    def assess(self, state: State) -> tuple[list[float], list[float]]:
        """Between two turns, each player's estimated final score and, with a network, chance."""
        self.evaluator.count_tiles(state)
        self.evaluator.frontier.scan(state.base)
        self.value(state, 0)
        worths = [self.evaluator.estimate.worth[player] for player in range(state.base.players)]
        with_chances = state.base.players if self.has_network else 0
        return worths, [self.correction.chance[player] for player in range(with_chances)]


def outdates_frontier(phase: int, move: int) -> bool:
    """A scan holds for a figure on the last tile or a held feature, and for any that leave.

    Leaving the ferries alone outdates it too, since the move tried before may have shifted one.
    """
    if phase == c.PHASE_FIGURE:
        return action_of(move) <= c.LAST_FIGURE and target_of(move) != c.THIS_TILE
    return phase == c.PHASE_TILE or phase == c.PHASE_LAND or phase == c.PHASE_FERRY


def squashed(lead: float, variance: float) -> float:
    """From -1, surely lost, to 1, surely won."""
    return lead / native.sqrt(lead * lead + variance)
