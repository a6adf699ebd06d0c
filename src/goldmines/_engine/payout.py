"""A payout on the score track: markers move, robbers rob, and a message may be read."""

from . import codes as c
from . import followers, scoring
from .expansions import messengers
from .moves import Moves, packed
from .state import State


def markers_each(state: State) -> int:
    return c.MARKERS if state.rules & c.WITH_MESSENGERS else 1


def next_phase(state: State) -> int:
    """Pay out up to a decision, which is that of `track.decider`. NONE once all is paid."""
    if state.track.stage == c.PAYOUT_NONE:
        return c.NONE
    if state.track.stage == c.PAYOUT_AWARDS:
        if asks_which_marker(state):
            return c.PHASE_ADVANCE
        state.track.stage = c.PAYOUT_ROBBING
    if state.track.stage == c.PAYOUT_ROBBING:
        if asks_which_loot(state):
            return c.PHASE_ROB
        state.track.stage = c.PAYOUT_LOOT
    if asks_which_marker(state):
        return c.PHASE_ADVANCE
    is_due = messengers.brings_message(state.track, state.base.player)
    state.track.end_payout()
    state.track.decider = c.CHANCE
    return c.PHASE_REVEAL if is_due and state.rules & c.WITH_MESSENGERS else c.NONE


def asks_which_marker(state: State) -> bool:
    """Markers move in turn, up to a player who has a choice."""
    while state.track.owing:
        player = state.track.decider = state.base.first_in_turn(state.track.owing)
        if state.rules & c.WITH_MESSENGERS and state.track.are_apart(player):
            return True
        advance(state, c.MARKER)
    return False


def asks_which_loot(state: State) -> bool:
    """Robbers rob in turn, up to one that has a choice."""
    while True:
        player = state.track.decider = state.robbers.next_to_rob(state.base, state.track)
        if player == c.NONE:
            return False
        if state.robbers.has_choice(state.track, player):
            return True
        rob(state, state.robbers.most_loot(state.track, player))


def advance(state: State, marker: int) -> None:
    player = state.track.decider
    start = state.track.space_of(player, marker)
    state.track.advance(state.base, player, marker)
    if state.track.stage == c.PAYOUT_LOOT:
        state.robbers.go_along(state.base, start, state.track.space_of(player, marker))


def rob(state: State, loot: int) -> None:
    state.robbers.rob(state.base, state.track, state.census.total, state.track.decider, loot)


def appraise_message(state: State) -> int:
    """Leave in `census.total` what `act` would score. Returns the feature that does, or NONE."""
    message = state.messages.on_top()
    if message == c.MESSAGE_PENNANTS:
        count = messengers.count_pennants(state.base, state.census)
        state.census.total.set(c.TERM_PENNANTS, count, c.POINTS_A_MESSAGE)
    elif message == c.MESSAGE_KNIGHTS or message == c.MESSAGE_FARMERS:
        term = c.TERM_KNIGHTS if message == c.MESSAGE_KNIGHTS else c.TERM_FARMERS
        count = messengers.count_followers(state.base, message)
        state.census.total.set(term, count, c.POINTS_A_MESSAGE)
    elif message == c.MESSAGE_TILE or message == c.MESSAGE_RETURN:
        state.census.total.clear()
    else:
        return appraise_least(state, message)
    return c.NONE


def appraise_least(state: State, message: int) -> int:
    poorest = c.NONE
    least = 0
    for figure in range(state.base.figures.count):
        if messengers.concerns(state.base, message, figure):
            feature = followers.feature_of(state.base, figure)
            points = worth_to_reader(state, feature)
            if poorest == c.NONE or points < least:
                poorest = feature
                least = points
    state.census.total.clear()
    if poorest != c.NONE:
        worth_to_reader(state, poorest)
    return poorest


def worth_to_reader(state: State, feature: int) -> int:
    state.census.measure(state.base, feature)
    return scoring.appraise(state, state.census, state.base.player)


def answer_message(state: State, action: int, target: int, detail: int) -> None:
    reader = state.base.player
    if action == c.DO_SEAL:
        state.census.total.set(c.TERM_SEAL, 1, c.POINTS_A_MESSAGE)
        scoring.award(state, reader, c.FOR_MESSAGE, c.NONE)
    elif action == c.DO_REMOVE:
        figure = followers.named(state.base, reader, target, detail)
        worth_to_reader(state, followers.feature_of(state.base, figure))
        scoring.award(state, reader, c.FOR_MESSAGE, state.census.feature)
        followers.send_back(state.base, figure)
    elif state.messages.on_top() == c.MESSAGE_TILE:
        state.messages.owe_extra_turn()
    else:
        scoring.award(state, reader, c.FOR_MESSAGE, appraise_message(state))
    state.messages.put_under()


def list_moves(state: State, moves: Moves) -> None:
    if state.phase == c.PHASE_ADVANCE:
        for marker in range(c.MARKERS):
            moves.add(c.DO_ADVANCE, 0, marker)
    elif state.phase == c.PHASE_ROB:
        state.robbers.list_loot(state.track, state.decider, moves)
    else:
        state.messages.list_moves(state.base, state.census, moves)


def objection(state: State, action: int, target: int, detail: int) -> int:
    if state.phase == c.PHASE_MESSAGE:
        return state.messages.objection(state.base, state.census, action, target, detail)
    if state.phase == c.PHASE_ADVANCE:
        return c.LEGAL if action == c.DO_ADVANCE else c.WHY_WRONG_PHASE
    if action != c.DO_ROB:
        return c.WHY_WRONG_PHASE
    if state.robbers.victim(state.track, state.decider, target) == c.NONE:
        return c.WHY_NO_SUCH_LOOT
    return c.LEGAL


def play(state: State, action: int, target: int, detail: int) -> None:
    if state.phase == c.PHASE_ADVANCE:
        advance(state, detail)
    elif state.phase == c.PHASE_ROB:
        rob(state, target)
    else:
        answer_message(state, action, target, detail)


def quick_choice(state: State) -> int:
    """The most loot, the marker that brings a message, and a message that beats its seal."""
    if state.phase == c.PHASE_ROB:
        return packed(c.DO_ROB, state.robbers.most_loot(state.track, state.decider), 0)
    if state.phase == c.PHASE_ADVANCE:
        end = state.track.points_on(state.decider, c.MESSENGER) + state.track.owed[state.decider]
        is_dark = end % c.DARK_SPACES == 0 and state.decider == state.base.player
        return packed(c.DO_ADVANCE, 0, c.MESSENGER if is_dark else c.MARKER)
    if state.messages.on_top() == c.MESSAGE_TILE and state.base.has_undrawn():
        return packed(c.DO_ACT, 0, 0)
    appraise_message(state)
    return packed(c.DO_ACT if state.census.total.points > c.POINTS_A_MESSAGE else c.DO_SEAL, 0, 0)
