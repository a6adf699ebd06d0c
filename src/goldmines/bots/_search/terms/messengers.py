"""The Messengers: how near the dark spaces are, and what the coming messages would pay."""

from ...._engine import codes as c
from ...._engine import followers
from ...._engine.moves import packed
from ...._engine.state import State
from .. import codes as t
from ..estimate import Estimate
from ..stakes import Stakes

WORTH_OF_A_MESSAGE = 5.0


def weigh(estimate: Estimate, state: State, stakes: Stakes) -> None:
    if state.last_player == state.base.player:  # It delays more rivals the more there are.
        estimate.add(state.base.player, t.EXTRA_TURN, 1 - 2.0 / state.base.players)
    for player in range(state.base.players):
        first = state.track.points_on(player, c.MARKER) % c.DARK_SPACES
        second = state.track.points_on(player, c.MESSENGER) % c.DARK_SPACES
        estimate.add(player, t.PAST_DARK + first, 1)
        estimate.add(player, t.PAST_DARK + second, first != second)
        weigh_least(estimate, state, stakes, player, c.KIND_ROAD, c.MESSAGE_ROAD)
        weigh_least(estimate, state, stakes, player, c.KIND_CITY, c.MESSAGE_CITY)
        weigh_least(estimate, state, stakes, player, c.KIND_MONASTERY, c.MESSAGE_MONASTERY)
    for figure in range(state.base.figures.count):
        player, ground = state.base.figures.player[figure], followers.ground_of(state.base, figure)
        if state.base.figures.kind[figure] <= c.LAST_FOLLOWER:
            if ground == c.KIND_CITY:
                estimate.add(player, t.MESSAGE_KNIGHTS, nearness(state, c.MESSAGE_KNIGHTS))
            elif ground == c.KIND_FIELD:
                estimate.add(player, t.MESSAGE_FARMERS, nearness(state, c.MESSAGE_FARMERS))


def weigh_least(
    estimate: Estimate, state: State, stakes: Stakes, player: int, kind: int, message: int
) -> None:
    """For a message that scores the least of the player's features of a kind."""
    least = 1e9
    for index in range(stakes.count):
        feature = stakes.held[index]
        is_of_kind = min(state.base.features.kind[feature], c.KIND_MONASTERY) == kind
        if is_of_kind and state.base.features.holders[feature] >> player & 1:
            least = min(least, stakes.points[feature])
    if least < 1e9:
        above_seal = max(least - c.POINTS_A_MESSAGE, 0.0)
        estimate.add(player, t.MESSAGE_LEAST, above_seal * nearness(state, message))


def nearness(state: State, message: int) -> float:
    """1 for the top of the pile. Those not yet seen are all alike, wherever they lie."""
    place = state.messages.place_of(message)
    if place >= state.messages.seen:
        return 4.0 / (3 + c.MESSAGES - state.messages.seen)
    return 2.0 / (2 + (place + c.MESSAGES - state.messages.top) % c.MESSAGES)


def quick_advance(state: State) -> int:
    """The marker that brings a message, or that keeps a large award from a robber."""
    is_messenger = worth_of_moving(state, c.MESSENGER) > worth_of_moving(state, c.MARKER)
    return packed(c.DO_ADVANCE, 0, c.MESSENGER if is_messenger else c.MARKER)


def worth_of_moving(state: State, marker: int) -> float:
    player = state.decider
    start, owed = state.track.space_of(player, marker), state.track.owed[player]
    past_dark = (start + owed) % c.DARK_SPACES
    # Two markers at different distances from a dark space have two chances of reaching one.
    worth = 0.5 * (past_dark != state.track.space_of(player, 1 - marker) % c.DARK_SPACES)
    if player == state.base.player and past_dark == 0:
        worth += WORTH_OF_A_MESSAGE
    for rival in range(state.base.players if state.track.stage == c.PAYOUT_AWARDS else 0):
        if rival != player and state.robbers.space[rival] == start:
            worth -= 0.5 * owed - c.POINTS_A_ROBBER
    return worth
